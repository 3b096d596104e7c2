#include "client/ahead.h"

#include "base/text.h"
#include "client/ground.h"
#include "client/props.h"

enum { MARGIN = 192, LEAD = 384, PORTAL_REACH = 400 };

struct Ahead {
    StageObjects found;

    /* Finding open ground to arrive on is a search, so its answer is kept. The stage is retained. */
    const Stage *beyond;
    char arrival_name[NAME_SIZE];
    Vec2 arrival;
};

Ahead *ahead_create(void)
{
    return NEW(Ahead);
}

void ahead_destroy(Ahead *ahead)
{
    array_free(&ahead->found);
    stage_release(ahead->beyond);
    free(ahead);
}

/* Of `area`, all that is not in `seen`. */
static void fetch(Ahead *ahead, Stills *stills, const Stage *stage, Rect area, Rect seen, Priority priority)
{
    if (stage->map)
        ground_fetch(stills, stage->map, area, priority);
    stage_find(stage, area, &ahead->found);
    ARRAY_EACH (const StageObject *, object, &ahead->found) {
        if (!rect_overlaps((*object)->bounds, seen))
            props_picture(stills, *object, priority);
    }
}

static const PrefabPortal *nearest_portal(const StageObjects *objects, Vec2 player)
{
    const PrefabPortal *nearest = NULL;
    float least = PORTAL_REACH;
    ARRAY_EACH (const StageObject *const, found, objects) {
        const StageObject *object = *found;
        if (object->prefab->kind != PREFAB_PORTAL)
            continue;
        float distance =
            vec2_distance(object->position, player) - vec2_length(object->prefab->portal.area.size) / 2;
        if (distance < least) {
            least = distance;
            nearest = &object->prefab->portal;
        }
    }
    return nearest;
}

static void fetch_beyond(Ahead *ahead, const Canvas *canvas, const PrefabPortal *portal)
{
    const Stage *stage = portal ? stages_get(canvas->resources->stages, portal->scene).stage : NULL;
    if (stage != ahead->beyond || (stage && !text_equal(ahead->arrival_name, portal->arrival))) {
        stage_release(ahead->beyond);
        ahead->beyond = stage_retain(stage);
        if (!stage)
            return;
        text_set(ahead->arrival_name, sizeof ahead->arrival_name, portal->arrival);
        ahead->arrival = stage_start(stage, portal->arrival).position;
    }
    Rect view = canvas->view;
    view.x = (int)ahead->arrival.x - view.width / 2;
    view.y = (int)ahead->arrival.y - view.height / 2;
    if (stage)
        fetch(ahead, canvas->resources->stills, stage, view, (Rect){0}, PRIORITY_BACKGROUND);
}

void ahead_fetch(Ahead *ahead, const Canvas *canvas, Vec2 heading)
{
    if (!canvas->stage)
        return;
    Rect around = rect_grow(canvas->view, MARGIN), further = around;
    further.x += (int)(heading.x * LEAD);
    further.y += (int)(heading.y * LEAD);
    fetch(ahead, canvas->resources->stills, canvas->stage, rect_union(around, further), canvas->view,
          PRIORITY_NEAR);
    fetch_beyond(ahead, canvas, nearest_portal(&ahead->found, canvas_center(canvas)));
}
