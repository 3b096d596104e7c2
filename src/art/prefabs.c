#include "art/prefabs.h"

#include "art/cast.h"
#include "art/fixtures.h"
#include "art/houses.h"
#include "art/nature.h"
#include "art/palette.h"
#include "art/places.h"
#include "art/render.h"
#include "art/spells.h"
#include "base/text.h"
#include "format/prefab.h"

#include <stdio.h>

typedef struct Prop {
    const char *name;
    void (*model)(Pen pen, Random *random);
    int colors;
    Footprint blocks[2]; /* those that have a size */
} Prop;

#define OVAL(width, height)        \
    {                              \
        FOOTPRINT_ELLIPSE, {0, 0}, \
        {                          \
            width, height          \
        }                          \
    }
/* A house's oblong plan is two squares that overlap. */
#define PLAN(x, y)                 \
    {                              \
        FOOTPRINT_DIAMOND, {x, y}, \
        {                          \
            232, 134               \
        }                          \
    }

static const Prop props[] = {
    {"Oak", nature_oak, 48, {OVAL(48, 28)}},
    {"Maple", nature_maple, 48, {OVAL(44, 26)}},
    {"Pine", nature_pine, 40, {OVAL(40, 24)}},
    {"Bush", nature_bush, 40, {OVAL(64, 32)}},
    {"Boulder", nature_boulder, 40, {OVAL(88, 44)}},
    {"Log", nature_log, 40, {OVAL(100, 34)}},
    {"Toadstools", nature_toadstools, 32},
    {"Reeds", nature_reeds, 32},
    {"Cottage", houses_cottage, 112, {PLAN(-18, -10), PLAN(18, 10)}},
    {"Inn", houses_inn, 112, {PLAN(18, -10), PLAN(-18, 10)}},
    {"Smithy", houses_smithy, 112, {PLAN(-18, -10), PLAN(18, 10)}},
    {"Well", fixtures_well, 64, {OVAL(80, 48)}},
    {"Fence", fixtures_fence, 24, {{FOOTPRINT_BOX, {0, 0}, {98, 18}}}},
    {"Lamp", fixtures_lamp, 48, {OVAL(22, 16)}},
    {"Barrels", fixtures_barrels, 40, {OVAL(80, 44)}},
    {"Stall", fixtures_stall, 72, {{FOOTPRINT_BOX, {0, 0}, {122, 42}}}},
    {"Anvil", fixtures_anvil, 40, {OVAL(40, 24)}},
    {"Tent", fixtures_tent, 40, {OVAL(126, 72)}},
    {"Campfire", fixtures_campfire, 64, {OVAL(62, 36)}},
    {"Pillar", fixtures_pillar, 32, {OVAL(52, 30)}},
    {"Grave", fixtures_grave, 32, {OVAL(32, 18)}},
};

static const Prop waygate = {"Waygate",
                             fixtures_waygate,
                             112,
                             {{FOOTPRINT_BOX, {-48, -10}, {30, 20}}, {FOOTPRINT_BOX, {48, -10}, {30, 20}}}};

typedef struct Villager {
    const char *name;
    Role role;
    const char *lines[3];
} Villager;

static const Villager villagers[] = {
    {"Baker",
     ROLE_BAKER,
     {"Welcome to " VILLAGE_NAME "! The bread is still warm.",
      "More travellers every day. Drop a folder into Sprite/ and here comes another.",
      "If you are going through the gate, mind the wolves."}},
    {"Smith",
     ROLE_SMITH,
     {"Get close before you swing. A blow lands when the arm comes down.",
      "Goblins have camped in the east of the wood. They have my good tongs.",
      "Hurt? Stay out of trouble for a while and you will mend."}},
    {"Sage",
     ROLE_MAGE,
     {"Each of its buds tries to put out five more. I have lost count twice.",
      "You know four spells: fire, lightning, frost, and a cutting of this very plant.",
      "The frost spreads all round you. Save it for a crowd."}},
    {"Warden",
     ROLE_RANGER,
     {"This gate leads to the " WOOD_NAME ". Just walk into the light.",
      "Slimes only fight back. Everything else in there starts it.",
      "Leave the old ruin until last. Its owners never moved out."}},
};

typedef struct Monster {
    const char *name;
    Role role;
    int health, damage, aggression;
} Monster;

static const Monster monsters[] = {
    {"Slime", ROLE_SLIME, 28, 3, 0},
    {"Wolf", ROLE_WOLF, 42, 5, 190},
    {"Goblin", ROLE_GOBLIN, 50, 6, 170},
    {"Skeleton", ROLE_SKELETON, 80, 9, 150},
};

/* Frees the prefab. */
static void save(Prefab *prefab, Output *output, const char *folder)
{
    Buffer xml = {0};
    prefab_write(prefab, &xml);
    output_save(output, &xml, "%s/%s.xml", folder, prefab->name);
    prefab_free(prefab);
}

static PrefabPicture save_picture(const Prop *prop, Output *output, const char *folder)
{
    Mesh mesh = {0};
    prop->model(pen_on(&mesh), &(Random){1});
    Cutout cutout = render_mesh(&mesh, &(RenderDesc){.softness = 2, .outline = 0.35F, .shadow_length = 0.7F});
    mesh_free(&mesh);
    palette_reduce(&cutout, 1, prop->colors);
    cutout_reframe(&cutout, cutout_visible_area(&cutout));

    PrefabPicture picture = {
        .width = cutout.image.width,
        .height = cutout.image.height,
        .has_anchor = true,
        .anchor = {(float)cutout.anchor_x, (float)cutout.anchor_y},
    };
    snprintf(picture.file, sizeof picture.file, "%s/%s.png", folder, prop->name);
    Buffer png = {0};
    image_encode_png(&cutout.image, &png);
    image_free(&cutout.image);
    output_save(output, &png, "%s", picture.file);
    return picture;
}

static void add_blocks(Prefab *prefab, const Prop *prop)
{
    for (size_t i = 0; i < COUNT_OF(prop->blocks) && prop->blocks[i].size.x > 0; i++)
        array_push(&prefab->blocks, prop->blocks[i]);
}

/* The gate that leads to each place, and the spot where it sets one down. */
static void save_ways(Output *output, const char *folder)
{
    PrefabPicture picture = save_picture(&waygate, output, folder);
    for (int i = 0; i < PLACE_COUNT; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "GateTo%s", places[i].name);
        Prefab gate = prefab_default(name, PREFAB_PORTAL);
        gate.picture = picture;
        gate.portal.area = (Footprint){FOOTPRINT_ELLIPSE, {0, -6}, {76, 44}};
        text_set(gate.portal.scene, sizeof gate.portal.scene, places[i].name);
        text_set(gate.portal.label, sizeof gate.portal.label, places[i].name);
        text_set(gate.portal.arrival, sizeof gate.portal.arrival, "Gate");
        add_blocks(&gate, &waygate);
        save(&gate, output, folder);
    }
    Prefab start = prefab_default("Start", PREFAB_START);
    save(&start, output, folder);
    Prefab arrival = prefab_default("Arrival", PREFAB_START);
    text_set(arrival.start, sizeof arrival.start, "Gate");
    save(&arrival, output, folder);
}

static void save_actors(Output *output, const char *folder)
{
    for (const Villager *villager = villagers; villager < villagers + COUNT_OF(villagers); villager++) {
        Prefab prefab = prefab_default(villager->name, PREFAB_NPC);
        prefab.actor.code = (int)villager->role;
        text_set(prefab.actor.name, sizeof prefab.actor.name, villager->name);
        for (size_t i = 0; i < COUNT_OF(villager->lines); i++)
            array_push(&prefab.actor.lines, text_copy(villager->lines[i]));
        save(&prefab, output, folder);
    }
    for (const Monster *monster = monsters; monster < monsters + COUNT_OF(monsters); monster++) {
        Prefab prefab = prefab_default(monster->name, PREFAB_MONSTER);
        prefab.actor.code = (int)monster->role;
        prefab.actor.health = monster->health;
        prefab.actor.damage = monster->damage;
        prefab.actor.aggression = monster->aggression;
        save(&prefab, output, folder);
    }
}

static void save_fractals(Output *output, const char *folder)
{
    Prefab prop = prefab_default("Fractal", PREFAB_FRACTAL);
    prop.fractal = (PrefabFractal){.max_depth = 3,
                                   .child_scale = 0.5F,
                                   .spawn_probability = 1,
                                   .max_twist = 10,
                                   .max_rotation_speed = 28,
                                   .size = 54,
                                   .seed = 1};
    array_push(&prop.blocks, (Footprint)OVAL(72, 42));
    save(&prop, output, folder);
    Prefab spell = prefab_default(SPELL_FRACTAL_PREFAB, PREFAB_FRACTAL);
    spell.fractal = (PrefabFractal){.max_depth = 3,
                                    .child_scale = 0.55F,
                                    .spawn_probability = 0.9F,
                                    .max_twist = 25,
                                    .max_rotation_speed = 160,
                                    .size = 38};
    save(&spell, output, folder);
}

void prefabs_save(Output *output, const char *folder)
{
    for (const Prop *prop = props; prop < props + COUNT_OF(props); prop++) {
        Prefab prefab = prefab_default(prop->name, PREFAB_PICTURE);
        prefab.picture = save_picture(prop, output, folder);
        add_blocks(&prefab, prop);
        save(&prefab, output, folder);
    }
    save_ways(output, folder);
    save_actors(output, folder);
    save_fractals(output, folder);
}
