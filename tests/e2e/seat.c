#include "e2e/seat.h"

#include "base/text.h"
#include "e2e/player.h"
#include "e2e/swatch.h"

/* An event may wait a frame for a focus to settle, and what it opens shows in the one after. */
enum { FRAMES_TO_ACT = 3 };

Seat *seat_take(const char *const *arguments)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    setenv("LANG", "C", 1);
    unsetenv("LANGUAGE");
    ARRAY(const char *) line = {0};
    for (const char *const *word =
             ARGS("throng", "--size=800x600", "--fps=0", "--renderer=cpu", "--threads=1");
         *word; word++)
        array_push(&line, *word);
    for (; arguments && *arguments; arguments++)
        array_push(&line, *arguments);

    int status = 0;
    Seat *seat = NEW(Seat);
    seat->client = client_create((int)line.count, (char **)line.items, &status);
    array_free(&line);
    assert_non_null(seat->client);
    for (int i = 0; i < FRAMES_TO_ACT; i++)
        seat_step(seat);
    return seat;
}

void seat_leave(Seat *seat)
{
    assert_int_equal(client_destroy(seat->client), 0);
    image_free(&seat->screen);
    free(seat);
}

bool seat_step(Seat *seat)
{
    seat->has_quit = seat->has_quit || !client_step(seat->client);
    return true;
}

void seat_wait_ready(Seat *seat)
{
    seat_until(seat, seat_game(seat) && !game_summary(seat_game(seat)).waiting_for);
}

void seat_send(Seat *seat, SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
    for (int i = 0; i < FRAMES_TO_ACT; i++)
        seat_step(seat);
}

void seat_hold(Seat *seat, SDL_Scancode key, bool down)
{
    SDL_Keysym keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)};
    seat_send(seat, (SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = keysym}});
}

void seat_press(Seat *seat, SDL_Scancode key)
{
    seat_hold(seat, key, true);
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = key}});
}

void seat_type(Seat *seat, const char *text)
{
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = SDLK_a, .mod = KMOD_LCTRL}}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = SDLK_DELETE}});
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text_set(event.text.text, sizeof event.text.text, text);
        text += strlen(event.text.text);
        SDL_PushEvent(&event);
    }
    seat_send(seat, (SDL_Event){.type = SDL_USEREVENT});
}

void seat_click_at(Seat *seat, int x, int y)
{
    SDL_MouseButtonEvent button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .clicks = 1, .x = x,
                                   .y = y};
    SDL_PushEvent(&(SDL_Event){.button = button});
    button.type = SDL_MOUSEBUTTONUP;
    seat_send(seat, (SDL_Event){.button = button});
    seat_step(seat);
}

void seat_click(Seat *seat, const char *name, int index)
{
    seat_until(seat, !rect_is_empty(seat_locate(seat, name, index)));
    Rect rect = seat_locate(seat, name, index);
    seat_click_at(seat, rect.x + rect.width / 2, rect.y + rect.height / 2);
}

void seat_say(Seat *seat, const char *line)
{
    seat_press(seat, SDL_SCANCODE_RETURN);
    seat_type(seat, line);
    seat_press(seat, SDL_SCANCODE_RETURN);
}

Rect seat_locate(const Seat *seat, const char *name, int index)
{
    return interface_locate(client_interface(seat->client), name, index);
}

bool seat_shows(const Seat *seat, const char *name)
{
    return !rect_is_empty(seat_locate(seat, name, 0));
}

void seat_wait_for(Seat *seat, const char *name)
{
    double deadline_ms = system_now_ms() + PATIENCE_MS / 2.0;
    seat_until(seat, seat_shows(seat, name) || system_now_ms() > deadline_ms);
    if (!seat_shows(seat, name))
        fail_msg("%s never showed", name);
}

const Image *seat_look(Seat *seat)
{
    Error error;
    image_free(&seat->screen);
    assert_ok(display_screenshot(client_target(seat->client)->display, &seat->screen, &error), error);
    return &seat->screen;
}

static bool sees(Seat *seat, Rect part, Color color, Color mask)
{
    if (rect_is_empty(part))
        return false;
    Image cut = image_crop(seat_look(seat), part);
    bool found = !rect_is_empty(screen_find(&cut, color, mask));
    image_free(&cut);
    return found;
}

bool seat_sees_in(Seat *seat, Rect part, Color color)
{
    return sees(seat, part, color, 0xFFFFFFU);
}

bool seat_sees_look_in(Seat *seat, Rect part, int look)
{
    return sees(seat, part, swatch_color(look, (FrameId){0}), SWATCH_LOOK_MASK);
}

Game *seat_game(const Seat *seat)
{
    return client_target(seat->client)->game;
}

const GuestActor *seat_self(const Seat *seat)
{
    return guest_self(game_guest(seat_game(seat)));
}

Preferences *seat_preferences(const Seat *seat)
{
    return &client_settings(seat->client)->preferences;
}
