/*
 * The way of every picture from bytes to the texture cache, and the sharing out of a budget that is too
 * small.
 *
 * An asset is pictures that load together: a clip, a prop, a slice. Each frame of a clip is a texture of its
 * own, so the shelf can thin all animation, to every second frame, every fourth, or one, by merely using
 * fewer. It picks the most frames with which all that was used lately fits, and starts no load that would
 * push out any of that: the cache never thrashes.
 */
#pragma once

#include "gfx/textures.h"
#include "resource/decode.h"

typedef struct Shelf Shelf;

Shelf *shelf_create(Loader *loader, Textures *textures);
/* Free its assets first. */
void shelf_destroy(Shelf *shelf);
Loader *shelf_loader(const Shelf *shelf);

/* Once a frame, after display_begin and before anything is shown. */
void shelf_update(Shelf *shelf);
/* Counts the updates. */
uint64_t shelf_frame(const Shelf *shelf);
/* 1 where clips have all their frames; 2 for every second, and so on. */
int shelf_stride(const Shelf *shelf);

typedef enum AssetProgress {
    ASSET_COMING,
    ASSET_READY,
    ASSET_NO_ROOM,
    ASSET_FAILED, /* reported, and tried again with back-off while it is used */
} AssetProgress;

typedef struct AssetDesc {
    Delivery *delivery;
    const char *path; /* a still; not copied */
    ClipRequest clip; /* or, with no path, a clip */
    Shape shape;
    size_t likely_cost; /* of one picture */
    bool quiet;         /* another asset reports it if the file is missing */
    /* The frame in which a clip's sprite was last shown. Clips of one that has left are not kept room for. */
    const uint64_t *shown_frame;
} AssetDesc;

typedef struct Asset Asset;

Asset *asset_create(Shelf *shelf, const AssetDesc *desc);
/* Releases its textures. Takes NULL. */
void asset_destroy(Asset *asset);
/* Stops any load, and has later ones go through another ticket for the same edition of the sprite. */
void asset_set_sprite(Asset *asset, Ticket sprite);

typedef enum AssetNeed {
    NEED_NOTHING,   /* use what is there */
    NEED_BETTER,    /* something else can be shown meanwhile */
    NEED_FIRST,     /* all that its sprite would have: may push out what is not on screen */
    NEED_ESSENTIAL, /* the same for the player or a placeholder, which may use the cache's reserve */
} AssetNeed;

/*
 * Uses the asset in this frame, and loads what it lacks. Returns a picture for each of its frames, valid for
 * this frame, with earlier ones standing in for those that are thinned out; or NULL if it has none.
 */
const Picture *const *asset_use(Asset *asset, AssetNeed need, Priority priority);
/* As of its last use. */
AssetProgress asset_progress(const Asset *asset);
bool asset_has_pictures(const Asset *asset);
