#include "server/scatter.h"

#include "base/log.h"
#include "base/random.h"
#include "base/text.h"
#include "format/stage.h"

enum { ENDLESS_SIDE = 4000, TRIES = 1000 };

typedef struct Field {
    const Stage *stage;
    Vec2 corner, size;
} Field;

struct Scatter {
    ARRAY(Field) fields;
    float area;
    Random random;
};

static void add_field(Scatter *scatter, const Stage *stage)
{
    Field field = {stage, .size = {ENDLESS_SIDE, ENDLESS_SIDE}};
    field.corner = vec2_sub(stage_start(stage, NULL).position, vec2_scale(field.size, 0.5F));
    if (stage->map) {
        Rect area = stage->map->area;
        field = (Field){stage, {(float)area.x, (float)area.y}, {(float)area.width, (float)area.height}};
    }
    array_push(&scatter->fields, field);
    scatter->area += field.size.x * field.size.y;
}

Scatter *scatter_create(const char *folder, uint64_t seed)
{
    Scatter *scatter = NEW(Scatter);
    scatter->random = (Random){seed};
    Tree tree = tree_of_folder(folder);
    Index index;
    Error error;
    if (!index_load(&tree, &index, &error))
        log_warning("%s", error.text);
    ARRAY_EACH (const IndexScene, scene, &index.scenes) {
        const Stage *stage = stage_load_listed(&tree, &index, scene->name, &error);
        if (stage)
            add_field(scatter, stage);
        else
            log_warning("%s", error.text);
    }
    index_free(&index);
    return scatter;
}

void scatter_destroy(Scatter *scatter)
{
    if (!scatter)
        return;
    ARRAY_EACH (Field, field, &scatter->fields)
        stage_release(field->stage);
    array_free(&scatter->fields);
    free(scatter);
}

static const Field *pick_field(Scatter *scatter)
{
    float left = random_between(&scatter->random, 0, scatter->area);
    const Field *field = scatter->fields.items;
    while (field < array_last(&scatter->fields) && (left -= field->size.x * field->size.y) > 0)
        field++;
    return field;
}

void scatter_place(Scatter *scatter, Profile *profile)
{
    for (int i = 0; i < TRIES && scatter->fields.count > 0; i++) {
        const Field *field = pick_field(scatter);
        Vec2 point = {field->corner.x + random_between(&scatter->random, 0, field->size.x),
                      field->corner.y + random_between(&scatter->random, 0, field->size.y)};
        if (walk_grid_is_open(&field->stage->walk, point)) {
            text_set(profile->scene, sizeof profile->scene, field->stage->name);
            profile->has_position = true;
            profile->position = point;
            return;
        }
    }
}
