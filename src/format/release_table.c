#include "format/release_table.h"

enum { ID_LIMIT = 1 << 20 };

static const char magic[] = "Throng table 1\n";

bool pack_table_make(Span info, Span zip, PackTable *table, Error *error)
{
    *table = (PackTable){.pack = release_object_of(zip)};
    ZipDirectory directory = {0};
    if (zip.size > 0 && zip_directory_read(zip, zip.size, &directory, error) != ZIP_READ)
        return false;
    buffer_append(&table->info, info.data, info.size);
    ARRAY_EACH (const ZipFrame, frame, &directory.frames) {
        ByteRange png = {frame->entry.end - frame->packed_size, frame->entry.end};
        Digest digest = digest_of((Span){zip.data + png.start, frame->packed_size});
        array_push(&table->frames, (TableFrame){frame->id, png, digest});
    }
    array_free(&directory.frames);
    return true;
}

static int take_id_part(Reader *reader)
{
    uint64_t value = reader_varint(reader);
    reader->failed |= value > ID_LIMIT;
    return reader->failed ? 0 : (int)value;
}

static bool take_frame(Reader *reader, PackTable *table)
{
    TableFrame frame;
    frame.id.state = take_id_part(reader);
    frame.id.direction = take_id_part(reader);
    frame.id.frame = take_id_part(reader);
    uint64_t gap = reader_varint(reader);
    ReleaseObject png = release_object_take(reader);
    if (reader->failed || gap > table->pack.size || png.size > PACK_FRAME_SIZE_LIMIT)
        return false;
    frame.range.start = pack_table_frame_bytes(table) + gap;
    frame.range.end = frame.range.start + png.size;
    frame.digest = png.digest;
    if (frame.range.end > table->pack.size || png.size == 0 || table->frames.count == PACK_ENTRY_LIMIT ||
        (table->frames.count > 0 && frame_id_compare(array_last(&table->frames)->id, frame.id) >= 0))
        return false;
    array_push(&table->frames, frame);
    return true;
}

bool pack_table_parse(Span bytes, PackTable *table, Error *error)
{
    *table = (PackTable){0};
    Reader reader = reader_of(bytes);
    if (!span_equal(reader_take(&reader, strlen(magic)), span_of_text(magic)))
        return error_set(error, "not a sprite's table that this version can read");
    Span info = reader_take(&reader, reader_varint(&reader));
    buffer_append(&table->info, info.data, info.size);
    table->pack = release_object_take(&reader);
    bool ok = !reader.failed;
    while (ok && reader_left(&reader) > 0)
        ok = take_frame(&reader, table);
    if (!ok)
        pack_table_free(table);
    return ok || error_set(error, "the table is damaged near byte %zu", reader.offset);
}

void pack_table_write(const PackTable *table, Buffer *out)
{
    buffer_append(out, magic, strlen(magic));
    buffer_put_varint(out, table->info.size);
    buffer_append(out, table->info.data, table->info.size);
    release_object_put(&table->pack, out);
    uint64_t end = 0;
    ARRAY_EACH (const TableFrame, frame, &table->frames) {
        buffer_put_varint(out, frame->id.state);
        buffer_put_varint(out, frame->id.direction);
        buffer_put_varint(out, frame->id.frame);
        buffer_put_varint(out, frame->range.start - end);
        release_object_put(&(ReleaseObject){frame->digest, frame->range.end - frame->range.start}, out);
        end = frame->range.end;
    }
}

void pack_table_free(PackTable *table)
{
    buffer_free(&table->info);
    array_free(&table->frames);
}

static int compare_frames(const void *a, const void *b)
{
    return frame_id_compare(((const TableFrame *)a)->id, ((const TableFrame *)b)->id);
}

void pack_table_sort(PackTable *table)
{
    array_sort(&table->frames, compare_frames);
}

const TableFrame *pack_table_find(const PackTable *table, FrameId id)
{
    TableFrame key = {.id = id};
    if (table->frames.count == 0)
        return NULL;
    return bsearch(&key, table->frames.items, table->frames.count, sizeof key, compare_frames);
}

uint64_t pack_table_frame_bytes(const PackTable *table)
{
    return table->frames.count > 0 ? array_last(&table->frames)->range.end : 0;
}

bool table_frame_matches(const TableFrame *frame, Span png)
{
    Digest digest = digest_of(png);
    return digest_equal(&digest, &frame->digest);
}
