#include "format/pack.h"

#include "base/array.h"
#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <zip.h>

enum { NUMBER_LIMIT = 99999 };

typedef struct Entry {
    FrameId id; /* first, for compare_ids */
    zip_uint64_t index;
} Entry;

struct Pack {
    PackSource source;
    Span bytes; /* of a pack in memory */
    zip_uint64_t offset;
    zip_uint64_t opening_bytes; /* read until the archive was open */
    zip_error_t source_error;
    zip_t *archive;
    ARRAY(Entry) entries;
};

FrameName frame_name(FrameId id)
{
    FrameName name;
    snprintf(name.text, sizeof name.text, "%d-%d-%d.png", id.state, id.direction, id.frame);
    return name;
}

/* Returns what follows the number and `end`, or NULL. */
static const char *read_number(const char *text, char end, int *number)
{
    const char *start = text;
    for (*number = 0; text && *text >= '0' && *text <= '9' && *number <= NUMBER_LIMIT; text++)
        *number = *number * 10 + (*text - '0');
    return text != start && *text == end ? text + 1 : NULL;
}

bool frame_name_parse(const char *entry, FrameId *id)
{
    const char *text = entry;
    for (const char *letter = entry; *letter; letter++)
        if (*letter == '/' || *letter == '\\')
            text = letter + 1;
    text = read_number(text, '-', &id->state);
    text = read_number(text, '-', &id->direction);
    text = read_number(text, '.', &id->frame);
    return text && text_equal_nocase(text, "png") && !strstr(entry, "__MACOSX");
}

int frame_id_compare(FrameId a, FrameId b)
{
    if (a.state != b.state)
        return a.state - b.state;
    return a.direction != b.direction ? a.direction - b.direction : a.frame - b.frame;
}

/* For structs that start with a FrameId. */
static int compare_ids(const void *a, const void *b)
{
    return frame_id_compare(*(const FrameId *)a, *(const FrameId *)b);
}

static zip_int64_t read_source(Pack *pack, void *data, zip_uint64_t size)
{
    size = MIN_OF(size, pack->source.size - pack->offset);
    /* libzip holds a whole directory before its entries can be counted, and tries every one that it finds. */
    bool is_allowed = pack->archive || (pack->opening_bytes += size) <= PACK_DIRECTORY_LIMIT;
    if (!is_allowed || (size > 0 && !pack->source.read(pack->source.context, pack->offset, data, size))) {
        zip_error_set(&pack->source_error, ZIP_ER_READ, EIO);
        return -1;
    }
    pack->offset += size;
    return (zip_int64_t)size;
}

static zip_int64_t serve_libzip(void *user, void *data, zip_uint64_t size, zip_source_cmd_t command)
{
    Pack *pack = user;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_OPEN:
        pack->offset = 0;
        return 0;
    case ZIP_SOURCE_READ:
        return read_source(pack, data, size);
    case ZIP_SOURCE_SEEK: {
        zip_int64_t offset =
            zip_source_seek_compute_offset(pack->offset, pack->source.size, data, size, &pack->source_error);
        if (offset < 0)
            return -1;
        pack->offset = (zip_uint64_t)offset;
        return 0;
    }
    case ZIP_SOURCE_TELL:
        return (zip_int64_t)pack->offset;
    case ZIP_SOURCE_STAT: {
        zip_stat_t *status = ZIP_SOURCE_GET_ARGS(zip_stat_t, data, size, &pack->source_error);
        if (!status)
            return -1;
        zip_stat_init(status);
        status->size = pack->source.size;
        status->valid |= ZIP_STAT_SIZE;
        return sizeof *status;
    }
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&pack->source_error, data, size);
    case ZIP_SOURCE_CLOSE:
    case ZIP_SOURCE_FREE:
        return 0;
    default:
        zip_error_set(&pack->source_error, ZIP_ER_OPNOTSUPP, 0);
        return -1;
    }
}

/* Versions of libzip differ in which of these they call a file that lacks its end. */
static bool means_no_zip(int code)
{
#ifdef ZIP_ER_TRUNCATED_ZIP
    if (code == ZIP_ER_TRUNCATED_ZIP)
        return true;
#endif
    return code == ZIP_ER_NOZIP || code == ZIP_ER_INCONS;
}

static bool open_archive(Pack *pack, Error *error)
{
    if (pack->source.size > PACK_SIZE_LIMIT)
        return error_set(error, "%s is over the limit of %s", text_of_size(pack->source.size).text,
                         text_of_size(PACK_SIZE_LIMIT).text);
    if (pack->source.size == 0)
        return error_set(error, "the file is empty");
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_function_create(serve_libzip, pack, &cause);
    pack->archive = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!pack->archive) {
        zip_source_free(source);
        if (pack->opening_bytes > PACK_DIRECTORY_LIMIT)
            error_write(error, "the directory is over the limit of %s",
                        text_of_size(PACK_DIRECTORY_LIMIT).text);
        else if (means_no_zip(zip_error_code_zip(&cause)))
            error_write(error, "not a zip archive, or one cut short or damaged");
        else
            error_write(error, "%s", zip_error_strerror(&cause));
    }
    zip_error_fini(&cause);
    return pack->archive;
}

static const char *entry_name(const Pack *pack, zip_uint64_t index)
{
    const char *name = zip_get_name(pack->archive, index, ZIP_FL_ENC_RAW);
    return name ? name : "";
}

static bool list_frames(Pack *pack, Error *error)
{
    zip_int64_t count = zip_get_num_entries(pack->archive, 0);
    if (count > PACK_ENTRY_LIMIT)
        return error_set(error, "more than %d entries", PACK_ENTRY_LIMIT);
    for (Entry entry = {0}; entry.index < (zip_uint64_t)count; entry.index++)
        if (frame_name_parse(entry_name(pack, entry.index), &entry.id))
            array_push(&pack->entries, entry);
    array_sort(&pack->entries, compare_ids);
    for (size_t i = 1; i < pack->entries.count; i++) {
        const Entry *pair = &pack->entries.items[i - 1];
        if (compare_ids(&pair[0], &pair[1]) == 0)
            return error_set(error, "'%s' and '%s' are the same frame", entry_name(pack, pair[0].index),
                             entry_name(pack, pair[1].index));
    }
    return true;
}

/* An archiver treats all entries alike, so this is one fault of the pack, not one of each frame. */
static bool check_method(const zip_stat_t *status, Error *error)
{
    if (status->encryption_method != ZIP_EM_NONE)
        return error_set(error, "it has a password: zip it again without one");
    return zip_compression_method_supported(status->comp_method, 0) ||
           error_set(error, "its compression method (%d) is not supported: zip it again with Deflate",
                     status->comp_method);
}

/* Frames may share their packed bytes, so a small pack can stand for any amount. */
static bool check_frames(const Pack *pack, Error *error)
{
    uint64_t total = 0;
    bool readable = true;
    ARRAY_EACH (const Entry, entry, &pack->entries) {
        zip_stat_t status;
        if (zip_stat_index(pack->archive, entry->index, 0, &status) != 0)
            continue;
        readable = readable && check_method(&status, error);
        if (status.size <= PACK_FRAME_SIZE_LIMIT) /* one that is too large by itself is never read */
            total += status.size;
    }
    if (total > PACK_UNPACKED_LIMIT)
        return error_set(error, "the frames unpack to %s, over the limit of %s", text_of_size(total).text,
                         text_of_size(PACK_UNPACKED_LIMIT).text);
    return readable;
}

static Pack *finish_opening(Pack *pack, Error *error)
{
    zip_error_init(&pack->source_error);
    if (open_archive(pack, error) && list_frames(pack, error) && check_frames(pack, error))
        return pack;
    pack_close(pack);
    return NULL;
}

Pack *pack_open(const PackSource *source, Error *error)
{
    Pack *pack = NEW(Pack);
    pack->source = *source;
    return finish_opening(pack, error);
}

static bool read_memory(void *context, uint64_t offset, void *data, size_t size)
{
    const Span *bytes = context;
    memcpy(data, bytes->data + offset, size);
    return true;
}

Pack *pack_open_bytes(Span bytes, Error *error)
{
    Pack *pack = NEW(Pack);
    pack->bytes = bytes;
    pack->source = (PackSource){bytes.size, read_memory, &pack->bytes};
    return finish_opening(pack, error);
}

void pack_close(Pack *pack)
{
    if (!pack)
        return;
    if (pack->archive)
        zip_discard(pack->archive);
    zip_error_fini(&pack->source_error);
    array_free(&pack->entries);
    free(pack);
}

size_t pack_frame_count(const Pack *pack)
{
    return pack->entries.count;
}

FrameId pack_frame_at(const Pack *pack, size_t index)
{
    return pack->entries.items[index].id;
}

static const Entry *find_entry(const Pack *pack, FrameId id)
{
    if (pack->entries.count == 0)
        return NULL;
    return bsearch(&id, pack->entries.items, pack->entries.count, sizeof(Entry), compare_ids);
}

bool pack_has(const Pack *pack, FrameId id)
{
    return find_entry(pack, id);
}

static bool read_entry(Pack *pack, const Entry *entry, Buffer *png, Error *error)
{
    zip_stat_t status;
    if (zip_stat_index(pack->archive, entry->index, 0, &status) != 0)
        return error_set(error, "%s", zip_strerror(pack->archive));
    if (status.size > PACK_FRAME_SIZE_LIMIT)
        return error_set(error, "unpacks to %s, over the limit of %s", text_of_size(status.size).text,
                         text_of_size(PACK_FRAME_SIZE_LIMIT).text);
    zip_file_t *file = zip_fopen_index(pack->archive, entry->index, 0);
    if (!file)
        return error_set(error, "%s", zip_strerror(pack->archive));

    /* libzip checks the CRC only on a read that meets the end, so ask for a byte more than there is. */
    size_t room = status.size + 1;
    buffer_reserve(png, room);
    zip_int64_t count = 0;
    while (png->size < room && (count = zip_fread(file, png->data + png->size, room - png->size)) > 0)
        png->size += (size_t)count;
    bool ok = count >= 0 || error_set(error, "%s", zip_file_strerror(file));
    zip_fclose(file);
    return ok && (png->size == status.size || error_set(error, "its size is not what the directory says"));
}

bool pack_read(Pack *pack, FrameId id, Buffer *png, Error *error)
{
    png->size = 0;
    const Entry *entry = find_entry(pack, id);
    if (!entry)
        return error_set(error, "%s is missing", frame_name(id).text);
    if (read_entry(pack, entry, png, error))
        return true;
    png->size = 0;
    return error_prefix(error, "%s", frame_name(id).text);
}

static bool add_frame(zip_t *archive, const PackFrame *frame)
{
    /* A zip holds local time, so only a fixed local time gives the same bytes in every time zone. */
    time_t fixed_time = mktime(&(struct tm){.tm_year = 100, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1});
    zip_source_t *source = zip_source_buffer(archive, frame->png.data, frame->png.size, 0);
    zip_int64_t index = source ? zip_file_add(archive, frame_name(frame->id).text, source, 0) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_set_file_compression(archive, index, ZIP_CM_STORE, 0) == 0 && /* a PNG is already deflated */
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, 0100644U << 16) == 0 &&
           zip_file_set_mtime(archive, index, fixed_time, 0) == 0;
}

static bool copy_out(zip_source_t *source, Buffer *zip)
{
    zip_stat_t status;
    if (zip_source_stat(source, &status) != 0 || zip_source_open(source) != 0)
        return false;
    bool ok =
        zip_source_read(source, buffer_extend(zip, status.size), status.size) == (zip_int64_t)status.size;
    zip_source_close(source);
    return ok;
}

bool pack_write(PackFrame *frames, size_t count, Buffer *zip, Error *error)
{
    if (count == 0 || count > PACK_ENTRY_LIMIT)
        return error_set(error, "a pack holds 1 to %d frames, not %zu", PACK_ENTRY_LIMIT, count);
    qsort(frames, count, sizeof *frames, compare_ids);
    zip_source_t *target = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = target ? zip_open_from_source(target, ZIP_TRUNCATE, NULL) : NULL;
    if (!archive) {
        zip_source_free(target);
        return error_set(error, "out of memory");
    }
    zip_source_keep(target);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = add_frame(archive, &frames[i]);
    if (ok && zip_close(archive) == 0) {
        ok = copy_out(target, zip) || error_set(error, "%s", zip_error_strerror(zip_source_error(target)));
    } else {
        ok = error_set(error, "%s", zip_strerror(archive));
        zip_discard(archive);
    }
    zip_source_free(target);
    return ok;
}
