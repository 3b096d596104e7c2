#include "art/sprite.h"

#include "art/palette.h"
#include "art/render.h"
#include "base/text.h"

typedef struct Frames {
    ARRAY(Cutout) cutouts;
    ARRAY(PackFrame) entries; /* one for each picture */
} Frames;

static Frames draw_frames(const SpriteDesc *desc)
{
    Frames frames = {0};
    for (int state = 0; state < STATE_COUNT; state++) {
        for (int direction = 0; direction < desc->info.directions; direction++) {
            for (int frame = 0; frame < desc->info.states[state].frames; frame++) {
                FrameId id = {state, direction, frame};
                array_push(&frames.cutouts, desc->draw(desc->subject, id));
                array_push(&frames.entries, (PackFrame){.id = id});
            }
        }
    }
    return frames;
}

/* The smallest frame that holds them all, and the anchor. */
static Rect common_area(const Frames *frames)
{
    Rect area = {0, 0, 1, 1};
    ARRAY_EACH (const Cutout, cutout, &frames->cutouts)
        area = rect_union(area, cutout_visible_area(cutout));
    return rect_grow(area, 1);
}

static void save_pack(Frames *frames, Rect area, Output *output, const char *folder)
{
    size_t count = frames->entries.count;
    Buffer *pngs = NEW_ARRAY(Buffer, count);
    for (size_t i = 0; i < count; i++) {
        Cutout *cutout = &frames->cutouts.items[i];
        cutout_reframe(cutout, area);
        image_encode_png(&cutout->image, &pngs[i]);
        image_free(&cutout->image);
        frames->entries.items[i].png = buffer_span(&pngs[i]);
    }
    Buffer zip = {0};
    output->failed = output->failed || !pack_write(frames->entries.items, count, &zip, &output->error);
    output_save(output, &zip, "%s/Body.zip", folder);
    for (size_t i = 0; i < count; i++)
        buffer_free(&pngs[i]);
    free(pngs);
}

void sprite_save_info(const SpriteInfo *info, Output *output, const char *folder)
{
    Buffer xml = {0};
    sprite_info_write(info, &xml);
    output_save(output, &xml, "%s/Info.xml", folder);
}

void sprite_save(const SpriteDesc *desc, Output *output, const char *folder)
{
    Frames frames = draw_frames(desc);
    palette_reduce(frames.cutouts.items, frames.cutouts.count, desc->colors);
    Rect area = common_area(&frames);
    save_pack(&frames, area, output, folder);
    array_free(&frames.cutouts);
    array_free(&frames.entries);

    SpriteInfo info = desc->info;
    info.width = area.width;
    info.height = area.height;
    info.center_x = -area.x;
    info.center_y = -area.y;
    sprite_save_info(&info, output, folder);
}

Cutout sprite_draw_character(const Character *character, FrameId id)
{
    Mesh mesh = {0};
    character->model(pen_yaw(pen_on(&mesh), 360.0F * (float)id.direction / COMPASS_POINTS),
                     (Moment){id.state, id.frame});
    /* Short shadows keep a crowd from darkening itself. */
    float shadow_length = character->squat ? 1.3F : 0.45F;
    Cutout cutout =
        render_mesh(&mesh, &(RenderDesc){.softness = 1, .outline = 0.55F, .shadow_length = shadow_length});
    mesh_free(&mesh);
    return cutout;
}

SpriteInfo sprite_describe_character(const Character *character)
{
    SpriteInfo info = sprite_info_default(KIND_SPRITE);
    text_set(info.name, sizeof info.name, character->name);
    info.speed = character->speed;
    info.model_code = character->model_code;
    info.directions = COMPASS_POINTS;

    Animation *states = info.states;
    states[STATE_STAND] = (Animation){STAND_FRAMES, -1, 300, ""};
    /* A stride covers the same ground at any speed, so the feet do not skate. */
    states[STATE_RUN] = (Animation){RUN_FRAMES, -1, (int)(12.5F * character->speed), ""};
    states[STATE_ATTACK] = (Animation){ACTION_FRAMES, BLOW_FRAME, 100, ""};
    states[STATE_CAST] = (Animation){ACTION_FRAMES, RELEASE_FRAME, 120, ""};
    states[STATE_INJURE] = (Animation){INJURE_FRAMES, -1, 120, ""};
    states[STATE_DEATH] = (Animation){ACTION_FRAMES, -1, 120, ""};
    if (character->attack_sound)
        text_set(states[STATE_ATTACK].sound, sizeof states->sound, character->attack_sound);
    if (character->injure_sound)
        text_set(states[STATE_INJURE].sound, sizeof states->sound, character->injure_sound);
    return info;
}

static Cutout draw_subject(const void *character, FrameId id)
{
    return sprite_draw_character(character, id);
}

void sprite_save_character(const Character *character, Output *output, const char *folder)
{
    SpriteDesc desc = {sprite_describe_character(character), character->colors, draw_subject, character};
    sprite_save(&desc, output, folder);
}
