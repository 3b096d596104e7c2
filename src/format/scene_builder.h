/* What the readers of the three scene formats share: the checks and the limits. */
#pragma once

#include "format/scene.h"

typedef struct SceneSlot SceneSlot;

typedef struct SceneBuilder {
    SceneFile *file;
    Scene *scene; /* receives the objects */
    SceneSlot *slots;
    size_t object_count;
} SceneBuilder;

/* Leaves the file alone. */
void scene_builder_free(SceneBuilder *builder);

/* Objects now go to the scene of that name. */
bool scene_builder_enter(SceneBuilder *builder, Span name, Error *error);
/* An object at the origin, at its own size, valid until the next is added. */
SceneTransform *scene_builder_add(SceneBuilder *builder, Span name, Error *error);
bool scene_builder_number(const char *text, float *number, Error *error);

enum { SCENE_PARTS = 3, SCENE_AXES = 3 };

/* "position", "rotation" and "scale", in the order in which every format has them. */
extern const char *const scene_part_names[SCENE_PARTS];
extern const char *const scene_axis_names[SCENE_AXES];

static inline float *scene_transform_number(SceneTransform *transform, int part, int axis)
{
    SceneVector *vector = part == 0   ? &transform->position
                          : part == 1 ? &transform->rotation
                                      : &transform->scale;
    return axis == 0 ? &vector->x : axis == 1 ? &vector->y : &vector->z;
}

bool scene_xml_read(Span bytes, SceneBuilder *builder, Error *error);
bool scene_json_read(Span bytes, SceneBuilder *builder, Error *error);
bool scene_binary_read(Span bytes, SceneBuilder *builder, Error *error);

void scene_xml_write(const SceneFile *file, Buffer *out);
void scene_json_write(const SceneFile *file, Buffer *out);
bool scene_binary_write(const SceneFile *file, Buffer *out, Error *error);
