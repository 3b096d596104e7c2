#include "art/starter.h"

#include "art/cast.h"
#include "art/sounds.h"
#include "art/spells.h"
#include "art/terrain.h"
#include "base/random.h"
#include "base/text.h"
#include "format/map.h"
#include "format/rules.h"
#include "format/scene.h"

#include <stdio.h>

#define SCENE_FILE "Scene/%s.xml"

enum { GROUND_QUALITY = 72 };

/* Frees the image. */
static void save_jpeg(Image image, Output *output, MapPath path)
{
    Buffer jpeg = {0};
    image_encode_jpeg(&image, GROUND_QUALITY, &jpeg);
    image_free(&image);
    output_save(output, &jpeg, "%s", path.text);
}

static void save_walk_grid(const Place *place, const Map *map, Output *output)
{
    WalkGrid grid = map_create_grid(map);
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < grid.columns; column++)
            walk_grid_set(&grid, column, row,
                          !terrain_is_walkable(place, walk_grid_center(&grid, column, row)));
    }
    Buffer bytes = {0};
    walk_grid_write(&grid, &bytes);
    walk_grid_free(&grid);
    output_save(output, &bytes, "%s", map_walk_path(place->name).text);
}

void starter_save_map(const Place *place, Output *output)
{
    Map map = map_default(place->name, PLACE_AREA);
    map.encoding = MAP_JPEG;
    map.cell_size = WALK_CELL_SIZE;
    map.background = 0xFF000000U | place->forest_floor;

    Image ground = terrain_paint(place);
    Rect slices = map_slices_in(&map, map.area);
    for (int row = 0; row < slices.height; row++) {
        for (int column = 0; column < slices.width; column++) {
            Rect part = map_slice_area(&map, column, row);
            part.x -= map.area.x;
            part.y -= map.area.y;
            save_jpeg(image_crop(&ground, part), output, map_slice_path(&map, column, row));
        }
    }
    save_jpeg(image_resize(&ground, MAP_PREVIEW_SIDE, MAP_PREVIEW_SIDE * ground.height / ground.width),
              output, map_preview_path(&map));
    image_free(&ground);
    save_walk_grid(place, &map, output);

    Buffer xml = {0};
    map_write(&map, &xml);
    output_save(output, &xml, "%s", map_path(place->name).text);
    map_free(&map);
}

/* Trees all round the clearing, as deep as a player at its edge can see in a window of the usual size. */
static void plant_forest(const Place *place, Scene *scene)
{
    /* Few, as the client keeps a picture of each tree at each size. */
    static const float sizes[] = {0.85F, 1, 1, 1.15F};
    Random random = {(uint64_t)place->seed};
    for (int row = -9; row <= 11; row++) {
        for (int column = -11; column <= 11; column++) {
            Vec2 at = {(float)(column * 156 + (row & 1) * 78), (float)(row * 104)};
            at.x += (float)(random_below(&random, 71) - 35);
            at.y += (float)(random_below(&random, 49) - 24);
            /* In the south they stand back, or their crowns would hide the clearing. */
            float remoteness = place_remoteness((Vec2){at.x, at.y > 0 ? fmaxf(at.y - 110, 0) : at.y});
            const char *tree = place->forest[random_below(&random, COUNT_OF(place->forest))];
            SceneTransform transform = scene_transform_at(at);
            transform.scale.x = transform.scale.y = sizes[random_below(&random, COUNT_OF(sizes))];
            if (remoteness > 1.02F && remoteness < 1.8F)
                scene_add(scene, tree, transform);
        }
    }
}

void starter_save_scene(const Place *place, Output *output)
{
    SceneFile file = {0};
    Scene *scene = scene_file_add(&file, place->name);
    for (int i = 0; i < place->placement_count; i++) {
        const Placement *placement = &place->placements[i];
        SceneTransform transform = scene_transform_at(placement->at);
        transform.rotation.y = 360.0F * (float)placement->facing / COMPASS_POINTS;
        scene_add(scene, placement->prefab, transform);
    }
    plant_forest(place, scene);
    Buffer xml = {0};
    output->failed = output->failed || !scene_file_write(&file, SCENE_XML, &xml, &output->error);
    scene_file_free(&file);
    output_save(output, &xml, SCENE_FILE, place->name);
}

void starter_save_index(Output *output)
{
    Index index = {.has_player_code = true, .player_code = ROLE_KNIGHT};
    text_set(index.start, sizeof index.start, places[0].name);
    for (int i = 0; i < PLACE_COUNT; i++) {
        IndexScene scene = {.music = SOUNDS_MUSIC};
        text_set(scene.name, sizeof scene.name, places[i].name);
        snprintf(scene.file, sizeof scene.file, SCENE_FILE, places[i].name);
        array_push(&index.scenes, scene);
    }
    for (int code = 0; code < ROLE_COUNT; code++)
        codes_add(&index.codes[KIND_SPRITE], code);
    for (int code = 0; code < SPELL_PLACEHOLDER; code++)
        codes_add(&index.codes[KIND_MAGIC], code);
    Buffer xml = {0};
    index_write(&index, &xml);
    index_free(&index);
    output_save(output, &xml, INDEX_FILE);
}

void starter_save_rules(Output *output)
{
    static const Spell hotbar[] = {
        {.magic = SPELL_FIREBALL, .damage = 20, .range = 420, .cooldown_ms = 1500},
        {.magic = SPELL_LIGHTNING, .damage = 32, .range = 380, .cooldown_ms = 4000},
        {.magic = SPELL_FROST_NOVA, .damage = 18, .range = 110, .cooldown_ms = 5000, .radius = 110},
        {.magic = SPELL_FRACTAL, .damage = 26, .heal = 20, .range = 340, .cooldown_ms = 9000, .radius = 90},
    };
    Rules rules = rules_default();
    memcpy(rules.hotbar, hotbar, sizeof hotbar);
    rules.spell_count = COUNT_OF(hotbar);
    Buffer xml = {0};
    rules_write(&rules, &xml);
    rules_free(&rules);
    output_save(output, &xml, RULES_FILE);
}
