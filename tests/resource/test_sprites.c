/* The loader on a clock of the test's own. */
#include "delivery/fault_host.h"
#include "e2e/swatch.h"
#include "gfx/display.h"
#include "resource/resources.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct Rig {
    FaultHost *host;
    Display *display;
    Audio *audio;
    Resources *resources;
    double now_ms;
} Rig;

static Rig rig_start(void)
{
    Error error;
    Rig rig = {.host = fault_host_start(swatch_tree(), 0), .audio = audio_create(), .now_ms = 1};
    assert_ok(rig.display =
                  display_create(&(DisplayDesc){.width = 64, .height = 128, .headless = true}, &error),
              error);
    ResourcesDesc desc = {
        .delivery = {.source = fault_host_url(rig.host), .mode = MODE_WEB},
        .textures = display_textures(rig.display),
        .audio = rig.audio,
    };
    assert_ok(rig.resources = resources_create(&desc, &error), error);
    return rig;
}

static void rig_stop(Rig *rig)
{
    resources_destroy(rig->resources);
    audio_destroy(rig->audio);
    display_destroy(rig->display);
    fault_host_stop(rig->host);
}

/* A frame that shows one sprite at the centre. */
static Appearance show(Rig *rig, int code, Pose pose)
{
    Frame frame = display_begin(rig->display, 1, 0xFF000000);
    resources_update(rig->resources, rig->now_ms);
    Appearance shown = sprites_show(rig->resources->sprites, KIND_SPRITE, code, &pose, PRIORITY_VIEW);
    draw_picture(frame.world, shown.picture, frame.view.width / 2, frame.view.height / 2, DRAW_PLAIN);
    display_present(rig->display);
    return shown;
}

static Color color_shown(Rig *rig, int code, Pose pose)
{
    wait_until(show(rig, code, pose).settled);
    Image screen;
    assert_true(display_screenshot(rig->display, &screen, NULL));
    Color color = screen_pixel(&screen, 0, SWATCH_CHEST);
    image_free(&screen);
    return color;
}

TEST(the_frame_follows_the_clock)
{
    swatch_write(1, (Swatch){.look = 11, .interval_ms = 100});
    static const struct {
        double elapsed_ms;
        bool loop;
        int frame;
    } cases[] = {{0, true, 0},   {99, true, 0},       {100, true, 1},
                 {399, true, 3}, {86400250, true, 2}, {900, false, 3}};
    Rig rig = rig_start();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(color_shown(&rig, 1, (Pose){STATE_ATTACK, 5, cases[i].elapsed_ms, cases[i].loop}),
                         swatch_color(11, (FrameId){STATE_ATTACK, 5, cases[i].frame}));
    rig_stop(&rig);
}

TEST(a_state_or_a_direction_that_it_lacks_shows_the_nearest)
{
    swatch_write(1, (Swatch){.look = 11, .directions = 4});
    Rig rig = rig_start();
    assert_int_equal(color_shown(&rig, 1, (Pose){STATE_DEATH, 6, 0, false}),
                     swatch_color(11, (FrameId){STATE_STAND, 3, 0}));
    rig_stop(&rig);
}

TEST(only_clips_that_are_shown_are_decoded_and_only_their_visible_pixels_kept)
{
    swatch_write(1, (Swatch){.look = 11});
    Rig rig = rig_start();
    Pose stand = {STATE_STAND, 0, 0, true};
    wait_until(show(&rig, 2, stand).picture); /* the placeholder, which could otherwise come last */
    color_shown(&rig, 1, stand);
    Textures *textures = display_textures(rig.display);
    size_t before = textures_stats(textures).held;
    Pose run = {STATE_RUN, 2, 0, true};
    color_shown(&rig, 1, run);
    size_t visible = SWATCH_FRAMES * SWATCH_WIDTH * SWATCH_HEIGHT * sizeof(Color);
    assert_in_range(textures_stats(textures).held - before, visible, 2 * visible);
    Rect bounds = picture_bounds(show(&rig, 1, run).picture);
    assert_int_equal(bounds.height, SWATCH_HEIGHT);
    rig_stop(&rig);
}

TEST(a_download_that_nobody_asks_for_any_more_stops)
{
    swatch_write(1, (Swatch){.look = 11});
    swatch_write(2, (Swatch){.look = 12});
    Rig rig = rig_start();
    fault_host_add(rig.host, (Fault){.kind = FAULT_HANG, .match = "Sprite/1/"});
    Pose pose = {0};
    wait_until(show(&rig, 1, pose).placeholder && fault_host_traffic(rig.host, "Sprite/1/").hanging > 0);
    for (int second = 0; second < 10; second++) {
        show(&rig, 2, pose);
        rig.now_ms += 1000;
    }
    Delivery *delivery = rig.resources->delivery;
    wait_until(show(&rig, 2, pose).real &&
               delivery_status(delivery).transferring + delivery_status(delivery).queued == 0);
    wait_until(fault_host_traffic(rig.host, "Sprite/1/").hanging == 0);
    rig_stop(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_frame_follows_the_clock),
        scratch_test(a_state_or_a_direction_that_it_lacks_shows_the_nearest),
        scratch_test(only_clips_that_are_shown_are_decoded_and_only_their_visible_pixels_kept),
        scratch_test(a_download_that_nobody_asks_for_any_more_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
