#include "format/zip_directory.h"

#include "base/text.h"

enum {
    END_SIGNATURE = 0x06054b50,
    END_SIZE = 22,
    LOCATOR_SIGNATURE = 0x07064b50,
    LOCATOR_SIZE = 20,
    END64_SIGNATURE = 0x06064b50,
    ENTRY_SIGNATURE = 0x02014b50,
    ZIP64_EXTRA = 1,
    LONGEST_ENDING = LOCATOR_SIZE + END_SIZE + UINT16_MAX,
};

typedef struct Tail {
    Span bytes;
    uint64_t start;
} Tail;

static Reader read_from(const Tail *tail, uint64_t offset)
{
    Reader reader = reader_of(tail->bytes);
    reader_take(&reader, offset - tail->start);
    return reader;
}

static ZipOutcome need(uint64_t start, ByteRange *place)
{
    place->start = start;
    return ZIP_NEEDS_MORE;
}

static ZipOutcome place_directory(uint64_t offset, uint64_t size, uint64_t end_record, ByteRange *place)
{
    *place = (ByteRange){offset, offset + size};
    return offset <= end_record && size <= end_record - offset ? ZIP_READ : ZIP_BROKEN;
}

static ZipOutcome read_end64(const Tail *tail, uint64_t at, ByteRange *place)
{
    if (at < tail->start)
        return need(at, place);
    Reader reader = read_from(tail, at);
    bool is_record = reader_le(&reader, 4) == END64_SIGNATURE;
    reader_take(&reader, 36);
    uint64_t size = reader_le(&reader, 8);
    uint64_t offset = reader_le(&reader, 8);
    return is_record && !reader.failed ? place_directory(offset, size, at, place) : ZIP_BROKEN;
}

static ZipOutcome read_end(const Tail *tail, uint64_t at, ByteRange *place)
{
    Reader reader = read_from(tail, at + 12);
    uint64_t size = reader_le(&reader, 4);
    uint64_t offset = reader_le(&reader, 4);
    reader_take(&reader, reader_le(&reader, 2)); /* the comment */
    if (reader.failed)
        return ZIP_BROKEN;
    if (at >= LOCATOR_SIZE) {
        if (at - LOCATOR_SIZE < tail->start)
            return need(at - LOCATOR_SIZE, place);
        Reader locator = read_from(tail, at - LOCATOR_SIZE);
        if (reader_le(&locator, 4) == LOCATOR_SIGNATURE) {
            reader_take(&locator, 4);
            return read_end64(tail, reader_le(&locator, 8), place);
        }
    }
    return place_directory(offset, size, at, place);
}

/* A comment may hold the signature too, so the search goes on past a record that makes no sense. */
static ZipOutcome find_directory(const Tail *tail, uint64_t size, ByteRange *place)
{
    uint64_t earliest = size - MIN_OF(size, LONGEST_ENDING);
    for (uint64_t end = size; end >= MAX_OF(earliest, tail->start) + END_SIZE; end--) {
        uint64_t at = end - END_SIZE;
        if (bytes_load_le(tail->bytes.data + (at - tail->start), 4) != END_SIGNATURE)
            continue;
        ZipOutcome outcome = read_end(tail, at, place);
        if (outcome != ZIP_BROKEN)
            return outcome;
    }
    return tail->start > earliest ? need(earliest, place) : ZIP_BROKEN;
}

/* `fields` are the size, the packed size and the offset. Those that are all ones are in the extra field. */
static void widen(uint64_t fields[3], Span extra)
{
    Reader reader = reader_of(extra);
    while (reader_left(&reader) > 0 && !reader.failed) {
        uint64_t kind = reader_le(&reader, 2);
        Reader values = reader_of(reader_take(&reader, reader_le(&reader, 2)));
        for (int i = 0; kind == ZIP64_EXTRA && i < 3; i++)
            if (fields[i] == UINT32_MAX)
                fields[i] = reader_le(&values, 8);
    }
}

/* An entry that is not a frame gets the state -1. */
static bool read_entry(Reader *reader, ZipFrame *entry)
{
    uint64_t fields[3];
    bool is_entry = reader_le(reader, 4) == ENTRY_SIGNATURE;
    reader_take(reader, 16);
    fields[1] = reader_le(reader, 4);
    fields[0] = reader_le(reader, 4);
    size_t name_size = reader_le(reader, 2);
    size_t extra_size = reader_le(reader, 2);
    size_t comment_size = reader_le(reader, 2);
    reader_take(reader, 8);
    fields[2] = reader_le(reader, 4);
    Span name = reader_take(reader, name_size);
    widen(fields, reader_take(reader, extra_size));
    reader_take(reader, comment_size);
    if (!is_entry || reader->failed)
        return false;

    *entry = (ZipFrame){.entry.start = fields[2], .packed_size = (uint32_t)MIN_OF(fields[1], UINT32_MAX)};
    char *text = text_from_span(name);
    if (!frame_name_parse(text, &entry->id))
        entry->id.state = -1;
    free(text);
    return true;
}

static int compare_starts(const void *a, const void *b)
{
    uint64_t left = ((const ZipFrame *)a)->entry.start;
    uint64_t right = ((const ZipFrame *)b)->entry.start;
    return (left > right) - (left < right);
}

static bool read_entries(Span bytes, ZipDirectory *directory, Error *error)
{
    for (Reader reader = reader_of(bytes); reader_left(&reader) > 0;) {
        ZipFrame entry;
        if (directory->frames.count == PACK_ENTRY_LIMIT)
            return error_set(error, "more than %d entries", PACK_ENTRY_LIMIT);
        if (!read_entry(&reader, &entry) || entry.entry.start >= directory->start)
            return error_set(error, "entry %zu of the directory is damaged", directory->frames.count + 1);
        array_push(&directory->frames, entry);
    }
    array_sort(&directory->frames, compare_starts);

    ZipFrame *entries = directory->frames.items;
    size_t count = directory->frames.count;
    directory->frames.count = 0;
    for (size_t i = 0; i < count; i++) {
        entries[i].entry.end = i + 1 < count ? entries[i + 1].entry.start : directory->start;
        if (entries[i].entry.end == entries[i].entry.start)
            return error_set(error, "two entries lie in one place");
        if (entries[i].id.state >= 0)
            entries[directory->frames.count++] = entries[i];
    }
    return true;
}

ZipOutcome zip_directory_read(Span tail_bytes, uint64_t size, ZipDirectory *directory, Error *error)
{
    Tail tail = {tail_bytes, size - tail_bytes.size};
    ByteRange place = {0};
    ZipOutcome outcome = find_directory(&tail, size, &place);
    *directory = (ZipDirectory){.start = place.start};
    if (outcome == ZIP_BROKEN) {
        error_write(error, "%s", size ? "not a zip archive, or one cut short" : "the file is empty");
        return ZIP_BROKEN;
    }
    if (size - place.start > PACK_DIRECTORY_LIMIT) {
        error_write(error, "the directory is over the limit of %s", text_of_size(PACK_DIRECTORY_LIMIT).text);
        return ZIP_BROKEN;
    }
    if (outcome == ZIP_NEEDS_MORE || place.start < tail.start)
        return ZIP_NEEDS_MORE;
    Reader reader = read_from(&tail, place.start);
    if (read_entries(reader_take(&reader, place.end - place.start), directory, error))
        return ZIP_READ;
    array_free(&directory->frames);
    return ZIP_BROKEN;
}
