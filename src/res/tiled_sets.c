#include "res/tiled_sets.h"

#include "base/table.h"
#include "base/text.h"
#include "res/tiled_node.h"

enum { NUMBER_LIMIT = 0x0FFFFFFF, SET_LIMIT = 4096 };

typedef struct Set {
    int first;
    TiledDocument document; /* whose root is the <tileset>, also where that lies in the map */
    bool is_external;
} Set;

/* What is known of one tile number. */
typedef struct Slot {
    uint32_t number;
    const XmlNode *node; /* its <tile>, if it has one */
    uint32_t index;      /* in the map's tiles; 0 until it is used */
    UT_hash_handle hh;
} Slot;

struct TiledSets {
    TiledMap *map;
    ARRAY(Set) sets;
    Slot *slots;
};

static Slot *slot_of(TiledSets *sets, uint32_t number)
{
    Slot *slot;
    HASH_FIND(hh, sets->slots, &number, sizeof number, slot);
    if (!slot) {
        slot = NEW(Slot);
        slot->number = number;
        HASH_ADD(hh, sets->slots, number, sizeof number, slot);
    }
    return slot;
}

static bool fail_in(const Set *set, Error *error)
{
    return set->is_external && error_prefix(error, "%s", set->document.path);
}

static bool note_tiles(TiledSets *sets, const Set *set, Error *error)
{
    for (const XmlNode *node = set->document.root->children; node; node = node->next) {
        int id = 0;
        if (!xml_is(node, "tile"))
            continue;
        if (!xml_get_int(node, "id", 0, NUMBER_LIMIT, &id, error))
            return fail_in(set, error);
        slot_of(sets, (uint32_t)(set->first + id))->node = node;
    }
    return true;
}

static bool add_set(TiledSets *sets, const TiledDocument *from, const XmlNode *node, Error *error)
{
    const char *source = xml_attribute(node, "source");
    Set set = {.first = 1, .document = {from->path, node}, .is_external = source != NULL};
    if (sets->sets.count == SET_LIMIT)
        return xml_fail(node, error, "more than %d tilesets", SET_LIMIT);
    if (!xml_get_int(node, "firstgid", 1, NUMBER_LIMIT, &set.first, error))
        return false;
    if (source && !tiled_library_document(sets->map->library, from, source, "tileset", &set.document, error))
        return error_prefix(error, "line %d", node->line);
    array_push(&sets->sets, set);
    return note_tiles(sets, &set, error);
}

TiledSets *tiled_sets_open(TiledMap *map, const TiledDocument *document, Error *error)
{
    TiledSets *sets = NEW(TiledSets);
    sets->map = map;
    for (const XmlNode *node = document->root->children; node; node = node->next) {
        if (xml_is(node, "tileset") && !add_set(sets, document, node, error)) {
            tiled_sets_close(sets);
            return NULL;
        }
    }
    return sets;
}

void tiled_sets_close(TiledSets *sets)
{
    if (!sets)
        return;
    TABLE_FREE(Slot, sets->slots, free);
    array_free(&sets->sets);
    free(sets);
}

static bool get_side(const XmlNode *node, const char *name, int low, int *side, Error *error)
{
    return xml_get_int(node, name, low, TILED_PICTURE_SIDE_LIMIT, side, error);
}

static bool cut_from_sheet(const XmlNode *set, int id, TiledTile *tile, Error *error)
{
    int width = 0, height = 0, margin = 0, spacing = 0;
    if (!get_side(set, "tilewidth", 1, &width, error) || !get_side(set, "tileheight", 1, &height, error) ||
        !get_side(set, "margin", 0, &margin, error) || !get_side(set, "spacing", 0, &spacing, error))
        return false;
    if (width == 0 || height == 0)
        return xml_fail(set, error, "the tileset needs a tilewidth and a tileheight");
    int columns = MAX_OF((tile->picture->width - margin + spacing) / (width + spacing), 0);
    int rows = MAX_OF((tile->picture->height - margin + spacing) / (height + spacing), 0);
    if (columns == 0 || id >= columns * rows)
        return xml_fail(set, error, "tile %d is used, and the picture of \"%s\" holds only %d", id,
                        tile->set_name, columns * rows);
    tile->part = (Rect){margin + id % columns * (width + spacing), margin + id / columns * (height + spacing),
                        width, height};
    return true;
}

static bool find_picture(TiledSets *sets, const Set *set, TiledTile *tile, Error *error)
{
    /* Ground does not move: an animated tile shows its first frame. */
    const XmlNode *root = set->document.root;
    const XmlNode *frame = tiled_child(tiled_child(tile->node, "animation"), "frame");
    int id = tile->id;
    if (frame && !xml_get_int(frame, "tileid", 0, NUMBER_LIMIT, &id, error))
        return false;

    const XmlNode *node = slot_of(sets, (uint32_t)(set->first + id))->node;
    const XmlNode *own = tiled_child(node, "image");
    const XmlNode *image = own ? own : tiled_child(root, "image");
    if (!image)
        return xml_fail(root, error, "tile %d is used, and \"%s\" has no such tile", id, tile->set_name);
    tile->picture = tiled_library_picture(sets->map->library, &set->document, image, error);
    if (!tile->picture)
        return false;
    if (!own)
        return cut_from_sheet(root, id, tile, error);
    Rect *part = &tile->part;
    *part = image_area(tile->picture);
    return get_side(node, "x", 0, &part->x, error) && get_side(node, "y", 0, &part->y, error) &&
           get_side(node, "width", 1, &part->width, error) &&
           get_side(node, "height", 1, &part->height, error);
}

static bool read_placement(const XmlNode *set, bool isometric, TiledTile *tile, Error *error)
{
    enum { BOTTOM_LEFT = 6, BOTTOM = 7, UNSPECIFIED = 9 };
    static const char *const alignments[] = {"topleft",     "top",         "topright",   "left",
                                             "center",      "right",       "bottomleft", "bottom",
                                             "bottomright", "unspecified", NULL};
    static const char *const render_sizes[] = {"tile", NULL};
    int alignment = UNSPECIFIED, render_size = 0;
    const XmlNode *offset = tiled_child(set, "tileoffset");
    if (!xml_get_choice(set, "objectalignment", alignments, &alignment, error) ||
        !xml_get_choice(set, "tilerendersize", render_sizes, &render_size, error) ||
        (offset && !(tiled_get_length(offset, "x", &tile->offset.x, error) &&
                     tiled_get_length(offset, "y", &tile->offset.y, error))))
        return false;
    if (alignment == UNSPECIFIED)
        alignment = isometric ? BOTTOM : BOTTOM_LEFT;
    div_t place = div(alignment, 3);
    tile->alignment = (Vec2){(float)place.rem / 2, (float)place.quot / 2};
    return MAX_OF(tile->part.width, tile->part.height) <= TILED_TILE_SIDE_LIMIT ||
           xml_fail(set, error, "tile %d is more than %d pixels a side", tile->id, TILED_TILE_SIDE_LIMIT);
}

/* What was drawn in Tiled's collision editor, whose grid may be one isometric cell at the tile's foot. */
static bool read_shapes(const XmlNode *set, TiledTile *tile, Error *error)
{
    const XmlNode *node = tiled_child(set, "grid");
    const char *orientation = node ? xml_attribute(node, "orientation") : NULL;
    TiledGrid grid = {orientation && text_equal(orientation, "isometric"), 1, 1, 0};
    if (grid.isometric && !(get_side(node, "width", 1, &grid.tile_width, error) &&
                            get_side(node, "height", 1, &grid.tile_height, error)))
        return false;
    grid.origin_x = grid.tile_width / 2;
    Vec2 offset = {0, grid.isometric ? (float)(tile->part.height - grid.tile_height) : 0};

    bool ok = true;
    for (node = tiled_child(tiled_child(tile->node, "objectgroup"), "object"); ok && node;
         node = node->next) {
        TiledObject object = {.nodes = {node}};
        ok = tiled_object_read(&grid, offset, &object, error);
        array_push(&tile->shapes, object.shape);
    }
    return ok;
}

static bool add_tile(TiledSets *sets, Slot *slot, Error *error)
{
    const Set *set = NULL;
    ARRAY_EACH (const Set, other, &sets->sets) {
        if ((uint32_t)other->first <= slot->number && (!set || other->first > set->first))
            set = other;
    }
    if (!set)
        return error_set(error, "tile number %u is in no tileset", slot->number);

    TiledMap *map = sets->map;
    const XmlNode *root = set->document.root;
    const char *name = xml_attribute(root, "name");
    slot->index = (uint32_t)map->tiles.count;
    array_push(&map->tiles, (TiledTile){.set_name = name ? name : "",
                                        .id = (int)slot->number - set->first,
                                        .node = slot->node,
                                        .blocks = tiled_node_blocks(slot->node)});
    TiledTile *tile = array_last(&map->tiles);
    return (find_picture(sets, set, tile, error) && read_placement(root, map->grid.isometric, tile, error) &&
            read_shapes(root, tile, error)) ||
           fail_in(set, error);
}

bool tiled_sets_resolve(TiledSets *sets, uint32_t number, TiledCell *cell, Error *error)
{
    *cell = 0;
    if ((number & ~TILED_FLAGS) == 0)
        return true;
    Slot *slot = slot_of(sets, number & ~TILED_FLAGS);
    if (slot->index == 0 && !add_tile(sets, slot, error))
        return false;
    *cell = slot->index | (number & TILED_FLAGS);
    return true;
}
