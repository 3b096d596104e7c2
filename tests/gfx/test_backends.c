/* The gpu back end against the cpu one: headless, and in a real window through OpenGL. */
#include "studio.h"

#include "gfx/gpu.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/xvfb.h"

#include <SDL.h>

enum { WIDTH = 320, HEIGHT = 200 };

/* Devices round each blend their own way, and differ on which pixels a triangle's edge takes. */
enum { ROUNDING = 6 };
#define EDGE_SHARE 0.003

static const char *const titles[] = {NULL, "Throng"};

static Display *open_gpu(const char *title, size_t budget)
{
    return studio_open(
        (DisplayDesc){title, WIDTH, HEIGHT, .renderer = RENDERER_GPU, .texture_budget = budget});
}

static Display *open_cpu(void)
{
    return studio_open((DisplayDesc){.width = WIDTH, .height = HEIGHT});
}

static void pump_events(Display *display)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        display_handle_event(display, &event);
}

TEST(both_back_ends_draw_the_same_at_any_budget)
{
    static const size_t budgets[] = {MIB(1), MIB(16)};
    Display *cpu = open_cpu();
    for (size_t i = 0; i < COUNT_OF(titles) * COUNT_OF(budgets); i++) {
        Display *gpu = open_gpu(titles[i / 2], budgets[i % 2]);
        /* Several times over, so that the smaller atlas comes round to its start. */
        for (int round = 0; round < 3; round++)
            studio_assert_alike(studio_shoot_everything(gpu, 1), studio_shoot_everything(cpu, 1), ROUNDING,
                                EDGE_SHARE);
        display_destroy(gpu);
    }
    display_destroy(cpu);
}

TEST(both_back_ends_zoom_alike)
{
    static const float zooms[] = {0.5F, 1.5F, 2, 3};
    Display *cpu = open_cpu();
    Display *gpu = open_gpu("Throng", MIB(16));
    for (size_t i = 0; i < COUNT_OF(zooms); i++)
        studio_assert_alike(studio_shoot_everything(gpu, zooms[i]), studio_shoot_everything(cpu, zooms[i]),
                            ROUNDING, EDGE_SHARE);
    display_destroy(gpu);
    gpu = open_gpu(NULL, MIB(16));
    studio_assert_alike(studio_shoot_everything(gpu, 2), studio_shoot_everything(cpu, 2), ROUNDING,
                        4 * EDGE_SHARE);
    display_destroy(gpu);
    display_destroy(cpu);
}

static Image shoot_magnified(Display *display)
{
    Frame frame = display_begin(display, 1, BACKGROUND);
    Random random = {2};
    /* Neighbours in the atlas, which must not show. */
    studio_insert(display, studio_plain(10, 10, RED), 0, 0);
    Texture small = studio_insert(display, studio_plain(10, 10, BLUE), 0, 0);
    studio_insert(display, studio_plain(10, 10, GREEN), 0, 0);
    Texture preview = studio_insert(display, studio_noise(&random, 300, 300), 0, 0);
    /* Over the corner where four pieces meet. */
    draw_scaled(frame.world, studio_picture(display, preview), 160 - 126 * 60, 100 - 252 * 60, (Vec2){60, 60},
                DRAW_PLAIN);
    draw_scaled(frame.world, studio_picture(display, small), 10, 10, (Vec2){7, 5}, DRAW_PLAIN);
    return studio_shoot(display);
}

TEST(magnified_pictures_neither_bleed_nor_show_seams)
{
    Display *cpu = open_cpu();
    Display *gpu = open_gpu("Throng", MIB(16));
    studio_assert_alike(shoot_magnified(gpu), shoot_magnified(cpu), ROUNDING, 0);
    display_destroy(gpu);
    display_destroy(cpu);
}

/* Squares so thin that the cache holds far more of them than the atlas does. */
static Image shoot_outlines(Display *display)
{
    Frame frame = display_begin(display, 1, BACKGROUND);
    for (int i = 0; i < 24; i++) {
        Image outline = studio_plain(110, 110, 0xFF000000U | (Color)(i * 0x0A0703));
        image_fill(&outline, (Rect){1, 1, 108, 108}, 0);
        draw_picture(frame.world, studio_picture(display, studio_insert(display, outline, 0, 0)), 8 * i,
                     3 * i, DRAW_PLAIN);
    }
    return studio_shoot(display);
}

TEST(a_frame_larger_than_the_whole_atlas_is_still_right)
{
    Display *cpu = open_cpu();
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        Display *gpu = open_gpu(titles[i], MIB(1));
        studio_assert_alike(shoot_outlines(gpu), shoot_outlines(cpu), 1, 0);
        display_destroy(gpu);
    }
    display_destroy(cpu);
}

TEST(a_device_reset_loses_nothing)
{
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        Display *gpu = open_gpu(titles[i], MIB(16));
        Image before = studio_shoot_everything(gpu, 2);
        size_t held = textures_stats(display_textures(gpu)).held;
        display_handle_event(gpu, &(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
        assert_true(textures_stats(display_textures(gpu)).held <= held - MIB(4));
        studio_assert_alike(studio_shoot(gpu), before, 0, 0);
        display_destroy(gpu);
    }
}

TEST(a_sorted_crowd_on_several_pages_takes_few_draw_calls)
{
    Display *gpu = studio_open((DisplayDesc){.renderer = RENDERER_GPU, .texture_budget = MIB(4)});
    Frame frame = display_begin(gpu, 1, BACKGROUND);
    Random random = {4};
    Texture sprites[600];
    for (size_t i = 0; i < COUNT_OF(sprites); i++)
        sprites[i] = studio_insert(gpu, studio_blob(&random, 22, 22), 11, 22);
    draw_begin_sorted(frame.world);
    for (size_t i = 0; i < 2000; i++) {
        int y = random_below(&random, 720);
        draw_at_depth(frame.world, y);
        draw_picture(frame.world, studio_picture(gpu, sprites[i % COUNT_OF(sprites)]),
                     random_below(&random, 1280), y, DRAW_PLAIN);
    }
    draw_end_sorted(frame.world);
    display_present(gpu);
    assert_in_range(display_info(gpu).draw_calls, 2, 200);
    display_destroy(gpu);
}

TEST(pictures_and_views_may_be_larger_than_the_device_allows)
{
    Error error;
    Backend *gpu = gpu_create(&(GpuDesc){.texture_budget = MIB(8), .side_limit = 256}, &error);
    assert_ok(gpu, error);
    Image wide = studio_plain(900, 300, GREEN);
    PictureGroup *group = picture_group_prepare(&(PictureSource){.image = &wide}, 1);
    Layers layers = {.view = view_of(254, 100, 0.5F), .background = BACKGROUND};
    draw_list_reset(&layers.world, layers.view.width, layers.view.height);
    draw_list_reset(&layers.interface, 254, 100);
    draw_picture(&layers.world, picture_group_at(group, 0), -100, 0, DRAW_PLAIN);

    Image shot = image_create(254, 100);
    assert_ok(gpu->capture(gpu, &layers, &shot, &error), error);
    studio_assert_alike(shot, studio_plain(254, 100, GREEN), ROUNDING, 0);
    draw_list_free(&layers.world);
    draw_list_free(&layers.interface);
    gpu->destroy(gpu);
    picture_group_free(group);
    image_free(&wide);
}

static bool shows_a_frame(Display *display, const Xvfb *xvfb, Color color)
{
    pump_events(display);
    Frame frame = display_begin(display, 1, BACKGROUND);
    Rect area = draw_area(frame.interface);
    draw_rect(frame.interface, (Rect){area.width / 2 - 2, area.height / 2 - 2, 4, 4}, color);
    display_present(display);
    return xvfb_pixel(xvfb, 320, 240) == color;
}

TEST(a_window_shows_its_frames_and_follows_a_resize)
{
    for (Renderer renderer = RENDERER_AUTO; renderer <= RENDERER_CPU; renderer++) {
        Display *display = studio_open(
            (DisplayDesc){"Throng", WIDTH, HEIGHT, .renderer = renderer, .texture_budget = MIB(1)});
        assert_int_equal(display_info(display).renderer,
                         renderer == RENDERER_GPU ? RENDERER_GPU : RENDERER_CPU);
        Image icon = studio_plain(16, 16, RED);
        display_set_icon(display, &icon);
        image_free(&icon);
        wait_until(shows_a_frame(display, *state, 0xFF10C000U | renderer));

        display_resize(display, 400, 300);
        wait_until((pump_events(display), display_info(display).width == 400));
        display_begin(display, 1, BLUE);
        studio_assert_alike(studio_shoot(display), studio_plain(400, 300, BLUE), 0, 0);
        display_destroy(display);
    }
}

TEST(no_display_is_an_error_unless_headless)
{
    Error error;
    xvfb_stop(*state);
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "x11", 1);
    assert_null(display_create(&(DisplayDesc){0}, &error));
    assert_contains(error.text, "cannot open a window");
    display_destroy(open_cpu());
}

static int start_x_server(void **state)
{
    static Xvfb xvfb;
    scratch_setup(state);
    xvfb = xvfb_start(640, 480);
    *state = &xvfb;
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_back_ends_draw_the_same_at_any_budget),
        cmocka_unit_test(both_back_ends_zoom_alike),
        cmocka_unit_test(magnified_pictures_neither_bleed_nor_show_seams),
        cmocka_unit_test(a_frame_larger_than_the_whole_atlas_is_still_right),
        cmocka_unit_test(a_device_reset_loses_nothing),
        cmocka_unit_test(a_sorted_crowd_on_several_pages_takes_few_draw_calls),
        cmocka_unit_test(pictures_and_views_may_be_larger_than_the_device_allows),
        cmocka_unit_test(a_window_shows_its_frames_and_follows_a_resize),
        cmocka_unit_test(no_display_is_an_error_unless_headless), /* last: it stops the server */
    };
    return cmocka_run_group_tests(tests, start_x_server, NULL);
}
