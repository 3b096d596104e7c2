#include "art/places.h"

#include "art/light.h"

static const Patch village_patches[] = {
    {COVER_COBBLES, {-50, -5}, {50, -5}, 205},   {COVER_COBBLES, {-300, 235}, {-300, 235}, 84},
    {COVER_EARTH, {-50, -5}, {50, -5}, 212},     {COVER_EARTH, {-200, -10}, {-350, -30}, 52},
    {COVER_EARTH, {200, -10}, {360, -35}, 62},   {COVER_EARTH, {-20, -100}, {-50, -190}, 40},
    {COVER_EARTH, {-50, -190}, {-20, -275}, 38}, {COVER_EARTH, {200, 30}, {430, 70}, 44},
    {COVER_EARTH, {430, 70}, {620, 30}, 42},     {COVER_EARTH, {620, 30}, {715, -70}, 42},
    {COVER_EARTH, {715, -70}, {720, -160}, 58},  {COVER_EARTH, {-130, 90}, {-290, 225}, 34},
    {COVER_EARTH, {-230, 40}, {-480, 110}, 36},  {COVER_EARTH, {-480, 110}, {-640, 260}, 34},
    {COVER_EARTH, {-640, 260}, {-730, 240}, 38}, {COVER_EARTH, {20, 100}, {50, 230}, 38},
    {COVER_EARTH, {50, 230}, {0, 400}, 30},      {COVER_WATER, {340, 275}, {450, 300}, 118},
    {COVER_WATER, {470, 290}, {560, 250}, 84},
};

static const Placement village_placements[] = {
    {"Start", {10, 62}, 4},      {"Arrival", {716, -90}, 4}, {"GateTo" WOOD_NAME, {720, -165}},
    {"Baker", {118, -88}, 5},    {"Smith", {352, -22}, 5},   {"Sage", {-186, 248}, 5},
    {"Warden", {625, -110}, 3},  {"Fractal", {-300, 235}},   {"Well", {-60, -30}},
    {"Inn", {-420, -95}},        {"Smithy", {440, -105}},    {"Cottage", {45, -335}},
    {"Cottage", {-690, 170}},    {"Stall", {195, -128}},     {"Anvil", {305, -14}},
    {"Barrels", {-250, -118}},   {"Barrels", {560, -42}},    {"Lamp", {-215, 70}},
    {"Lamp", {205, 92}},         {"Lamp", {-125, -135}},     {"Lamp", {770, -40}},
    {"Fence", {-250, -250}},     {"Fence", {-154, -250}},    {"Fence", {232, -262}},
    {"Fence", {328, -262}},      {"Fence", {-170, 345}},     {"Fence", {-74, 345}},
    {"Fence", {108, 345}},       {"Fence", {-266, 345}},     {"Maple", {-215, -330}},
    {"Oak", {330, -350}},        {"Oak", {-640, -170}},      {"Maple", {665, 215}},
    {"Oak", {-480, 400}},        {"Maple", {230, 470}},      {"Pine", {590, -300}},
    {"Pine", {-480, -350}},      {"Bush", {-545, -10}},      {"Bush", {-70, 195}},
    {"Bush", {150, 200}},        {"Bush", {165, -262}},      {"Bush", {-420, 215}},
    {"Bush", {540, 135}},        {"Bush", {-330, 350}},      {"Reeds", {232, 262}},
    {"Reeds", {262, 318}},       {"Reeds", {470, 215}},      {"Reeds", {600, 296}},
    {"Boulder", {365, 190}},     {"Log", {520, 410}},        {"Toadstools", {-590, -140}},
    {"Toadstools", {-430, 415}},
};

static const Patch wood_patches[] = {
    {COVER_EARTH, {-640, -190}, {-630, -110}, 58}, {COVER_EARTH, {-630, -110}, {-480, -10}, 36},
    {COVER_EARTH, {-480, -10}, {-230, 10}, 34},    {COVER_EARTH, {-230, 10}, {0, -50}, 36},
    {COVER_EARTH, {0, -50}, {230, -100}, 32},      {COVER_EARTH, {230, -100}, {440, -210}, 34},
    {COVER_EARTH, {470, -235}, {570, -225}, 150},  {COVER_EARTH, {-20, -45}, {120, 110}, 28},
    {COVER_EARTH, {120, 110}, {360, 240}, 30},     {COVER_COBBLES, {470, 270}, {540, 270}, 165},
    {COVER_WATER, {-500, 270}, {-340, 250}, 135},  {COVER_WATER, {-330, 270}, {-240, 330}, 90},
};

static const Placement wood_placements[] = {
    {"Start", {-560, -60}, 3},    {"Arrival", {-636, -115}, 4}, {"GateTo" VILLAGE_NAME, {-640, -190}},
    {"Slime", {-470, 105}, 1},    {"Slime", {-300, 95}, 5},     {"Slime", {-150, 170}, 6},
    {"Slime", {-690, 160}, 3},    {"Wolf", {-130, -310}, 3},    {"Wolf", {20, -360}, 5},
    {"Wolf", {60, 390}, 7},       {"Goblin", {440, -215}, 2},   {"Goblin", {600, -195}, 6},
    {"Goblin", {540, -130}, 5},   {"Skeleton", {420, 300}, 7},  {"Skeleton", {600, 310}, 5},
    {"Fractal", {505, 255}},      {"Pillar", {360, 190}},       {"Pillar", {505, 165}},
    {"Pillar", {655, 200}},       {"Pillar", {690, 330}},       {"Pillar", {340, 345}},
    {"Grave", {750, 170}},        {"Grave", {790, 240}},        {"Grave", {250, 300}},
    {"Tent", {450, -315}},        {"Tent", {640, -290}},        {"Campfire", {525, -210}},
    {"Barrels", {715, -215}},     {"Log", {380, -120}},         {"Log", {-250, -90}},
    {"Boulder", {-60, -400}},     {"Boulder", {-230, -350}},    {"Boulder", {190, 10}},
    {"Boulder", {-660, 290}},     {"Boulder", {-760, -60}},     {"Oak", {-400, -130}},
    {"Pine", {-330, -270}},       {"Pine", {-470, -330}},       {"Pine", {200, -250}},
    {"Oak", {130, -160}},         {"Maple", {-25, 262}},        {"Pine", {420, 30}},
    {"Oak", {680, 20}},           {"Pine", {-90, 440}},         {"Pine", {190, 450}},
    {"Bush", {-520, -150}},       {"Bush", {-130, -90}},        {"Bush", {530, 20}},
    {"Bush", {90, 230}},          {"Reeds", {-610, 235}},       {"Reeds", {-400, 178}},
    {"Reeds", {-215, 265}},       {"Reeds", {-440, 345}},       {"Reeds", {-165, 340}},
    {"Toadstools", {-355, -105}}, {"Toadstools", {12, 284}},    {"Toadstools", {240, -225}},
    {"Toadstools", {-740, 60}},   {"Lamp", {-745, -150}},
};

const Place places[PLACE_COUNT] = {
    {VILLAGE_NAME,
     1,
     0x4a7434,
     0x8ca448,
     0x223a24,
     {"Oak", "Oak", "Pine", "Maple"},
     village_patches,
     COUNT_OF(village_patches),
     village_placements,
     COUNT_OF(village_placements)},
    {WOOD_NAME,
     2,
     0x345c38,
     0x708c44,
     0x182c24,
     {"Pine", "Pine", "Pine", "Oak"},
     wood_patches,
     COUNT_OF(wood_patches),
     wood_placements,
     COUNT_OF(wood_placements)},
};

float place_remoteness(Vec2 point)
{
    /* Between an oval and the map's rectangle. */
    float x = point.x * point.x / (860 * 860);
    float y = point.y * point.y / (490 * 490);
    return sqrtf(0.35F * (x + y) + 0.65F * sqrtf(x * x + y * y));
}

void place_distances(const Place *place, Vec2 point, float distances[COVER_COUNT])
{
    for (int cover = 0; cover < COVER_COUNT; cover++)
        distances[cover] = 1000;
    for (const Patch *patch = place->patches; patch < place->patches + place->patch_count; patch++) {
        Vec3 along = {patch->to.x - patch->from.x, (patch->to.y - patch->from.y) / GROUND_SQUASH, 0};
        Vec3 offset = {point.x - patch->from.x, (point.y - patch->from.y) / GROUND_SQUASH, 0};
        float t = vec3_dot(offset, along) / (vec3_dot(along, along) + 1e-3F);
        float distance = vec3_length(vec3_step(offset, along, -CLAMP(t, 0, 1))) - patch->radius;
        distances[patch->cover] = MIN_OF(distances[patch->cover], distance);
    }
}
