#include "gfx/textures.h"

#include "base/array.h"
#include "gfx/atlas.h"

#include <assert.h>
#include <uthash.h>
#include <utlist.h>

/* The part of the capacity that ordinary textures leave free: an eighth, but no more than text can use. */
#define RESERVE_MOST MIB(8)

/* Stays in its slot for good, and is in one of the three lists. */
typedef struct Entry Entry;
struct Entry {
    PictureGroup *group;
    uint64_t used_in_frame;
    Texture handle;
    size_t cost;
    Entry *prev, *next;

    uint8_t *key; /* NULL for one that is found by its handle */
    UT_hash_handle hh;
};

struct Textures {
    Atlas *atlas;
    ARRAY(Entry *) slots;
    Entry *live;     /* the least recently used first */
    Entry *released; /* but perhaps still in a draw list */
    Entry *unused;
    Entry *by_key;

    uint64_t frame;
    size_t cost;                             /* of the live and the released */
    size_t cost_this_frame, cost_last_frame; /* by when they were last used */
    TextureStats stats;
};

Textures *textures_create(size_t budget, Atlas *atlas)
{
    Textures *textures = NEW(Textures);
    textures->atlas = atlas;
    textures->frame = 2; /* so that an entry used in frame 0 is not recent */
    size_t capacity = budget - (atlas ? atlas_share(atlas) : 0);
    textures->stats = (TextureStats){
        .budget = budget,
        .capacity = capacity,
        .ordinary_capacity = capacity - MIN_OF(capacity / 8, RESERVE_MOST),
    };
    return textures;
}

void textures_destroy(Textures *textures)
{
    HASH_CLEAR(hh, textures->by_key);
    ARRAY_EACH (Entry *, entry, &textures->slots) {
        picture_group_free((*entry)->group);
        free((*entry)->key);
        free(*entry);
    }
    array_free(&textures->slots);
    free(textures);
}

TextureStats textures_stats(const Textures *textures)
{
    TextureStats stats = textures->stats;
    stats.held = textures->cost + (textures->atlas ? atlas_held(textures->atlas) : 0);
    stats.peak = MAX_OF(stats.peak, stats.held);
    stats.recent = textures->cost_this_frame + textures->cost_last_frame;
    stats.frame = textures->frame;
    return stats;
}

/* From now on neither its handle nor its key finds it. */
static void withdraw(Textures *textures, Entry *entry)
{
    DL_DELETE(textures->live, entry);
    entry->handle.generation++;
    textures->stats.count--;
    if (entry->key)
        HASH_DELETE(hh, textures->by_key, entry);
}

static void discard(Textures *textures, Entry *entry)
{
    textures->stats.peak = textures_stats(textures).peak;
    textures->cost -= entry->cost;
    if (entry->used_in_frame == textures->frame - 1)
        textures->cost_last_frame -= entry->cost;
    picture_group_free(entry->group);
    free(entry->key);
    *entry = (Entry){.handle = entry->handle};
    /* A slot whose generations have run out is never used again. */
    if (entry->handle.generation != UINT32_MAX)
        LL_PREPEND(textures->unused, entry);
}

void textures_begin_frame(Textures *textures)
{
    textures->frame++;
    textures->cost_last_frame = textures->cost_this_frame;
    textures->cost_this_frame = 0;
    while (textures->released) {
        Entry *entry = textures->released;
        textures->released = entry->next;
        discard(textures, entry);
    }
}

static void mark_first_use(Textures *textures, Entry *entry)
{
    if (entry->used_in_frame == textures->frame - 1)
        textures->cost_last_frame -= entry->cost;
    textures->cost_this_frame += entry->cost;
    entry->used_in_frame = textures->frame;
    if (entry->next) {
        DL_DELETE(textures->live, entry);
        DL_APPEND(textures->live, entry);
    }
}

static inline const Picture *use(Textures *textures, Entry *entry, int index)
{
    if (!entry)
        return NULL;
    assert(index >= 0 && index < entry->group->count);
    if (entry->used_in_frame != textures->frame)
        mark_first_use(textures, entry);
    return &entry->group->pictures[index];
}

bool textures_have_room(const Textures *textures, size_t cost, TextureNeed need)
{
    size_t limit = need == TEXTURE_ESSENTIAL ? textures->stats.capacity : textures->stats.ordinary_capacity;
    return cost <= limit &&
           textures->cost_this_frame + textures->cost_last_frame + sizeof(Entry) + cost <= limit;
}

static Entry *take_unused(Textures *textures)
{
    Entry *entry = textures->unused;
    if (entry) {
        textures->unused = entry->next;
        return entry;
    }
    entry = NEW(Entry);
    entry->handle = (Texture){(uint32_t)textures->slots.count, 1};
    array_push(&textures->slots, entry);
    return entry;
}

static Entry *admit(Textures *textures, PictureGroup *group, size_t key_size, TextureNeed need)
{
    if (!textures_have_room(textures, group->cost + key_size, need)) {
        textures->stats.refusals++;
        return NULL;
    }
    /* The recent ones are at the far end of the list, and leave room enough. */
    size_t cost = sizeof(Entry) + group->cost + key_size;
    while (textures->cost + cost > textures->stats.capacity) {
        Entry *oldest = textures->live;
        withdraw(textures, oldest);
        discard(textures, oldest);
        textures->stats.evictions++;
    }

    Entry *entry = take_unused(textures);
    entry->group = group;
    entry->cost = cost;
    textures->cost += cost;
    textures->stats.count++;
    DL_APPEND(textures->live, entry);
    mark_first_use(textures, entry);
    if (textures->atlas)
        atlas_upload_group(textures->atlas, group);
    return entry;
}

bool textures_insert(Textures *textures, PictureGroup *group, TextureNeed need, Texture *texture)
{
    const Entry *entry = admit(textures, group, 0, need);
    if (entry)
        *texture = entry->handle;
    return entry != NULL;
}

static inline Entry *entry_of(const Textures *textures, Texture texture)
{
    if (texture.slot >= textures->slots.count)
        return NULL;
    Entry *entry = textures->slots.items[texture.slot];
    return entry->handle.generation == texture.generation ? entry : NULL;
}

void textures_release(Textures *textures, Texture texture)
{
    Entry *entry = entry_of(textures, texture);
    if (!entry)
        return;
    withdraw(textures, entry);
    if (entry->used_in_frame == textures->frame)
        LL_PREPEND(textures->released, entry);
    else
        discard(textures, entry);
}

const Picture *textures_picture(Textures *textures, Texture texture, int index)
{
    return use(textures, entry_of(textures, texture), index);
}

bool textures_hold(const Textures *textures, Texture texture)
{
    return entry_of(textures, texture) != NULL;
}

const Picture *textures_find(Textures *textures, Span key)
{
    Entry *entry = NULL;
    HASH_FIND(hh, textures->by_key, key.data, (unsigned)key.size, entry);
    return use(textures, entry, 0);
}

const Picture *textures_keep(Textures *textures, Span key, PictureSource source)
{
    const Picture *kept = textures_find(textures, key);
    if (kept)
        return kept;
    PictureGroup *group = picture_group_prepare(&source, 1);
    Entry *entry = admit(textures, group, key.size, TEXTURE_ESSENTIAL);
    if (!entry) {
        picture_group_free(group);
        return NULL;
    }
    entry->key = memory_copy(key.data, key.size);
    HASH_ADD_KEYPTR(hh, textures->by_key, entry->key, (unsigned)key.size, entry);
    return use(textures, entry, 0);
}
