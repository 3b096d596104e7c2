#include "client/extras.h"

#include "base/random.h"

enum {
    EDGE = 12,           /* a crowd's feet keep this far inside the view */
    HEADROOM = 56,       /* and this far below its top */
    JUMP = 400,          /* a camera that moves this far in a frame has changed scene */
    PERSONAL_SPACE = 70, /* strollers do not stop this near the player */
    PLACE_TRIES = 8,
    HEALTH = 100,
};

typedef enum Role { ROLE_FIXED, ROLE_CROWD, ROLE_STROLLER } Role;

typedef struct Extra {
    Vec2 position; /* until it is placed, from the view's centre */
    Vec2 velocity; /* pixels a millisecond */
    double began_ms, until_ms;
    int code;
    uint8_t role, state, compass, health;
} Extra;

struct Extras {
    ARRAY(Extra) all;
    size_t placed; /* those from here on are new */
    Random random;
    Vec2 center;
    double now_ms;
};

Extras *extras_create(uint64_t seed)
{
    Extras *extras = NEW(Extras);
    extras->random.state = seed;
    return extras;
}

void extras_destroy(Extras *extras)
{
    array_free(&extras->all);
    free(extras);
}

static bool has_room(const Extras *extras, int count, Error *error)
{
    return extras->all.count + (size_t)count <= EXTRAS_LIMIT ||
           error_set(error, "that would be more than %d extras", EXTRAS_LIMIT);
}

bool extras_spawn(Extras *extras, int code, Vec2 offset, SpriteState state, int compass, Error *error)
{
    if (!has_room(extras, 1, error))
        return false;
    array_push(&extras->all, (Extra){.position = offset,
                                     .until_ms = INFINITY,
                                     .code = code,
                                     .role = ROLE_FIXED,
                                     .state = (uint8_t)state,
                                     .compass = (uint8_t)compass});
    return true;
}

bool extras_add_crowd(Extras *extras, int count, const Codes *codes, Error *error)
{
    if (codes->count == 0)
        return error_set(error, "a crowd needs at least one code");
    if (!has_room(extras, count, error))
        return false;
    for (int i = 0; i < count; i++) {
        /* Those of one code stay together, which keeps their pictures in the processor's cache. */
        int code =
            codes->items[(size_t)count < codes->count ? (size_t)i : (size_t)i * codes->count / (size_t)count];
        uint8_t health = (uint8_t)(HEALTH - random_below(&extras->random, HEALTH * 3 / 4));
        array_push(&extras->all, (Extra){.code = code, .role = ROLE_CROWD, .health = health});
    }
    return true;
}

bool extras_add_stroller(Extras *extras, int code, Error *error)
{
    if (!has_room(extras, 1, error))
        return false;
    array_push(&extras->all, (Extra){.code = code, .role = ROLE_STROLLER});
    return true;
}

void extras_remove_code(Extras *extras, int code)
{
    for (size_t i = extras->all.count; i-- > 0;) {
        if (extras->all.items[i].code == code) {
            array_remove(&extras->all, i);
            extras->placed -= i < extras->placed;
        }
    }
}

void extras_clear(Extras *extras)
{
    array_free(&extras->all);
    extras->placed = 0;
}

typedef struct Range {
    Vec2 low, high;
} Range;

static Range range_of(const Canvas *canvas, Role role)
{
    Rect view = canvas->view;
    float inset = role == ROLE_STROLLER ? 0.1F : 0;
    Vec2 margin = {EDGE + inset * (float)view.width, EDGE + inset * (float)view.height};
    float headroom = fminf(HEADROOM, (float)view.height / 4);
    return (Range){{(float)view.x + margin.x, (float)view.y + margin.y + headroom},
                   {(float)(view.x + view.width) - margin.x, (float)(view.y + view.height) - margin.y}};
}

static Vec2 clamp_to(Range range, Vec2 point)
{
    return (Vec2){CLAMP(point.x, range.low.x, range.high.x), CLAMP(point.y, range.low.y, range.high.y)};
}

static bool is_good_spot(const Canvas *canvas, const Extra *extra, Vec2 point)
{
    if (extra->role == ROLE_STROLLER && vec2_distance(point, canvas_center(canvas)) < PERSONAL_SPACE)
        return false;
    return !canvas->stage || walk_grid_is_open(&canvas->stage->walk, point);
}

static void place(Extras *extras, const Canvas *canvas, Extra *extra)
{
    extra->began_ms = canvas->now_ms;
    if (extra->role == ROLE_FIXED) {
        extra->position = vec2_add(extra->position, canvas_center(canvas));
        return;
    }
    Range range = range_of(canvas, extra->role);
    Random *random = &extras->random;
    for (int tries = 0; tries == 0 || (tries < PLACE_TRIES && !is_good_spot(canvas, extra, extra->position));
         tries++)
        extra->position = (Vec2){random_between(random, range.low.x, range.high.x),
                                 random_between(random, range.low.y, range.high.y)};
    extra->compass = (uint8_t)random_below(random, COMPASS_POINTS);
}

/* Returns how long the run takes, or 0 if the way that it thought of is no good. */
static float start_running(Extras *extras, const Canvas *canvas, Extra *extra, const SpriteInfo *info)
{
    Vec2 stride = vec2_scale(compass_vector(random_below(&extras->random, COMPASS_POINTS)),
                             random_between(&extras->random, 60, 220));
    Range range = range_of(canvas, extra->role);
    Vec2 wish = vec2_add(extra->position, stride), goal = clamp_to(range, wish);
    bool left_behind = vec2_distance(extra->position, clamp_to(range, extra->position)) > 1;
    if (!left_behind && (vec2_distance(wish, goal) > 1 || !is_good_spot(canvas, extra, goal) ||
                         !is_good_spot(canvas, extra, vec2_lerp(extra->position, goal, 0.5F))))
        return 0;
    Vec2 way = vec2_sub(goal, extra->position);
    float duration_ms = vec2_length(way) / (info ? sprite_pixels_per_ms(info) : 0.15F);
    extra->velocity = vec2_scale(way, 1 / duration_ms);
    extra->compass = (uint8_t)compass_toward(way);
    return duration_ms;
}

static void choose_next(Extras *extras, const Canvas *canvas, Extra *extra)
{
    const SpriteInfo *info =
        sprites_info(canvas->resources->sprites, KIND_SPRITE, extra->code, PRIORITY_VIEW);
    int roll = random_below(&extras->random, 100);
    int run_odds = extra->role == ROLE_CROWD ? 55 : extra->state == STATE_RUN ? 15 : 70;
    bool can_run = !info || info->states[STATE_RUN].frames > 0;
    SpriteState swing = roll % 2 ? STATE_ATTACK : STATE_CAST;

    extra->velocity = (Vec2){0, 0};
    float duration_ms = roll < run_odds && can_run ? start_running(extras, canvas, extra, info) : 0;
    if (duration_ms > 0) {
        extra->state = STATE_RUN;
    } else if (roll >= 80 && info && info->states[swing].frames > 0) {
        extra->state = (uint8_t)swing;
        duration_ms = (float)animation_length_ms(&info->states[swing]);
    } else {
        extra->state = STATE_STAND;
        duration_ms = random_between(&extras->random, 400, 2000);
    }
    extra->began_ms = canvas->now_ms;
    extra->until_ms = canvas->now_ms + duration_ms;
}

void extras_draw(Extras *extras, Canvas *canvas, Figures *figures)
{
    Vec2 moved = vec2_sub(canvas_center(canvas), extras->center);
    if (vec2_length(moved) > JUMP)
        for (size_t i = 0; i < extras->placed; i++)
            extras->all.items[i].position = vec2_add(extras->all.items[i].position, moved);
    for (; extras->placed < extras->all.count; extras->placed++)
        place(extras, canvas, &extras->all.items[extras->placed]);

    Range crowd_range = range_of(canvas, ROLE_CROWD);
    FigureDesc desc = {.kind = ACTOR_NPC, .pose.loop = true, .tint = DRAW_PLAIN};
    ARRAY_EACH (Extra, extra, &extras->all) {
        float step_ms = (float)(MIN_OF(canvas->now_ms, extra->until_ms) - extras->now_ms);
        extra->position = vec2_add(extra->position, vec2_scale(extra->velocity, step_ms));
        if (extra->role == ROLE_CROWD)
            extra->position = clamp_to(crowd_range, extra->position);
        if (canvas->now_ms >= extra->until_ms)
            choose_next(extras, canvas, extra);

        desc.code = extra->code;
        desc.health = extra->health;
        desc.max_health = extra->health ? HEALTH : 0;
        desc.position = extra->position;
        desc.pose.state = extra->state;
        desc.pose.compass = extra->compass;
        desc.pose.elapsed_ms = canvas->now_ms - extra->began_ms;
        desc.exact = extra->role == ROLE_FIXED;
        figure_draw(canvas, &desc, figures);
    }
    extras->center = canvas_center(canvas);
    extras->now_ms = canvas->now_ms;
}
