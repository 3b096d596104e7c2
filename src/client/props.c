#include "client/props.h"

#include "client/fractal.h"
#include "client/marks.h"

enum { FADE_MS = 180 };

#define SEE_THROUGH 0.45F

typedef struct Prop {
    const StageObject *object;
    const Picture *picture; /* may be NULL */
    float opacity;
    Fractal *fractal; /* grown from when it came into view */
    double appeared_ms;
} Prop;

typedef ARRAY(Prop) PropList;

struct Props {
    const Stage *stage;
    StageObjects found;
    PropList shown, before; /* of this frame and the last, in the scene's order */
    double now_ms, step_ms;
};

Props *props_create(void)
{
    return NEW(Props);
}

static void clear_list(PropList *list)
{
    ARRAY_EACH (Prop, prop, list)
        fractal_destroy(prop->fractal);
    list->count = 0;
}

void props_destroy(Props *props)
{
    clear_list(&props->shown);
    array_free(&props->shown);
    array_free(&props->before);
    array_free(&props->found);
    stage_release(props->stage);
    free(props);
}

static int compare_addresses(const void *a, const void *b)
{
    const StageObject *first = *(const StageObject *const *)a, *second = *(const StageObject *const *)b;
    return (first > second) - (first < second);
}

Still props_picture(Stills *stills, const StageObject *object, Priority priority)
{
    const PrefabPicture *picture = &object->prefab->picture;
    if (!picture->file[0])
        return (Still){.progress = ASSET_READY};
    return stills_show(stills, &(StillRequest){.path = picture->file,
                                               .prefab = picture,
                                               .scale = object->scale,
                                               .turn = object->turn,
                                               .priority = priority});
}

/* Takes what is remembered of the object out of the last frame's list, which `*cursor` walks in step. */
static Prop carry_over(Props *props, const StageObject *object, size_t *cursor)
{
    PropList *before = &props->before;
    while (*cursor < before->count && before->items[*cursor].object < object)
        ++*cursor;
    if (*cursor == before->count || before->items[*cursor].object != object)
        return (Prop){.object = object, .opacity = 1};
    Prop prop = before->items[*cursor];
    before->items[*cursor].fractal = NULL;
    return prop;
}

static float fractal_scale(const StageObject *object)
{
    return fminf(fabsf(object->scale.x), fabsf(object->scale.y));
}

static void grow_fractals(Props *props)
{
    FractalBudget budget = {0};
    ARRAY_EACH (const Prop, prop, &props->shown)
        fractal_budget_hold(&budget, prop->fractal, fractal_scale(prop->object));
    ARRAY_EACH (Prop, prop, &props->shown) {
        const StageObject *object = prop->object;
        if (prop->fractal || object->prefab->kind != PREFAB_FRACTAL)
            continue;
        /* Its place tells it from others of the same prefab, and is the same for every player. */
        uint64_t place =
            (uint64_t)(uint32_t)(int)object->position.x << 32 | (uint32_t)(int)object->position.y;
        const PrefabFractal *desc = &object->prefab->fractal;
        prop->fractal =
            fractal_budget_grow(&budget, desc, place ^ (uint64_t)desc->seed, fractal_scale(object));
        prop->appeared_ms = props->now_ms;
    }
}

void props_gather(Props *props, Canvas *canvas)
{
    if (canvas->stage != props->stage) {
        clear_list(&props->shown);
        stage_release(props->stage);
        props->stage = stage_retain(canvas->stage);
    }
    props->step_ms = canvas->now_ms - props->now_ms;
    props->now_ms = canvas->now_ms;
    if (!props->stage)
        return;
    PropList spare = props->before;
    props->before = props->shown;
    props->shown = spare;

    stage_find(props->stage, canvas->view, &props->found);
    array_sort(&props->found, compare_addresses);
    size_t cursor = 0;
    ARRAY_EACH (const StageObject *, object, &props->found) {
        Prop prop = carry_over(props, *object, &cursor);
        Still still = props_picture(canvas->resources->stills, *object, PRIORITY_VIEW);
        prop.picture = still.picture;
        array_push(&props->shown, prop);
        if (still.progress == ASSET_COMING)
            canvas->waiting_for = "a prop";
    }
    clear_list(&props->before);
    grow_fractals(props);
}

void props_draw_flat(const Props *props, const Canvas *canvas)
{
    ARRAY_EACH (const Prop, prop, &props->shown) {
        const Prefab *prefab = prop->object->prefab;
        Pixel at = canvas_place(canvas, prop->object->position);
        if (prefab->picture.flat)
            draw_picture(canvas->list, prop->picture, at.x, at.y, DRAW_PLAIN);
    }
    ARRAY_EACH (const Prop, prop, &props->shown)
        if (prop->object->prefab->kind == PREFAB_PORTAL && !prop->object->prefab->picture.file[0])
            marks_draw_portal(canvas, prop->object);
}

/* Grass at the ankles hides nobody: it takes the chest or the head. */
static bool hides(const Picture *picture, Pixel at, const Figure *player)
{
    static const float heights[] = {0.5F, 0.8F};
    enum { HALF_BODY = 6, SOLID = 160 };
    if (!player || at.y <= player->y)
        return false;
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        int y = player->y - (int)(heights[i] * (float)player->height) - at.y;
        for (int x = player->x - at.x - HALF_BODY; x <= player->x - at.x + HALF_BODY; x += HALF_BODY)
            if (picture_alpha_at(picture, x, y) >= SOLID)
                return true;
    }
    return false;
}

static void draw_fractal(const Prop *prop, const Canvas *canvas, Pixel at)
{
    fractal_draw(prop->fractal, canvas->list, canvas->resources->textures, (Vec2){(float)at.x, (float)at.y},
                 fractal_scale(prop->object), canvas->now_ms - prop->appeared_ms);
}

void props_draw_standing(Props *props, const Canvas *canvas, const Figure *player)
{
    float fade = (1 - SEE_THROUGH) * (float)(props->step_ms / FADE_MS);
    ARRAY_EACH (Prop, prop, &props->shown) {
        const Prefab *prefab = prop->object->prefab;
        Pixel at = canvas_place(canvas, prop->object->position);
        draw_at_depth(canvas->list, at.y);
        if (prop->picture && !prefab->picture.flat) {
            float opacity = prop->opacity + (hides(prop->picture, at, player) ? -fade : fade);
            prop->opacity = CLAMP(opacity, SEE_THROUGH, 1);
            draw_picture(canvas->list, prop->picture, at.x, at.y, tint_faded(DRAW_PLAIN, prop->opacity));
        }
        if (prop->fractal)
            draw_fractal(prop, canvas, at);
    }
}
