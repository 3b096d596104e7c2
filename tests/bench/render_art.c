#include "render_art.h"

#include "base/fs.h"
#include "base/random.h"
#include "base/text.h"
#include "format/pack.h"
#include "format/sprite_info.h"
#include "report.h"
#include "support/check.h"

enum { ELLIPSE_CLIPS = 24, ELLIPSE_FRAMES = 4, TICKS_A_FRAME = 6 };

static Buffer read_sprite_file(int code, const char *name)
{
    Error error;
    Buffer bytes = {0};
    char *path = text_format("%s/Sprite/%d/%s", report_flare_tree(), code, name);
    assert_ok(fs_read(path, PACK_SIZE_LIMIT, &bytes, &error), error);
    free(path);
    return bytes;
}

static void add_clip(Art *art, Pack *pack, const SpriteInfo *info, FrameId id)
{
    Error error;
    Buffer png = {0};
    int count = MIN_OF(info->states[id.state].frames, ART_CLIP_FRAME_LIMIT);
    array_push(&art->clips, (ArtClip){(int)art->frames.count, count});
    for (id.frame = 0; id.frame < count; id.frame++) {
        ArtFrame frame = {.anchor_x = info->center_x, .anchor_y = info->center_y};
        assert_ok(pack_read(pack, id, &png, &error), error);
        assert_ok(image_decode(buffer_span(&png), SPRITE_SIDE_LIMIT, &frame.image, &error), error);
        array_push(&art->frames, frame);
    }
    buffer_free(&png);
}

Art art_creatures(void)
{
    Art art = {0};
    for (int code = CREATURE_FIRST; code <= CREATURE_LAST; code++) {
        Error error;
        SpriteInfo info;
        Buffer xml = read_sprite_file(code, "Info.xml");
        Buffer zip = read_sprite_file(code, "Body.zip");
        assert_ok(sprite_info_parse(buffer_span(&xml), KIND_SPRITE, &info, &error), error);
        Pack *pack = pack_open_bytes(buffer_span(&zip), &error);
        assert_ok(pack, error);
        for (int state = STATE_STAND; state <= STATE_ATTACK; state++)
            for (int direction = 0; direction < info.directions; direction++)
                add_clip(&art, pack, &info,
                         (FrameId){(int)sprite_shown_state(&info, (SpriteState)state), direction, 0});
        pack_close(pack);
        buffer_free(&zip);
        buffer_free(&xml);
    }
    return art;
}

static Image paint_ellipse(Random *random, int width, int height)
{
    Image image = image_create(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Vec2 offset = {(float)(2 * x + 1) / (float)width - 1, (float)(2 * y + 1) / (float)height - 1};
            float depth = (1 - vec2_length(offset)) * (float)width / 2;
            Color alpha = (Color)(255 * CLAMP(depth, 0, 1));
            image_row(&image, y)[x] = alpha << 24 | ((Color)random_next(random) & 0xFFFFFF);
        }
    }
    return image;
}

Art art_ellipses(int width, int height)
{
    Art art = {0};
    Random random = {1};
    for (int clip = 0; clip < ELLIPSE_CLIPS; clip++) {
        array_push(&art.clips, (ArtClip){(int)art.frames.count, ELLIPSE_FRAMES});
        for (int frame = 0; frame < ELLIPSE_FRAMES; frame++)
            array_push(&art.frames,
                       (ArtFrame){paint_ellipse(&random, width, height), width / 2, height * 3 / 4});
    }
    return art;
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
    for (Placed *placed = crowd; placed < crowd + count; placed++) {
        placed->clip = random_below(&random, (int)art->clips.count);
        placed->frame =
            (random_below(&random, 1000) + tick) / TICKS_A_FRAME % art->clips.items[placed->clip].frame_count;
        placed->x = (random_below(&random, SCREEN_WIDTH) + tick * random_below(&random, 3)) % SCREEN_WIDTH;
        placed->y = (random_below(&random, SCREEN_HEIGHT) + tick * random_below(&random, 2)) % SCREEN_HEIGHT;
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
