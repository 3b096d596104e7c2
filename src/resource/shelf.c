#include "resource/shelf.h"

#include "base/log.h"
#include "format/map.h"

#include <utlist.h>

enum {
    LATELY_MS = 2000,  /* a clip that was used this recently will probably be used again */
    ABANDON_MS = 500,  /* a load goes on for this long after its last use */
    RECOVER_MS = 1000, /* between a change of stride, or a refusal, and the next try for more */
};

static const int strides[] = {1, 2, 4, 8, SPRITE_FRAME_LIMIT};
enum { LEVELS = COUNT_OF(strides) };

/* Shares of the cache. What is left over lets in a sprite that has nothing yet. */
#define STILLS_SHARE 0.65
#define WORKING_SHARE 0.9
/* More frames come back only with this much of the room to spare, so that the stride does not flutter. */
#define RECOVERY_SHARE 0.85

struct Shelf {
    Loader *loader;
    Textures *textures;
    Asset *lately;
    uint64_t frame;
    double now_ms;

    int level; /* in `strides` */
    double level_changed_ms;
    size_t capacity;
    size_t stills_cost;            /* of those used so far in this frame */
    size_t clips_cost, clips_room; /* of those held or on their way, and what they may come to */
};

struct Asset {
    Shelf *shelf;
    AssetDesc desc;
    int count;
    Texture *textures;
    const Picture **pictures;
    size_t picture_cost; /* a guess until one has been decoded */

    Order order;
    bool fetching;
    Decode *decode;
    bool failed;
    double refused_ms;

    uint64_t used_frame;
    double used_ms;
    AssetNeed need;
    AssetProgress progress;
    bool has_pictures, complete;
    Asset *prev, *next; /* while it is in `lately` */
};

Shelf *shelf_create(Loader *loader, Textures *textures)
{
    Shelf *shelf = NEW(Shelf);
    *shelf = (Shelf){.loader = loader, .textures = textures, .frame = 1};
    return shelf;
}

void shelf_destroy(Shelf *shelf)
{
    free(shelf);
}

Loader *shelf_loader(const Shelf *shelf)
{
    return shelf->loader;
}

uint64_t shelf_frame(const Shelf *shelf)
{
    return shelf->frame;
}

int shelf_stride(const Shelf *shelf)
{
    return strides[shelf->level];
}

static bool is_clip(const Asset *asset)
{
    return !asset->desc.path;
}

static bool is_loading(const Asset *asset)
{
    return asset->fetching || asset->decode;
}

static size_t cost_at(const Asset *asset, int stride)
{
    return asset->picture_cost * (size_t)((asset->count + stride - 1) / stride);
}

static void stop_decoding(Asset *asset)
{
    loader_abandon(asset->shelf->loader, (Task *)asset->decode);
    asset->decode = NULL;
}

static void stop_loading(Asset *asset)
{
    stop_decoding(asset);
    order_drop(&asset->order);
    asset->fetching = asset->failed = false;
}

static void leave_lately(Asset *asset)
{
    if (asset->prev)
        DL_DELETE(asset->shelf->lately, asset);
    asset->prev = NULL;
}

static void choose_level(Shelf *shelf, const size_t demand[LEVELS])
{
    int level = shelf->level;
    while (level + 1 < LEVELS && demand[level] > shelf->clips_room)
        level++;
    if (level == shelf->level && shelf->now_ms - shelf->level_changed_ms > RECOVER_MS)
        while (level > 0 && (double)demand[level - 1] <= RECOVERY_SHARE * (double)shelf->clips_room)
            level--;
    if (level != shelf->level)
        shelf->level_changed_ms = shelf->now_ms;
    shelf->level = level;
}

void shelf_update(Shelf *shelf)
{
    shelf->now_ms = loader_now_ms(shelf->loader);
    shelf->capacity = textures_stats(shelf->textures).ordinary_capacity;
    shelf->clips_room = (size_t)(WORKING_SHARE * (double)shelf->capacity) - shelf->stills_cost;

    size_t demand[LEVELS] = {0}, granted[LEVELS] = {0};
    Asset *asset, *next;
    DL_FOREACH_SAFE (shelf->lately, asset, next) {
        /* However slow the frames, what the last one used is in use. */
        double idle_ms = asset->used_frame == shelf->frame ? 0 : shelf->now_ms - asset->used_ms;
        if (idle_ms > ABANDON_MS && is_loading(asset))
            stop_loading(asset);
        if (idle_ms > LATELY_MS)
            leave_lately(asset);
        if (!is_clip(asset) || asset->failed || *asset->desc.shown_frame != shelf->frame)
            continue;
        for (int level = 0; level < LEVELS; level++) {
            size_t cost = cost_at(asset, strides[level]);
            demand[level] += cost;
            granted[level] += asset->has_pictures || is_loading(asset) ? cost : 0;
        }
    }
    choose_level(shelf, demand);
    shelf->clips_cost = granted[shelf->level];
    shelf->stills_cost = 0;
    shelf->frame++;
}

static TextureNeed texture_need(const Asset *asset)
{
    return asset->need == NEED_ESSENTIAL ? TEXTURE_ESSENTIAL : TEXTURE_ORDINARY;
}

static void measure(Asset *asset, const Decode *decode)
{
    size_t cost = 0, count = 0;
    for (int i = 0; i < decode->count; i++) {
        cost += decode->groups[i] ? picture_group_cost(decode->groups[i]) : 0;
        count += decode->groups[i] != NULL;
    }
    asset->picture_cost = cost / MAX_OF(count, 1);
}

static void finish_decode(Task *task)
{
    Decode *decode = (Decode *)task;
    Asset *asset = decode->owner;
    Shelf *shelf = asset->shelf;
    asset->decode = NULL;
    asset->failed = decode->failed;
    if (decode->failed) {
        order_reject(&asset->order, decode->error.text);
        return;
    }
    measure(asset, decode);
    if (is_clip(asset))
        order_drop(&asset->order);
    else /* a still's ticket stays, and brings a new picture whenever the file changes */
        textures_release(shelf->textures, asset->textures[0]);

    for (int i = 0; i < asset->count; i += shelf_stride(shelf)) {
        if (!decode->groups[i] || textures_hold(shelf->textures, asset->textures[i]))
            continue;
        if (!textures_insert(shelf->textures, decode->groups[i], texture_need(asset), &asset->textures[i])) {
            asset->refused_ms = shelf->now_ms;
            break;
        }
        decode->groups[i] = NULL;
    }
}

static void receive(void *owner, DeliveryResult *result)
{
    Asset *asset = owner;
    asset->fetching = false;
    if (result->outcome != TREE_FOUND) {
        if (result->outcome == TREE_MISSING && !is_clip(asset) && !asset->failed && !asset->desc.quiet)
            log_warning("%s", result->error.text);
        asset->failed = true;
        return;
    }
    stop_decoding(asset);
    Decode *decode = asset->decode = decode_create(result);
    decode->task.job.priority = (int)asset->order.priority;
    decode->task.finish = finish_decode;
    decode->owner = asset;
    decode->shape = asset->desc.shape;
    decode->stride = shelf_stride(asset->shelf);
    decode->cost_limit = asset->shelf->capacity;
    decode->first = (FrameId){asset->desc.clip.state, asset->desc.clip.direction, 0};
    loader_start(asset->shelf->loader, &decode->task);
}

Asset *asset_create(Shelf *shelf, const AssetDesc *desc)
{
    Asset *asset = NEW(Asset);
    int count = desc->path ? 1 : desc->clip.frames;
    *asset = (Asset){
        .shelf = shelf,
        .desc = *desc,
        .count = count,
        .textures = NEW_ARRAY(Texture, count),
        .pictures = NEW_ARRAY(const Picture *, count),
        .picture_cost = desc->likely_cost,
        .order = {.delivery = desc->delivery, .receive = receive, .owner = asset},
        .refused_ms = -INFINITY,
    };
    return asset;
}

void asset_destroy(Asset *asset)
{
    if (!asset)
        return;
    stop_loading(asset);
    leave_lately(asset);
    for (int i = 0; i < asset->count; i++)
        textures_release(asset->shelf->textures, asset->textures[i]);
    free(asset->textures);
    free(asset->pictures);
    free(asset);
}

void asset_set_sprite(Asset *asset, Ticket sprite)
{
    if (sprite != asset->desc.clip.sprite)
        stop_loading(asset);
    asset->desc.clip.sprite = sprite;
}

/* Looks up the frames that the stride keeps, which is what saves them from eviction. */
static void find_pictures(Asset *asset)
{
    int stride = shelf_stride(asset->shelf);
    const Picture *shown = NULL;
    asset->complete = true;
    for (int i = 0; i < asset->count; i++) {
        if ((i & (stride - 1)) == 0) {
            const Picture *picture = textures_picture(asset->shelf->textures, asset->textures[i], 0);
            asset->complete = asset->complete && picture;
            shown = picture ? picture : shown;
        }
        asset->pictures[i] = shown;
    }
    asset->has_pictures = asset->pictures[0] != NULL;
}

/* Stills are granted their share in the order of use, which is the same in every frame. */
static bool grant_still(Shelf *shelf, const Asset *asset)
{
    if ((double)(shelf->stills_cost + asset->picture_cost) > STILLS_SHARE * (double)shelf->capacity)
        return false;
    shelf->stills_cost += asset->picture_cost;
    return true;
}

static bool grant_load(Shelf *shelf, const Asset *asset)
{
    if (shelf->now_ms - asset->refused_ms < RECOVER_MS ||
        !textures_have_room(shelf->textures, asset->picture_cost, texture_need(asset)))
        return false;
    size_t more = is_clip(asset) && !asset->has_pictures ? cost_at(asset, shelf_stride(shelf)) : 0;
    if (is_clip(asset) && asset->need == NEED_BETTER && shelf->clips_cost + more > shelf->clips_room)
        return false;
    shelf->clips_cost += more;
    return true;
}

static AssetProgress load(Asset *asset, Priority priority)
{
    Order *order = &asset->order;
    if (asset->failed)
        return ASSET_FAILED;
    if (is_loading(asset)) {
        order_prioritize(order, priority);
        return ASSET_COMING;
    }
    if (asset->need == NEED_NOTHING || (is_clip(asset) && !asset->desc.clip.sprite))
        return ASSET_COMING;
    if (!grant_load(asset->shelf, asset))
        return ASSET_NO_ROOM;

    asset->fetching = true;
    if (is_clip(asset)) {
        order->priority = priority;
        order->ticket = delivery_want_clip(order->delivery, &asset->desc.clip, priority, order);
    } else {
        order_file(order, asset->desc.path, MAP_PICTURE_LIMIT, priority);
    }
    return ASSET_COMING;
}

const Picture *const *asset_use(Asset *asset, AssetNeed need, Priority priority)
{
    Shelf *shelf = asset->shelf;
    bool first_use = asset->used_frame != shelf->frame;
    if (first_use) {
        asset->used_frame = shelf->frame;
        asset->used_ms = shelf->now_ms;
        if (!asset->prev)
            DL_APPEND(shelf->lately, asset);
        if (!is_clip(asset) && !grant_still(shelf, asset)) {
            asset->has_pictures = false;
            asset->need = need;
            asset->progress = ASSET_NO_ROOM;
            return NULL;
        }
        find_pictures(asset);
    }
    if (first_use || need > asset->need) {
        asset->need = need;
        bool being_replaced = !is_clip(asset) && asset->decode;
        asset->progress = asset->complete && !being_replaced ? ASSET_READY : load(asset, priority);
    }
    return asset->has_pictures ? asset->pictures : NULL;
}

AssetProgress asset_progress(const Asset *asset)
{
    return asset->progress;
}

bool asset_has_pictures(const Asset *asset)
{
    return textures_hold(asset->shelf->textures, asset->textures[0]);
}
