#include "resource/sprites.h"

#include "base/table.h"
#include "base/text.h"

enum {
    SWEEP_MS = 250,
    DEMOTE_MS = 500, /* after it was last asked for, its download waits for all others */
    DROP_MS = 5000,  /* and then stops */
};

typedef struct Sprite {
    uint64_t key;
    Look *look;
    Look *old_look; /* of an earlier edition, shown until the new one has something */
    uint64_t asked_frame;
    double asked_ms;
    Priority urgency; /* the highest in `asked_frame`, so that the order of asking does not matter */
    Order order;
    Pose awaited; /* what a placeholder showed in its stead in `awaited_frame` */
    uint64_t awaited_frame;
    bool failed;

    Sprites *sprites;
    Origin origin;
    SpriteKind kind;
    int code;
    UT_hash_handle hh;
} Sprite;

struct Sprites {
    SpritesDesc desc;
    Loader *loader;
    Sprite *table;
    Codes models[KIND_COUNT];
    SpriteInfo defaults[KIND_COUNT];
    uint64_t frame;
    double now_ms, swept_ms;
    bool placeholders_settled;
};

static void take_edition(Sprite *sprite, const SpriteInfo *info, uint64_t edition)
{
    if (sprite->look && look_has_pictures(sprite->look)) {
        look_destroy(sprite->old_look);
        sprite->old_look = sprite->look;
        look_set_sprite(sprite->old_look, 0);
    } else {
        look_destroy(sprite->look);
    }
    const SpritesDesc *desc = &sprite->sprites->desc;
    sprite->look = look_create(desc->shelf, sprite->order.delivery, info, edition);
    if (desc->on_info && sprite->origin == ORIGIN_TREE)
        desc->on_info(desc->context, sprite->code, info);
}

static Glimpse show_look(Sprite *sprite, const Pose *pose, Priority priority)
{
    return look_show(sprite->look, pose, priority == PRIORITY_PLAYER ? NEED_ESSENTIAL : NEED_FIRST, priority);
}

static bool has_frames(const Sprite *sprite)
{
    return sprite->look && !look_info(sprite->look)->prefab[0];
}

static void receive_info(void *owner, DeliveryResult *result)
{
    Sprite *sprite = owner;
    sprite->failed = result->outcome != TREE_FOUND;
    if (sprite->failed)
        return;
    if (!sprite->look || look_edition(sprite->look) != result->edition) {
        SpriteInfo info;
        Error error;
        if (!sprite_info_parse(buffer_span(&result->bytes), sprite->kind, &info, &error)) {
            sprite->failed = true;
            order_reject(&sprite->order, error.text);
            return;
        }
        take_edition(sprite, &info, result->edition);
    }
    look_set_sprite(sprite->look, sprite->order.ticket);
    if (sprite->awaited_frame == sprite->sprites->frame && has_frames(sprite))
        show_look(sprite, &sprite->awaited, sprite->urgency); /* orders its first clip a frame sooner */
}

static Sprite *add_sprite(Sprites *sprites, uint64_t key, Origin origin, SpriteKind kind, int code)
{
    Sprite *sprite = NEW(Sprite);
    *sprite = (Sprite){.key = key,
                       .sprites = sprites,
                       .origin = origin,
                       .kind = kind,
                       .code = code,
                       .urgency = PRIORITY_BACKGROUND};
    sprite->order = (Order){
        .delivery = loader_delivery(sprites->loader, origin), .receive = receive_info, .owner = sprite};
    HASH_ADD(hh, sprites->table, key, sizeof key, sprite);
    return sprite;
}

static void fetch_info(Sprite *sprite, Priority priority)
{
    char *folder = text_format("%s%s/%d", sprite->origin == ORIGIN_BUILT_IN ? "Model/" : "",
                               sprite_kind_name(sprite->kind), sprite->code);
    sprite->order.priority = priority;
    bool has_built_in_look = sprite->kind == KIND_MAGIC && sprite->code == 0; /* the default spell */
    sprite->order.ticket = (has_built_in_look ? delivery_want_optional_sprite : delivery_want_sprite)(
        sprite->order.delivery, folder, priority, &sprite->order);
    free(folder);
}

static Sprite *ask_for(Sprites *sprites, Origin origin, SpriteKind kind, int code, Priority priority)
{
    uint64_t key = (uint64_t)origin << 40 | (uint64_t)kind << 32 | (uint32_t)code;
    Sprite *sprite;
    HASH_FIND(hh, sprites->table, &key, sizeof key, sprite);
    if (!sprite)
        sprite = add_sprite(sprites, key, origin, kind, code);
    if (!sprite->order.ticket)
        fetch_info(sprite, priority);
    if (sprite->asked_frame != sprites->frame) {
        order_prioritize(&sprite->order, sprite->urgency < priority ? sprite->urgency : priority);
        sprite->asked_frame = sprites->frame;
        sprite->asked_ms = sprites->now_ms;
        sprite->urgency = priority;
    } else if (priority < sprite->urgency) {
        sprite->urgency = priority;
    }
    return sprite;
}

Sprites *sprites_create(const SpritesDesc *desc)
{
    Sprites *sprites = NEW(Sprites);
    *sprites =
        (Sprites){.desc = *desc, .loader = shelf_loader(desc->shelf), .frame = shelf_frame(desc->shelf)};
    for (SpriteKind kind = 0; kind < KIND_COUNT; kind++) {
        char *folder = text_format("%s/Model/%s", desc->built_in_folder, sprite_kind_name(kind));
        codes_add_folders(&sprites->models[kind], folder);
        free(folder);
        sprites->defaults[kind] = sprite_info_default(kind);
        ask_for(sprites, ORIGIN_BUILT_IN, kind, 0, PRIORITY_PLAYER);
    }
    return sprites;
}

static void remove_sprite(Sprites *sprites, Sprite *sprite)
{
    TABLE_REMOVE(sprites->table, sprite);
    look_destroy(sprite->look);
    look_destroy(sprite->old_look);
    order_drop(&sprite->order);
    free(sprite);
}

void sprites_destroy(Sprites *sprites)
{
    Sprite *sprite, *next;
    HASH_ITER (hh, sprites->table, sprite, next)
        remove_sprite(sprites, sprite);
    for (SpriteKind kind = 0; kind < KIND_COUNT; kind++)
        array_free(&sprites->models[kind]);
    free(sprites);
}

/* It is remembered for as long as the cache holds any of its pictures. */
static void let_go(Sprites *sprites, Sprite *sprite)
{
    if (!sprite->look || !look_has_pictures(sprite->look)) {
        remove_sprite(sprites, sprite);
    } else if (sprite->order.ticket) {
        look_set_sprite(sprite->look, 0);
        order_drop(&sprite->order);
    }
}

static void sweep(Sprites *sprites)
{
    Sprite *sprite, *next;
    HASH_ITER (hh, sprites->table, sprite, next) {
        if (sprite->origin == ORIGIN_BUILT_IN || sprite->asked_frame == sprites->frame)
            continue;
        if (sprites->now_ms - sprite->asked_ms > DROP_MS)
            let_go(sprites, sprite);
        else if (sprites->now_ms - sprite->asked_ms > DEMOTE_MS)
            order_prioritize(&sprite->order, PRIORITY_BACKGROUND);
    }
}

void sprites_update(Sprites *sprites)
{
    sprites->now_ms = loader_now_ms(sprites->loader);
    if (sprites->now_ms - sprites->swept_ms > SWEEP_MS) {
        sprites->swept_ms = sprites->now_ms;
        sweep(sprites);
    }
    sprites->frame = shelf_frame(sprites->desc.shelf);
    sprites->placeholders_settled = true;
}

static Appearance show_placeholder(Sprites *sprites, const Sprite *sprite, const Pose *pose)
{
    const SpriteInfo *own = sprite->look ? look_info(sprite->look) : NULL;
    int model_code =
        own && codes_contain(&sprites->models[sprite->kind], own->model_code) ? own->model_code : 0;
    Appearance shown = {.info = own ? own : &sprites->defaults[sprite->kind],
                        .name = own ? own->name : "",
                        .placeholder = true};

    /* Model 0 stands in for another model too, for the moment that one takes to load. */
    for (int code = model_code; !shown.picture; code = 0) {
        Sprite *model = ask_for(sprites, ORIGIN_BUILT_IN, sprite->kind, code, PRIORITY_PLAYER);
        Glimpse glimpse = model->look ? look_show(model->look, pose, NEED_ESSENTIAL, PRIORITY_VIEW)
                                      : (Glimpse){.settled = model->failed};
        sprites->placeholders_settled &= glimpse.settled;
        shown.picture = glimpse.picture;
        shown.height = glimpse.height;
        if (!own && model->look)
            shown.info = look_info(model->look);
        if (code == 0)
            break;
    }
    return shown;
}

Appearance sprites_show(Sprites *sprites, SpriteKind kind, int code, const Pose *pose, Priority priority)
{
    Sprite *sprite = ask_for(sprites, ORIGIN_TREE, kind, code, priority);
    if (!has_frames(sprite)) {
        sprite->awaited = *pose;
        sprite->awaited_frame = sprites->frame;
        return show_placeholder(sprites, sprite, pose);
    }

    const SpriteInfo *info = look_info(sprite->look);
    Appearance shown = {.info = info, .name = info->name};
    Glimpse glimpse = show_look(sprite, pose, priority);
    shown.real = glimpse.picture != NULL;
    shown.settled = glimpse.settled;
    if (shown.real && sprite->old_look) {
        look_destroy(sprite->old_look);
        sprite->old_look = NULL;
    } else if (sprite->old_look) {
        glimpse = look_show(sprite->old_look, pose, NEED_NOTHING, priority);
    }
    if (!glimpse.picture)
        return show_placeholder(sprites, sprite, pose);
    shown.picture = glimpse.picture;
    shown.height = glimpse.height;
    return shown;
}

const SpriteInfo *sprites_info(Sprites *sprites, SpriteKind kind, int code, Priority priority)
{
    const Sprite *sprite = ask_for(sprites, ORIGIN_TREE, kind, code, priority);
    return sprite->look ? look_info(sprite->look) : NULL;
}

bool sprites_placeholders_settled(const Sprites *sprites)
{
    return sprites->placeholders_settled;
}
