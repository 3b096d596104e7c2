/* The client's whole frame with a crowd in view, all of it real. */
#include "base/text.h"
#include "gfx/display.h"
#include "render_client.h"
#include "render_parts.h"
#include "render_peers.h"
#include "report.h"
#include "support/check.h"
#include "support/scratch.h"

enum {
    CROWD = 5000,
    HUGE_CROWD = 20000,
    NAMED_CROWD = 1000,
    LARGE_ART_CROWD = 300,
    LARGE_ART_CODES = 4,
    TINY_ART_CODES = 24,
    ROUNDS = 3,
    FRAMES = 15
};

static double median(double *samples, size_t count)
{
    return report_percentile(samples, count, 0.5);
}

static Player *start_uncapped(const char *tree, bool windowed, int threads)
{
    char *option = text_format("--threads=%d", threads);
    Player *client = client_start((ClientDesc){tree, windowed, .options = ARGS("--fps=0", option)});
    free(option);
    return client;
}

/* Replaces the crowd, and returns once it has been through all of its clips. */
static void gather_crowd(Player *client, int count, int first_code, int last_code)
{
    player_do(client, "hud off\nclear\ncrowd %d %d-%d\nwait ready\nwait 1500", count, first_code, last_code);
    assert_true(player_last_number(client, "actors") >= count);
    assert_true(player_last_number(client, "placeholders") == 0);
    assert_true(player_last_number(client, "frame_stride") == 1);
}

static double time_client(Player *client)
{
    player_do(client, "wait 50");
    player_do(client, "wait 300");
    return player_last_number(client, "frame_ms.p50");
}

static double time_pixman(PixmanPeer *peer, const Art *art, Placed *crowd, size_t count)
{
    double samples[FRAMES];
    for (int tick = 0; tick < FRAMES; tick++) {
        crowd_place(art, tick, crowd, count);
        crowd_sort(crowd, count);
        double start = system_now_ms();
        pixman_peer_draw(peer, crowd, count);
        samples[tick] = system_now_ms() - start;
    }
    return median(samples, FRAMES);
}

/* Our drawing and pixman's must give the same picture of one crowd, or the race means nothing. */
static void check_picture(PixmanPeer *peer, const Art *art, const Placed *crowd, size_t count)
{
    Error error;
    Display *display = display_create(
        &(DisplayDesc){.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT, .headless = true}, &error);
    assert_ok(display, error);
    DrawList *list = display_begin(display, 1, SCREEN_BACKGROUND).world;
    for (const Placed *placed = crowd; placed < crowd + count; placed++) {
        size_t index = art_frame_index(art, placed);
        const ArtFrame *frame = &art->frames.items[index];
        const Picture *picture =
            textures_keep(display_textures(display), (Span){(const uint8_t *)&index, sizeof index},
                          (PictureSource){&frame->image, frame->anchor_x, frame->anchor_y});
        draw_picture(list, picture, placed->x, placed->y, DRAW_PLAIN);
    }
    Image ours;
    assert_ok(display_screenshot(display, &ours, &error), error);
    const Image *theirs = pixman_peer_draw(peer, crowd, count);
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        assert_int_equal(ours.pixels[i] & 0xFFFFFF, theirs->pixels[i] & 0xFFFFFF);
    image_free(&ours);
    display_destroy(display);
}

typedef struct Race {
    const char *what;
    const Art *art;
    int count, threads;
    bool windowed;
    const char *target;
} Race;

/* The two take turns, so that both meet the same moods of the machine. */
static void run_race(Race race)
{
    Placed *crowd = NEW_ARRAY(Placed, race.count);
    PixmanPeer *peer = pixman_peer_create(race.art, race.threads);
    Player *client = start_uncapped(race.art->tree, race.windowed, race.threads);
    gather_crowd(client, race.count, race.art->first_code, race.art->last_code);
    double ours[ROUNDS];
    double theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = time_client(client);
        client_pause(client);
        theirs[round] = time_pixman(peer, race.art, crowd, (size_t)race.count);
        client_resume(client);
    }
    player_quit(client);
    check_picture(peer, race.art, crowd, (size_t)race.count);
    pixman_peer_destroy(peer);
    free(crowd);

    char *what = text_format("%s, %d thread%s, %s: whole frame against pixman's drawing alone", race.what,
                             race.threads, race.threads > 1 ? "s" : "", client_place_name(race.windowed));
    double ratio = median(theirs, ROUNDS) / median(ours, ROUNDS);
    report_row(what, race.target, ratio >= 3, "%.2f ms against %.2f: %.1fx", median(ours, ROUNDS),
               median(theirs, ROUNDS), ratio);
    free(what);
}

void race_pixman(void)
{
    Art art = art_creatures();
    for (int windowed = 0; windowed <= 1; windowed++)
        for (int threads = 1; threads <= 2; threads++)
            run_race((Race){"5,000 sprites", &art, CROWD, threads, windowed, "3x"});
    art_free(&art);
}

void race_other_art(void)
{
    Art large = art_ellipses(LARGE_ART_CODES, 256, 320, 1);
    run_race((Race){"300 mostly opaque sprites of 256 x 320", &large, LARGE_ART_CROWD, .threads = 1});
    art_free(&large);
    Art tiny = art_ellipses(TINY_ART_CODES, 16, 16, 0);
    run_race((Race){"20,000 sprites of 16 x 16 with hard edges", &tiny, HUGE_CROWD, .threads = 1});
    art_free(&tiny);
}

void grow_crowd(void)
{
    for (int windowed = 0; windowed <= 1; windowed++) {
        Player *client = start_uncapped(report_flare_tree(), windowed, 2);
        double ms[3];
        for (int i = 0; i < 3; i++) {
            gather_crowd(client, CROWD << i, CREATURE_FIRST, CREATURE_LAST);
            player_do(client, "wait 1000");
            ms[i] = player_last_number(client, "frame_ms.p50");
        }
        player_quit(client);
        char *what = text_format("5,000, 10,000 and 20,000 sprites, 2 threads, %s: whole frame",
                                 client_place_name(windowed));
        report_row(what, "60 frames a second, and linear",
                   ms[2] <= 1000.0 / 60 && ms[2] <= 2 * ms[1] * 1.1 && ms[1] <= 2 * ms[0] * 1.1,
                   "%.2f, %.2f and %.2f ms: %.0f frames a second", ms[0], ms[1], ms[2], 1000 / ms[2]);
        free(what);
    }
}

void show_names(void)
{
    Art art = art_ellipses(NAMED_CROWD, 4, 4, 0); /* a code each, since the name is the code's */
    Player *client = start_uncapped(art.tree, false, 1);
    gather_crowd(client, NAMED_CROWD, art.first_code, art.last_code);
    art_free(&art);
    double extra[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        player_do(client, "hud on\nwait 100");
        extra[round] = time_client(client);
        player_do(client, "hud off");
        extra[round] -= time_client(client);
    }
    player_quit(client);
    report_row("1,000 health bars, as many of their names as do not overlap, and the panels, 1 thread",
               "under 1 ms", median(extra, ROUNDS) < 1, "%.2f ms more a frame", median(extra, ROUNDS));
}

typedef struct Submitting {
    int draw_calls;
    double ms;
} Submitting;

static Submitting submit_textures(const Art *art)
{
    Placed *crowd = NEW_ARRAY(Placed, CROWD);
    SdlPeer *peer = sdl_peer_create(art);
    double samples[5];
    int calls = 0;
    for (size_t tick = 0; tick < COUNT_OF(samples); tick++) {
        crowd_place(art, (int)tick, crowd, CROWD);
        crowd_sort(crowd, CROWD);
        double start = system_thread_time_ms();
        calls = sdl_peer_draw(peer, crowd, CROWD);
        samples[tick] = system_thread_time_ms() - start;
    }
    sdl_peer_destroy(peer);
    free(crowd);
    return (Submitting){calls, median(samples, COUNT_OF(samples))};
}

static Submitting submit_client(const Art *art)
{
    Player *client =
        client_start((ClientDesc){art->tree, true, .options = ARGS("--fps=0", "--renderer=gpu")});
    gather_crowd(client, CROWD, art->first_code, art->last_code);
    player_do(client, "wait 1000");
    double start = client_render_time_ms(client);
    player_do(client, "wait 1500");
    Submitting result = {(int)player_last_number(client, "draw_calls"),
                         (client_render_time_ms(client) - start) / player_last_number(client, "frames")};
    player_quit(client);
    return result;
}

/*
 * An emulated GPU does part of its drawing on the thread that submits, which would flatter batching. So Mesa
 * is told to take the commands and draw nothing, unless the environment says otherwise.
 */
void race_gpu(void)
{
    setenv("GALLIUM_NOOP", "1", 0);
    setenv("MESA_SHADER_CACHE_DISABLE", "1", 0);
    Art art = art_creatures();
    Submitting theirs = submit_textures(&art);
    Submitting ours = submit_client(&art);
    art_free(&art);
    report_row("gpu, 5,000 sprites of 24 codes: draw calls, against a texture a frame", "a tenth",
               ours.draw_calls <= theirs.draw_calls / 10, "%d against %d", ours.draw_calls,
               theirs.draw_calls);
    report_row("gpu, the same: the render thread's time for a whole frame, against submitting alone", "half",
               ours.ms <= theirs.ms / 2, "%.1f ms against %.1f: %.2f", ours.ms, theirs.ms,
               ours.ms / theirs.ms);
}

void zoom_large_screen(void)
{
    static const int zooms[] = {50, 80, 100, 200};
    double ms[COUNT_OF(zooms)];
    for (size_t i = 0; i < COUNT_OF(zooms); i++) {
        char *text = text_format("<Client><Display Zoom=\"%d\"/></Client>", zooms[i]);
        const char *config = scratch_write_text("zoom.xml", text);
        free(text);
        Player *client = client_start(
            (ClientDesc){report_flare_tree(),
                         .options = ARGS("--fps=0", "--threads=2", "--size=3840x2160", "--config", config)});
        gather_crowd(client, NAMED_CROWD, CREATURE_FIRST, CREATURE_LAST);
        ms[i] = time_client(client);
        player_quit(client);
    }
    report_row("1,000 sprites at 3840 x 2160, 2 threads, with the zoom at 50, 80, 100 and 200%: whole frame",
               NULL, false, "%.1f, %.1f, %.1f and %.1f ms", ms[0], ms[1], ms[2], ms[3]);
}
