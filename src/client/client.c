#include "client/client.h"

#include "base/log.h"
#include "base/options.h"
#include "base/system.h"
#include "client/script.h"
#include "client/unattended.h"
#include "ui/ui.h"

#include <SDL.h>

enum { MINIMISED_FRAME_MS = 100, ICON_SIDE_LIMIT = 1024 };

#define PACED_HEADROOM 1.05

struct Client {
    Settings settings;
    Settings wanted; /* room for what the join screen asks for */
    FrameTimes frame_times;
    ConsoleTarget target;
    Audio *audio;
    Interface *interface;
    Script *script;
    Unattended unattended;
    bool fullscreen;
    double next_frame_ms;
    double loading_ms; /* work done since the last frame, which counts towards the next */
    int status;
};

static bool start_game(Client *client, const Settings *settings, Error *error)
{
    game_destroy(client->target.game);
    client->target.game =
        game_create(settings, display_textures(client->target.display), client->audio, error);
    return client->target.game;
}

static bool start(Client *client, Error *error)
{
    Settings *settings = &client->settings;
    if (settings->script[0] && !(client->script = script_open(settings->script, error)))
        return false;
    DisplayDesc display = {
        .title = settings->title,
        .width = settings->width,
        .height = settings->height,
        .headless = settings->headless,
        .fullscreen = settings->preferences.fullscreen,
        .vsync = settings->fps != 0,
        .renderer = (Renderer)settings->renderer,
        .threads = settings->threads,
        .texture_budget = MIB(settings->texture_budget_mib),
    };
    client->fullscreen = display.fullscreen;
    client->target = (ConsoleTarget){
        .display = display_create(&display, error), .frame_times = &client->frame_times, .hud = true};
    if (!client->target.display || (!settings->starts_at_join_screen && !start_game(client, settings, error)))
        return false;
    client->interface = interface_create(settings, &client->target);
    return true;
}

/* What a player would not miss in the first frame. */
static void finish_starting(Client *client)
{
    if (client->settings.headless)
        return;
    char *path = system_path(SYSTEM_SHARED, "assets/icon.png");
    Image icon = {0};
    if (image_load(path, ICON_SIDE_LIMIT, &icon, NULL))
        display_set_icon(client->target.display, &icon);
    image_free(&icon);
    free(path);
    audio_open_device(client->audio);
}

static void handle_events(Client *client)
{
    SDL_Event event;
    while (!client->settings.headless && SDL_PollEvent(&event)) {
        client->target.quit |= event.type == SDL_QUIT;
        display_handle_event(client->target.display, &event);
        interface_event(client->interface, &event);
    }
}

static void apply_preferences(Client *client)
{
    const Preferences *preferences = &client->settings.preferences;
    if (preferences->fullscreen != client->fullscreen) {
        client->fullscreen = preferences->fullscreen;
        display_set_fullscreen(client->target.display, client->fullscreen);
    }
    float master = (float)preferences->master_volume / 100;
    audio_set_volumes(client->audio, master * (float)preferences->music_volume / 100,
                      master * (float)preferences->effects_volume / 100);
    audio_update(client->audio);
}

static void run_frame(Client *client, double now_ms, bool visible)
{
    Display *display = client->target.display;
    Game *game = client->target.game;
    DisplayInfo info = display_info(display);
    float zoom = ui_zoom_for(&info, (float)client->settings.preferences.zoom / 100);
    Frame frame = display_begin(display, zoom, game_background(game));
    if (game)
        game_update(game, now_ms);
    if (game && visible && !interface_covers_world(client->interface))
        game_draw(game, &frame);
    interface_draw(client->interface, visible ? &frame : NULL);
    if (visible)
        display_present(display);
}

static void follow_requests(Client *client)
{
    Error error;
    switch (interface_finish_frame(client->interface, &client->wanted)) {
    case INTERFACE_JOIN:
        if (!start_game(client, &client->wanted, &error))
            interface_join_failed(client->interface, &error);
        break;
    case INTERFACE_LEAVE:
        game_destroy(client->target.game);
        client->target.game = NULL;
        break;
    case INTERFACE_CARRY_ON:
        break;
    }
}

/* A run that nobody watches ends when its downloads and its script are done. */
static void follow_script(Client *client)
{
    const Settings *settings = &client->settings;
    ConsoleResult result = CONSOLE_DONE;
    Error error;
    if (settings->headless && client->target.game)
        result = unattended_update(&client->unattended, game_resources(client->target.game)->delivery,
                                   settings->download_all, &error);
    if (result == CONSOLE_DONE && client->script)
        result = script_run(client->script, &client->target, &error);
    if (result == CONSOLE_FAILED) {
        log_error("%s", error.text);
        client->status = EXIT_FAILED;
    }
    if (result != CONSOLE_WAITING && (client->script || (settings->headless && settings->download_all)))
        client->target.quit = true;
}

static void wait_for_next_frame(Client *client, const DisplayInfo *display, bool visible)
{
    double fps = client->settings.fps;
    /* The monitor sets the pace, but a driver may promise to wait for it and not do so. */
    if (display->paced && fps >= display->refresh_rate)
        fps = fmax(fps, display->refresh_rate * PACED_HEADROOM);
    if (!visible) {
        system_sleep_ms(MINIMISED_FRAME_MS);
    } else if (fps > 0) {
        double now_ms = system_now_ms();
        client->next_frame_ms = MAX_OF(client->next_frame_ms + 1000.0 / fps, now_ms);
        if (client->target.game)
            client->loading_ms =
                loader_idle(game_resources(client->target.game)->loader, client->next_frame_ms);
        else
            system_sleep_ms(client->next_frame_ms - now_ms);
    }
}

bool client_step(Client *client)
{
    double began_ms = system_now_ms(), began_working_ms = system_thread_time_ms();
    handle_events(client);
    interface_update(client->interface, began_ms);
    apply_preferences(client);
    DisplayInfo display = display_info(client->target.display);
    bool visible = !display.hidden || (client->script && script_is_busy(client->script));
    run_frame(client, began_ms, visible);
    /* Where presenting waits for the monitor, only processor time tells the work apart. */
    double work_ms = display.paced ? system_thread_time_ms() - began_working_ms : system_now_ms() - began_ms;
    if (visible)
        frame_times_add(&client->frame_times, client->loading_ms + work_ms);
    client->loading_ms = 0;

    if (visible && client->frame_times.total == 1)
        finish_starting(client);
    follow_requests(client);
    follow_script(client);
    if (client->target.quit || system_quit_requested())
        return false;
    wait_for_next_frame(client, &display, visible);
    return true;
}

Client *client_create(int argc, char **argv, int *status)
{
    system_pin_time_zone();
    system_map_large_blocks();
    Client *client = NEW(Client);
    if (!settings_load(&client->settings, argc, argv, status)) {
        free(client);
        return NULL;
    }
    client->audio = audio_create();
    Error error;
    if (start(client, &error)) {
        follow_script(client); /* so that the first frame already asks for what the script wants */
        return client;
    }
    log_error("%s", error.text);
    client_destroy(client);
    *status = EXIT_FAILED;
    return NULL;
}

int client_destroy(Client *client)
{
    if (client->interface)
        interface_destroy(client->interface);
    game_destroy(client->target.game);
    if (client->target.display)
        display_destroy(client->target.display);
    audio_destroy(client->audio);
    unattended_free(&client->unattended);
    script_close(client->script);
    SDL_Quit();
    int status = client->status;
    free(client);
    return status;
}

ConsoleTarget *client_target(Client *client)
{
    return &client->target;
}

Interface *client_interface(const Client *client)
{
    return client->interface;
}

Settings *client_settings(Client *client)
{
    return &client->settings;
}
