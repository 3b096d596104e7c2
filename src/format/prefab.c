/* What a prefab means. prefab_xml.c reads and writes it. */
#include "format/prefab.h"

#include "base/text.h"

Prefab prefab_default(const char *name, PrefabKind kind)
{
    Prefab prefab = {
        .kind = kind,
        .actor = {.health = PREFAB_UNSET,
                  .damage = PREFAB_UNSET,
                  .range = PREFAB_UNSET,
                  .cooldown_ms = PREFAB_UNSET,
                  .respawn_ms = PREFAB_UNSET,
                  .aggression = PREFAB_UNSET,
                  .wander = PREFAB_UNSET,
                  .spell = PREFAB_UNSET},
        .portal.area = {.shape = FOOTPRINT_ELLIPSE, .size = {96, 48}},
        .fractal = {.max_depth = 4,
                    .child_scale = 0.5F,
                    .spawn_probability = 0.7F,
                    .max_twist = 20,
                    .max_rotation_speed = 60,
                    .size = 48},
    };
    text_set(prefab.name, sizeof prefab.name, name);
    return prefab;
}

void prefab_free(Prefab *prefab)
{
    ARRAY_EACH (char *, line, &prefab->actor.lines)
        free(*line);
    array_free(&prefab->actor.lines);
    array_free(&prefab->blocks);
}

char *prefab_path(const char *name)
{
    return text_format("Prefab/%s.xml", name);
}

/* The length without a last "(2)" or "(Clone)". */
static size_t without_suffix(const char *name, size_t length)
{
    static const char clone[] = "(Clone)";
    if (length == 0 || name[length - 1] != ')')
        return length;
    size_t digits = length - 1;
    while (digits > 0 && name[digits - 1] >= '0' && name[digits - 1] <= '9')
        digits--;
    if (digits > 0 && digits < length - 1 && name[digits - 1] == '(')
        return digits - 1;
    if (length >= strlen(clone) && memcmp(name + length - strlen(clone), clone, strlen(clone)) == 0)
        return length - strlen(clone);
    return length;
}

size_t prefab_name_length(const char *object_name)
{
    size_t length = strlen(object_name);
    for (;;) {
        while (length > 0 && object_name[length - 1] == ' ')
            length--;
        size_t shorter = without_suffix(object_name, length);
        if (shorter == length || shorter == 0)
            return length;
        length = shorter;
    }
}

Vec2 prefab_anchor(const PrefabPicture *picture, int width, int height)
{
    if (picture->has_anchor)
        return picture->anchor;
    return (Vec2){floorf((float)width / 2), picture->flat ? floorf((float)height / 2) : (float)height};
}

static Rect picture_bounds(const PrefabPicture *picture)
{
    int width = picture->width > 0 ? picture->width : PREFAB_ASSUMED_SIDE;
    int height = picture->height > 0 ? picture->height : PREFAB_ASSUMED_SIDE;
    Vec2 anchor = prefab_anchor(picture, width, height);
    /* A pixel more, for an anchor that is not whole. */
    return (Rect){(int)floorf(-anchor.x), (int)floorf(-anchor.y), width + 1, height + 1};
}

static Rect portal_bounds(const Footprint *area)
{
    enum { ROOM_FOR_LABEL = 96 };
    Vec2 corner = vec2_sub(area->center, vec2_scale(area->size, 0.5F));
    return rect_grow((Rect){(int)corner.x, (int)corner.y, (int)area->size.x, (int)area->size.y},
                     ROOM_FOR_LABEL);
}

/* The longest chain of children, and the corner of the last; then room for the root to stand above the
 * ground. */
static Rect fractal_bounds(const PrefabFractal *fractal)
{
    float size = fractal->size;
    float chain = 0;
    for (int depth = 0; depth < fractal->max_depth; depth++) {
        chain += size * (0.5F + 0.5F * fractal->child_scale);
        size *= fractal->child_scale;
    }
    int reach = (int)ceilf(chain + fractal->size);
    return (Rect){-reach, -2 * reach, 2 * reach, 3 * reach};
}

Rect prefab_bounds(const Prefab *prefab)
{
    Rect bounds = prefab->picture.file[0] ? picture_bounds(&prefab->picture) : (Rect){0};
    if (prefab->kind == PREFAB_PORTAL)
        return rect_union(bounds, portal_bounds(&prefab->portal.area));
    if (prefab->kind == PREFAB_FRACTAL)
        return rect_union(bounds, fractal_bounds(&prefab->fractal));
    return bounds;
}

bool footprint_contains(const Footprint *footprint, Vec2 point)
{
    float across = fabsf(point.x - footprint->center.x) * 2 / footprint->size.x;
    float down = fabsf(point.y - footprint->center.y) * 2 / footprint->size.y;
    switch (footprint->shape) {
    case FOOTPRINT_ELLIPSE:
        return across * across + down * down <= 1;
    case FOOTPRINT_DIAMOND:
        return across + down <= 1;
    default:
        return across <= 1 && down <= 1;
    }
}
