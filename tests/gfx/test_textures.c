#include "studio.h"

#include "support/check.h"

/* Ten of these fit the smallest budget, and nine its ordinary part. */
enum { TILE = 156, ORDINARY_TILES = 9 };

static int open_display(void **state)
{
    *state = studio_open((DisplayDesc){.width = 64, .height = 64, .threads = 1, .texture_budget = MIB(1)});
    return 0;
}

static int close_display(void **state)
{
    display_destroy(*state);
    return 0;
}

static void pass_frames(Display *display, int count)
{
    for (int i = 0; i < count; i++)
        display_begin(display, 1, BACKGROUND);
}

static bool try_insert(Textures *textures, int width, int height, TextureNeed need, Texture *texture)
{
    Image image = studio_plain(width, height, RED);
    PictureGroup *group = picture_group_prepare(&(PictureSource){.image = &image}, 1);
    image_free(&image);
    bool promised = textures_have_room(textures, picture_group_cost(group), need);
    assert_int_equal(textures_insert(textures, group, need, texture), promised);
    if (!promised)
        picture_group_free(group);
    return promised;
}

static void insert_tiles(Textures *textures, Texture *tiles, int count)
{
    for (int i = 0; i < count; i++)
        assert_true(try_insert(textures, TILE, TILE, TEXTURE_ORDINARY, &tiles[i]));
}

TEST(the_least_recently_used_is_evicted)
{
    Textures *textures = display_textures(*state);
    Texture tiles[12];
    insert_tiles(textures, tiles, ORDINARY_TILES);
    pass_frames(*state, 1);
    assert_non_null(textures_picture(textures, tiles[0], 0));
    pass_frames(*state, 2);
    insert_tiles(textures, tiles + ORDINARY_TILES, 3);

    for (int i = 0; i < 12; i++)
        assert_int_equal(textures_hold(textures, tiles[i]), i != 1 && i != 2);
    assert_null(textures_picture(textures, tiles[1], 0));
    assert_int_equal(textures_stats(textures).evictions, 2);
    assert_int_equal(textures_stats(textures).count, 10);
}

TEST(what_was_drawn_in_this_frame_or_the_last_is_never_evicted)
{
    Textures *textures = display_textures(*state);
    Texture tiles[ORDINARY_TILES];
    Texture extra = {0};
    insert_tiles(textures, tiles, ORDINARY_TILES);
    assert_false(try_insert(textures, TILE, TILE, TEXTURE_ORDINARY, &extra));
    pass_frames(*state, 1);
    assert_false(try_insert(textures, TILE, TILE, TEXTURE_ORDINARY, &extra));
    assert_false(textures_hold(textures, extra));
    assert_true(try_insert(textures, TILE, TILE, TEXTURE_ESSENTIAL, &extra));
    assert_false(try_insert(textures, TILE, TILE, TEXTURE_ESSENTIAL, &extra));

    TextureStats stats = textures_stats(textures);
    assert_int_equal(stats.evictions, 0);
    assert_int_equal(stats.refusals, 3);
    assert_int_equal(stats.recent, stats.held);
    pass_frames(*state, 2);
    assert_int_equal(textures_stats(textures).recent, 0);
    assert_false(try_insert(textures, 600, 600, TEXTURE_ESSENTIAL, &extra));
    assert_int_equal(textures_stats(textures).held, stats.held);
}

TEST(a_released_texture_lasts_out_its_frame_and_its_handle_stays_dead)
{
    Textures *textures = display_textures(*state);
    Frame frame = display_begin(*state, 1, BACKGROUND);
    Texture first = studio_insert(*state, studio_plain(64, 64, GREEN), 0, 0);
    draw_picture(frame.world, studio_picture(*state, first), 0, 0, DRAW_PLAIN);
    textures_release(textures, first);
    textures_release(textures, first);
    assert_null(textures_picture(textures, first, 0));
    studio_assert_alike(studio_shoot(*state), studio_plain(64, 64, GREEN), 0, 0);

    pass_frames(*state, 1);
    assert_int_equal(textures_stats(textures).held, 0);
    assert_int_equal(textures_stats(textures).recent, 0);
    Texture second = studio_insert(*state, studio_plain(4, 4, RED), 0, 0);
    assert_int_equal(second.slot, first.slot);
    assert_null(textures_picture(textures, first, 0));
    assert_null(textures_picture(textures, (Texture){0}, 0));

    pass_frames(*state, 1);
    textures_release(textures, second);
    assert_int_equal(textures_stats(textures).held, 0);
    assert_int_equal(textures_stats(textures).recent, 0);
    assert_in_range(textures_stats(textures).peak, KIB(16), KIB(17));
}

TEST(keyed_pictures_are_found_until_they_are_evicted)
{
    Textures *textures = display_textures(*state);
    Image corner = studio_plain(TILE, TILE, BLUE);
    assert_null(textures_find(textures, span_of_text("corner")));
    const Picture *kept = textures_keep(textures, span_of_text("corner"), (PictureSource){&corner, 2, 3});
    assert_int_equal(picture_bounds(kept).y, -3);
    assert_ptr_equal(textures_find(textures, span_of_text("corner")), kept);
    assert_ptr_equal(textures_keep(textures, span_of_text("corner"), (PictureSource){.image = &corner}),
                     kept);
    assert_null(textures_find(textures, span_of_text("corne")));

    Texture tiles[ORDINARY_TILES];
    for (int round = 0; round < 2; round++) {
        pass_frames(*state, 2);
        insert_tiles(textures, tiles, ORDINARY_TILES);
    }
    assert_null(textures_find(textures, span_of_text("corner")));
    assert_non_null(textures_keep(textures, span_of_text("corner"), (PictureSource){.image = &corner}));
    assert_null(textures_keep(textures, span_of_text("one too many"), (PictureSource){.image = &corner}));
    image_free(&corner);
}

static void churn(Renderer renderer, size_t budget)
{
    Display *display =
        studio_open((DisplayDesc){.width = 64, .height = 64, .renderer = renderer, .texture_budget = budget});
    Textures *textures = display_textures(display);
    Random random = {budget};
    Texture handles[64] = {0};
    for (int step = 0; step < 3000; step++) {
        Texture *handle = &handles[random_below(&random, COUNT_OF(handles))];
        if (step % 20 == 0)
            pass_frames(display, 1);
        if (step % 7 == 0)
            textures_release(textures, *handle);
        else if (step % 3 == 0 || !textures_picture(textures, *handle, 0))
            try_insert(textures, 1 + random_below(&random, 200), 1 + random_below(&random, 200),
                       (TextureNeed)(step % 2), handle);
        TextureStats stats = textures_stats(textures);
        assert_true(stats.recent <= stats.held && stats.held <= stats.peak && stats.peak <= budget);
    }
    assert_true(textures_stats(textures).evictions > 100);
    assert_true(textures_stats(textures).peak > budget * 9 / 10);
    display_destroy(display);
}

TEST(the_budget_is_used_and_never_passed_on_either_back_end)
{
    for (size_t mebibytes = 1; mebibytes <= 3; mebibytes++) {
        churn(RENDERER_CPU, MIB(mebibytes));
        churn(RENDERER_GPU, MIB(mebibytes));
    }
}

#define display_test(name) cmocka_unit_test_setup_teardown(name, open_display, close_display)

int main(void)
{
    const struct CMUnitTest tests[] = {
        display_test(the_least_recently_used_is_evicted),
        display_test(what_was_drawn_in_this_frame_or_the_last_is_never_evicted),
        display_test(a_released_texture_lasts_out_its_frame_and_its_handle_stays_dead),
        display_test(keyed_pictures_are_found_until_they_are_evicted),
        cmocka_unit_test(the_budget_is_used_and_never_passed_on_either_back_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
