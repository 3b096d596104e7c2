#include "format/sprite_info.h"

#include "base/text.h"
#include "format/xml.h"

#include <stdio.h>

enum { MAGIC_VERSION = 1, INTERVAL_LIMIT_MS = 600000, DEFAULT_INTERVAL_MS = 150 };

static const char *const attribute_prefixes[STATE_COUNT] = {"Stand",   "Run",    "Attack",
                                                            "Casting", "Injure", "Death"};
static const char *const state_names[STATE_COUNT] = {"stand", "run", "attack", "cast", "injure", "death"};
static const char *const place_names[] = {"target", "caster", "flying", NULL};

typedef struct AttributeName {
    char text[32];
} AttributeName;

static AttributeName attribute_name(SpriteKind kind, int state, const char *suffix)
{
    AttributeName name;
    snprintf(name.text, sizeof name.text, "%s%s", kind == KIND_MAGIC ? "" : attribute_prefixes[state],
             suffix);
    return name;
}

SpriteInfo sprite_info_default(SpriteKind kind)
{
    SpriteInfo info = {.kind = kind, .width = 150, .height = 150, .center_x = 75, .center_y = 125};
    if (kind == KIND_MAGIC) {
        info.speed = 2;
        info.directions = 1;
        info.states[STATE_STAND] = (Animation){.frames = 6, .effect_frame = -1, .interval_ms = 80};
        return info;
    }
    info.speed = 6;
    info.directions = COMPASS_POINTS;
    info.states[STATE_STAND] = (Animation){.frames = 4, .effect_frame = -1, .interval_ms = 300};
    info.states[STATE_RUN] = (Animation){.frames = 6, .effect_frame = -1, .interval_ms = 120};
    info.states[STATE_ATTACK] = (Animation){.frames = 5, .effect_frame = 2, .interval_ms = 180};
    info.states[STATE_CAST] = (Animation){.frames = 5, .effect_frame = 4, .interval_ms = 150};
    return info;
}

static bool read_state(const XmlNode *node, SpriteInfo *info, int state, Error *error)
{
    AttributeName end_name = attribute_name(info->kind, state, "EndFrame");
    AttributeName effect_name = attribute_name(info->kind, state, "EffectFrame");
    Animation *animation = &info->states[state];
    int end_frame = -1;
    if (!xml_get_int(node, end_name.text, -1, SPRITE_FRAME_LIMIT - 1, &end_frame, error))
        return false;
    if (end_frame < 0) {
        if (state == STATE_STAND && !info->prefab[0])
            return xml_fail(node, error, "%s is missing or negative", end_name.text);
        if (state != STATE_STAND)
            *animation = (Animation){0};
        return true;
    }

    int usual_interval = animation->interval_ms ? animation->interval_ms : DEFAULT_INTERVAL_MS;
    float interval = 0;
    *animation = (Animation){.frames = end_frame + 1, .effect_frame = -1};
    if (!xml_get_int(node, effect_name.text, -1, end_frame, &animation->effect_frame, error) ||
        !xml_get_float(node, attribute_name(info->kind, state, "Interval").text, 0, INTERVAL_LIMIT_MS,
                       &interval, error))
        return false;
    animation->interval_ms = interval >= 1 ? (int)lroundf(interval) : usual_interval;
    return true;
}

static bool read_states(const XmlNode *node, SpriteInfo *info, Error *error)
{
    int declared = STATE_COUNT;
    if (!xml_get_int(node, "StateNum", 1, 1000, &declared, error))
        return false;
    for (int state = 0; state < (info->kind == KIND_MAGIC ? 1 : STATE_COUNT); state++) {
        Animation *animation = &info->states[state];
        /* Injure and Death count even under a StateNum of 4, which other engines need to see. */
        if (state >= declared && state < STATE_INJURE)
            *animation = (Animation){0};
        else if (!read_state(node, info, state, error) ||
                 !xml_get_path(node, attribute_name(info->kind, state, "Sound").text, animation->sound,
                               sizeof animation->sound, error))
            return false;
    }
    return true;
}

static bool read_pixels(const XmlNode *node, const char *name, int *value, Error *error)
{
    float pixels = (float)*value; /* half of an odd width is often written as it is */
    bool ok = xml_get_float(node, name, -SPRITE_SIDE_LIMIT, 2 * SPRITE_SIDE_LIMIT, &pixels, error);
    *value = (int)floorf(pixels);
    return ok;
}

static bool read_geometry(const XmlNode *node, SpriteInfo *info, Error *error)
{
    if (!info->prefab[0])
        info->width = info->height = 0;
    if (!xml_get_int(node, "BodyWidth", 1, SPRITE_SIDE_LIMIT, &info->width, error) ||
        !xml_get_int(node, "BodyHeight", 1, SPRITE_SIDE_LIMIT, &info->height, error))
        return false;
    if (info->width == 0 || info->height == 0)
        return xml_fail(node, error, "%s is missing", info->width ? "BodyHeight" : "BodyWidth");
    info->center_x = info->width / 2;
    info->center_y = info->kind == KIND_MAGIC ? info->height / 2 : info->height;
    return read_pixels(node, "CenterX", &info->center_x, error) &&
           read_pixels(node, "CenterY", &info->center_y, error);
}

static bool read_magic(const XmlNode *node, SpriteInfo *info, Error *error)
{
    int place = MAGIC_AT_TARGET;
    bool ok = xml_check_version(node, MAGIC_VERSION, error) &&
              xml_get_choice(node, "Place", place_names, &place, error) &&
              xml_get_path(node, "Prefab", info->prefab, sizeof info->prefab, error);
    info->place = (MagicPlace)place;
    return ok;
}

static bool read_info(const XmlNode *node, SpriteInfo *info, Error *error)
{
    for (const XmlNode *other = node->next; other; other = other->next)
        if (xml_is(other, node->name))
            return xml_fail(other, error, "a second <%s>: each code has an Info.xml of its own", other->name);
    const char *name = xml_attribute(node, "FullName");
    /* A long name is cut: it is not worth losing the sprite for. */
    text_set(info->name, sizeof info->name, name ? name : "");
    return (info->kind != KIND_MAGIC || read_magic(node, info, error)) &&
           xml_get_float(node, "Speed", SPRITE_SPEED_LOW, SPRITE_SPEED_HIGH, &info->speed, error) &&
           read_geometry(node, info, error) &&
           xml_get_int(node, "ModelCode", -SPRITE_CODE_LIMIT, SPRITE_CODE_LIMIT, &info->model_code, error) &&
           xml_get_int(node, "DirectionNum", 1, SPRITE_DIRECTION_LIMIT, &info->directions, error) &&
           read_states(node, info, error);
}

bool sprite_info_parse(Span bytes, SpriteKind kind, SpriteInfo *info, Error *error)
{
    if (bytes.size > SPRITE_INFO_LIMIT)
        return error_set(error, "over the limit of %s", text_of_size(SPRITE_INFO_LIMIT).text);
    XmlNode *root = xml_parse(bytes, error);
    const XmlNode *node = root ? xml_require(root, sprite_kind_name(kind), error) : NULL;
    SpriteInfo read = sprite_info_default(kind);
    bool ok = node && read_info(node, &read, error);
    xml_free(root);
    if (ok) {
        text_make_printable(read.name);
        read.model_code = MAX_OF(read.model_code, 0);
        *info = read;
    }
    return ok;
}

static void write_state(const SpriteInfo *info, int state, Buffer *out)
{
    const Animation *animation = &info->states[state];
    buffer_printf(out, "\n        %s=\"%d\" %s=\"%d\" %s=\"%d\"",
                  attribute_name(info->kind, state, "EndFrame").text, animation->frames - 1,
                  attribute_name(info->kind, state, "EffectFrame").text, animation->effect_frame,
                  attribute_name(info->kind, state, "Interval").text, animation->interval_ms);
    if (animation->sound[0])
        xml_put_attribute(out, attribute_name(info->kind, state, "Sound").text, animation->sound);
}

void sprite_info_write(const SpriteInfo *info, Buffer *out)
{
    int state_count = STATE_COUNT;
    while (state_count > 1 && info->states[state_count - 1].frames == 0)
        state_count--;

    buffer_printf(out, "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<%s", sprite_kind_name(info->kind));
    xml_put_attribute(out, "FullName", info->name);
    if (info->kind == KIND_MAGIC)
        buffer_printf(out, " Version=\"%d\" Place=\"%s\"", MAGIC_VERSION, place_names[info->place]);
    else
        buffer_printf(out, " ModelCode=\"%d\" StateNum=\"%d\"", info->model_code, state_count);
    if (info->prefab[0])
        xml_put_attribute(out, "Prefab", info->prefab);
    buffer_printf(out, " DirectionNum=\"%d\" Speed=\"%s\"", info->directions,
                  text_of_number(info->speed).text);
    buffer_printf(out, "\n        BodyWidth=\"%d\" BodyHeight=\"%d\" CenterX=\"%d\" CenterY=\"%d\"",
                  info->width, info->height, info->center_x, info->center_y);
    for (int state = 0; state < state_count; state++)
        if (info->states[state].frames > 0)
            write_state(info, state, out);
    buffer_printf(out, "/>\n");
}

const char *sprite_kind_name(SpriteKind kind)
{
    return kind == KIND_MAGIC ? "Magic" : "Sprite";
}

SpriteKind sprite_kind_of_path(const char *path)
{
    return strstr(path, sprite_kind_name(KIND_MAGIC)) ? KIND_MAGIC : KIND_SPRITE;
}

const char *sprite_state_name(SpriteState state)
{
    return state_names[state];
}

bool sprite_state_parse(const char *name, SpriteState *state)
{
    for (SpriteState each = 0; each < STATE_COUNT; each++) {
        if (text_equal_nocase(name, state_names[each])) {
            *state = each;
            return true;
        }
    }
    return false;
}

bool sprite_code_parse(const char *name, int *code)
{
    int64_t number;
    if (name[strspn(name, "0123456789")] || (name[0] == '0' && name[1]) ||
        !text_to_integer(name, 0, SPRITE_CODE_LIMIT, &number))
        return false;
    *code = (int)number;
    return true;
}

float sprite_pixels_per_ms(const SpriteInfo *info)
{
    return 1 / info->speed;
}

SpriteState sprite_shown_state(const SpriteInfo *info, SpriteState state)
{
    return info->states[state].frames > 0 ? state : STATE_STAND;
}

int sprite_shown_direction(const SpriteInfo *info, int compass)
{
    if (info->directions == COMPASS_POINTS)
        return compass;
    /* A diagonal is as near to two of four directions. The side view wins, east and west alike. */
    int tie_break = compass % 4 == 3 ? 1 : 0;
    return (compass * info->directions + COMPASS_POINTS / 2 - tie_break) / COMPASS_POINTS % info->directions;
}

int animation_length_ms(const Animation *animation)
{
    return animation->frames * animation->interval_ms;
}

int animation_effect_ms(const Animation *animation)
{
    return animation->effect_frame < 0 ? animation_length_ms(animation) / 2
                                       : animation->effect_frame * animation->interval_ms;
}

int animation_frame_at(const Animation *animation, double elapsed_ms, bool loop)
{
    if (animation->frames <= 1 || elapsed_ms <= 0)
        return 0;
    uint32_t step = (uint32_t)(int64_t)(elapsed_ms / animation->interval_ms);
    uint32_t frames = (uint32_t)animation->frames;
    return (int)(loop ? step % frames : MIN_OF(step, frames - 1));
}

int compass_toward(Vec2 offset)
{
    return (int)(lroundf(atan2f(offset.x, -offset.y) * (COMPASS_POINTS / TAU)) & (COMPASS_POINTS - 1));
}

Vec2 compass_vector(int compass)
{
    static const float sines[COMPASS_POINTS] = {0, 0.70710678F,  1,  0.70710678F,
                                                0, -0.70710678F, -1, -0.70710678F};
    return (Vec2){sines[compass % COMPASS_POINTS], sines[(compass + 6) % COMPASS_POINTS]};
}
