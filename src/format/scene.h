/* Scenes as Unity projects export them: XML, JSON or binary. Errors give the place, but not the file. */
#pragma once

#include "base/array.h"
#include "base/bytes.h"
#include "base/error.h"
#include "base/geometry.h"
#include "base/text.h"

enum {
    SCENE_FILE_LIMIT = 256 << 20,
    SCENE_OBJECT_LIMIT = 1000000, /* in one file */
    SCENE_COUNT_LIMIT = 4096,
    SCENE_NAME_LIMIT = 1024,          /* bytes in the name of a scene or an object */
    SCENE_JSON_VALUE_LIMIT = 4000000, /* JSON is held whole while it is read; an object takes 17 values */
    SCENE_NUMBER_LIMIT = 1000000,     /* either side of zero */
    SCENE_UNIT = 100,                 /* pixels */
};

typedef enum SceneFormat { SCENE_XML, SCENE_JSON, SCENE_BINARY } SceneFormat;

/* What a file of each format is called in a tree, in the order in which they are looked for. */
extern const char *const scene_extensions[3];

typedef struct SceneVector {
    float x, y, z;
} SceneVector;

typedef struct SceneTransform {
    SceneVector position;
    SceneVector rotation; /* Euler degrees: about y, clockwise from north; about z, anticlockwise */
    SceneVector scale;
} SceneTransform;

typedef struct SceneObject {
    uint32_t name; /* use scene_object_name */
    SceneTransform transform;
} SceneObject;

typedef struct Scene {
    char *name; /* "Assets/Town.unity"; may be empty */
    ARRAY(SceneObject) objects;
    Buffer object_names;
} Scene;

/* All zeroes is a file with no scenes. */
typedef struct SceneFile {
    ARRAY(Scene) scenes;
} SceneFile;

/* Tells the format by the content. On failure `file` is left empty. */
bool scene_file_parse(Span bytes, SceneFile *file, Error *error);
/* The same from disk, with errors that name the file. */
bool scene_file_load(const char *path, SceneFile *file, Error *error);
/* Appends to `out`. Binary leaves out scenes with no objects, and fails for a number that does not fit. */
bool scene_file_write(const SceneFile *file, SceneFormat format, Buffer *out, Error *error);
void scene_file_free(SceneFile *file);

/* The scene of exactly that name, added if it is new. Valid until the next is added. */
Scene *scene_file_add(SceneFile *file, const char *name);
/* By whole name, else by short name. NULL if there is none. */
const Scene *scene_file_find(const SceneFile *file, const char *name);

/* "Town" for "Assets/Town.unity". The caller frees it. */
char *scene_short_name(const Scene *scene) ALLOCATES;
void scene_add(Scene *scene, const char *name, SceneTransform transform);

static inline const char *scene_object_name(const Scene *scene, const SceneObject *object)
{
    return (const char *)scene->object_names.data + object->name;
}

/* Unturned and at its own size, at a point of the world in pixels. */
SceneTransform scene_transform_at(Vec2 point);

/* The fewest digits that read back as the same number. */
ShortText scene_number_text(float number);

/* A number in hundredths, as the binary format holds it. */
static inline long scene_hundredths(float number)
{
    return lrint((double)number * 100);
}
