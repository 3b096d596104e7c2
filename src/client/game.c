#include "client/game.h"

#include "base/log.h"
#include "base/random.h"
#include "base/system.h"
#include "base/text.h"
#include "client/ahead.h"
#include "client/ground.h"
#include "client/parade.h"
#include "client/props.h"
#include "client/solo.h"
#include "client/spells.h"
#include "net/remote.h"

#include <stdio.h>

enum { EXTRAS_SEED = 1, PARADE_SEED = 2, CORPSE_FADE_MS = 800 };

struct Game {
    char name[SETTINGS_WORD_SIZE];
    int first_code; /* shown until the world has answered */
    bool bare;      /* --scene none: nothing is shown or fetched that was not asked for */
    Resources *resources;
    Catalog *catalog;
    Solo *solo; /* one of these two */
    Remote *remote;
    Guest *guest;

    double now_ms;
    const Stage *stage, *empty_stage;
    Error stage_fault; /* of the last load; empty if there was none */
    bool stage_loading, reloading;
    GuestStatus reported;
    ARRAY(GuestEvent) events; /* which own their strings */

    Extras *extras;
    Parade *parade;
    Props *props;
    Ahead *ahead;
    Spells *spells;
    Marks marks;
    Figures figures;
    Vec2 camera;
    const char *view_waiting_for;
};

static void on_info(void *context, int code, const SpriteInfo *info)
{
    Game *game = context;
    if (game->solo)
        solo_supply_sprite(game->solo, code, info);
    for (int state = 0; state < STATE_COUNT; state++)
        sounds_expect(game->resources->sounds, info->states[state].sound);
}

static bool open_tree(Game *game, const Settings *settings, Textures *textures, Audio *audio, Error *error)
{
    char *source = settings_source(settings);
    char *data_folder = system_path(SYSTEM_DATA, "");
    char *bundle_folder = system_path(SYSTEM_SHARED, "assets/bundle");
    DeliveryDesc delivery = {
        .source = source,
        .fallback = settings->fallback[0] ? settings->fallback : NULL,
        .mode = (DeliveryMode)settings->mode,
        .trusted_key = settings->trusted_key[0] ? settings->trusted_key : NULL,
        .cache_folder = settings->cache_folder,
        .data_folder = data_folder,
        .bundle_folder = bundle_folder,
        .disk_budget = MIB(settings->disk_budget_mib),
        .download_all = settings->download_all,
    };
    game->resources = resources_create(&(ResourcesDesc){delivery, textures, audio, on_info, game}, error);
    free(bundle_folder);
    free(data_folder);
    free(source);
    return game->resources;
}

static bool reach_world(Game *game, const Settings *settings, Error *error)
{
    if (!settings->destination.world[0])
        return true;
    char *data_folder = system_path(SYSTEM_DATA, "");
    game->remote = remote_create(&(RemoteDesc){.address = settings->destination.world,
                                               .data_folder = data_folder,
                                               .pin = settings->world_pin},
                                 error);
    free(data_folder);
    return game->remote;
}

static void join(Game *game, const Settings *settings)
{
    GuestDesc guest = {.name = game->name,
                       .has_code = settings->code >= 0,
                       .code = settings->code,
                       .seed = (uint64_t)system_calendar_ms()};
    text_set(game->name, sizeof game->name,
             settings->destination.name[0] ? settings->destination.name : "Player");
    if (game->remote) {
        guest.dialer = remote_dialer(game->remote);
        guest.visitor = !settings->destination.name[0]; /* a name nobody chose is not taken for good */
        if (guest.visitor)
            snprintf(game->name, sizeof game->name, "Guest%04d", random_below(&(Random){guest.seed}, 10000));
    } else {
        game->solo = solo_create(settings, game->name, game->resources, game->catalog);
        guest.dialer = solo_dialer(game->solo);
    }
    game->guest = guest_create(&guest);
}

Game *game_create(const Settings *settings, Textures *textures, Audio *audio, Error *error)
{
    Game *game = NEW(Game);
    if (!reach_world(game, settings, error) || !open_tree(game, settings, textures, audio, error)) {
        if (game->remote)
            remote_destroy(game->remote);
        free(game);
        return NULL;
    }
    game->first_code = MAX_OF(settings->code, 0);
    game->bare = text_equal(settings->scene, SCENE_NONE);
    game->catalog = catalog_create(game->resources->loader);
    if (!game->bare && !game->remote)
        catalog_watch_listing(game->catalog);
    game->empty_stage = stage_create_empty();
    game->extras = extras_create(EXTRAS_SEED);
    game->parade = parade_create(PARADE_SEED);
    game->props = props_create();
    game->ahead = ahead_create();
    game->spells = spells_create(game->resources);
    join(game, settings);
    return game;
}

static void clear_events(Game *game)
{
    ARRAY_EACH (GuestEvent, event, &game->events) {
        free((char *)event->name);
        free((char *)event->text);
    }
    game->events.count = 0;
}

void game_destroy(Game *game)
{
    if (!game)
        return;
    guest_update(game->guest, system_now_ms()); /* sends the last commands */
    if (game->solo) {
        solo_update(game->solo, game->guest, system_now_ms());
        solo_save(game->solo, game->guest);
    }
    guest_destroy(game->guest);
    solo_destroy(game->solo);
    if (game->remote)
        remote_destroy(game->remote);
    spells_destroy(game->spells);
    ahead_destroy(game->ahead);
    props_destroy(game->props);
    parade_destroy(game->parade);
    extras_destroy(game->extras);
    catalog_destroy(game->catalog);
    resources_destroy(game->resources);
    stage_release(game->stage);
    stage_release(game->empty_stage);
    clear_events(game);
    array_free(&game->events);
    array_free(&game->figures);
    free(game);
}

static void play_effect(Game *game, const GuestEvent *event)
{
    const SpriteInfo *info = sprites_info(game->resources->sprites, KIND_SPRITE, event->code, PRIORITY_NEAR);
    const GuestActor *self = guest_self(game->guest);
    if (info && self)
        sounds_play(game->resources->sounds, info->states[event->state].sound,
                    vec2_sub(event->position, self->position));
}

static void react(Game *game, const GuestEvent *event)
{
    switch (event->kind) {
    case GUEST_EVENT_SCENE:
        spells_clear(game->spells);
        break;
    case GUEST_EVENT_EFFECT:
        play_effect(game, event);
        break;
    case GUEST_EVENT_SPELL:
        spells_add(game->spells, event, game->now_ms);
        break;
    case GUEST_EVENT_CHAT:
        log_info("%s%s: %s", event->channel == CHAT_WHISPER_SENT ? "to " : "", event->name, event->text);
        break;
    case GUEST_EVENT_NOTICE:
        if (event->notice != NOTICE_SCENE_FAILED || game->remote) /* alone, loading it has said so */
            log_info("%s %s", terms_notice_text(event->notice), event->text);
        break;
    default:
        break;
    }
}

static void take_events(Game *game)
{
    clear_events(game);
    for (GuestEvent event; guest_poll(game->guest, &event);) {
        react(game, &event);
        event.name = text_copy(event.name);
        event.text = text_copy(event.text);
        array_push(&game->events, event);
    }
}

static void report_connection(Game *game)
{
    GuestStatus status = guest_status(game->guest);
    if (status.phase == game->reported.phase && status.parting == game->reported.parting)
        return;
    game->reported = status;
    if (status.phase == GUEST_PLAYING && game->remote)
        log_info("joined the world as %s", game->name);
    else if (status.phase == GUEST_RETRYING || status.phase == GUEST_REFUSED)
        log_warning("%s %s", terms_parting_text(status.parting), status.detail);
}

static void follow_scene(Game *game)
{
    const char *scene = guest_scene(game->guest);
    StageAnswer answer = {.stage = game->empty_stage};
    if (scene[0] && !text_equal(scene, SCENE_NONE))
        answer = stages_get(game->resources->stages, scene);
    game->stage_loading = answer.loading;
    text_set(game->stage_fault.text, sizeof game->stage_fault.text, answer.error ? answer.error : "");
    if (answer.stage != game->stage) {
        stage_release(game->stage);
        game->stage = stage_retain(answer.stage);
    }
    if (game->stage) {
        guest_set_stage(game->guest, game->stage);
        sounds_set_music(game->resources->sounds, game->stage->music);
    }
}

static void update_parade(Game *game)
{
    const Index *index = catalog_index(game->catalog);
    bool everybody = index && index->scenes.count == 0 && game->stage == game->empty_stage;
    if (everybody ||
        !delivery_status(game->resources->delivery).release[0]) /* players of a release are no makers */
        parade_update(game->parade, game->catalog, everybody);
}

void game_update(Game *game, double now_ms)
{
    game->now_ms = now_ms;
    game->figures.count = 0;
    game->view_waiting_for = "the world to be shown";
    /* Asked first, since a reload's results come before its end. */
    game->reloading = delivery_is_reloading(game->resources->delivery);
    resources_update(game->resources, now_ms);
    catalog_update(game->catalog);

    guest_update(game->guest, now_ms);
    if (game->solo) {
        solo_update(game->solo, game->guest, now_ms);
        guest_update(game->guest, now_ms);
    }
    take_events(game);
    report_connection(game);
    follow_scene(game);
    if (game->solo && !game->bare)
        update_parade(game);
}

Color game_background(const Game *game)
{
    return game && game->stage && game->stage->map ? game->stage->map->background : GROUND_DARK;
}

static void draw_actors(Game *game, Canvas *canvas)
{
    size_t count;
    const GuestActor *actors = guest_actors(game->guest, &count);
    if (count == 0) { /* not in the world yet: stand in for the player, so that the window is never empty */
        FigureDesc player = {.kind = ACTOR_PLAYER,
                             .code = game->first_code,
                             .name = game->name,
                             .tint = DRAW_PLAIN,
                             .is_player = true,
                             .pose = {STATE_STAND, COMPASS_POINTS / 2, game->now_ms, true}};
        figure_draw(canvas, &player, &game->figures);
    }
    for (const GuestActor *actor = actors; actor < actors + count; actor++) {
        double elapsed_ms = game->now_ms - actor->state_began_ms;
        bool is_corpse = actor->kind == ACTOR_MONSTER && actor->state == STATE_DEATH;
        FigureDesc desc = {
            .id = actor->id,
            .kind = actor->kind,
            .code = actor->code,
            .name = actor->name,
            .health = actor->health,
            .max_health = actor->max_health,
            .position = actor->position,
            .scale = actor->scale,
            .pose = {actor->state, actor->direction, elapsed_ms, actor->state <= STATE_RUN},
            .tint = tint_faded(DRAW_PLAIN,
                               is_corpse ? (float)((GUEST_CORPSE_MS - elapsed_ms) / CORPSE_FADE_MS) : 1),
            .is_player = actor == actors,
            .exact = actor == actors,
        };
        figure_draw(canvas, &desc, &game->figures);
    }
}

static void draw_ground(const Game *game, Canvas *canvas)
{
    if (game->stage && game->stage->map)
        ground_draw_map(canvas, game->stage->map);
    else if (!game->bare || game->stage != game->empty_stage)
        ground_draw_plain(canvas);
}

void game_draw(Game *game, const Frame *frame)
{
    const GuestActor *self = guest_self(game->guest);
    Canvas canvas = {
        .list = frame->world, .now_ms = game->now_ms, .resources = game->resources, .stage = game->stage};
    Pixel feet = canvas_place(&canvas, self ? self->position : (Vec2){0, 0});
    canvas.view = (Rect){feet.x - frame->view.width / 2, feet.y - frame->view.height / 2, frame->view.width,
                         frame->view.height};
    game->camera = (Vec2){(float)canvas.view.x, (float)canvas.view.y};

    props_gather(game->props, &canvas);
    draw_ground(game, &canvas);
    props_draw_flat(game->props, &canvas);
    marks_draw(&canvas, &game->marks, game->guest);

    draw_begin_sorted(canvas.list);
    draw_actors(game, &canvas);
    props_draw_standing(game->props, &canvas, game->figures.count > 0 ? &game->figures.items[0] : NULL);
    parade_draw(game->parade, &canvas, &game->figures);
    extras_draw(game->extras, &canvas, &game->figures);
    spells_draw(game->spells, &canvas, game->guest);
    draw_end_sorted(canvas.list);
    ahead_fetch(game->ahead, &canvas,
                self && self->state == STATE_RUN ? compass_vector(self->direction) : (Vec2){0, 0});
    game->view_waiting_for = canvas.waiting_for;
}

Resources *game_resources(const Game *game)
{
    return game->resources;
}

Guest *game_guest(const Game *game)
{
    return game->guest;
}

bool game_is_online(const Game *game)
{
    return game->remote;
}

const Stage *game_stage(const Game *game)
{
    return game->stage;
}

const char *game_stage_fault(const Game *game)
{
    return !game->stage && game->stage_fault.text[0] ? game->stage_fault.text : NULL;
}

const Codes *game_codes(Game *game)
{
    catalog_watch_listing(game->catalog);
    return catalog_codes(game->catalog);
}

const GuestEvent *game_events(const Game *game, size_t *count)
{
    *count = game->events.count;
    return game->events.items;
}

const Figures *game_figures(const Game *game)
{
    return &game->figures;
}

Vec2 game_camera(const Game *game)
{
    return game->camera;
}

void game_set_marks(Game *game, Marks marks)
{
    game->marks = marks;
}

bool game_go(Game *game, const char *scene, Error *error)
{
    if (!guest_go(game->guest, scene, error))
        return false;
    if (game->solo)
        solo_keep_scene(game->solo);
    return true;
}

void game_wear(Game *game, int code)
{
    if (game->solo)
        solo_keep_code(game->solo);
    game->first_code = code;
    guest_wear(game->guest, code);
}

Extras *game_extras(const Game *game)
{
    return game->extras;
}

static const char *waiting_for(const Game *game)
{
    if (delivery_status(game->resources->delivery).patch.blocks_play)
        return "the update";
    if (guest_status(game->guest).phase != GUEST_PLAYING)
        return "the world";
    if (game->reloading || !loader_is_caught_up(game->resources->loader) ||
        (game->solo && !game->bare && !catalog_is_answered(game->catalog)))
        return "the resource server";
    if (!game->stage || game->stage_loading || (game->solo && !solo_is_settled(game->solo, game->guest)))
        return "the scene";
    return game->view_waiting_for;
}

GameSummary game_summary(const Game *game)
{
    GameSummary summary = {.actors = (int)game->figures.count, .waiting_for = waiting_for(game)};
    ARRAY_EACH (const Figure, figure, &game->figures) {
        summary.placeholders += figure->placeholder;
        summary.players += figure->kind == ACTOR_PLAYER;
    }
    return summary;
}
