/* What the parts of the interface share: the controls, the HUD and the screens. */
#pragma once

#include "base/text.h"
#include "client/console.h"
#include "ui/widgets.h"

typedef enum Window { WINDOW_NONE, WINDOW_MENU, WINDOW_SETTINGS, WINDOW_WARDROBE, WINDOW_HELP } Window;

typedef struct InterfaceState {
    Ui *ui;
    Settings *settings;
    ConsoleTarget *console;
    Game *game; /* NULL before a join */

    View view;       /* of the last frame */
    bool sees_world; /* the last frame showed it, so its figures can be picked */
    Marks marks;     /* the target, and who is under the pointer */
    Window window;   /* the one that is open */
    bool opens_chat; /* asks for the chat box, with `chat_start` in it unless that is empty */
    char chat_start[ACTOR_NAME_SIZE + 8];
    bool shows_diagnostics, shows_large_map;
    bool leaving; /* for the join screen */

    bool lacks_backdrop; /* the studio's picture could not be used, and is not tried again */
    LanguageNames languages;
    int language; /* the one in use */
} InterfaceState;

/* Opens it, or closes it if it is open. */
void state_toggle_window(InterfaceState *state, Window window);
void state_open_chat(InterfaceState *state, const char *start);
/* widget_window for the one that is open, titled with a phrase. */
Box state_window(InterfaceState *state, Icon icon, const char *title, Vec2 size);
/* A stepper through the languages. */
void state_choose_language(InterfaceState *state, Box box);

/* What is printed on the action's key, on the player's keyboard. Empty where it has none. */
ShortText state_key_name(const InterfaceState *state, Action action);
ShortText state_number(int64_t number);
const char *state_portal_name(const StageObject *portal);
/* Of a name, a bar or a dot on the map. */
Color state_actor_color(ActorKind kind);

/* In pixels. */
Vec2 state_head_of(const InterfaceState *state, const Figure *figure);
/* Between the world and the interface's units. */
Vec2 state_from_world(const InterfaceState *state, Vec2 point);
Vec2 state_to_world(const InterfaceState *state, Vec2 point);

typedef struct Preview {
    SpriteKind kind;
    int code;
    Pose pose;
    bool portrait; /* of somebody tall, only the head and chest */
} Preview;

/* Draws a sprite or a spell to fit the box, at a size that stays steady while it animates. */
void state_paint_preview(const InterfaceState *state, const Painter *painter, Box box,
                         const Preview *preview);
