#include "format/stage_cast.h"

#include "base/table.h"
#include "format/stage_place.h"

/* The objects that share a name. */
typedef struct Role {
    char *name;
    const Prefab *prefab; /* NULL where there is none */
    Rect bounds;
    UT_hash_handle hh;
} Role;

typedef struct Cast {
    Role *roles;
    const Role **role_of_object;
} Cast;

static void free_role(Role *role)
{
    free(role->name);
    free(role);
}

static void cast_free(Cast *cast)
{
    TABLE_FREE(Role, cast->roles, free_role);
    free(cast->role_of_object);
}

static Role *add_role(Cast *cast, Span name)
{
    Role *role = NEW(Role);
    role->name = text_from_span(name);
    HASH_ADD_KEYPTR(hh, cast->roles, role->name, name.size, role);
    return role;
}

static bool collect_roles(Cast *cast, const Scene *scene, Error *error)
{
    cast->role_of_object = NEW_ARRAY(const Role *, scene->objects.count);
    for (size_t i = 0; i < scene->objects.count; i++) {
        const char *name = scene_object_name(scene, &scene->objects.items[i]);
        size_t length = prefab_name_length(name);
        Role *role;
        HASH_FIND(hh, cast->roles, name, length, role);
        if (!role && HASH_COUNT(cast->roles) == STAGE_PREFAB_LIMIT)
            return error_set(error, "its objects name more than %d prefabs", STAGE_PREFAB_LIMIT);
        cast->role_of_object[i] = role ? role : add_role(cast, (Span){(const uint8_t *)name, length});
    }
    return true;
}

static void expect_prefabs(const Cast *cast, const Tree *tree)
{
    for (const Role *role = cast->roles; role; role = role->hh.next) {
        char *path = prefab_path(role->name);
        if (index_name_is_valid(role->name))
            tree_expect(tree, path, PREFAB_FILE_LIMIT);
        free(path);
    }
}

static bool load_prefabs(Cast *cast, const Tree *tree, Stage *stage, Error *error)
{
    for (Role *role = cast->roles; role; role = role->hh.next) {
        Prefab prefab;
        TreeResult result =
            index_name_is_valid(role->name) ? prefab_load(tree, role->name, &prefab, error) : TREE_MISSING;
        if (result == TREE_FAILED)
            return false;
        if (result == TREE_MISSING) {
            array_push(&stage->unknown, text_copy(role->name));
            continue;
        }
        array_push(&stage->prefabs, memory_copy(&prefab, sizeof prefab));
        role->prefab = *array_last(&stage->prefabs);
        role->bounds = prefab_bounds(&prefab);
    }
    return true;
}

bool stage_cast(Stage *stage, const Tree *tree, const StageSource *source, Error *error)
{
    const Scene *scene = source->scene;
    Cast cast = {0};
    bool ok = collect_roles(&cast, scene, error) || error_prefix(error, "%s", source->entry.file);
    if (ok) {
        expect_prefabs(&cast, tree);
        ok = load_prefabs(&cast, tree, stage, error);
    }
    array_reserve(&stage->objects, scene->objects.count);
    for (size_t i = 0; ok && i < scene->objects.count; i++) {
        const Role *role = cast.role_of_object[i];
        if (role->prefab)
            array_push(&stage->objects,
                       stage_place(role->prefab, role->bounds, &scene->objects.items[i].transform));
    }
    cast_free(&cast);
    return ok;
}
