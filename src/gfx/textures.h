/*
 * The texture cache: one LRU of picture groups, counted in the bytes really held. Render thread only.
 *
 * A texture is "recent" if it was inserted or looked up in this frame or the one before. Recent textures are
 * never evicted: an insertion that would need their room is refused, so that a view too large for the budget
 * cannot thrash. The caller then settles for less, by releasing textures or no longer looking them up.
 */
#pragma once

#include "gfx/picture.h"

typedef struct Textures Textures;

/* All zeroes is no texture. A handle outlives its texture safely, and never comes to mean another. */
typedef struct Texture {
    uint32_t slot, generation;
} Texture;

typedef enum TextureNeed {
    TEXTURE_ORDINARY,  /* refused where recent use would pass `ordinary_capacity` */
    TEXTURE_ESSENTIAL, /* placeholders, text, the interface: refused only past `capacity` */
} TextureNeed;

/* Whether a group of this cost would be taken now. */
bool textures_have_room(const Textures *textures, size_t cost, TextureNeed need);
/*
 * Takes the group, evicting the least recently used to make room, and uploads it if there is a GPU. A refusal
 * evicts nothing and leaves both `*texture` and the group, which is still the caller's, as they were.
 */
bool textures_insert(Textures *textures, PictureGroup *group, TextureNeed need, Texture *texture);
/* Does nothing if it is gone. One used in this frame may be in a draw list, so its bytes return a frame
 * later. */
void textures_release(Textures *textures, Texture texture);

/*
 * Marks the texture as used. NULL if it was evicted or released. The picture is valid for the rest of this
 * frame: look it up anew in each. `index` is below the group's count.
 */
const Picture *textures_picture(Textures *textures, Texture texture, int index);
/* Does not count as a use. */
bool textures_hold(const Textures *textures, Texture texture);

/*
 * Small generated pictures, found by any bytes that describe them (mind a struct's padding):
 *
 *     const Picture *corner = textures_find(textures, key);
 *     if (!corner)
 *         corner = textures_keep(textures, key, (PictureSource){&freshly_painted});
 *
 * They are essential and are evicted like any other. textures_keep returns NULL where there is no room.
 */
const Picture *textures_find(Textures *textures, Span key);
const Picture *textures_keep(Textures *textures, Span key, PictureSource source);

typedef struct TextureStats {
    size_t budget;
    size_t held, peak;        /* groups and atlas pages; never above the budget */
    size_t capacity;          /* what the groups may cost together: the budget less the atlas's share */
    size_t ordinary_capacity; /* a little less, to leave room for what is essential */
    size_t recent;            /* the cost of the recent textures */
    size_t count;
    uint64_t evictions, refusals; /* since the start; a release is neither */
    uint64_t frame;               /* goes up by one with each */
} TextureStats;

TextureStats textures_stats(const Textures *textures);

/* The rest is for the display, which owns the cache. `atlas` is NULL on the cpu back end. */
struct Atlas;
Textures *textures_create(size_t budget, struct Atlas *atlas);
void textures_destroy(Textures *textures);
void textures_begin_frame(Textures *textures);
