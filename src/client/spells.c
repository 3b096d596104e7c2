#include "client/spells.h"

#include "client/fractal.h"
#include "resource/document.h"

#include <utlist.h>

enum { FRACTAL_LEAST_MS = 4000, WITHER_MS = 400, IN_FRONT = 8 };

typedef struct Show Show;
struct Show {
    int code;
    ActorId caster, target;
    Vec2 from, to;
    int flight_ms;
    uint32_t seed;
    double began_ms;
    bool sounded;

    Document *prefab; /* of a fractal */
    PrefabFractal desc;
    bool has_desc;
    Fractal *fractal; /* NULL until there is room for it */
    Show *prev, *next;
};

struct Spells {
    Resources *resources;
    Show *shows; /* oldest first */
    int count;
};

Spells *spells_create(Resources *resources)
{
    Spells *spells = NEW(Spells);
    spells->resources = resources;
    return spells;
}

static void remove_show(Spells *spells, Show *show)
{
    DL_DELETE(spells->shows, show);
    spells->count--;
    document_close(show->prefab);
    fractal_destroy(show->fractal);
    free(show);
}

void spells_clear(Spells *spells)
{
    while (spells->shows)
        remove_show(spells, spells->shows);
}

void spells_destroy(Spells *spells)
{
    spells_clear(spells);
    free(spells);
}

void spells_add(Spells *spells, const GuestEvent *event, double now_ms)
{
    if (spells->count == SPELLS_LIMIT)
        remove_show(spells, spells->shows);
    Show *show = NEW(Show);
    *show = (Show){
        .code = event->code,
        .caster = event->actor,
        .target = event->other,
        .from = event->position,
        .to = event->to,
        .flight_ms = event->flight_ms,
        .seed = event->seed,
        .began_ms = now_ms,
    };
    DL_APPEND(spells->shows, show);
    spells->count++;
}

static bool read_fractal(void *context, const Span *bytes, Error *error)
{
    Show *show = context;
    Prefab prefab;
    if (!bytes)
        return error_set(error, "Magic/%d needs this prefab, but there is none", show->code);
    if (!prefab_parse(*bytes, "spell", &prefab, error))
        return false;
    bool ok =
        prefab.kind == PREFAB_FRACTAL || error_set(error, "Magic/%d needs this to be a fractal", show->code);
    show->desc = prefab.fractal;
    show->has_desc = ok;
    prefab_free(&prefab);
    return ok;
}

static void grow_fractals(Spells *spells)
{
    FractalBudget budget = {0};
    Show *show;
    DL_FOREACH (spells->shows, show)
        fractal_budget_hold(&budget, show->fractal, 1);
    DL_FOREACH (spells->shows, show) {
        uint64_t seed = (uint64_t)show->seed << 32 | (uint32_t)show->desc.seed;
        if (show->has_desc && !show->fractal)
            show->fractal = fractal_budget_grow(&budget, &show->desc, seed, 1);
    }
}

/* These two return whether the spell goes on. */

static bool draw_fractal(Show *show, const Canvas *canvas, const SpriteInfo *info, double age_ms)
{
    if (!show->prefab) {
        char *path = prefab_path(info->prefab);
        show->prefab =
            document_open(canvas->resources->loader,
                          &(DocumentDesc){path, PREFAB_FILE_LIMIT, PRIORITY_VIEW, read_fractal, show});
        free(path);
    }
    double lifetime_ms = MAX_OF(animation_length_ms(&info->states[STATE_STAND]), FRACTAL_LEAST_MS);
    float scale = (float)fmin((lifetime_ms - age_ms) / WITHER_MS, 1);
    Pixel at = canvas_place(canvas, show->to);
    draw_at_depth(canvas->list, at.y);
    if (show->fractal && scale > 0)
        fractal_draw(show->fractal, canvas->list, canvas->resources->textures,
                     (Vec2){(float)at.x, (float)at.y}, scale, age_ms);
    return scale > 0;
}

static bool draw_frames(const Show *show, const Canvas *canvas, double age_ms)
{
    bool flies = show->flight_ms > 0;
    Vec2 position = flies ? vec2_lerp(show->from, show->to, (float)(age_ms / show->flight_ms)) : show->to;
    Pose pose = {STATE_STAND, compass_toward(vec2_sub(show->to, show->from)), age_ms, flies};
    Appearance look = sprites_show(canvas->resources->sprites, KIND_MAGIC, show->code, &pose, PRIORITY_VIEW);
    if (age_ms >= (flies ? show->flight_ms : animation_length_ms(&look.info->states[STATE_STAND])))
        return false;
    Pixel at = canvas_place(canvas, position);
    draw_at_depth(canvas->list, at.y + IN_FRONT);
    draw_picture(canvas->list, look.picture, at.x, at.y, DRAW_PLAIN);
    return true;
}

static void sound_once(Show *show, const Canvas *canvas, const Animation *animation, double age_ms)
{
    if (show->sounded || (animation->effect_frame >= 0 && age_ms < animation_effect_ms(animation)))
        return;
    show->sounded = true;
    Vec2 position = show->flight_ms > 0 ? show->from : show->to;
    sounds_play(canvas->resources->sounds, animation->sound, vec2_sub(position, canvas_center(canvas)));
}

void spells_draw(Spells *spells, const Canvas *canvas, Guest *guest)
{
    grow_fractals(spells);
    Show *show, *next;
    DL_FOREACH_SAFE (spells->shows, show, next) {
        double age_ms = canvas->now_ms - show->began_ms;
        const SpriteInfo *info =
            sprites_info(spells->resources->sprites, KIND_MAGIC, show->code, PRIORITY_VIEW);
        bool is_fractal = info && info->prefab[0];
        ActorId followed = info && info->place == MAGIC_AT_CASTER ? show->caster : show->target;
        const GuestActor *actor = followed && !is_fractal ? guest_find(guest, followed) : NULL;
        if (actor)
            show->to = actor->position;
        if (!(is_fractal ? draw_fractal(show, canvas, info, age_ms) : draw_frames(show, canvas, age_ms)))
            remove_show(spells, show);
        else if (info)
            sound_once(show, canvas, &info->states[STATE_STAND], age_ms);
    }
}
