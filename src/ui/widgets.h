/* The widgets. Each draws itself in the box that it is given, and returns whether the player acted on it. */
#pragma once

#include "ui/icon.h"
#include "ui/ui.h"

typedef enum ButtonKind {
    BUTTON_PLAIN,
    BUTTON_PRIMARY,
    BUTTON_QUIET, /* no background until the pointer is on it */
    BUTTON_GLASS, /* over the world */
} ButtonKind;

typedef struct Button {
    UiId id;
    const char
        *text; /* NULL for the phrase that the id names; "" for an icon alone, with that as its tooltip */
    Icon icon;
    ButtonKind kind;
    bool selected, disabled;
} Button;

bool widget_button(Ui *ui, Box box, Button button);
/* What a button needs for its label. */
float widget_button_width(const Ui *ui, Button button);

bool widget_toggle(Ui *ui, Box box, UiId id, bool *on);

typedef struct Slider {
    UiId id;
    int low, high, step;
} Slider;

bool widget_slider(Ui *ui, Box box, Slider slider, int *value);

/* One of `count` choices, of which `text` is the present one, between two arrows. */
bool widget_stepper(Ui *ui, Box box, UiId id, const char *text, int count, int *index);
/* A row of the phrases that `names` give. The page keys and the shoulder buttons go through them. */
bool widget_tabs(Ui *ui, Box box, const char *const *names, int count, int *index);

typedef struct TextField {
    UiId id;
    const char *hint; /* shown while it is empty */
    Icon icon;
    bool wrong;
} TextField;

/* Returns true for Enter. */
bool widget_field(Ui *ui, Box box, TextField field, Editor *editor);

/* These only draw. */
void widget_panel(Ui *ui, Box box);
void widget_glass(const Painter *painter, Box box, float radius);
void widget_bar(const Painter *painter, Box box, float fraction, Color color);
void widget_spinner(const Painter *painter, Vec2 middle, float size, double now_ms, Color color);
/* Cuts a key's cap off the left of `row`. */
void widget_keycap(const Painter *painter, Box *row, const char *text);

/*
 * A titled window in the middle of the dimmed screen, which takes all input. Returns the box for its
 * contents. Clears `*open` when the player closes it.
 */
Box widget_window(Ui *ui, Icon icon, const char *title, Vec2 size, bool *open);
