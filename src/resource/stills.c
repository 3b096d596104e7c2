#include "resource/stills.h"

#include "base/table.h"
#include "base/text.h"

enum {
    SWEEP_MS = 1000,
    FORGET_MS = 20000, /* so that a walk across a huge map leaves no trail in memory */
    LIKELY_BYTES_A_PIXEL = 2,
};

/* Compared as bytes, up to the path's NUL. */
typedef struct StillKey {
    Vec2 anchor, scale;
    float turn;
    bool has_anchor, flat;
    char path[TREE_PATH_SIZE];
} StillKey;

typedef struct Entry {
    StillKey key;
    Asset *asset;
    double asked_ms;
    UT_hash_handle hh, by_path;
} Entry;

struct Stills {
    Shelf *shelf;
    Entry *table, *paths; /* all entries, and the first of each file */
    double now_ms, swept_ms;
};

Stills *stills_create(Shelf *shelf)
{
    Stills *stills = NEW(Stills);
    stills->shelf = shelf;
    return stills;
}

static void forget_before(Stills *stills, double time_ms)
{
    Entry *entry, *next;
    HASH_ITER (hh, stills->table, entry, next) {
        if (entry->asked_ms < time_ms) {
            TABLE_REMOVE(stills->table, entry);
            if (stills->paths && entry->by_path.tbl)
                HASH_DELETE(by_path, stills->paths, entry);
            asset_destroy(entry->asset);
            free(entry);
        }
    }
}

void stills_destroy(Stills *stills)
{
    forget_before(stills, INFINITY);
    free(stills);
}

void stills_update(Stills *stills)
{
    stills->now_ms = loader_now_ms(shelf_loader(stills->shelf));
    if (stills->now_ms - stills->swept_ms > SWEEP_MS) {
        stills->swept_ms = stills->now_ms;
        forget_before(stills, stills->now_ms - FORGET_MS);
    }
}

static size_t likely_cost(const StillRequest *request)
{
    if (request->likely_cost || !request->prefab)
        return request->likely_cost;
    return (size_t)request->prefab->width * (size_t)request->prefab->height * LIKELY_BYTES_A_PIXEL;
}

static Entry *add_entry(Stills *stills, const StillKey *key, size_t key_size, size_t cost)
{
    Entry *entry = NEW(Entry);
    memcpy(&entry->key, key, key_size);
    Entry *sibling;
    HASH_FIND(by_path, stills->paths, key->path, strlen(key->path), sibling);
    AssetDesc desc = {
        .delivery = loader_delivery(shelf_loader(stills->shelf), ORIGIN_TREE),
        .path = entry->key.path,
        .shape = {key->has_anchor, key->flat, key->anchor, key->scale, key->turn},
        .likely_cost = cost,
        .quiet = sibling != NULL,
    };
    entry->asset = asset_create(stills->shelf, &desc);
    HASH_ADD(hh, stills->table, key, key_size, entry);
    if (!sibling)
        HASH_ADD(by_path, stills->paths, key.path, strlen(key->path), entry);
    return entry;
}

Still stills_show(Stills *stills, const StillRequest *request)
{
    const PrefabPicture *prefab = request->prefab;
    StillKey key = {
        .scale = request->scale, .turn = request->turn, .has_anchor = !prefab || prefab->has_anchor};
    if (prefab) {
        key.anchor = prefab->anchor;
        key.flat = prefab->flat;
    }
    text_set(key.path, sizeof key.path, request->path);
    size_t key_size = offsetof(StillKey, path) + strlen(key.path);

    Entry *entry;
    HASH_FIND(hh, stills->table, &key, key_size, entry);
    if (!entry)
        entry = add_entry(stills, &key, key_size, likely_cost(request));
    entry->asked_ms = stills->now_ms;
    const Picture *const *pictures = asset_use(entry->asset, NEED_FIRST, request->priority);
    return (Still){pictures ? pictures[0] : NULL, asset_progress(entry->asset)};
}
