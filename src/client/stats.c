#include "client/stats.h"

#include "base/system.h"

#include <jansson.h>

static void put_count(json_t *object, const char *key, uint64_t count)
{
    json_object_set_new(object, key, json_integer((json_int_t)count));
}

static void put_text(json_t *object, const char *key, const char *text)
{
    json_object_set_new(object, key, text[0] ? json_string(text) : json_null());
}

static void put_view(json_t *stats, Game *game)
{
    GameSummary summary = game_summary(game);
    put_count(stats, "actors", summary.actors);
    put_count(stats, "placeholders", summary.placeholders);
    put_count(stats, "players", summary.players);

    const GuestActor *self = guest_self(game_guest(game));
    put_text(stats, "scene", guest_scene(game_guest(game)));
    json_object_set_new(stats, "player",
                        self ? json_pack("{s:i, s:i, s:i, s:s, s:i, s:i}", "code", self->code, "x",
                                         (int)lroundf(self->position.x), "y", (int)lroundf(self->position.y),
                                         "state", sprite_state_name(self->state), "direction",
                                         self->direction, "health", self->health)
                             : json_null());
}

static void put_drawing(json_t *stats, Game *game, Display *display)
{
    DisplayInfo info = display_info(display);
    TextureStats textures = textures_stats(display_textures(display));
    put_text(stats, "renderer", info.renderer == RENDERER_GPU ? "gpu" : "cpu");
    put_count(stats, "draw_calls", info.draw_calls);
    put_count(stats, "texture_bytes", textures.held);
    put_count(stats, "texture_peak_bytes", textures.peak);
    put_count(stats, "evictions", textures.evictions);
    put_count(stats, "frame_stride", shelf_stride(game_resources(game)->shelf));
    put_count(stats, "resident_bytes", system_resident_bytes());
}

static void put_delivery(json_t *stats, Game *game)
{
    DeliveryStatus delivery = delivery_status(game_resources(game)->delivery);
    put_count(stats, "requests", delivery.requests);
    put_count(stats, "downloaded_bytes", delivery.downloaded_bytes);
    put_count(stats, "downloading", delivery.transferring + delivery.queued);
    put_count(stats, "failing", delivery.failing);
    put_text(stats, "release", delivery.release);
}

static int append(const char *text, size_t size, void *out)
{
    buffer_append(out, text, size);
    return 0;
}

void stats_write(Game *game, Display *display, FrameTimes *frame_times, Buffer *out)
{
    FrameSummary frames = frame_times_take(frame_times);
    json_t *stats = json_pack("{s:I, s:{s:f, s:f, s:f}}", "frames", (json_int_t)frames.frames, "frame_ms",
                              "p50", frames.p50_ms, "p99", frames.p99_ms, "max", frames.max_ms);
    put_view(stats, game);
    put_drawing(stats, game, display);
    put_delivery(stats, game);
    json_dump_callback(stats, append, out, JSON_COMPACT | JSON_REAL_PRECISION(5));
    buffer_append(out, "\n", 1);
    json_decref(stats);
}
