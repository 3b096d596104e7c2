#include "render_art.h"

#include "base/fs.h"
#include "base/random.h"
#include "base/text.h"
#include "format/pack.h"
#include "format/sprite_info.h"
#include "report.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdio.h>
#include <unistd.h>

enum {
    ELLIPSE_DIRECTIONS = 4,
    ELLIPSE_FRAMES = 3,
    TICKS_A_FRAME = 6,
    CROWD_EDGE = 12,
    CROWD_TOP = 68,
};

static Buffer read_sprite_file(const char *tree, int code, const char *name)
{
    Error error;
    Buffer bytes = {0};
    char *path = text_format("%s/Sprite/%d/%s", tree, code, name);
    assert_ok(fs_read(path, PACK_SIZE_LIMIT, &bytes, &error), error);
    free(path);
    return bytes;
}

static void add_clip(Art *art, Pack *pack, const SpriteInfo *info, FrameId id)
{
    Error error;
    Buffer png = {0};
    int count = MIN_OF(info->states[id.state].frames, ART_CLIP_FRAME_LIMIT);
    static const int shares[] = {[STATE_STAND] = 8, [STATE_RUN] = 8, [STATE_ATTACK] = 1, [STATE_CAST] = 1};
    for (int i = 0; i < shares[id.state]; i++)
        array_push(&art->clips, (ArtClip){(int)art->frames.count, count});
    for (id.frame = 0; id.frame < count; id.frame++) {
        ArtFrame frame = {.anchor_x = info->center_x, .anchor_y = info->center_y};
        assert_ok(pack_read(pack, id, &png, &error), error);
        assert_ok(image_decode(buffer_span(&png), SPRITE_SIDE_LIMIT, &frame.image, &error), error);
        array_push(&art->frames, frame);
    }
    buffer_free(&png);
}

/* The states that a crowd shows. */
static Art art_load(const char *tree, int first_code, int last_code)
{
    Art art = {.tree = tree, .first_code = first_code, .last_code = last_code};
    for (int code = first_code; code <= last_code; code++) {
        Error error;
        SpriteInfo info;
        Buffer xml = read_sprite_file(tree, code, "Info.xml");
        Buffer zip = read_sprite_file(tree, code, "Body.zip");
        assert_ok(sprite_info_parse(buffer_span(&xml), KIND_SPRITE, &info, &error), error);
        Pack *pack = pack_open_bytes(buffer_span(&zip), &error);
        assert_ok(pack, error);
        for (int state = STATE_STAND; state <= STATE_CAST; state++)
            for (int direction = 0; direction < info.directions; direction++)
                add_clip(&art, pack, &info,
                         (FrameId){(int)sprite_shown_state(&info, (SpriteState)state), direction, 0});
        pack_close(pack);
        buffer_free(&zip);
        buffer_free(&xml);
    }
    return art;
}

Art art_creatures(void)
{
    return art_load(report_flare_tree(), CREATURE_FIRST, CREATURE_LAST);
}

static Buffer paint_ellipse(int width, int height, float softness, Color color)
{
    Image image = image_create(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Vec2 offset = {(float)(2 * x + 1) / (float)width - 1, (float)(2 * y + 1) / (float)height - 1};
            float depth = (1 - vec2_length(offset)) * (float)width / 2;
            float opacity = depth <= 0 ? 0 : depth >= softness ? 1 : depth / softness;
            image_row(&image, y)[x] = (Color)(255 * opacity) << 24 | ((color + (Color)y) & 0xFFFFFF);
        }
    }
    Buffer png = {0};
    image_encode_png(&image, &png);
    image_free(&image);
    return png;
}

static void write_sprite_file(const char *tree, int code, const char *name, Buffer bytes)
{
    Error error;
    char *path = text_format("%s/Sprite/%d/%s", tree, code, name);
    assert_ok(fs_write(path, buffer_span(&bytes), 0, &error), error);
    free(path);
    buffer_free(&bytes);
}

static Buffer pack_ellipses(Random *random, const SpriteInfo *info, float softness)
{
    enum { COUNT = (STATE_RUN + 1) * ELLIPSE_DIRECTIONS * ELLIPSE_FRAMES };
    Buffer pngs[COUNT];
    PackFrame frames[COUNT];
    for (int i = 0; i < COUNT; i++) {
        int clip = i / ELLIPSE_FRAMES;
        pngs[i] = paint_ellipse(info->width, info->height, softness, (Color)random_next(random));
        frames[i] = (PackFrame){{clip / ELLIPSE_DIRECTIONS, clip % ELLIPSE_DIRECTIONS, i % ELLIPSE_FRAMES},
                                buffer_span(&pngs[i])};
    }
    Error error;
    Buffer zip = {0};
    assert_ok(pack_write(frames, COUNT, &zip, &error), error);
    for (int i = 0; i < COUNT; i++)
        buffer_free(&pngs[i]);
    return zip;
}

Art art_ellipses(int code_count, int width, int height, float softness)
{
    const char *tree = scratch_path("ellipses-%d", width);
    Animation animation = {.frames = ELLIPSE_FRAMES, .effect_frame = -1, .interval_ms = 100};
    SpriteInfo info = {
        .speed = 6,
        .width = width,
        .height = height,
        .center_x = width / 2,
        .center_y = height * 3 / 4,
        .directions = ELLIPSE_DIRECTIONS,
        .states = {[STATE_STAND] = animation, [STATE_RUN] = animation},
    };
    Random random = {1};
    for (int code = 0; code < code_count; code++) {
        Buffer xml = {0};
        snprintf(info.name, sizeof info.name, "Ellipse %d", code);
        sprite_info_write(&info, &xml);
        write_sprite_file(tree, code, "Info.xml", xml);
        write_sprite_file(tree, code, "Body.zip", pack_ellipses(&random, &info, softness));
    }
    return art_load(tree, 0, code_count - 1);
}

const char *art_repeating_tree(int code_count)
{
    static const char *const names[] = {"Info.xml", "Body.zip"};
    const char *tree = scratch_path("repeating");
    for (int code = 0; code <= CREATURE_LAST; code++)
        for (size_t i = 0; i < COUNT_OF(names); i++)
            write_sprite_file(tree, code, names[i], read_sprite_file(report_flare_tree(), code, names[i]));
    for (int code = CREATURE_LAST + 1; code < code_count; code++)
        assert_int_equal(symlink(scratch_path("repeating/Sprite/%d", code % (CREATURE_LAST + 1)),
                                 scratch_path("repeating/Sprite/%d", code)),
                         0);
    return tree;
}

void art_free(Art *art)
{
    ARRAY_EACH (ArtFrame, frame, &art->frames)
        image_free(&frame->image);
    array_free(&art->frames);
    array_free(&art->clips);
}

void crowd_place(const Art *art, int tick, Placed *crowd, size_t count)
{
    Random random = {2};
    int width = SCREEN_WIDTH - 2 * CROWD_EDGE;
    int height = SCREEN_HEIGHT - CROWD_TOP - CROWD_EDGE;
    for (Placed *placed = crowd; placed < crowd + count; placed++) {
        placed->clip = random_below(&random, (int)art->clips.count);
        placed->frame =
            (random_below(&random, 1000) + tick) / TICKS_A_FRAME % art->clips.items[placed->clip].frame_count;
        placed->x = CROWD_EDGE + (random_below(&random, width) + tick * random_below(&random, 3)) % width;
        placed->y = CROWD_TOP + (random_below(&random, height) + tick * random_below(&random, 2)) % height;
    }
}

static int compare_feet(const void *a, const void *b)
{
    return ((const Placed *)a)->y - ((const Placed *)b)->y;
}

void crowd_sort(Placed *crowd, size_t count)
{
    qsort(crowd, count, sizeof *crowd, compare_feet);
}
