/* Defaults, and the command line laid over the files. */
#include "client/settings.h"

#include "base/fs.h"
#include "base/log.h"
#include "base/options.h"
#include "base/path.h"
#include "base/system.h"
#include "base/text.h"
#include "delivery/delivery.h"
#include "format/sprite_info.h"
#include "format/stage.h"

#include <SDL_scancode.h>

static const struct {
    const char *name;
    SDL_Scancode key;
} actions[ACTION_COUNT] = {
    [ACTION_UP] = {"Up", SDL_SCANCODE_W},
    [ACTION_LEFT] = {"Left", SDL_SCANCODE_A},
    [ACTION_DOWN] = {"Down", SDL_SCANCODE_S},
    [ACTION_RIGHT] = {"Right", SDL_SCANCODE_D},
    [ACTION_ATTACK] = {"Attack", SDL_SCANCODE_SPACE},
    [ACTION_TALK] = {"Talk", SDL_SCANCODE_E},
    [ACTION_TARGET] = {"Target", SDL_SCANCODE_TAB},
    [ACTION_CHAT] = {"Chat", SDL_SCANCODE_RETURN},
    [ACTION_SPELL] = {"Spell1", SDL_SCANCODE_1},
    [ACTION_SPELL + 1] = {"Spell2", SDL_SCANCODE_2},
    [ACTION_SPELL + 2] = {"Spell3", SDL_SCANCODE_3},
    [ACTION_SPELL + 3] = {"Spell4", SDL_SCANCODE_4},
    [ACTION_SPELL + 4] = {"Spell5", SDL_SCANCODE_5},
    [ACTION_SPELL + 5] = {"Spell6", SDL_SCANCODE_6},
    [ACTION_SPELL + 6] = {"Spell7", SDL_SCANCODE_7},
    [ACTION_SPELL + 7] = {"Spell8", SDL_SCANCODE_8},
    [ACTION_SPELL + 8] = {"Spell9", SDL_SCANCODE_9},
    [ACTION_SPELL + 9] = {"Spell10", SDL_SCANCODE_0},
    [ACTION_WARDROBE] = {"Wardrobe", SDL_SCANCODE_C},
    [ACTION_MAP] = {"Map", SDL_SCANCODE_M},
    [ACTION_ZOOM_IN] = {"ZoomIn", SDL_SCANCODE_EQUALS},
    [ACTION_ZOOM_OUT] = {"ZoomOut", SDL_SCANCODE_MINUS},
    [ACTION_HELP] = {"Help", SDL_SCANCODE_F1},
    [ACTION_DIAGNOSTICS] = {"Diagnostics", SDL_SCANCODE_F3},
    [ACTION_FULLSCREEN] = {"Fullscreen", SDL_SCANCODE_F11},
};

const char *action_name(Action action)
{
    return actions[action].name;
}

int action_default_key(Action action)
{
    return (int)actions[action].key;
}

void settings_init(Settings *settings)
{
    *settings = (Settings){
        .title = "Throng",
        .choose_server = true,
        .disk_budget_mib = DELIVERY_DISK_BUDGET_MIB,
        .texture_budget_mib = 256,
        .code = -1,
        .view_code = -1,
        .width = 1280,
        .height = 720,
        .fps = 60,
        .preferences = {.master_volume = 80,
                        .music_volume = 60,
                        .effects_volume = 100,
                        .zoom = 100,
                        .interface_scale = 100},
    };
    for (int action = 0; action < ACTION_COUNT; action++)
        settings->preferences.keys[action] = action_default_key((Action)action);
    settings->saved = settings->preferences;
}

Settings settings_for(const Settings *settings, const Destination *destination)
{
    Settings moved = *settings;
    if (!text_equal(destination->source, settings->destination.source))
        moved.fallback[0] = '\0';
    /* A pin with no address beside it is meant for whichever world is named later. */
    if (*settings->destination.world && !text_equal(destination->world, settings->destination.world))
        moved.world_pin[0] = '\0';
    moved.destination = *destination;
    return moved;
}

char *settings_source(const Settings *settings)
{
    const char *source = settings->destination.source;
    return *source ? text_copy(source) : system_path(SYSTEM_SHARED, "assets/starter");
}

/* The flags that are text. They point into argv, and are NULL where not given. */
typedef struct Words {
    const char *source, *fallback, *trust, *world, *name, *pin, *scene, *cache_folder, *size, *config;
    const char *script, *language;
} Words;

static const char about[] =
    "Plays the game at a resource server's URL, or in a folder. With neither, it plays\n"
    "the configured server, else the starter tree. F1 shows the controls.";

/* Numbers and switches go straight into the settings. */
static bool parse_flags(int argc, char **argv, Settings *settings, Words *words, int *status)
{
    const Option options[] = {
        {"fallback", "URL", "a second resource host", .text = &words->fallback},
        {"mode", "host|web|offline|simulate", "where resources come from", .choice = &settings->mode},
        {"trust", "FILE", "the public key that releases must be signed with", .text = &words->trust},
        {"download-all", NULL, "fetch everything first, for offline play", .flag = &settings->download_all},
        {"world", "HOST:PORT", "the world to join; without one, play alone", .text = &words->world},
        {"name", "NAME", "the player's name", .text = &words->name},
        {"pin", "FINGERPRINT", "the certificate that the world must show", .text = &words->pin},
        {"code", "N", "the player's sprite", .integer = &settings->code, 0, SPRITE_CODE_LIMIT},
        {"scene", "NAME", "where to start; \"none\" is flat, empty ground", .text = &words->scene},
        {"view", "CODE", "show one sprite's clips side by side", .integer = &settings->view_code, 0,
         SPRITE_CODE_LIMIT},
        {"cache-dir", "DIR", "where downloads are kept", .text = &words->cache_folder},
        {"disk-budget", "MIB", "the most that they may take", .integer = &settings->disk_budget_mib, 1,
         BUDGET_LIMIT_MIB},
        {"texture-budget", "MIB", "the most memory for pictures", .integer = &settings->texture_budget_mib, 1,
         BUDGET_LIMIT_MIB},
        {"size", "WxH", "of the window", .text = &words->size},
        {"fps", "N", "frames a second; 0 is uncapped", .integer = &settings->fps, 0, FPS_HIGHEST},
        {"renderer", "auto|gpu|cpu", "what draws", .choice = &settings->renderer},
        {"threads", "N", "threads that draw; 0 is one a processor", .integer = &settings->threads, 0,
         THREADS_HIGHEST},
        {"language", "TAG", "of the interface, such as en or zh-CN", .text = &words->language},
        {"config", "FILE", "read and save this in place of the user's client.xml", .text = &words->config},
        {"headless", NULL, "no window or sound device; all is still drawn", .flag = &settings->headless},
        {"script", "FILE|-", "run console commands, one a line, then quit", .text = &words->script},
    };
    CommandLine line = {"throng", "[URL | FOLDER]", about, options, COUNT_OF(options), &words->source, 0, 1};
    return options_parse(&line, argc, argv, status);
}

static bool apply_file(Settings *settings, const char *path, Error *error)
{
    Buffer bytes = {0};
    char *folder = path_folder(path);
    bool ok =
        fs_read(path, SETTINGS_FILE_LIMIT, &bytes, error) &&
        (settings_apply(settings, buffer_span(&bytes), folder, error) || error_prefix(error, "%s", path));
    free(folder);
    buffer_free(&bytes);
    return ok;
}

/* A broken file stops the client: passing over it could pass over a trusted key. */
static bool apply_files(Settings *settings, const char *config, Error *error)
{
    char *shipped = system_path(SYSTEM_SHARED, "config/client.xml");
    char *user = config ? text_copy(config) : system_path(SYSTEM_CONFIG, "client.xml");
    bool has_user = config || fs_info(user).kind != FS_NONE;
    bool ok = apply_file(settings, shipped, error) && (!has_user || apply_file(settings, user, error));
    text_set(settings->user_file, sizeof settings->user_file, user);
    free(shipped);
    free(user);
    return ok;
}

static bool take_word(char *field, size_t size, const char *word, const char *flag, Error *error)
{
    return !word || text_set(field, size, word) ||
           error_set(error, "%s is longer than %zu bytes", flag, size - 1);
}

#define TAKE(field, word, flag) take_word(field, sizeof(field), word, flag, error)

static bool take_size(Settings *settings, const char *size, Error *error)
{
    char *width = text_copy(size);
    char *height = strpbrk(width, "xX");
    int64_t sides[2] = {0};
    if (height)
        *height++ = '\0';
    bool ok = height && text_to_integer(width, WINDOW_SIDE_LOWEST, WINDOW_SIDE_HIGHEST, &sides[0]) &&
              text_to_integer(height, WINDOW_SIDE_LOWEST, WINDOW_SIDE_HIGHEST, &sides[1]);
    free(width);
    if (!ok)
        return error_set(error, "--size takes WIDTHxHEIGHT, each from %d to %d, not \"%s\"",
                         WINDOW_SIDE_LOWEST, WINDOW_SIDE_HIGHEST, size);
    settings->width = (int)sides[0];
    settings->height = (int)sides[1];
    settings->preferences.fullscreen = false;
    return true;
}

static bool apply_words(Settings *settings, const Words *words, Error *error)
{
    Destination place = settings->destination;
    if (!*place.name)
        text_set(place.name, sizeof place.name, settings->preferences.last_joined.name);
    if (!TAKE(place.source, words->source, "the URL") || !TAKE(place.world, words->world, "--world") ||
        !TAKE(place.name, words->name, "--name"))
        return false;
    *settings = settings_for(settings, &place);
    return TAKE(settings->fallback, words->fallback, "--fallback") &&
           TAKE(settings->world_pin, words->pin, "--pin") && TAKE(settings->scene, words->scene, "--scene") &&
           TAKE(settings->cache_folder, words->cache_folder, "--cache-dir") &&
           TAKE(settings->script, words->script, "--script") &&
           TAKE(settings->preferences.language, words->language, "--language") &&
           (!words->size || take_size(settings, words->size, error));
}

static void finish(Settings *settings, const Words *words)
{
    if (!*settings->cache_folder) {
        char *folder = system_path(SYSTEM_CACHE, "resources");
        text_set(settings->cache_folder, sizeof settings->cache_folder, folder);
        free(folder);
    }
    bool told_where = words->source || words->world || words->name || words->scene || settings->code >= 0 ||
                      settings->view_code >= 0 || settings->download_all;
    settings->starts_at_join_screen = !told_where && !settings->headless && !words->script;
    settings->saved = settings->preferences;
    /* The viewer needs the tree, and no world in which the player would stand about unattended. */
    if (settings->view_code >= 0) {
        settings->destination.world[0] = '\0';
        text_set(settings->scene, sizeof settings->scene, SCENE_NONE);
    }
}

static bool refuse(const Error *error, int reason, int *status)
{
    log_error("%s", error->text);
    *status = reason;
    return false;
}

bool settings_load(Settings *settings, int argc, char **argv, int *status)
{
    /* The flags are read twice: first to learn which file they beat, then to beat it. */
    Words words = {0};
    Error error;
    settings_init(settings);
    if (!parse_flags(argc, argv, settings, &words, status))
        return false;
    if (!apply_files(settings, words.config, &error) ||
        (words.trust && !settings_trust(settings, words.trust, &error)))
        return refuse(&error, EXIT_FAILED, status);
    if (!parse_flags(argc, argv, settings, &words, status))
        return false;
    if (!apply_words(settings, &words, &error))
        return refuse(&error, EXIT_WRONG_CALL, status);
    finish(settings, &words);
    return true;
}
