#include "res/tiled_scene.h"

#include "base/crypto.h"
#include "base/fs.h"
#include "base/log.h"
#include "base/path.h"
#include "base/table.h"
#include "res/tiled_cast.h"
#include "res/tiled_node.h"
#include "res/tiled_view.h"

#include <stdio.h>

typedef struct Look {
    TiledCell cell;
    Color tint;
    Vec2 anchor;
} Look;

typedef struct Prop {
    Look look;
    char name[NAME_SIZE];
    UT_hash_handle hh;
} Prop;

typedef struct Filling {
    const TiledMap *map;
    Scene *scene;
    Batch *batch;
    Prop *props;
    FsNames unknown;
    size_t meaningless;
} Filling;

/* The pixels are part of the name: maps share a prop where it is the same, and never overwrite another's. */
static void name_prop(Prop *prop, const TiledTile *tile, const Image *picture)
{
    Buffer contents = {0};
    buffer_printf(&contents, "%d %.1f %.1f ", picture->width, prop->look.anchor.x, prop->look.anchor.y);
    for (const Color *pixel = picture->pixels; pixel < image_row(picture, picture->height); pixel++)
        buffer_put_le(&contents, *pixel, sizeof *pixel);
    Digest digest = digest_of(buffer_span(&contents));
    buffer_free(&contents);

    char set_name[NAME_SIZE / 2];
    text_set(set_name, sizeof set_name, tile->set_name);
    snprintf(prop->name, sizeof prop->name, "%s-%d-%.6s", index_name_is_valid(set_name) ? set_name : "Tile",
             tile->id, digest_to_text(&digest).text);
}

static bool place_prop(Filling *filling, Look look, SceneTransform transform, Error *error)
{
    Prop *prop;
    HASH_FIND(hh, filling->props, &look, sizeof look, prop);
    bool ok = true;
    if (!prop) {
        prop = NEW(Prop);
        prop->look = look;
        HASH_ADD(hh, filling->props, look, sizeof look, prop);
        Image picture = tiled_view_picture(filling->map, look.cell, look.tint);
        name_prop(prop, tiled_tile_of(filling->map, look.cell), &picture);
        ok = batch_put_prop(filling->batch, prop->name, &picture, look.anchor, false, error);
        image_free(&picture);
    }
    scene_add(filling->scene, prop->name, transform);
    return ok && (filling->scene->objects.count <= SCENE_OBJECT_LIMIT ||
                  error_set(error, "more than %d objects", SCENE_OBJECT_LIMIT));
}

/* It stands in the middle of an isometric cell, and on the lower edge of a square one. */
static bool place_tile(Filling *filling, const TiledLayer *layer, int column, int row, Error *error)
{
    const TiledMap *map = filling->map;
    Rect cell = tiled_view_cell(map, layer, column, row), place = tiled_view_tile(map, layer, column, row);
    int x = place.x + place.width / 2, y = cell.y + (map->grid.isometric ? cell.height / 2 : cell.height);
    Look look = {
        tiled_cell_at(layer, column, row), layer->tint, {(float)(x - place.x), (float)(y - place.y)}};
    return place_prop(filling, look, scene_transform_at((Vec2){(float)x, (float)y}), error);
}

static bool place_tiles(Filling *filling, const TiledLayer *layer, Error *error)
{
    Rect bounds = layer->bounds;
    for (int row = bounds.y; row < bounds.y + bounds.height; row++) {
        for (int column = bounds.x; column < bounds.x + bounds.width; column++) {
            if (tiled_cell_at(layer, column, row) && !place_tile(filling, layer, column, row, error))
                return false;
        }
    }
    return true;
}

static Vec2 foot_of(const TiledTile *tile)
{
    return (Vec2){floorf((float)tile->part.width / 2), (float)tile->part.height};
}

/* The box around a shape before it was turned, from the object's position. */
static Footprint upright_box(const TiledMap *map, const TiledObject *object)
{
    Vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    ARRAY_EACH (const Vec2, corner, &object->shape.points) {
        Vec2 point = tiled_turned(vec2_sub(*corner, object->position), -object->turn);
        low = (Vec2){fminf(low.x, point.x), fminf(low.y, point.y)};
        high = (Vec2){fmaxf(high.x, point.x), fmaxf(high.y, point.y)};
    }
    FootprintShape shape = object->shape.points.count > 4 ? FOOTPRINT_ELLIPSE
                           : map->grid.isometric          ? FOOTPRINT_DIAMOND
                                                          : FOOTPRINT_BOX;
    return (Footprint){shape, vec2_lerp(low, high, 0.5F), vec2_sub(high, low)};
}

/* A tile object stands on the middle of its lower edge, and any other on its centre. */
static SceneTransform transform_of(const TiledMap *map, const TiledObject *object)
{
    const TiledTile *tile = tiled_tile_of(map, object->cell);
    Vec2 position = object->cell ? tiled_view_in_object(map, object, foot_of(tile))
                                 : vec2_add(object->position,
                                            tiled_turned(upright_box(map, object).center, object->turn));
    SceneTransform transform = scene_transform_at((Vec2){roundf(position.x), roundf(position.y)});
    transform.rotation.z = fmodf(360 - fmodf(object->turn, 360), 360);
    if (object->cell) {
        transform.scale.x = object->size.x / (float)tile->part.width;
        transform.scale.y = object->size.y / (float)tile->part.height;
    }
    return transform;
}

static bool read_facing(const TiledObject *object, float *degrees, Error *error)
{
    enum { SOUTH = 180 };
    const char *text = tiled_cast_property(object, "Facing");
    int64_t facing = SOUTH;
    if (text && !text_to_integer(text, 0, 360, &facing))
        return xml_fail(object->nodes[0], error, "object %d: Facing is not from 0 to 360 degrees",
                        object->id);
    *degrees = (float)facing;
    return true;
}

static bool place_own_prefab(Filling *filling, const TiledObject *object, SceneTransform transform,
                             Error *error)
{
    char scene[NAME_SIZE - 24], name[NAME_SIZE];
    text_set(scene, sizeof scene, filling->scene->name);
    /* Old versions of Tiled give no ids. */
    snprintf(name, sizeof name, "%s-%s%d", scene, tiled_cast_element(object),
             object->id ? object->id : object->nodes[0]->line);
    Footprint area = upright_box(filling->map, object);
    area.center = (Vec2){0};
    area.size =
        (Vec2){fminf(roundf(area.size.x), PREFAB_SIDE_LIMIT), fminf(roundf(area.size.y), PREFAB_SIDE_LIMIT)};
    transform.scale = (SceneVector){1, 1, 1};

    Prefab prefab;
    if (!tiled_cast_prefab(object, name, area, &prefab, error))
        return false;
    scene_add(filling->scene, name, transform);
    bool ok = batch_put_prefab(filling->batch, &prefab, error);
    prefab_free(&prefab);
    return ok;
}

static bool tree_has_prefab(const Filling *filling, const char *object_name)
{
    if (!object_name)
        return false;
    char *name = text_from_span((Span){(const uint8_t *)object_name, prefab_name_length(object_name)});
    char *in_tree = prefab_path(name);
    char *path = path_join(batch_tree(filling->batch), in_tree);
    bool found = index_name_is_valid(name) && fs_is_file(path);
    free(path);
    free(in_tree);
    free(name);
    return found;
}

/* It stays in the scene, and shows once the maker has written its prefab. */
static void place_unknown(Filling *filling, const char *name, SceneTransform transform)
{
    enum { WARNING_LIMIT = 20 };
    scene_add(filling->scene, name, transform);
    ARRAY_EACH (char *, known, &filling->unknown) {
        if (text_equal(*known, name))
            return;
    }
    if (filling->unknown.count < WARNING_LIMIT) {
        log_warning("the object \"%s\" shows nothing until there is a Prefab/%s.xml", name, name);
        array_push(&filling->unknown, text_copy(name));
    }
}

static bool place_object(Filling *filling, const TiledLayer *layer, const TiledObject *object, Error *error)
{
    SceneTransform transform = transform_of(filling->map, object);
    if (!read_facing(object, &transform.rotation.y, error))
        return false;
    /* Makers hide such objects to see their map, not to switch them off. */
    if (tiled_cast_element(object))
        return place_own_prefab(filling, object, transform, error);
    if (!layer->visible || !object->visible || layer->role == TILED_COLLISION)
        return true;

    const char *class = tiled_cast_class(object);
    const char *prefab = tree_has_prefab(filling, object->name) ? object->name
                         : tree_has_prefab(filling, class)      ? class
                                                                : NULL;
    const char *name = class ? class : object->name;
    if (prefab) {
        transform.scale.x *= object->cell & TILED_FLIP_ACROSS ? -1 : 1;
        scene_add(filling->scene, prefab, transform);
    } else if (object->cell) {
        Look look = {object->cell, layer->tint, foot_of(tiled_tile_of(filling->map, object->cell))};
        return place_prop(filling, look, transform, error);
    } else if (tiled_cast_is_obstacle(layer, object)) {
        return true;
    } else if (index_name_is_valid(name)) {
        place_unknown(filling, name, transform);
    } else {
        filling->meaningless++;
    }
    return true;
}

static bool place_layer(Filling *filling, const TiledLayer *layer, Error *error)
{
    ARRAY_EACH (const TiledObject, object, &layer->objects) {
        if (!place_object(filling, layer, object, error))
            return false;
    }
    return layer->role != TILED_PROPS || !layer->visible || place_tiles(filling, layer, error);
}

bool tiled_scene_fill(const TiledMap *map, Scene *scene, Batch *batch, Error *error)
{
    Filling filling = {.map = map, .scene = scene, .batch = batch};
    bool ok = true;
    for (size_t i = 0; ok && i < map->layers.count; i++)
        ok = place_layer(&filling, &map->layers.items[i], error);
    if (ok && filling.meaningless > 0)
        log_warning("objects left out, having no tile, class or usable name: %zu", filling.meaningless);

    TABLE_FREE(Prop, filling.props, free);
    fs_names_free(&filling.unknown);
    return ok;
}
