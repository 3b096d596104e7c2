#include "client/controls.h"

enum {
    HOLD_MS = 220, /* a button that is down for longer runs after the pointer */
    AIM_PERIOD_MS = 100,
    REACH = 220,        /* pixels within which a key finds somebody to attack or talk to */
    SPELL_REACH = 420,  /* and somebody to cast at, where there is no pointer to aim with */
    TARGET_REACH = 900, /* and somebody to target */
    BODY_ALPHA = 160,   /* shadows are fainter */
    TRIGGER_PULLED = 16000,
};

#define STICK_DEAD_ZONE 0.25F

static const struct {
    SDL_GameControllerButton button;
    Action action;
    const char *name;
} buttons[] = {
    {SDL_CONTROLLER_BUTTON_A, ACTION_ATTACK, "A"},
    {SDL_CONTROLLER_BUTTON_X, ACTION_SPELL, "X"},
    {SDL_CONTROLLER_BUTTON_Y, ACTION_SPELL + 1, "Y"},
    {SDL_CONTROLLER_BUTTON_B, ACTION_SPELL + 2, "B"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, ACTION_SPELL + 3, "↑"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, ACTION_SPELL + 4, "→"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, ACTION_SPELL + 5, "↓"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, ACTION_SPELL + 6, "←"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, ACTION_TALK, "LB"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, ACTION_TARGET, "RB"},
    {SDL_CONTROLLER_BUTTON_BACK, ACTION_WARDROBE, "Back"},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, ACTION_MAP, "L3"},
};

const char *controls_button_name(Action action)
{
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        if (buttons[i].action == action)
            return buttons[i].name;
    return NULL;
}

int controls_step_percent(int percent, int step, int lowest, int highest)
{
    static const int levels[] = {50, 75, 100, 125, 150, 175, 200, 300, 400};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        int level = levels[step > 0 ? i : COUNT_OF(levels) - 1 - i];
        if ((level - percent) * step > 0)
            return CLAMP(level, lowest, highest);
    }
    return percent;
}

static bool is_dead(int health, int max_health)
{
    return max_health > 0 && health <= 0;
}

/* The nearest living one of a kind that is farther from the player than `beyond` and nearer than `reach`. */
static ActorId find_nearest(Guest *guest, ActorKind kind, float beyond, float reach)
{
    size_t count = 0;
    const GuestActor *actors = guest_actors(guest, &count);
    ActorId nearest = 0;
    for (size_t i = 1; i < count; i++) {
        float distance = vec2_distance(actors[i].position, actors[0].position);
        if (actors[i].kind == kind && !is_dead(actors[i].health, actors[i].max_health) && distance > beyond &&
            distance < reach) {
            nearest = actors[i].id;
            reach = distance;
        }
    }
    return nearest;
}

/* The target if it is a foe, or with `npc` if it is one; else the nearest such, who becomes the target. */
static ActorId choose(InterfaceState *state, bool npc, float reach)
{
    Guest *guest = game_guest(state->game);
    const GuestActor *target = guest_find(guest, state->marks.target);
    if (target && (target->kind == ACTOR_NPC) == npc)
        return target->id;
    ActorId nearest = find_nearest(guest, npc ? ACTOR_NPC : ACTOR_MONSTER, -1, reach);
    if (nearest)
        state->marks.target = nearest;
    return nearest;
}

static void target_next(InterfaceState *state)
{
    Guest *guest = game_guest(state->game);
    const GuestActor *target = guest_find(guest, state->marks.target);
    float beyond = target ? vec2_distance(target->position, guest_self(guest)->position) : -1;
    ActorId next = find_nearest(guest, ACTOR_MONSTER, beyond, TARGET_REACH);
    state->marks.target = next ? next : find_nearest(guest, ACTOR_MONSTER, -1, TARGET_REACH);
}

static bool points_at_world(const InterfaceState *state)
{
    const Ui *ui = state->ui;
    return state->sees_world && !ui->uses_controller && box_contains(ui->screen, ui->pointer) &&
           !ui_has_pointer(ui);
}

/* At the target, else at whoever or whatever the pointer is on, else at the nearest monster, else ahead. */
static void cast(InterfaceState *state, int slot)
{
    Guest *guest = game_guest(state->game);
    bool aimed = points_at_world(state);
    if (!state->marks.target)
        state->marks.target = state->marks.hovered;
    Vec2 point = aimed ? state_to_world(state, state->ui->pointer) : (Vec2){0};
    guest_cast(guest, slot, choose(state, false, aimed ? 0 : SPELL_REACH), aimed ? &point : NULL);
}

static void act_in_world(InterfaceState *state, Action action)
{
    Guest *guest = game_guest(state->game);
    if (action == ACTION_ATTACK)
        guest_attack(guest, choose(state, false, REACH));
    else if (action == ACTION_TALK && choose(state, true, REACH))
        guest_talk(guest, state->marks.target);
    else if (action == ACTION_TARGET)
        target_next(state);
    else if (action >= ACTION_SPELL && action < ACTION_SPELL + HOTBAR_KEYS)
        cast(state, (int)action - ACTION_SPELL);
}

void controls_act(InterfaceState *state, Action action)
{
    Preferences *preferences = &state->settings->preferences;
    switch (action) {
    case ACTION_CHAT:
        state_open_chat(state, "");
        break;
    case ACTION_WARDROBE:
        state_toggle_window(state, WINDOW_WARDROBE);
        break;
    case ACTION_HELP:
        state_toggle_window(state, WINDOW_HELP);
        break;
    case ACTION_MAP:
        state->shows_large_map ^= true;
        break;
    case ACTION_DIAGNOSTICS:
        state->shows_diagnostics ^= true;
        break;
    case ACTION_FULLSCREEN:
        preferences->fullscreen ^= true;
        break;
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        preferences->zoom = controls_step_percent(preferences->zoom, action == ACTION_ZOOM_IN ? 1 : -1,
                                                  ZOOM_LOWEST, ZOOM_HIGHEST);
        break;
    default:
        act_in_world(state, action);
    }
}

void controls_walk_to(InterfaceState *state, Vec2 point)
{
    guest_walk_to(game_guest(state->game), point);
    state->marks.click = point;
    state->marks.click_ms = state->ui->now_ms;
}

/* Whoever's own pixels are under the pointer; failing that, somebody it is nearly on. The foremost wins. */
static ActorId pick(const InterfaceState *state)
{
    if (!points_at_world(state))
        return 0;
    Vec2 point = view_from_screen(&state->view, vec2_scale(state->ui->pointer, state->ui->painter.scale));
    const GuestActor *self = guest_self(game_guest(state->game));
    const Figure *best = NULL;
    bool best_is_exact = false;
    ARRAY_EACH (const Figure, figure, game_figures(state->game)) {
        if (!figure->id || (self && figure->id == self->id) || is_dead(figure->health, figure->max_health))
            continue;
        int x = (int)point.x - figure->x;
        int y = (int)point.y - figure->y;
        bool exact = figure->picture && picture_alpha_at(figure->picture, x, y) > BODY_ALPHA;
        bool near = abs(x) <= 10 + figure->height / 6 && y <= 8 && y >= -figure->height;
        if ((exact || near) && (!best || (exact != best_is_exact ? exact : figure->y > best->y))) {
            best = figure;
            best_is_exact = exact;
        }
    }
    return best ? best->id : 0;
}

static void click(Controls *controls, InterfaceState *state, int button)
{
    Guest *guest = game_guest(state->game);
    const GuestActor *actor = guest_find(guest, pick(state));
    if (button == SDL_BUTTON_RIGHT || (button == SDL_BUTTON_LEFT && actor))
        state->marks.target = actor ? actor->id : 0;
    if (button != SDL_BUTTON_LEFT || !state->sees_world)
        return;
    if (!actor) {
        controls_walk_to(state, state_to_world(state, state->ui->pointer));
        controls->running = true;
        controls->aim_ms = state->ui->now_ms + HOLD_MS;
    } else if (actor->kind == ACTOR_MONSTER) {
        guest_attack(guest, actor->id);
    } else if (actor->kind == ACTOR_NPC) {
        guest_talk(guest, actor->id);
    }
}

/* ACTION_COUNT for a key that does nothing. The arrows move too, unless they are bound to something else. */
static Action action_of_key(const InterfaceState *state, SDL_Scancode key)
{
    for (int action = 0; key && action < ACTION_COUNT; action++)
        if (state->settings->preferences.keys[action] == (int)key)
            return (Action)action;
    switch (key) {
    case SDL_SCANCODE_UP:
        return ACTION_UP;
    case SDL_SCANCODE_LEFT:
        return ACTION_LEFT;
    case SDL_SCANCODE_DOWN:
        return ACTION_DOWN;
    case SDL_SCANCODE_RIGHT:
        return ACTION_RIGHT;
    case SDL_SCANCODE_KP_ENTER:
        return ACTION_CHAT;
    default:
        return ACTION_COUNT;
    }
}

static bool plays(const InterfaceState *state)
{
    return state->game && state->sees_world && !state->ui->navigating;
}

/* Under a window, or while typing, only these work, and never from a key that types. */
static bool works_anywhere(const InterfaceState *state, Action action, SDL_Keycode key)
{
    if (state->ui->editor && !(key & SDLK_SCANCODE_MASK))
        return false;
    return action == ACTION_HELP || action == ACTION_DIAGNOSTICS || action == ACTION_FULLSCREEN ||
           (action == ACTION_WARDROBE && state->sees_world);
}

static void escape(InterfaceState *state)
{
    if (state->shows_large_map)
        state->shows_large_map = false;
    else if (state->marks.target)
        state->marks.target = 0;
    else
        state->window = WINDOW_MENU;
}

static void handle_key(Controls *controls, InterfaceState *state, const SDL_KeyboardEvent *key)
{
    Action action = action_of_key(state, key->keysym.scancode);
    bool down = key->type == SDL_KEYDOWN;
    if (action <= ACTION_RIGHT) {
        controls->moving[action] = down && plays(state);
        return;
    }
    if (!down || (key->repeat && action != ACTION_ATTACK))
        return;
    if (plays(state) ? action != ACTION_COUNT : works_anywhere(state, action, key->keysym.sym))
        controls_act(state, action);
    else if (plays(state) && key->keysym.sym == SDLK_SLASH)
        state_open_chat(state, "/");
    else if (plays(state) && key->keysym.sym == SDLK_ESCAPE)
        escape(state);
}

static void handle_controller_button(InterfaceState *state, int button)
{
    if (button == SDL_CONTROLLER_BUTTON_START)
        state->window = WINDOW_MENU;
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        if ((int)buttons[i].button == button)
            controls_act(state, buttons[i].action);
}

static void handle_axis(Controls *controls, InterfaceState *state, const SDL_ControllerAxisEvent *axis)
{
    float value = (float)axis->value / SDL_JOYSTICK_AXIS_MAX;
    if (axis->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        controls->stick.x = value;
    } else if (axis->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        controls->stick.y = value;
    } else if (axis->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        bool right = axis->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
        bool pulled = axis->value > (controls->triggers[right] ? TRIGGER_PULLED / 2 : TRIGGER_PULLED);
        if (pulled && !controls->triggers[right] && plays(state))
            controls_act(state, right ? ACTION_ZOOM_IN : ACTION_ZOOM_OUT);
        controls->triggers[right] = pulled;
    }
}

bool controls_event(Controls *controls, InterfaceState *state, const SDL_Event *event)
{
    Window window = state->window;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(controls, state, &event->key);
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (state->game)
            click(controls, state, event->button.button);
        break;
    case SDL_MOUSEBUTTONUP:
        controls->running &= event->button.button != SDL_BUTTON_LEFT;
        break;
    case SDL_MOUSEWHEEL:
        if (plays(state) && event->wheel.y)
            controls_act(state, event->wheel.y > 0 ? ACTION_ZOOM_IN : ACTION_ZOOM_OUT);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        if (plays(state))
            handle_controller_button(state, event->cbutton.button);
        break;
    case SDL_CONTROLLERAXISMOTION:
        handle_axis(controls, state, &event->caxis);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        controls->stick = (Vec2){0};
        break;
    default:
        break;
    }
    return state->window != window || state->opens_chat;
}

static void steer(Controls *controls, const InterfaceState *state)
{
    const bool *moving = controls->moving;
    Vec2 direction = {(float)(moving[ACTION_RIGHT] - moving[ACTION_LEFT]),
                      (float)(moving[ACTION_DOWN] - moving[ACTION_UP])};
    float push = vec2_length(controls->stick);
    if (push > STICK_DEAD_ZONE && plays(state))
        direction = vec2_scale(controls->stick, fminf(push * 1.25F, 1) / push);
    /* Only a change is passed on, since steering replaces whatever else the player is doing. */
    if (vec2_distance(direction, controls->steering) > 0.02F) {
        controls->steering = direction;
        guest_steer(game_guest(state->game), direction);
    }
}

void controls_update(Controls *controls, InterfaceState *state, double now_ms)
{
    if (!state->game)
        return;
    Guest *guest = game_guest(state->game);
    steer(controls, state);
    if (controls->running && state->sees_world && now_ms >= controls->aim_ms) {
        guest_walk_to(guest, state_to_world(state, state->ui->pointer));
        controls->aim_ms = now_ms + AIM_PERIOD_MS;
    }

    const GuestActor *target = guest_find(guest, state->marks.target);
    if (!target || is_dead(target->health, target->max_health))
        state->marks.target = 0;
    state->marks.hovered = controls->running ? 0 : pick(state);
    game_set_marks(state->game, state->marks);
}
