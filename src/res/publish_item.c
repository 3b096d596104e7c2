#include "res/publish_item.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"
#include "format/release_table.h"

typedef struct Gathering {
    ARRAY(PackFrame) frames;
    ARRAY(Buffer) pngs;
    size_t bytes;
} Gathering;

/* Takes over the PNG. */
static bool gather(Gathering *gathering, FrameId id, Buffer png, Error *error)
{
    array_push(&gathering->pngs, png);
    if (png.size > 0)
        array_push(&gathering->frames, (PackFrame){id, buffer_span(&png)});
    gathering->bytes += png.size;
    return gathering->bytes <= PACK_SIZE_LIMIT ||
           error_set(error, "its frames are over the limit of %s", text_of_size(PACK_SIZE_LIMIT).text);
}

/* Frames that Info.xml leaves out are never asked for. */
static bool is_shown(const SpriteInfo *info, FrameId id)
{
    return id.state < STATE_COUNT && id.direction < info->directions &&
           id.frame < info->states[id.state].frames;
}

static bool gather_packed(Gathering *gathering, const char *path, const SpriteInfo *info, Error *error)
{
    Buffer zip = {0};
    if (!fs_read(path, PACK_SIZE_LIMIT, &zip, error)) {
        buffer_free(&zip);
        return false;
    }
    Pack *pack = pack_open_bytes(buffer_span(&zip), error);
    bool ok = pack;
    for (size_t i = 0; ok && i < pack_frame_count(pack); i++) {
        FrameId id = pack_frame_at(pack, i);
        Buffer png = {0};
        bool is_read = !is_shown(info, id) || pack_read(pack, id, &png, error);
        ok = gather(gathering, id, png, error) && is_read;
    }
    pack_close(pack);
    buffer_free(&zip);
    return ok || error_prefix(error, "%s", path);
}

static bool gather_loose(Gathering *gathering, const char *folder, const SpriteInfo *info, Error *error)
{
    FsNames names = {0};
    bool ok = fs_list(folder, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        FrameId id;
        if (!frame_name_parse(names.items[i], &id) || !text_equal(frame_name(id).text, names.items[i]) ||
            !is_shown(info, id))
            continue;
        char *path = path_join(folder, names.items[i]);
        Buffer png = {0};
        bool is_read = fs_read(path, PACK_FRAME_SIZE_LIMIT, &png, error);
        ok = gather(gathering, id, png, error) && is_read;
        free(path);
    }
    fs_names_free(&names);
    return ok;
}

static bool make_pack(PublishItem *item, const char *folder, Error *error)
{
    Gathering gathering = {0};
    char *zip = path_join(folder, "Body.zip");
    bool ok = fs_is_file(zip) ? gather_packed(&gathering, zip, &item->info, error)
                              : gather_loose(&gathering, folder, &item->info, error);
    if (ok && gathering.frames.count > 0)
        ok = pack_write(gathering.frames.items, gathering.frames.count, &item->pack, error) ||
             error_prefix(error, "%s", folder);
    if (ok && item->pack.size > PACK_SIZE_LIMIT)
        ok = error_set(error, "%s: its pack is over the limit of %s", folder,
                       text_of_size(PACK_SIZE_LIMIT).text);
    ARRAY_EACH (Buffer, png, &gathering.pngs)
        buffer_free(png);
    array_free(&gathering.pngs);
    array_free(&gathering.frames);
    free(zip);
    return ok;
}

static bool make_sprite(PublishItem *item, const char *folder, ManifestEntry *entry, Error *error)
{
    char *path = path_join(folder, "Info.xml");
    SpriteKind kind = sprite_kind_of_path(entry->path);
    Buffer info = {0};
    PackTable table = {0};
    bool ok = fs_read(path, SPRITE_INFO_LIMIT, &info, error) &&
              (sprite_info_parse(buffer_span(&info), kind, &item->info, error) ||
               error_prefix(error, "%s", path)) &&
              make_pack(item, folder, error) &&
              pack_table_make(buffer_span(&info), buffer_span(&item->pack), &table, error);
    if (ok) {
        pack_table_write(&table, &item->object);
        item->pack_object = table.pack;
        entry->frame_bytes = pack_table_frame_bytes(&table);
    }
    pack_table_free(&table);
    buffer_free(&info);
    free(path);
    return ok;
}

/* A key saved as LICENSE.txt, or a link to one, passes every rule about names. */
static bool read_file(const char *path, Buffer *bytes, Error *error)
{
    static const char sign[] = "PRIVATE KEY-----";
    if (!fs_read(path, RELEASE_OBJECT_LIMIT, bytes, error))
        return false;
    return bytes->size > KEY_FILE_LIMIT || !strstr(buffer_text(bytes), sign) ||
           error_set(error, "%s holds a private key, which is never published", path);
}

bool publish_item_make(PublishItem *item, const char *tree, ManifestEntry *entry, Error *error)
{
    *item = (PublishItem){0};
    char *path = path_join(tree, entry->path);
    bool ok =
        entry->is_sprite ? make_sprite(item, path, entry, error) : read_file(path, &item->object, error);
    entry->object = release_object_of(buffer_span(&item->object));
    free(path);
    return ok;
}

void publish_item_free(PublishItem *item)
{
    buffer_free(&item->object);
    buffer_free(&item->pack);
}
