#include "client/interface_state.h"

#include <inttypes.h>
#include <stdio.h>

void state_toggle_window(InterfaceState *state, Window window)
{
    state->window = state->window == window ? WINDOW_NONE : window;
}

void state_open_chat(InterfaceState *state, const char *start)
{
    state->opens_chat = true;
    text_set(state->chat_start, sizeof state->chat_start, start);
}

Box state_window(InterfaceState *state, Icon icon, const char *title, Vec2 size)
{
    bool open = true;
    Box contents = widget_window(state->ui, icon, ui_text(state->ui, title), size, &open);
    if (!open)
        state->window = WINDOW_NONE;
    return contents;
}

void state_choose_language(InterfaceState *state, Box box)
{
    const LanguageNames *names = &state->languages;
    Preferences *preferences = &state->settings->preferences;
    int index = state->language;
    if (names->count && widget_stepper(state->ui, box, (UiId){.name = "settings.language"},
                                       names->items[index].name, (int)names->count, &index))
        text_set(preferences->language, sizeof preferences->language, names->items[index].tag);
}

ShortText state_key_name(const InterfaceState *state, Action action)
{
    SDL_Scancode key = (SDL_Scancode)state->settings->preferences.keys[action];
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    ShortText name;
    text_set(name.text, sizeof name.text,
             key == SDL_SCANCODE_RETURN ? "Enter"
             : *printed                 ? printed
                                        : SDL_GetScancodeName(key));
    return name;
}

ShortText state_number(int64_t number)
{
    ShortText text;
    snprintf(text.text, sizeof text.text, "%" PRId64, number);
    return text;
}

const char *state_portal_name(const StageObject *portal)
{
    const PrefabPortal *prefab = &portal->prefab->portal;
    return *prefab->label ? prefab->label : prefab->scene;
}

Color state_actor_color(ActorKind kind)
{
    return kind == ACTOR_MONSTER ? THEME_BAD : kind == ACTOR_NPC ? THEME_ACCENT : THEME_INFO;
}

Vec2 state_head_of(const InterfaceState *state, const Figure *figure)
{
    return view_to_screen(&state->view, (Vec2){(float)figure->x, (float)(figure->y - figure->height)});
}

Vec2 state_from_world(const InterfaceState *state, Vec2 point)
{
    Vec2 pixel = view_to_screen(&state->view, vec2_sub(point, game_camera(state->game)));
    return vec2_scale(pixel, 1 / state->ui->painter.scale);
}

Vec2 state_to_world(const InterfaceState *state, Vec2 point)
{
    Vec2 pixel = vec2_scale(point, state->ui->painter.scale);
    return vec2_add(view_from_screen(&state->view, pixel), game_camera(state->game));
}

/* The part of a picture, from its anchor, that a preview shows. */
static Box framing(const Picture *picture, const Preview *preview)
{
    Rect bounds = picture_bounds(picture);
    Box whole = {(float)bounds.x, (float)bounds.y, (float)bounds.width, (float)bounds.height};
    float standing = -whole.y;
    if (preview->portrait && standing > whole.width * 0.6F)
        return (Box){-standing * 0.33F, whole.y - standing * 0.06F, standing * 0.66F, standing * 0.66F};
    return box_inset(whole, -whole.width * 0.06F, -whole.height * 0.06F);
}

void state_paint_preview(const InterfaceState *state, const Painter *painter, Box box, const Preview *preview)
{
    Sprites *sprites = game_resources(state->game)->sprites;
    Pose still = preview->kind == KIND_MAGIC ? preview->pose : (Pose){.compass = COMPASS_POINTS / 2};
    const Picture *model = sprites_show(sprites, preview->kind, preview->code, &still, PRIORITY_VIEW).picture;
    Appearance shown = sprites_show(sprites, preview->kind, preview->code, &preview->pose, PRIORITY_VIEW);
    if (!model || rect_is_empty(picture_bounds(model)))
        return;

    Box part = framing(model, preview);
    float fit = fminf(fminf(box.width / part.width, box.height / part.height), 1.5F);
    Vec2 anchor = vec2_sub(box_middle(box), vec2_scale(box_middle(part), fit));
    float zoom = fit * painter->scale;
    draw_push_clip(painter->list, paint_rect_of(painter, box));
    draw_scaled(painter->list, shown.picture, paint_pixels(painter, anchor.x),
                paint_pixels(painter, anchor.y), (Vec2){zoom, zoom},
                color_fade(DRAW_PLAIN, painter->opacity * (shown.placeholder ? 0.5F : 1)));
    draw_pop_clip(painter->list);
}
