#include "art/cast.h"
#include "art/sprite.h"
#include "support/check.h"

enum { CHARACTERS = ROLE_COUNT + STAND_IN_COUNT, SOUTH_EAST = 3 };

static const Character *character_at(int index)
{
    return index < ROLE_COUNT ? &cast_roles[index] : &cast_stand_ins[index - ROLE_COUNT];
}

static Cutout draw(int character, FrameId id)
{
    return sprite_draw_character(character_at(character), id);
}

static Color pixel_at(const Cutout *cutout, int x, int y)
{
    x += cutout->anchor_x;
    y += cutout->anchor_y;
    return rect_contains(image_area(&cutout->image), x, y) ? image_row(&cutout->image, y)[x] : 0;
}

static bool is_body(Color color)
{
    return color_alpha(color) == 255;
}

/* Of the pixels that either body covers, the share that a player would see as unlike. */
static double difference(const Cutout *a, const Cutout *b)
{
    Rect area = rect_union(cutout_visible_area(a), cutout_visible_area(b));
    int covered = 0;
    int unlike = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Color first = pixel_at(a, x, y);
            Color second = pixel_at(b, x, y);
            bool either = is_body(first) || is_body(second);
            Vec3 apart = vec3_sub(paint_rgb(first & 0xFFFFFF), paint_rgb(second & 0xFFFFFF));
            covered += either;
            unlike += either && (is_body(first) != is_body(second) || vec3_length(apart) > 0.06F);
        }
    }
    return (double)unlike / covered;
}

/* Frees them. */
static void assert_all_differ(Cutout *cutouts, int count, double least, const char *what)
{
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            if (!(difference(&cutouts[a], &cutouts[b]) >= least))
                fail_msg("%s: %d and %d differ by only %.2f", what, b, a,
                         difference(&cutouts[a], &cutouts[b]));
        }
    }
    for (int i = 0; i < count; i++)
        image_free(&cutouts[i].image);
}

TEST(no_two_characters_look_alike)
{
    Cutout cutouts[CHARACTERS];
    for (int i = 0; i < CHARACTERS; i++)
        cutouts[i] = draw(i, (FrameId){STATE_STAND, SOUTH_EAST, 0});
    assert_all_differ(cutouts, CHARACTERS, 0.7, "characters");
}

TEST(each_direction_is_a_view_of_its_own)
{
    for (int i = 0; i < CHARACTERS; i++) {
        Cutout cutouts[COMPASS_POINTS];
        for (int direction = 0; direction < COMPASS_POINTS; direction++)
            cutouts[direction] = draw(i, (FrameId){STATE_STAND, direction, 0});
        assert_all_differ(cutouts, COMPASS_POINTS, 0.1, character_at(i)->name);
    }
}

TEST(every_frame_of_every_state_moves)
{
    for (int i = 0; i < CHARACTERS; i++) {
        SpriteInfo info = sprite_describe_character(character_at(i));
        for (int action = 0; action < STATE_COUNT; action++) {
            assert_true(info.states[action].frames >= 2);
            Cutout pair[2] = {draw(i, (FrameId){action, SOUTH_EAST, 0})};
            for (int frame = 1; frame < info.states[action].frames; frame++) {
                pair[frame % 2] = draw(i, (FrameId){action, SOUTH_EAST, frame});
                if (!(difference(&pair[0], &pair[1]) > 0.01))
                    fail_msg("%s holds still in %s, frame %d", info.name, sprite_state_name(action), frame);
                image_free(&pair[1 - frame % 2].image);
            }
            image_free(&pair[0].image);
            image_free(&pair[1].image);
        }
    }
}

TEST(each_stands_on_its_anchor_over_a_shadow)
{
    for (int i = 0; i < CHARACTERS; i++) {
        Cutout cutout = draw(i, (FrameId){STATE_STAND, SOUTH_EAST, 0});
        Rect area = cutout_visible_area(&cutout);
        int lowest = area.y;
        int shadow = 0;
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) {
                Color color = pixel_at(&cutout, x, y);
                lowest = is_body(color) ? y : lowest;
                shadow += y > -10 && color_alpha(color) > 20 && !is_body(color) && (color & 0xE0E0E0) == 0;
            }
        }
        assert_in_range(lowest, 0, 16);
        if (shadow < 100)
            fail_msg("%s has only %d pixels of shadow", character_at(i)->name, shadow);
        image_free(&cutout.image);
    }
}

/* East is 2 and west 6: a mirrored compass would have every blow land behind. */
TEST(a_blow_reaches_the_way_that_one_faces)
{
    Cutout east = draw(ROLE_KNIGHT, (FrameId){STATE_ATTACK, 2, BLOW_FRAME});
    Cutout west = draw(ROLE_KNIGHT, (FrameId){STATE_ATTACK, 6, BLOW_FRAME});
    Rect eastward = cutout_visible_area(&east);
    Rect westward = cutout_visible_area(&west);
    assert_true(eastward.x + eastward.width > -eastward.x);
    assert_true(-westward.x > westward.x + westward.width);
    image_free(&east.image);
    image_free(&west.image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_characters_look_alike),
        cmocka_unit_test(each_direction_is_a_view_of_its_own),
        cmocka_unit_test(every_frame_of_every_state_moves),
        cmocka_unit_test(each_stands_on_its_anchor_over_a_shadow),
        cmocka_unit_test(a_blow_reaches_the_way_that_one_faces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
