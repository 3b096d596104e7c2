#include "support/scenery.h"

#include "base/log.h"
#include "format/scene.h"

#include <stdio.h>

/* The prefab of each prop is named by its index. */
static bool write_scene(const Prop *props, Buffer *bytes, Error *error)
{
    SceneFile file = {0};
    Scene *scene = scene_file_add(&file, "");
    for (int i = 0; props && props[i].prefab; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d", i);
        scene_add(scene, name, scene_transform_at(props[i].position));
    }
    bool written = scene_file_write(&file, SCENE_XML, bytes, error);
    scene_file_free(&file);
    return written;
}

static TreeResult read_file(void *context, const char *path, size_t limit, Buffer *bytes, Error *error)
{
    (void)limit;
    const Prop *props = context;
    bytes->size = 0;
    if (text_starts_with(path, "Scene/"))
        return write_scene(props, bytes, error) ? TREE_FOUND : TREE_FAILED;
    if (!text_starts_with(path, "Prefab/")) {
        error_write(error, "%s: no such file", path);
        return TREE_MISSING;
    }
    buffer_printf(bytes, "<Prefab>%s</Prefab>", props[strtol(path + strlen("Prefab/"), NULL, 10)].prefab);
    return TREE_FOUND;
}

const Stage *scenery_stage(const char *name, const Prop *props)
{
    Error error;
    const Stage *stage = stage_load(&(Tree){.read = read_file, .context = (void *)props}, name, &error);
    if (!stage) {
        log_error("%s", error.text);
        abort();
    }
    return stage;
}
