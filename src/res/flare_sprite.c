#include "res/flare_sprite.h"

#include "base/path.h"
#include "base/text.h"
#include "res/flare_animation.h"

#include <stdio.h>

enum {
    BEAST_MODEL = 1,
    FLARE_NORTH = 2,
    SHORTEST_INTERVAL_MS = 60,
    SHORTEST_INJURY_MS = 240, /* Flare's flinch is over before the eye has found it */
    FRACTAL_FRAMES = 20,      /* of nothing: they only time the spell */
};

/* The cells that Flare's characters were rendered in, from the feet. */
static const Rect usual_canvas = {-64, -96, 128, 128};

/* A stack of animations that move as one. A creature has only the first. */
typedef struct Figure {
    FlareAnimation layers[SLOT_COUNT];
    FlareClip clips[SLOT_COUNT];           /* of the state that is being drawn */
    int order[COMPASS_POINTS][SLOT_COUNT]; /* by Flare's direction: slots from back to front */
} Figure;

static Figure *figure_create(void)
{
    Figure *figure = NEW(Figure);
    for (int direction = 0; direction < COMPASS_POINTS; direction++)
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            figure->order[direction][slot] = slot;
    return figure;
}

static void figure_destroy(Figure *figure)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        flare_animation_free(&figure->layers[slot]);
    free(figure);
}

/* `piece` is NULL where `art` is a file. */
static bool load_layer(const FlareMods *mods, const char *art, const char *piece, FlareAnimation *layer,
                       Error *error)
{
    char *name = text_format("animations/%s%s%s.txt", art, piece ? "/" : "", piece ? piece : "");
    bool loaded = flare_animation_load(mods, name, layer, error);
    free(name);
    return loaded;
}

/* "3,off,feet,legs,hands,chest,head,main" */
static void read_order(char *value, Figure *figure)
{
    static const char *const names[SLOT_COUNT] = {"head", "chest", "hands", "legs", "feet", "main", "off"};
    int64_t direction;
    if (!text_to_integer(strsep(&value, ","), 0, COMPASS_POINTS - 1, &direction))
        return;
    for (int place = 0; value && place < SLOT_COUNT; place++) {
        const char *name = strsep(&value, ",");
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            if (text_equal(name, names[slot]))
                figure->order[direction][place] = slot;
    }
}

static bool dress(const FlareMods *mods, const FlareCharacter *hero, Figure *figure, Error *error)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (hero->outfit[slot] &&
            !load_layer(mods, hero->art, hero->outfit[slot], &figure->layers[slot], error))
            return false;
    FlareText text;
    if (!flare_text_load(mods, "engine/hero_layers.txt", &text, error))
        return false;
    ARRAY_EACH (FlareEntry, entry, &text.items[0].entries)
        if (text_equal(entry->key, "layer"))
            read_order(entry->value, figure);
    flare_text_free(&text);
    return true;
}

static Rect area_of(const FlareFrame *frame)
{
    return (Rect){-frame->foot_x, -frame->foot_y, frame->part.width, frame->part.height};
}

static Cutout draw_frame(const Figure *figure, int direction, int index)
{
    Rect area = {0};
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        area = rect_union(area, area_of(&figure->clips[slot].at[direction][index]));
    if (rect_is_empty(area))
        return (Cutout){0};

    Image image = image_create(area.width, area.height);
    for (int place = 0; place < SLOT_COUNT; place++) {
        int slot = figure->order[direction][place];
        const FlareFrame *frame = &figure->clips[slot].at[direction][index];
        if (!rect_is_empty(frame->part))
            image_blend(&image, -frame->foot_x - area.x, -frame->foot_y - area.y, &figure->layers[slot].sheet,
                        frame->part);
    }
    Cutout cutout = cutout_of(&image, area.x, area.y);
    image_free(&image);
    return cutout;
}

/* Returns false, having added nothing, where the figure has no such section. */
static bool draw_state(Figure *figure, const char *section, SpriteState state, Artwork *artwork)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        flare_clip_read(&figure->layers[slot].text, section, &figure->clips[slot]);
    const FlareClip *clip = &figure->clips[0];
    if (clip->frames == 0)
        return false;

    SpriteInfo *info = &artwork->info;
    if (state == STATE_STAND)
        info->directions = clip->directions;
    int frames = clip->back_and_forth ? MAX_OF(2 * clip->frames - 2, 1) : clip->frames;
    info->states[state] = (Animation){
        .frames = frames,
        .effect_frame = state == STATE_ATTACK || state == STATE_CAST ? frames / 2 : -1,
        .interval_ms = MAX_OF(clip->duration_ms / clip->frames,
                              state == STATE_INJURE ? SHORTEST_INJURY_MS / frames : SHORTEST_INTERVAL_MS),
    };

    for (int direction = 0; direction < info->directions; direction++) {
        size_t first = artwork->cutouts.count;
        for (int i = 0; i < clip->frames; i++)
            artwork_add(artwork, draw_frame(figure, (direction + FLARE_NORTH) % clip->directions, i));
        for (int i = 0; i < frames; i++) {
            size_t cutout = first + (size_t)(i < clip->frames ? i : frames - i);
            array_push(&artwork->frames, (ArtworkFrame){{(int)state, direction, i}, cutout});
        }
    }
    return true;
}

void flare_sound_path(const char *sound, char *path, size_t size)
{
    snprintf(path, size, "Sound/%s.ogg", path_name(sound));
}

static bool draw_states(Figure *figure, const FlareCharacter *character, Artwork *artwork, Error *error)
{
    const char *const sections[STATE_COUNT] = {"stance", "run", character->shoots ? "shoot" : "swing",
                                               "cast",   "hit", "die"};
    for (SpriteState state = 0; state < STATE_COUNT; state++) {
        bool drawn = draw_state(figure, sections[state], state, artwork) ||
                     (state == STATE_ATTACK && draw_state(figure, "cast", state, artwork));
        if (!drawn && state == STATE_STAND)
            return error_set(error, "animations/%s has no [stance]", character->art);
        Animation *animation = &artwork->info.states[state];
        if (drawn && character->voice && character->voice->sounds[state])
            flare_sound_path(character->voice->sounds[state], animation->sound, sizeof animation->sound);
    }
    return true;
}

static Artwork artwork_named(SpriteKind kind, const char *name)
{
    Artwork artwork = {.info = sprite_info_default(kind)};
    memset(artwork.info.states, 0, sizeof artwork.info.states);
    text_set(artwork.info.name, sizeof artwork.info.name, name);
    return artwork;
}

bool flare_sprite_draw(const FlareMods *mods, const FlareCharacter *character, Artwork *artwork, Error *error)
{
    *artwork = artwork_named(KIND_SPRITE, character->name);
    artwork->info.speed = character->speed;
    artwork->info.model_code = character->is_beast ? BEAST_MODEL : 0;

    Figure *figure = figure_create();
    bool drawn = character->outfit[SLOT_HEAD] ? dress(mods, character, figure, error)
                                              : load_layer(mods, character->art, NULL, figure->layers, error);
    drawn =
        drawn && draw_states(figure, character, artwork, error) && artwork_fit(artwork, usual_canvas, error);
    figure_destroy(figure);
    return drawn;
}

bool flare_spell_draw(const FlareMods *mods, const FlareSpell *spell, Artwork *artwork, Error *error)
{
    *artwork = artwork_named(KIND_MAGIC, spell->name);
    SpriteInfo *info = &artwork->info;
    Animation *animation = &info->states[STATE_STAND];
    bool drawn = true;
    if (spell->art) {
        Figure *figure = figure_create();
        drawn = load_layer(mods, spell->art, NULL, figure->layers, error) &&
                (draw_state(figure, "power", STATE_STAND, artwork) ||
                 error_set(error, "animations/%s has no [power]", spell->art)) &&
                artwork_fit(artwork, (Rect){0, 0, 1, 1}, error);
        figure_destroy(figure);
    } else {
        animation->frames = FRACTAL_FRAMES;
        text_set(info->prefab, sizeof info->prefab, FLARE_FRACTAL_PREFAB);
    }
    info->place = spell->place;
    animation->effect_frame = MIN_OF(spell->effect_frame, animation->frames - 1);
    animation->interval_ms = spell->interval_ms;
    flare_sound_path(spell->sound, animation->sound, sizeof animation->sound);
    return drawn;
}
