/* Drawing: the client's whole frame and the gfx library, beside pixman and SDL with a texture a frame. */
#include "base/text.h"
#include "gfx/display.h"
#include "render_client.h"
#include "render_peers.h"
#include "report.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/xvfb.h"

enum { CROWD = 5000, HUGE_CROWD = 20000, NAMED_CROWD = 1000, ROUNDS = 3, FRAMES = 15 };

/* The gfx library with a set of art in its cache. */
typedef struct Stage {
    const Art *art;
    Display *display;
    Texture *clips;
} Stage;

static Placed crowd[HUGE_CROWD];

static double median(double *samples, size_t count)
{
    return report_percentile(samples, count, 0.5);
}

static Stage stage_open(const Art *art, DisplayDesc desc)
{
    Error error;
    Stage stage = {art, display_create(&desc, &error), NEW_ARRAY(Texture, art->clips.count)};
    assert_ok(stage.display, error);
    for (size_t i = 0; i < art->clips.count; i++) {
        ArtClip clip = art->clips.items[i];
        PictureSource sources[ART_CLIP_FRAME_LIMIT];
        for (int k = 0; k < clip.frame_count; k++) {
            const ArtFrame *frame = &art->frames.items[clip.first_frame + k];
            sources[k] = (PictureSource){&frame->image, frame->anchor_x, frame->anchor_y};
        }
        PictureGroup *group = picture_group_prepare(sources, clip.frame_count);
        assert_true(
            textures_insert(display_textures(stage.display), group, TEXTURE_ORDINARY, &stage.clips[i]));
    }
    return stage;
}

static void stage_close(Stage *stage)
{
    display_destroy(stage->display);
    free(stage->clips);
}

static void stage_draw(Stage *stage, size_t count, float zoom)
{
    Textures *textures = display_textures(stage->display);
    DrawList *list = display_begin(stage->display, zoom, SCREEN_BACKGROUND).world;
    draw_begin_sorted(list);
    for (const Placed *placed = crowd; placed < crowd + count; placed++) {
        draw_at_depth(list, placed->y);
        draw_picture(list, textures_picture(textures, stage->clips[placed->clip], placed->frame), placed->x,
                     placed->y, DRAW_PLAIN);
    }
    draw_end_sorted(list);
    display_present(stage->display);
}

static double time_stage(Stage *stage, size_t count, float zoom, double (*clock)(void))
{
    double samples[FRAMES];
    for (int tick = 0; tick < FRAMES; tick++) {
        crowd_place(stage->art, tick, crowd, count);
        double start = clock();
        stage_draw(stage, count, zoom);
        samples[tick] = clock() - start;
    }
    return median(samples, FRAMES);
}

static double time_pixman(PixmanPeer *peer, const Art *art, size_t count)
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

static void race_client(const Art *art, bool windowed, int threads)
{
    PixmanPeer *peer = pixman_peer_create(art, threads);
    Process *client = client_start_drawing(windowed, "cpu", threads);
    client_gather_crowd(client, CROWD);
    double ours[ROUNDS];
    double theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = client_time_frames(client).median_ms;
        client_pause(client);
        theirs[round] = time_pixman(peer, art, CROWD);
    }
    client_stop_drawing(client);
    pixman_peer_destroy(peer);

    char *what =
        text_format("5,000 sprites, %d thread%s, %s: the client's whole frame against pixman's drawing alone",
                    threads, threads > 1 ? "s" : "", windowed ? "in a window" : "headless");
    double ratio = median(theirs, ROUNDS) / median(ours, ROUNDS);
    report_row(what, "3x", ratio >= 3, "%.2f ms against %.2f: %.1fx", median(ours, ROUNDS),
               median(theirs, ROUNDS), ratio);
    free(what);
}

static void grow_crowd(void)
{
    Process *client = client_start_drawing(false, "cpu", 2);
    double ms[3];
    for (int i = 0; i < 3; i++) {
        client_gather_crowd(client, CROWD << i);
        ms[i] = client_time_frames(client).median_ms;
    }
    client_stop_drawing(client);
    report_row("20,000 sprites, 2 threads: the client's whole frame", "60 frames a second",
               ms[2] <= 1000.0 / 60, "%.2f ms: %.0f frames a second", ms[2], 1000 / ms[2]);
    report_row("5,000, 10,000 and 20,000 sprites", "linear", ms[2] <= 4 * ms[0] * 1.1,
               "%.2f, %.2f and %.2f ms", ms[0], ms[1], ms[2]);
}

static void show_names(int threads)
{
    Process *client = client_start_drawing(false, "cpu", threads);
    client_gather_crowd(client, NAMED_CROWD);
    double extra[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        process_send(client, "hud on\n");
        extra[round] = client_time_frames(client).median_ms;
        process_send(client, "hud off\n");
        extra[round] -= client_time_frames(client).median_ms;
    }
    client_stop_drawing(client);
    char *what = text_format("1,000 names and health bars, with the panels, %d thread%s", threads,
                             threads > 1 ? "s" : "");
    report_row(what, "under 1 ms", median(extra, ROUNDS) < 1, "%.2f ms more a frame", median(extra, ROUNDS));
    free(what);
}

/* By the processor time of the thread that submits, since an emulated GPU rasterises on others. */
static void race_gpu(const Art *art)
{
    SdlPeer *peer = sdl_peer_create(art);
    double samples[5];
    int their_calls = 0;
    for (size_t tick = 0; tick < COUNT_OF(samples); tick++) {
        crowd_place(art, (int)tick, crowd, CROWD);
        crowd_sort(crowd, CROWD);
        double start = system_thread_time_ms();
        their_calls = sdl_peer_draw(peer, crowd, CROWD);
        samples[tick] = system_thread_time_ms() - start;
    }
    sdl_peer_destroy(peer);
    double theirs = median(samples, COUNT_OF(samples));

    Stage stage = stage_open(art, (DisplayDesc){.renderer = RENDERER_GPU});
    double ours = time_stage(&stage, CROWD, 1, system_thread_time_ms);
    stage_close(&stage);
    report_row("gpu, 5,000 sprites of 24 codes: time to sort and submit, against a texture a frame", "half",
               ours <= theirs / 2, "%.1f ms against %.1f", ours, theirs);

    Process *client = client_start_drawing(true, "gpu", 1);
    client_gather_crowd(client, CROWD);
    int calls = client_time_frames(client).draw_calls;
    client_stop_drawing(client);
    report_row("gpu, 5,000 sprites of 24 codes: the client's draw calls, against a texture a frame",
               "a tenth", calls <= their_calls / 10, "%d against %d", calls, their_calls);
}

/* The two pictures must agree, or the race means nothing. */
static void check_against_pixman(Stage *stage, PixmanPeer *peer, size_t count)
{
    Error error;
    Image ours;
    stage_draw(stage, count, 1);
    assert_ok(display_screenshot(stage->display, &ours, &error), error);
    const Image *theirs = pixman_peer_draw(peer, crowd, count);
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        assert_int_equal(ours.pixels[i] & 0xFFFFFF, theirs->pixels[i] & 0xFFFFFF);
    image_free(&ours);
}

static void race_library(const char *what, const Art *art, size_t count)
{
    Stage stage = stage_open(art, (DisplayDesc){.headless = true, .threads = 1});
    PixmanPeer *peer = pixman_peer_create(art, 1);
    double ours[ROUNDS];
    double theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = time_stage(&stage, count, 1, system_now_ms);
        theirs[round] = time_pixman(peer, art, count);
    }
    check_against_pixman(&stage, peer, count);
    report_row(what, NULL, false, "%.2f ms against %.2f: %.1fx", median(ours, ROUNDS), median(theirs, ROUNDS),
               median(theirs, ROUNDS) / median(ours, ROUNDS));
    pixman_peer_destroy(peer);
    stage_close(&stage);
}

static void race_other_art(void)
{
    Art large = art_ellipses(256, 320);
    race_library(
        "300 mostly opaque frames of 256 x 320, 1 thread: sorting and drawing against pixman's drawing",
        &large, 300);
    art_free(&large);
    Art tiny = art_ellipses(16, 16);
    race_library("20,000 frames of 16 x 16, 1 thread: sorting and drawing against pixman's drawing", &tiny,
                 HUGE_CROWD);
    art_free(&tiny);
}

static void zoom_large_screen(const Art *art)
{
    Stage stage =
        stage_open(art, (DisplayDesc){.headless = true, .width = 3840, .height = 2160, .threads = 2});
    static const float zooms[] = {0.5F, 1, 1.5F, 2};
    double ms[COUNT_OF(zooms)];
    for (size_t i = 0; i < COUNT_OF(zooms); i++)
        ms[i] = time_stage(&stage, NAMED_CROWD, zooms[i], system_now_ms);
    stage_close(&stage);
    report_row("1,000 sprites at 3840 x 2160, 2 threads, zoomed 0.5, 1, 1.5 and 2 times", NULL, false,
               "%.1f, %.1f, %.1f and %.1f ms", ms[0], ms[1], ms[2], ms[3]);
}

int main(void)
{
    scratch_setup(NULL);
    Art creatures = art_creatures();
    Xvfb xvfb = xvfb_start(SCREEN_WIDTH, SCREEN_HEIGHT);
    race_client(&creatures, false, 1);
    race_client(&creatures, false, 2);
    race_client(&creatures, true, 2);
    grow_crowd();
    show_names(1);
    race_gpu(&creatures);
    race_library("5,000 sprites, 1 thread: sorting and drawing against pixman's drawing", &creatures, CROWD);
    race_other_art();
    zoom_large_screen(&creatures);
    xvfb_stop(&xvfb);
    art_free(&creatures);
    return 0;
}
