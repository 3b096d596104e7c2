#include "res/flare_map.h"

#include "base/path.h"
#include "res/flare_cast.h"
#include "res/flare_map_cast.h"
#include "res/flare_tiles.h"

#include <stdio.h>

enum {
    FACING_SOUTH = 180,
    PORTAL_CLEARANCE = 28, /* pixels between a portal's edge and where one arrives */
    SAFE_DISTANCE = 420,   /* from where one arrives to the nearest monster */
    MUSIC_LIMIT = 64 << 20,
};

typedef struct Route {
    const char *file;
    const char *music;   /* NULL for the map's own */
    const char *passage; /* a map that is skipped: the two that it lies between are joined directly */
} Route;

/* It is crossed by teleporters that a quest switches. */
static const char temple[] = "maps/book_of_the_dead.txt";

/* The first is the town. The others are what it leads to, in the order of the campaign. */
static const Route routes[] = {
    {"maps/perdition_harbor.txt", "music/town_theme.ogg", temple},
    {"maps/river_trail.txt", "music/overworld_theme.ogg", NULL},
    {"maps/salted_field.txt", "music/overworld_theme.ogg", temple},
    {"maps/perdition_mines.txt", NULL, NULL},
    {"maps/stonewood.txt", "music/overworld_theme.ogg", NULL},
    {"maps/goblin_camp.txt", NULL, NULL},
    {"maps/goblin_cave.txt", NULL, NULL},
    {"maps/merrimead_swamp.txt", NULL, NULL},
    {"maps/lochport_cemetery.txt", "music/dungeon_theme.ogg", NULL},
    {"maps/family_crypt.txt", NULL, NULL},
};

typedef struct Villager {
    const char *name, *animations;
    Rect cell;
    const char *lines[3];
} Villager;

/* The town's own two traders speak of quests that are not imported. These tell a new player what there is. */
static const Villager villagers[] = {
    {"Warden",
     "animations/npcs/guild_man1.txt",
     {11, 17, 1, 1},
     {"Welcome to Perdition Harbor. No monster comes inside the camp.",
      "The dead walk the River Trail, to the west. Try your blade there.",
      "The old stairs in the south-east lead to the Salted Field, and on to the goblins."}},
    {"Old Fisherman",
     "animations/npcs/peasant_man1.txt",
     {5, 24, 1, 1},
     {"That thing on the stone circle grew overnight. I keep my distance.",
      "They say that you can cast one of your own, if you know the spell."}},
    {"Wandering Trader",
     "animations/npcs/wandering_trader1.txt",
     {22, 15, 1, 1},
     {"Tired of your armour? Open your wardrobe: here you can be anything, even a goblin.",
      "Stonewood is wide, and the goblins camp beyond it. Their chief keeps to the cave."}},
};

static const Rect town_start = {11, 14, 1, 1};
static const Rect town_circle = {16, 25, 2, 2};

typedef struct Place Place;

/* An event that leads to another of the imported maps, which has one that leads back. */
typedef struct Link {
    const Place *target;
    Rect location;
} Link;

struct Place {
    const Route *route;
    char name[NAME_SIZE];
    FlareText text;
    FlareTiles tiles;
    SceneFile file;
    Scene *scene;
    ARRAY(Footprint) portals; /* in the world */
    ARRAY(Vec2) arrivals;
    ARRAY(Link) links;
};

typedef struct Import {
    const FlareMods *mods;
    Batch *batch;
    FlareTilesets tilesets;
    FlareMonsters monsters;
    Place places[COUNT_OF(routes)];
    Index index;
} Import;

/* "column,row" or "column,row,width,height"; empty where it is neither. */
static Rect read_cells(const char *value)
{
    int n[4] = {0, 0, 1, 1};
    if (!value || flare_integers(value, n, 4) < 2)
        return (Rect){0};
    for (size_t i = 0; i < COUNT_OF(n); i++)
        n[i] = CLAMP(n[i], 0, FLARE_MAP_SIDE_LIMIT);
    return (Rect){n[0], n[1], n[2], n[3]};
}

static void find_links(const Import *import, Place *place)
{
    const char *passage = place->route->passage;
    ARRAY_EACH (const FlareSection, section, &place->text) {
        const char *file = flare_value(section, "intermap");
        Rect location = read_cells(flare_value(section, "location"));
        if (!file || rect_is_empty(location))
            continue;
        for (const Place *other = import->places; other < import->places + COUNT_OF(routes); other++) {
            bool by_passage = passage && other->route->passage == passage && text_starts_with(file, passage);
            if (other != place && (by_passage || text_starts_with(file, other->route->file)))
                array_push(&place->links, (Link){other, location});
        }
    }
}

static bool links_are_reachable(const Place *place)
{
    ARRAY_EACH (const Link, link, &place->links) {
        Vec2 middle;
        if (!flare_tiles_reachable_center(&place->tiles, rect_grow(link->location, 1), &middle))
            return false;
    }
    return true;
}

static bool is_clear_of_portals(const Place *place, Vec2 point)
{
    ARRAY_EACH (const Footprint, portal, &place->portals) {
        Footprint wider = *portal;
        wider.size = vec2_add(wider.size, (Vec2){2 * PORTAL_CLEARANCE, 2 * PORTAL_CLEARANCE});
        if (footprint_contains(&wider, point))
            return false;
    }
    return true;
}

/* The middle of the nearest cell that one can walk to and that no portal is near. */
static Vec2 free_spot_near(const Place *place, Rect cells)
{
    Vec2 wanted = flare_tiles_center(cells);
    Vec2 best = wanted;
    float least = INFINITY;
    for (int row = 0; row < place->tiles.rows; row++) {
        for (int column = 0; column < place->tiles.columns; column++) {
            Vec2 center = flare_tiles_center((Rect){column, row, 1, 1});
            float distance = vec2_length((Vec2){center.x - wanted.x, 2 * (center.y - wanted.y)});
            if (distance < least && flare_tiles_cell(&place->tiles, column, row)->reachable &&
                is_clear_of_portals(place, center)) {
                least = distance;
                best = center;
            }
        }
    }
    return best;
}

static void place_object(const Place *place, const char *name, Vec2 position, float facing)
{
    SceneTransform transform = scene_transform_at(position);
    transform.rotation.y = facing;
    scene_add(place->scene, name, transform);
}

static bool place_prefab(Import *import, const Place *place, const Prefab *prefab, Vec2 position,
                         Error *error)
{
    place_object(place, prefab->name, position, FACING_SOUTH);
    return batch_put_prefab(import->batch, prefab, error);
}

static const char *title_of(const Place *place)
{
    const char *title = flare_value(flare_section(&place->text, "header"), "title");
    return title ? title : place->name;
}

static bool place_portals(Import *import, Place *place, Error *error)
{
    ARRAY_EACH (const Link, link, &place->links) {
        Prefab prefab = prefab_default("", PREFAB_PORTAL);
        PrefabPortal *portal = &prefab.portal;
        snprintf(prefab.name, sizeof prefab.name, "%sTo%s", place->name, link->target->name);
        text_set(portal->scene, sizeof portal->scene, link->target->name);
        text_set(portal->arrival, sizeof portal->arrival, place->name);
        text_set(portal->label, sizeof portal->label, title_of(link->target));
        portal->area.size = (Vec2){128, 64};

        /* In Flare some doors are clicked, and lie in a wall. A portal is walked into. */
        Vec2 position;
        if (!flare_tiles_reachable_center(&place->tiles, link->location, &position))
            position = free_spot_near(place, link->location);
        array_push(&place->portals, (Footprint){portal->area.shape, position, portal->area.size});
        if (!place_prefab(import, place, &prefab, position, error))
            return false;
    }
    return true;
}

/* `origin` is the scene that one comes from, or "" for the main start. */
static bool place_start(Import *import, Place *place, const char *origin, Rect cell, Error *error)
{
    Prefab prefab = prefab_default("Start", PREFAB_START);
    if (origin[0])
        snprintf(prefab.name, sizeof prefab.name, "From%s", origin);
    text_set(prefab.start, sizeof prefab.start, origin);
    array_push(&place->arrivals, free_spot_near(place, cell));
    return place_prefab(import, place, &prefab, *array_last(&place->arrivals), error);
}

static Rect hero_cell(const Place *place)
{
    return read_cells(flare_value(flare_section(&place->text, "header"), "hero_pos"));
}

/* Outside the town, that is the way in from it: a map's hero_pos may lie at an exit that is not imported. */
static Rect main_start(const Import *import, const Place *place)
{
    if (place == import->places)
        return town_start;
    const Link *homeward = NULL;
    ARRAY_EACH (const Link, link, &place->links) {
        if (!homeward || link->target < homeward->target)
            homeward = link;
    }
    return homeward ? homeward->location : hero_cell(place);
}

static bool place_starts(Import *import, Place *place, Error *error)
{
    if (!place_start(import, place, "", main_start(import, place), error))
        return false;
    ARRAY_EACH (const Link, link, &place->links) {
        if (!place_start(import, place, link->target->name, link->location, error))
            return false;
    }
    return true;
}

static bool is_far_from_arrivals(const Place *place, Vec2 point)
{
    ARRAY_EACH (const Vec2, arrival, &place->arrivals) {
        if (vec2_distance(*arrival, point) < SAFE_DISTANCE)
            return false;
    }
    return true;
}

static bool place_monsters(Import *import, const Place *place, const FlareSection *enemy, Random *random,
                           Error *error)
{
    enum { LARGEST_GROUP = 16 };
    Rect area = read_cells(flare_value(enemy, "location"));
    const char *number = flare_value(enemy, "number");
    int counts[2] = {1, 1};
    if (number)
        flare_integers(number, counts, 2);
    for (int left = MIN_OF(MAX_OF(counts[0], counts[1]), LARGEST_GROUP); left > 0 && !rect_is_empty(area);
         left--) {
        FlareMonster *monster = flare_monsters_pick(&import->monsters, enemy, random);
        int column = area.x + random_below(random, area.width);
        int row = area.y + random_below(random, area.height);
        Vec2 position = free_spot_near(place, (Rect){column, row, 1, 1});
        if (!monster || !is_far_from_arrivals(place, position))
            continue;
        place_object(place, monster->prefab.name, position, 45 * (float)random_below(random, COMPASS_POINTS));
        if (!monster->written && !batch_put_prefab(import->batch, &monster->prefab, error))
            return false;
        monster->written = true;
    }
    return true;
}

static bool place_npc(Import *import, const Place *place, const FlareSection *npc, Error *error)
{
    const char *file = flare_value(npc, "filename");
    Prefab prefab;
    if (!file || !flare_npc_read(import->mods, file, &prefab, error))
        return !file;
    Vec2 position = flare_tiles_center(read_cells(flare_value(npc, "location")));
    bool ok = prefab.actor.code < 0 || place_prefab(import, place, &prefab, position, error);
    prefab_free(&prefab);
    return ok;
}

static bool place_actors(Import *import, const Place *place, Error *error)
{
    Random random = {(uint64_t)(place - import->places)};
    ARRAY_EACH (const FlareSection, section, &place->text) {
        if (text_equal(section->name, "enemy") && !place_monsters(import, place, section, &random, error))
            return false;
        if (text_equal(section->name, "npc") && !place_npc(import, place, section, error))
            return false;
    }
    return true;
}

static bool furnish_town(Import *import, const Place *town, Error *error)
{
    Prefab fractal = prefab_default("Fractal", PREFAB_FRACTAL);
    fractal.fractal.size = 36;
    fractal.fractal.spawn_probability = 0.85F;
    array_push(&fractal.blocks, (Footprint){.shape = FOOTPRINT_ELLIPSE, .size = {64, 32}});
    bool ok = place_prefab(import, town, &fractal, flare_tiles_center(town_circle), error);
    prefab_free(&fractal);

    for (const Villager *villager = villagers; ok && villager < villagers + COUNT_OF(villagers); villager++) {
        Prefab prefab = prefab_default(villager->name, PREFAB_NPC);
        prefab.actor.code = flare_cast_code(villager->animations);
        text_set(prefab.actor.name, sizeof prefab.actor.name, villager->name);
        for (size_t i = 0; i < COUNT_OF(villager->lines) && villager->lines[i]; i++)
            array_push(&prefab.actor.lines, text_copy(villager->lines[i]));
        ok = place_prefab(import, town, &prefab, free_spot_near(town, villager->cell), error);
        prefab_free(&prefab);
    }
    return ok;
}

static bool list_with_music(Import *import, const Place *place, Error *error)
{
    IndexScene entry = {0};
    text_set(entry.name, sizeof entry.name, place->name);
    text_set(entry.title, sizeof entry.title, title_of(place));
    const char *music = place->route->music;
    if (!music)
        music = flare_value(flare_section(&place->text, "header"), "music");
    if (music)
        snprintf(entry.music, sizeof entry.music, "Music/%s", path_name(music));
    array_push(&import->index.scenes, entry);
    if (!music)
        return true;

    char *source = flare_mods_find(import->mods, music, error);
    Buffer bytes = {0};
    bool ok = source && fs_read(source, MUSIC_LIMIT, &bytes, error) &&
              batch_put(import->batch, entry.music, buffer_span(&bytes), error);
    buffer_free(&bytes);
    free(source);
    return ok;
}

static bool write_place(Import *import, Place *place, Error *error)
{
    if (!flare_tiles_read(import->mods, &place->text, &import->tilesets, &place->tiles, error))
        return false;
    flare_tiles_reach_from(&place->tiles, hero_cell(place).x, hero_cell(place).y);
    find_links(import, place);
    while (!links_are_reachable(place)) {
        if (!flare_tiles_widen_gaps(&place->tiles))
            return error_set(error, "there is no way from its hero_pos to one of its exits");
    }
    place->scene = scene_file_add(&place->file, place->name);

    /* Binary, because a scene of a thousand props is a tenth of its XML, and a player waits for it. */
    return flare_tiles_write_ground(&place->tiles, place->name, import->batch, error) &&
           flare_tiles_place_props(&place->tiles, place->scene, import->batch, error) &&
           place_portals(import, place, error) && place_starts(import, place, error) &&
           place_actors(import, place, error) &&
           (place != import->places || furnish_town(import, place, error)) &&
           batch_put_scene(import->batch, &place->file, SCENE_BINARY, error) &&
           list_with_music(import, place, error);
}

static bool write_places(Import *import, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        import->places[i].route = &routes[i];
        flare_name_of(routes[i].file, import->places[i].name);
        if (!flare_text_load(import->mods, routes[i].file, &import->places[i].text, error))
            return false;
    }
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        if (!write_place(import, &import->places[i], error))
            return error_prefix(error, "%s", routes[i].file);
    }
    text_set(import->index.start, sizeof import->index.start, import->places[0].name);
    return true;
}

bool flare_import_maps(const FlareMods *mods, const char *tree, Error *error)
{
    Import import = {.mods = mods, .batch = batch_open(tree, true, error)};
    bool ok = import.batch && flare_monsters_read(mods, &import.monsters, error) &&
              write_places(&import, error) && batch_commit(import.batch, &import.index, error);

    for (Place *place = import.places; place < import.places + COUNT_OF(routes); place++) {
        flare_text_free(&place->text);
        free(place->tiles.cells);
        scene_file_free(&place->file);
        array_free(&place->portals);
        array_free(&place->arrivals);
        array_free(&place->links);
    }
    flare_tilesets_free(&import.tilesets);
    flare_monsters_free(&import.monsters);
    index_free(&import.index);
    batch_close(import.batch);
    return ok;
}
