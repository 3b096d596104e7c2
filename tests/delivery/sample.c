#include "delivery/sample.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/random.h"
#include "base/text.h"
#include "format/sprite_info.h"
#include "support/check.h"
#include "support/scratch.h"

#include <time.h>
#include <utime.h>

enum { FRAME_COUNT = SAMPLE_STATES * SAMPLE_DIRECTIONS * SAMPLE_FRAMES };

Buffer sample_noise(uint64_t seed, size_t size)
{
    Buffer bytes = {0};
    for (Random random = {seed}; bytes.size < size;)
        buffer_put_le(&bytes, random_next(&random), 8);
    bytes.size = size;
    return bytes;
}

/* Sizes vary with the frame but not with the look, so that only validators and checksums tell packs apart. */
Buffer sample_frame(int look, FrameId id)
{
    int number = (id.state * SAMPLE_DIRECTIONS + id.direction) * SAMPLE_FRAMES + id.frame;
    Buffer frame =
        sample_noise((uint64_t)look * 1000003 + (uint64_t)number, SAMPLE_FRAME_SIZE + number % 7 * 50);
    bytes_store_le(frame.data, (uint64_t)look, 2);
    return frame;
}

int sample_look_of_frame(Span frame, FrameId id)
{
    int look = frame.size >= 2 ? (int)bytes_load_le(frame.data, 2) : 0;
    Buffer expected = sample_frame(look, id);
    bool is_same = span_equal(frame, buffer_span(&expected));
    buffer_free(&expected);
    return is_same ? look : -1;
}

Buffer sample_info(int look)
{
    SpriteInfo info = sprite_info_default(KIND_SPRITE);
    info.model_code = look;
    info.directions = SAMPLE_DIRECTIONS;
    for (int state = 0; state < STATE_COUNT; state++)
        info.states[state] = (Animation){state < SAMPLE_STATES ? SAMPLE_FRAMES : 0, -1, 100, ""};
    Buffer text = {0};
    sprite_info_write(&info, &text);
    return text;
}

int sample_look_of_info(Span text)
{
    SpriteInfo info;
    return sprite_info_parse(text, KIND_SPRITE, &info, NULL) ? info.model_code : -1;
}

static FrameId frame_numbered(int number)
{
    int clip = number / SAMPLE_FRAMES;
    return (FrameId){clip / SAMPLE_DIRECTIONS, clip % SAMPLE_DIRECTIONS, number % SAMPLE_FRAMES};
}

Buffer sample_pack(int look, const FrameId *odd_frame)
{
    Buffer pngs[FRAME_COUNT], zip = {0};
    PackFrame frames[FRAME_COUNT];
    for (int i = 0; i < FRAME_COUNT; i++) {
        FrameId id = frame_numbered(i);
        pngs[i] = sample_frame(look + (odd_frame && frame_id_compare(id, *odd_frame) == 0), id);
        frames[i] = (PackFrame){id, buffer_span(&pngs[i])};
    }
    Error error;
    assert_ok(pack_write(frames, FRAME_COUNT, &zip, &error), error);
    for (int i = 0; i < FRAME_COUNT; i++)
        buffer_free(&pngs[i]);
    return zip;
}

const char *sample_tree(void)
{
    assert_true(fs_make_folders(scratch_path("tree"), NULL));
    return scratch_path("tree");
}

static void write_at(const char *path, Buffer bytes)
{
    Error error;
    assert_ok(fs_write(path, buffer_span(&bytes), 0, &error), error);
    buffer_free(&bytes);
}

void sample_write(const char *path, Buffer bytes)
{
    write_at(scratch_path("tree/%s", path), bytes);
}

void sample_write_text(const char *path, const char *text)
{
    Buffer bytes = {0};
    buffer_printf(&bytes, "%s", text);
    sample_write(path, bytes);
}

void sample_write_info(int code, int look)
{
    write_at(scratch_path("tree/Sprite/%d/Info.xml", code), sample_info(look));
}

void sample_write_pack(int code, int look)
{
    write_at(scratch_path("tree/Sprite/%d/Body.zip", code), sample_pack(look, NULL));
}

void sample_write_sprite(int code, int look)
{
    sample_write_pack(code, look);
    sample_write_info(code, look);
}

void sample_write_frames(const char *folder, int look)
{
    for (int i = 0; i < FRAME_COUNT; i++)
        write_at(scratch_path("%s/%s", folder, frame_name(frame_numbered(i)).text),
                 sample_frame(look, frame_numbered(i)));
}

void sample_age(const char *path, int seconds)
{
    time_t then = time(NULL) - seconds;
    assert_int_equal(utime(scratch_path("tree/%s", path), &(struct utimbuf){then, then}), 0);
}

PublishSummary sample_publish(PublishDesc desc)
{
    desc.tree = sample_tree();
    desc.out = desc.out ? desc.out : scratch_path("out");
    desc.bundle_out = scratch_path("bundle");
    Error error;
    PublishSummary summary = {0};
    Publication *publication = publication_plan(&desc, &error);
    assert_ok(publication && publication_write(publication, &summary, &error), error);
    publication_free(publication);
    return summary;
}

SampleKeys sample_keys(void)
{
    SampleKeys keys;
    Buffer private_text = {0}, public_text = {0};
    Error error;
    assert_ok(key_generate(&private_text, &public_text, &error), error);
    assert_ok(key_parse_private(buffer_span(&private_text), &keys.private_key, &error), error);
    text_set(keys.public_text, sizeof keys.public_text, buffer_text(&public_text));
    buffer_free(&private_text);
    buffer_free(&public_text);
    return keys;
}

uint64_t sample_folder_bytes(const char *folder)
{
    FsNames paths = {0};
    fs_walk(folder, &paths, NULL);
    uint64_t bytes = 0;
    ARRAY_EACH (char *, name, &paths) {
        char *path = path_join(folder, *name);
        bytes += fs_info(path).size_on_disk;
        free(path);
    }
    fs_names_free(&paths);
    return bytes;
}
