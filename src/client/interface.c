#include "client/interface.h"

#include "base/log.h"
#include "base/system.h"
#include "client/controls.h"
#include "client/hud.h"
#include "client/screen_diagnostics.h"
#include "client/screen_join.h"
#include "client/screen_menu.h"
#include "client/screen_patch.h"
#include "client/screen_settings.h"
#include "client/screen_wardrobe.h"
#include "client/viewer.h"

#include <SDL.h>

/* Past the limit, the oldest events are dropped. */
enum { BACKLOG_LIMIT = 1024, SAVE_PERIOD_MS = 1000, WINDOW_FADE_MS = 110 };

struct Interface {
    InterfaceState state;
    Language *language;
    char language_wanted[sizeof((Preferences *)0)->language]; /* the preference that it was chosen for */
    ARRAY(SDL_Event) backlog;
    double now_ms, saved_ms, windowless_ms;
    bool has_controllers, cannot_save;
    uint64_t frames;
    bool settling; /* the last frame opened a window or moved the focus, which the next one shows */

    Controls controls;
    Hud hud;
    JoinScreen join;
    SettingsScreen settings_screen;
    Wardrobe wardrobe;
    int help_tab;
    Diagnostics diagnostics;
    Viewer viewer;
};

/* The player's choice, else the first of the system's that there is, else English. */
static int choose_language(const LanguageNames *names, const char *wanted)
{
    int index = *wanted ? language_match(names, wanted) : -1;
    if (*wanted && index < 0)
        log_warning("there is no translation for \"%s\" in assets/lang", wanted);
    SDL_Locale *locales = index < 0 ? SDL_GetPreferredLocales() : NULL;
    for (const SDL_Locale *locale = locales; index < 0 && locale && locale->language; locale++) {
        char *tag = text_format("%s-%s", locale->language, locale->country ? locale->country : "");
        index = language_match(names, tag);
        free(tag);
    }
    SDL_free(locales);
    return index < 0 ? language_match(names, "en") : index;
}

static void follow_language(Interface *interface)
{
    InterfaceState *state = &interface->state;
    const char *wanted = state->settings->preferences.language;
    if (interface->language && text_equal(interface->language_wanted, wanted))
        return;
    char *folder = system_path(SYSTEM_SHARED, "assets/lang");
    if (!interface->language)
        state->languages = language_list(folder);
    int index = choose_language(&state->languages, wanted);
    language_destroy(interface->language);
    interface->language = language_load(folder, index < 0 ? "en" : state->languages.items[index].tag);
    state->ui->language = interface->language;
    state->language = MAX_OF(index, 0);
    text_set(interface->language_wanted, sizeof interface->language_wanted, wanted);
    free(folder);
}

Interface *interface_create(Settings *settings, ConsoleTarget *target)
{
    Interface *interface = NEW(Interface);
    interface->state = (InterfaceState){
        .ui = ui_create(target->display, *settings->font ? settings->font : NULL),
        .settings = settings,
        .console = target,
    };
    interface->viewer.code = settings->view_code;
    follow_language(interface);
    /* Long compositions arrive whole, and a click that raises the window also counts as a click. */
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    return interface;
}

static void save(Interface *interface)
{
    InterfaceState *state = &interface->state;
    Error error;
    interface->saved_ms = interface->now_ms;
    if (settings_save(state->settings, &error) || interface->cannot_save)
        return;
    interface->cannot_save = true;
    log_warning("the settings are not saved: %s", error.text);
    chat_add(&interface->hud.chat, state, THEME_BAD,
             ui_format(state->ui, "settings.not_saved", error.text).text);
}

/* Forgets all that belongs to the present game. */
static void let_go_of_game(Interface *interface)
{
    InterfaceState *state = &interface->state;
    join_check_stop(&interface->join.check);
    hud_free(&interface->hud);
    wardrobe_free(&interface->wardrobe);
    interface->controls = (Controls){0};
    state->game = NULL;
    state->marks = (Marks){0};
    state->window = WINDOW_NONE;
    state->sees_world = state->shows_large_map = state->leaving = false;
}

void interface_destroy(Interface *interface)
{
    save(interface);
    let_go_of_game(interface);
    join_close(&interface->join);
    if (interface->has_controllers)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    ui_destroy(interface->state.ui);
    language_destroy(interface->language);
    array_free(&interface->state.languages);
    array_free(&interface->backlog);
    free(interface);
}

void interface_event(Interface *interface, const SDL_Event *event)
{
#if SDL_VERSION_ATLEAST(2, 0, 22)
    /* Its text is ours to free, so it cannot wait in the backlog. */
    if (event->type == SDL_TEXTEDITING_EXT) {
        ui_event(interface->state.ui, event);
        SDL_free(event->editExt.text);
        return;
    }
#endif
    if (event->type == SDL_MOUSEMOTION && interface->backlog.count &&
        array_last(&interface->backlog)->type == SDL_MOUSEMOTION)
        interface->backlog.count--;
    if (interface->backlog.count == BACKLOG_LIMIT)
        array_remove(&interface->backlog, 0);
    array_push(&interface->backlog, *event);
}

/* True where a frame must come before the next event, which may be meant for what that frame opens. */
static bool dispatch(Interface *interface, const SDL_Event *event)
{
    InterfaceState *state = &interface->state;
    if (settings_screen_event(&interface->settings_screen, state, event))
        return false;
    UiUse use = ui_event(state->ui, event);
    /* A stick that moves through a menu still has to be followed, or the player would run on after it. */
    if (use != UI_IGNORED && event->type != SDL_CONTROLLERAXISMOTION)
        return use == UI_TAKEN_FOR_FRAME;
    if (event->type == SDL_MOUSEBUTTONDOWN)
        interface->hud.chat.open = false;
    return controls_event(&interface->controls, state, event) || use == UI_TAKEN_FOR_FRAME;
}

static void work_off_backlog(Interface *interface)
{
    size_t done = 0;
    while (done < interface->backlog.count && !dispatch(interface, &interface->backlog.items[done++]))
        continue;
    if (!done)
        return;
    interface->backlog.count -= done;
    memmove(interface->backlog.items, interface->backlog.items + done,
            interface->backlog.count * sizeof(SDL_Event));
}

void interface_update(Interface *interface, double now_ms)
{
    InterfaceState *state = &interface->state;
    interface->now_ms = now_ms;
    state->game = state->console->game;
    if (!state->game && interface->join.phase == JOIN_CLOSED)
        join_open(&interface->join, state);
    /* Finding controllers takes longer than the first frame may. */
    if (interface->frames == 2 && !interface->has_controllers && !state->settings->headless)
        interface->has_controllers = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;

    if (interface->frames && !interface->settling)
        work_off_backlog(interface);
    interface->settling = false;
    controls_update(&interface->controls, state, now_ms);

    follow_language(interface);
    if (now_ms - interface->saved_ms > SAVE_PERIOD_MS && !interface->cannot_save)
        save(interface);
}

static PatchStatus patch_status(const Game *game)
{
    return delivery_status(game_resources(game)->delivery).patch;
}

bool interface_covers_world(const Interface *interface)
{
    const Game *game = interface->state.console->game;
    return !game || interface->join.phase != JOIN_CLOSED || patch_status(game).blocks_play;
}

static void draw_screen(Interface *interface)
{
    InterfaceState *state = &interface->state;
    PatchStatus patch = state->game ? patch_status(state->game) : (PatchStatus){0};
    PatchAnswer answer = PATCH_RETRY;
    if (interface->join.phase != JOIN_CLOSED) {
        join_draw(&interface->join, state);
    } else if (patch.blocks_play) {
        if (patch_screen_draw(state, &patch, &answer))
            delivery_answer(game_resources(state->game)->delivery, answer);
    } else if (interface->viewer.code >= 0) {
        viewer_draw(&interface->viewer, state);
    } else {
        state->sees_world = true;
        hud_draw(&interface->hud, state);
    }
}

static void draw_window(Interface *interface, Window window)
{
    InterfaceState *state = &interface->state;
    Painter *painter = &state->ui->painter;
    if (window != WINDOW_WARDROBE)
        interface->wardrobe.placed = false;
    if (window == WINDOW_NONE)
        interface->windowless_ms = interface->now_ms;
    painter->opacity = fminf((float)(interface->now_ms - interface->windowless_ms) / WINDOW_FADE_MS, 1);
    if (window == WINDOW_MENU)
        menu_draw(state);
    else if (window == WINDOW_HELP)
        menu_draw_help(state, &interface->help_tab);
    else if (window == WINDOW_SETTINGS)
        settings_screen_draw(&interface->settings_screen, state);
    else if (window == WINDOW_WARDROBE)
        wardrobe_draw(&interface->wardrobe, state);
    painter->opacity = 1;
}

void interface_draw(Interface *interface, const Frame *frame)
{
    InterfaceState *state = &interface->state;
    Ui *ui = state->ui;
    state->sees_world = false;
    ui->now_ms = interface->now_ms;
    if (state->game)
        hud_notice_events(&interface->hud, state);
    if (!frame)
        return;

    DisplayInfo display = display_info(state->console->display);
    float scale = ui_scale_for(&display, (float)state->settings->preferences.interface_scale / 100);
    Window window = state->window;
    state->view = frame->view;
    ui_begin(ui, frame->interface, scale, interface->now_ms);
    ui->inert = window != WINDOW_NONE;
    draw_screen(interface);
    ui->inert = false;
    draw_window(interface, window);
    if (state->game && state->shows_diagnostics && state->console->hud)
        diagnostics_draw(&interface->diagnostics, state);
    ui_end(ui);
    state->opens_chat &= state->sees_world; /* or input would wait for a chat box that is not drawn */
    interface->settling = ui->focus_moved || state->window != window || state->opens_chat;
    interface->frames++;
}

InterfaceRequest interface_finish_frame(Interface *interface, Settings *wanted)
{
    InterfaceState *state = &interface->state;
    chat_run_command(&interface->hud.chat, state);
    if (state->leaving) {
        let_go_of_game(interface);
        interface->viewer.code = -1;
        return INTERFACE_LEAVE;
    }
    if (interface->join.phase != JOIN_REQUESTED)
        return INTERFACE_CARRY_ON;
    interface->join.phase = JOIN_CHECKING;
    *wanted = settings_for(state->settings, &interface->join.wanted);
    wanted->scene[0] = '\0';
    wanted->code = wanted->view_code = -1;
    return INTERFACE_JOIN;
}

void interface_join_failed(Interface *interface, const Error *error)
{
    join_fail(&interface->join, &interface->state, error);
}

Rect interface_locate(const Interface *interface, const char *name, int index)
{
    const Ui *ui = interface->state.ui;
    const Box *box = ui_find(ui, (UiId){name, index});
    return box ? paint_rect_of(&ui->painter, *box) : (Rect){0};
}
