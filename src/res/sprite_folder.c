#include "res/sprite_folder.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"
#include "format/index.h"
#include "format/rules.h"

static bool fail_without_path(const Error *cause, const char *path, Error *error)
{
    const char *text = cause->text + (text_starts_with(cause->text, path) ? strlen(path) : 0);
    return error_set(error, "%s", text + strspn(text, ": "));
}

static bool read_file(const SpriteFolder *folder, const char *name, size_t limit, Buffer *bytes, Error *error)
{
    char *path = path_join(folder->path, name);
    Error cause;
    bool read = fs_read(path, limit, bytes, &cause) || fail_without_path(&cause, path, error);
    free(path);
    return read;
}

static bool has_file(const SpriteFolder *folder, const char *name)
{
    char *path = path_join(folder->path, name);
    bool found = fs_is_file(path);
    free(path);
    return found;
}

bool sprite_folder_open(SpriteFolder *folder, const char *path, SpriteKind kind, Error *error)
{
    *folder = (SpriteFolder){.path = text_copy(path)};
    Buffer xml = {0};
    bool opened = read_file(folder, "Info.xml", SPRITE_INFO_LIMIT, &xml, error) &&
                  sprite_info_parse(buffer_span(&xml), kind, &folder->info, error);
    buffer_free(&xml);
    return opened;
}

static bool read_zip(void *file, uint64_t offset, void *data, size_t size)
{
    return file_read(file, offset, data, size, NULL);
}

bool sprite_folder_open_pack(SpriteFolder *folder, Error *error)
{
    if (!has_file(folder, "Body.zip"))
        return true;
    char *path = path_join(folder->path, "Body.zip");
    Error cause;
    folder->zip = file_open(path, FILE_READ, &cause);
    if (folder->zip)
        folder->pack = pack_open(&(PackSource){file_size(folder->zip), read_zip, folder->zip}, error);
    else
        fail_without_path(&cause, path, error);
    free(path);
    return folder->pack != NULL;
}

void sprite_folder_close(SpriteFolder *folder)
{
    pack_close(folder->pack);
    file_close(folder->zip);
    buffer_free(&folder->png);
    free(folder->path);
}

bool sprite_folder_has(const SpriteFolder *folder, FrameId id)
{
    return folder->pack ? pack_has(folder->pack, id) : has_file(folder, frame_name(id).text);
}

bool sprite_folder_decode(SpriteFolder *folder, FrameId id, Image *image, Error *error)
{
    FrameName name = frame_name(id);
    if (folder->pack && !pack_read(folder->pack, id, &folder->png, error))
        return false;
    return ((folder->pack || read_file(folder, name.text, PACK_FRAME_SIZE_LIMIT, &folder->png, error)) &&
            image_decode(buffer_span(&folder->png), SPRITE_SIDE_LIMIT, image, error)) ||
           error_prefix(error, "%s", name.text);
}

/* KIND_COUNT where the folder above is neither Sprite nor Magic. */
static SpriteKind kind_by_place(const char *path)
{
    char *parent = path_folder(path);
    SpriteKind kind = 0;
    while (kind < KIND_COUNT && !text_equal(path_name(parent), sprite_kind_name(kind)))
        kind++;
    free(parent);
    return kind;
}

SpriteKind sprite_folder_kind(const char *path)
{
    SpriteKind kind = kind_by_place(path);
    if (kind != KIND_COUNT)
        return kind;
    SpriteFolder folder;
    kind = sprite_folder_open(&folder, path, KIND_MAGIC, NULL) ? KIND_MAGIC : KIND_SPRITE;
    sprite_folder_close(&folder);
    return kind;
}

char *sprite_folder_tree(const char *path)
{
    if (kind_by_place(path) == KIND_COUNT)
        return NULL;
    char *parent = path_folder(path);
    char *tree = path_folder(parent);
    free(parent);
    return tree;
}

static bool holds_any(const char *folder, const char *const *names, size_t count)
{
    FsNames held = {0};
    fs_list(folder, &held, NULL);
    bool found = false;
    for (size_t i = 0; i < held.count; i++)
        for (size_t j = 0; j < count; j++)
            found = found || text_equal_nocase(held.items[i], names[j]);
    fs_names_free(&held);
    return found;
}

bool folder_is_tree(const char *path)
{
    static const char *const signs[] = {"Sprite", "Magic", "Scene", "Prefab", "Map", INDEX_FILE, RULES_FILE};
    return holds_any(path, signs, COUNT_OF(signs));
}

bool folder_is_sprite(const char *path)
{
    static const char *const signs[] = {"Info.xml", "Body.zip", "0-0-0.png"};
    return holds_any(path, signs, COUNT_OF(signs)) && !folder_is_tree(path);
}
