#include "e2e/swatch.h"

#include "base/array.h"
#include "base/fs.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdio.h>

/* Unequal, so that a mistake in the anchor cannot cancel out. */
enum { MARGIN_LEFT = 7, MARGIN_RIGHT = 18, MARGIN_TOP = 5, MARGIN_BOTTOM = 11 };

/* Strong red and blue with little green: no placeholder has such a colour. */
Color swatch_color(int look, FrameId id)
{
    return 0xFF800080 | (Color)look << 16 | (Color)id.state << 8 | (Color)id.direction << 4 | (Color)id.frame;
}

int swatch_look(Color color)
{
    return (color & 0x80F880) == 0x800080 ? (int)(color >> 16 & 0x7F) : -1;
}

FrameId swatch_frame(Color color)
{
    return (FrameId){(int)(color >> 8 & 7), (int)(color >> 4 & 7), (int)(color & 15)};
}

int swatch_look_at(Player *player, int dx)
{
    return swatch_look(player_pixel(player, dx, SWATCH_CHEST));
}

const char *swatch_tree(void)
{
    Error error;
    assert_ok(fs_make_folders(scratch_path("tree/Sprite"), &error), error);
    return scratch_path("tree");
}

static Rect block_of(Swatch swatch)
{
    return (Rect){MARGIN_LEFT, MARGIN_TOP, swatch.side ? swatch.side : SWATCH_WIDTH,
                  swatch.side ? swatch.side : SWATCH_HEIGHT};
}

SpriteInfo swatch_info(Swatch swatch)
{
    Rect block = block_of(swatch);
    SpriteInfo info = sprite_info_default(swatch.kind);
    snprintf(info.name, sizeof info.name, "Look %d", swatch.look);
    info.width = block.x + block.width + MARGIN_RIGHT;
    info.height = block.y + block.height + MARGIN_BOTTOM;
    info.center_x = block.x + block.width / 2;
    info.center_y = block.y + block.height;
    info.model_code = swatch.model_code;
    info.place = swatch.place;
    info.directions = swatch.directions ? swatch.directions : swatch.kind == KIND_SPRITE ? COMPASS_POINTS : 1;
    for (int state = 0; state < STATE_COUNT; state++)
        info.states[state] = (Animation){
            .frames = state <= (swatch.kind == KIND_SPRITE ? STATE_CAST : STATE_STAND) ? SWATCH_FRAMES : 0,
            .effect_frame = state == STATE_ATTACK || state == STATE_CAST ? SWATCH_FRAMES / 2 : -1,
            .interval_ms = swatch.interval_ms ? swatch.interval_ms : 50,
        };
    return info;
}

static void write_file(SpriteKind kind, int code, const char *name, Buffer *bytes)
{
    Error error;
    const char *path = scratch_path("tree/%s/%d/%s", sprite_kind_name(kind), code, name);
    assert_ok(fs_write(path, buffer_span(bytes), 0, &error), error);
    buffer_free(bytes);
}

void swatch_write_info(int code, const SpriteInfo *info)
{
    Buffer xml = {0};
    sprite_info_write(info, &xml);
    write_file(info->kind, code, "Info.xml", &xml);
}

static Buffer encode_frame(Swatch swatch, const SpriteInfo *info, FrameId id)
{
    Image image = image_create(info->width, info->height);
    image_fill(&image, block_of(swatch), swatch_color(swatch.look, id));
    Buffer png = {0};
    image_encode_png(&image, &png);
    image_free(&image);
    return png;
}

void swatch_write_frames(int code, Swatch swatch)
{
    SpriteInfo info = swatch_info(swatch);
    enum { MOST = STATE_COUNT * COMPASS_POINTS * SWATCH_FRAMES };
    Buffer files[MOST];
    PackFrame frames[MOST];
    size_t count = 0;
    for (FrameId id = {0}; id.state < STATE_COUNT; id.state++) {
        for (id.direction = 0; id.direction < info.directions; id.direction++) {
            for (id.frame = 0; id.frame < info.states[id.state].frames; id.frame++, count++) {
                files[count] = encode_frame(swatch, &info, id);
                frames[count] = (PackFrame){id, buffer_span(&files[count])};
            }
        }
    }
    if (!swatch.loose) {
        Buffer zip = {0};
        Error error;
        assert_ok(pack_write(frames, count, &zip, &error), error);
        write_file(swatch.kind, code, "Body.zip", &zip);
    }
    for (size_t i = 0; i < count; i++) {
        if (swatch.loose)
            write_file(swatch.kind, code, frame_name(frames[i].id).text, &files[i]);
        buffer_free(&files[i]);
    }
}

void swatch_write(int code, Swatch swatch)
{
    SpriteInfo info = swatch_info(swatch);
    swatch_write_frames(code, swatch);
    swatch_write_info(code, &info);
}
