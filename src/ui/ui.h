/*
 * The core of an immediate-mode interface: input is gathered between frames, and each frame the screens call
 * the widgets that they want, which draw at once and say what happened to them. Render thread only.
 */
#pragma once

#include "base/array.h"
#include "gfx/display.h"
#include "ui/cursor.h"
#include "ui/editor.h"
#include "ui/language.h"
#include "ui/paint.h"

/* What a key or a controller's button asks of the widget that has the focus. */
typedef enum UiCommand {
    UI_NO_COMMAND,
    UI_UP,
    UI_DOWN,
    UI_LEFT,
    UI_RIGHT,
    UI_NEXT,
    UI_PREVIOUS,
    UI_ACCEPT,
    UI_CANCEL,
    UI_PAGE_BACK,
    UI_PAGE_ON,
} UiCommand;

/* The same from frame to frame. `name` is a literal, often the id of the widget's label. */
typedef struct UiId {
    const char *name;
    int index;
} UiId;

typedef struct UiItem {
    UiId id;
    Box box;
    bool focusable, takes_pointer;
} UiItem;

typedef ARRAY(UiItem) UiItems;

/* Screens read the first group of fields, and may set `inert` and `cursor`. */
typedef struct Ui {
    Painter painter;
    Box screen;
    double now_ms;
    const Language *language;
    Vec2 pointer;
    int wheel;            /* notches away from the user, since the last frame */
    bool uses_controller; /* it was touched last */
    bool focus_moved;     /* in the last frame: the new owner takes keys only after one more */
    bool inert;           /* widgets only draw: for what lies under a window */
    Cursor cursor;        /* for this frame */

    Display *display;
    Cursors cursors;
    UiItems items;   /* of the frame being built; between frames, of the last */
    bool navigating; /* this frame takes the keyboard */
    UiCommand command, repeating;
    double repeat_ms;
    bool pressed, released, shows_focus, refocused;
    int clicks;
    UiId held, focus, first_focus, hovered;
    double hovered_ms;
    Editor *editor; /* that has the focus; it must outlive the frame after the last that shows it */
    double typed_ms;
    Phrase tooltip;
    Box tooltip_owner;
} Ui;

Ui *ui_create(Display *display, const char *font_path);
void ui_destroy(Ui *ui);

typedef enum UiUse {
    UI_IGNORED, /* the game's */
    UI_TAKEN,
    UI_TAKEN_FOR_FRAME, /* hold further events back until after the next frame, which acts on this one */
} UiUse;

UiUse ui_event(Ui *ui, const SDL_Event *event);
/* Whether the pointer was over a widget or a panel in the last frame. */
bool ui_has_pointer(const Ui *ui);

/* The pixels to a unit that suit a display, times the player's `preference`, as far as every screen fits. */
float ui_scale_for(const DisplayInfo *display, float preference);

/* The same for the world: screen pixels to one of its own. Without a preference it is a whole number. */
float ui_zoom_for(const DisplayInfo *display, float preference);

void ui_begin(Ui *ui, DrawList *list, float scale, double now_ms);
void ui_end(Ui *ui);

static inline const char *ui_text(const Ui *ui, const char *id)
{
    return language_text(ui->language, id);
}

#define ui_format(ui, id, ...) language_format((ui)->language, id, __VA_ARGS__)

/* For this frame, keys and the controller move the focus among the widgets that follow, not the player. */
void ui_navigate(Ui *ui);
/* Whether this frame's command is that one. If it is, nobody else gets it. */
bool ui_take(Ui *ui, UiCommand command);
void ui_focus(Ui *ui, UiId id);
/* The box of a widget in this frame so far, or between frames in the last; NULL if it was not there. */
const Box *ui_find(const Ui *ui, UiId id);
/* Lets ui_find tell of something that only draws. */
void ui_name(Ui *ui, const char *name, Box box);
/* Keeps clicks in the box from reaching the world. */
void ui_cover(Ui *ui, Box box);

typedef struct UiState {
    bool hovered, held, focused;
    bool pressed;   /* the button went down on it in this frame */
    bool activated; /* by a click, Enter or the controller */
} UiState;

/* What every widget is made of. */
UiState ui_item(Ui *ui, UiId id, Box box);
/* Shows `text` by the widget last added, once the pointer has rested on it. */
void ui_tooltip(Ui *ui, const char *text);
