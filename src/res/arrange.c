#include "res/arrange.h"

#include "res/arrange_clips.h"
#include "res/arrange_views.h"

enum {
    SOLID_ALPHA = 200, /* shadows are fainter */
    SHORTEST_INTERVAL_MS = 33,
    LONGEST_INTERVAL_MS = 250,
};

/* How long a state lasts when its source does not say. */
static const int usual_length_ms[STATE_COUNT] = {1000, 640, 540, 700, 300, 800};
static const int usual_spell_length_ms = 500;

static void drop_takes(Intake *intake, bool (*is_dropped)(const Take *take, const int *variants),
                       const int *variants, const char *reason)
{
    size_t kept = 0;
    size_t dropped = 0;
    char *first = NULL;
    ARRAY_EACH (Take, take, &intake->takes) {
        if (!is_dropped(take, variants))
            intake->takes.items[kept++] = *take;
        else if (dropped++ == 0)
            first = take->name;
        else
            free(take->name);
    }
    intake->takes.count = kept;
    if (dropped == 1)
        findings_add(&intake->notes, SEVERITY_WARNING, first, "left out: %s", reason);
    else if (dropped > 1)
        findings_add(&intake->notes, SEVERITY_WARNING, first, "left out, with %zu more: %s", dropped - 1,
                     reason);
    free(first);
}

static bool has_no_state(const Take *take, const int *variants)
{
    (void)variants;
    return take->pose.state == POSE_UNKNOWN;
}

static bool is_second_choice(const Take *take, const int *variants)
{
    return take->pose.variant != variants[take->pose.state];
}

/* Leaves one animation for each state. Where no name tells a state, all the frames are Stand. */
static void choose_takes(Intake *intake, SpriteKind kind)
{
    bool any_state = false;
    ARRAY_EACH (const Take, take, &intake->takes)
        any_state = any_state || take->pose.state != POSE_UNKNOWN;

    int variants[STATE_COUNT];
    for (int state = 0; state < STATE_COUNT; state++)
        variants[state] = INT32_MAX;
    ARRAY_EACH (Take, take, &intake->takes) {
        if (!any_state || kind == KIND_MAGIC)
            take->pose.state = STATE_STAND;
        if (take->pose.state != POSE_UNKNOWN)
            variants[take->pose.state] = MIN_OF(variants[take->pose.state], take->pose.variant);
    }
    drop_takes(intake, has_no_state, variants, "the name has no state that a sprite can show");
    drop_takes(intake, is_second_choice, variants, "a sprite has one animation for each state");
}

static Rect find_canvas(Intake *intake)
{
    const Cutout *cutouts = intake->artwork.cutouts.items;
    Rect canvas = {0};
    bool uneven = false;
    ARRAY_EACH (const Take, take, &intake->takes) {
        Rect area = cutouts[take->cutout].png_area;
        if (!uneven && !rect_is_empty(canvas) &&
            (area.width != canvas.width || area.height != canvas.height)) {
            uneven = true;
            findings_add(&intake->notes, SEVERITY_WARNING, take->name,
                         "frames differ in size; they are lined up by the middle of the bottom edge");
        }
        canvas = rect_union(canvas, area);
    }
    return canvas;
}

/* The box around the figure without its shadow; empty where no pixel is solid. */
static Rect find_body(const Cutout *cutout)
{
    Rect body = {0};
    for (int y = 0; y < cutout->image.height; y++)
        for (int x = 0; x < cutout->image.width; x++)
            if (color_alpha(image_row(&cutout->image, y)[x]) >= SOLID_ALPHA)
                body = rect_union(body, (Rect){cutout->x + x, cutout->y + y, 1, 1});
    return body;
}

static int compare_soles(const void *a, const void *b)
{
    const Rect *first = a, *second = b;
    return (first->y + first->height) - (second->y + second->height);
}

/*
 * Goes by the calmest frames. The figure stands on their middling sole, in the middle of the frame unless it
 * keeps to one side, as it does where the other is left free for a weapon.
 */
static void guess_feet(const Intake *intake, int *x, int *y)
{
    int calmest = STATE_COUNT;
    ARRAY_EACH (const Take, take, &intake->takes)
        calmest = MIN_OF(calmest, take->pose.state);
    ARRAY(Rect) bodies = {0};
    Rect reach = {0};
    ARRAY_EACH (const Take, take, &intake->takes) {
        Rect body =
            take->pose.state == calmest ? find_body(&intake->artwork.cutouts.items[take->cutout]) : (Rect){0};
        if (!rect_is_empty(body))
            array_push(&bodies, body);
        reach = rect_union(reach, body);
    }
    array_sort(&bodies, compare_soles);
    Rect middling = bodies.count ? bodies.items[bodies.count / 2] : (Rect){0};
    *x = reach.x > 0 || reach.x + reach.width < 0 ? reach.x + reach.width / 2 : 0;
    *y = middling.y + middling.height;
    array_free(&bodies);
}

/* Moves the origin of the cutouts, and of `canvas`, to the feet. */
static void place_feet(Intake *intake, const ArrangeDesc *desc, Rect *canvas)
{
    const SpriteInfo *earlier = desc->earlier;
    int x = 0;
    int y;
    if (desc->has_feet) {
        x = canvas->x + desc->feet_x;
        y = canvas->y + desc->feet_y;
    } else if (intake->has_pivot) {
        x = intake->pivot_x;
        y = intake->pivot_y;
    } else if (earlier && earlier->width == canvas->width && earlier->height == canvas->height) {
        x = canvas->x + earlier->center_x;
        y = canvas->y + earlier->center_y;
    } else if (desc->kind == KIND_MAGIC) {
        y = canvas->y + canvas->height / 2;
    } else {
        guess_feet(intake, &x, &y);
        if (earlier)
            findings_add(
                &intake->notes, SEVERITY_WARNING, "Info.xml",
                "its feet are for frames of another size, so they are worked out anew; --feet sets them");
    }

    canvas->x -= x;
    canvas->y -= y;
    ARRAY_EACH (Cutout, cutout, &intake->artwork.cutouts) {
        cutout->x -= x;
        cutout->y -= y;
        cutout->png_area.x -= x;
        cutout->png_area.y -= y;
    }
}

/* The mean of the durations in the source, or 0 where it has none. */
static int source_interval(Intake *intake, SpriteState state)
{
    int64_t total = 0;
    int count = 0;
    bool uneven = false;
    ARRAY_EACH (const Take, take, &intake->takes) {
        if (take->pose.state == (int)state && take->duration_ms > 0) {
            uneven = uneven || total != (int64_t)count * take->duration_ms;
            total += take->duration_ms;
            count++;
        }
    }
    int mean = count ? (int)(total / count) : 0;
    if (uneven)
        findings_add(&intake->notes, SEVERITY_WARNING, sprite_state_name(state),
                     "its frames differ in duration; each now lasts their mean, %d ms", mean);
    return mean;
}

static void time_state(Intake *intake, const ArrangeDesc *desc, SpriteState state)
{
    Animation *animation = &intake->artwork.info.states[state];
    if (animation->frames == 0)
        return;
    if (!desc->earlier || desc->earlier->states[state].frames != animation->frames) {
        bool is_spell = desc->kind == KIND_MAGIC;
        bool has_effect = is_spell || state == STATE_ATTACK || state == STATE_CAST;
        int length = is_spell ? usual_spell_length_ms : usual_length_ms[state];
        animation->effect_frame = has_effect ? animation->frames / 2 : -1;
        animation->interval_ms = CLAMP(length / animation->frames, SHORTEST_INTERVAL_MS, LONGEST_INTERVAL_MS);
    }
    int interval = source_interval(intake, state);
    if (interval > 0)
        animation->interval_ms = interval;
}

bool arrange(Intake *intake, const ArrangeDesc *desc, Error *error)
{
    intake->artwork.info = desc->earlier ? *desc->earlier : sprite_info_default(desc->kind);
    intake->artwork.info.prefab[0] = '\0';
    choose_takes(intake, desc->kind);
    ClipsDesc clips = {.sectors = arrange_views(intake, desc, error), .mirror = desc->mirror};
    if (clips.sectors == 0)
        return false;

    Rect canvas = find_canvas(intake);
    place_feet(intake, desc, &canvas);
    clips.axis = 2 * canvas.x + canvas.width == 1;
    if (!arrange_clips(intake, &clips, error))
        return false;
    for (SpriteState state = 0; state < STATE_COUNT; state++)
        time_state(intake, desc, state);
    return artwork_fit(&intake->artwork, canvas, error);
}
