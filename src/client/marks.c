#include "client/marks.h"

enum { RING_RADIUS = 24, CLICK_MS = 400, RIPPLE_MS = 1800, RIPPLES = 2, PORTAL_RADIUS_LIMIT = 72 };

#define FRIEND_COLOR 0xFFD866U
#define FOE_COLOR 0xFF5A4AU
#define CLICK_COLOR 0xF4F0E0U
#define PORTAL_COLOR 0x7AD7FFU

/* A white ellipse, half as tall as it is wide, that glows inward from its rim. */
static Image paint_ring(int radius)
{
    Image image = image_create(2 * radius + 4, radius + 4);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            Vec2 offset = {(float)x + 0.5F - (float)image.width / 2,
                           2 * ((float)y + 0.5F) - (float)image.height};
            float inside = (float)radius - vec2_length(offset);
            float rim = 1.6F - fabsf(inside - 1) * 0.7F;
            float glow = inside > 0 ? 0.4F * expf(-4 * inside / (float)radius) : 0;
            image.pixels[y * image.width + x] = tint_faded(0xFFFFFF, fmaxf(rim, glow));
        }
    }
    return image;
}

static void draw_ring(const Canvas *canvas, Vec2 center, int radius, float scale, Color tint)
{
    const int key[] = {'r', 'i', 'n', 'g', radius};
    Span key_bytes = {(const uint8_t *)key, sizeof key};
    const Picture *ring = textures_find(canvas->resources->textures, key_bytes);
    if (!ring) {
        Image image = paint_ring(radius);
        ring = textures_keep(canvas->resources->textures, key_bytes,
                             (PictureSource){&image, image.width / 2, image.height / 2});
        image_free(&image);
    }
    Pixel at = canvas_place(canvas, center);
    if (scale == 1)
        draw_picture(canvas->list, ring, at.x, at.y, tint);
    else
        draw_scaled(canvas->list, ring, at.x, at.y, (Vec2){scale, scale}, tint);
}

static void mark_actor(const Canvas *canvas, const GuestActor *actor, float opacity)
{
    if (actor && actor->state != STATE_DEATH)
        draw_ring(canvas, actor->position, RING_RADIUS, 1,
                  tint_faded(actor->kind == ACTOR_MONSTER ? FOE_COLOR : FRIEND_COLOR, opacity));
}

void marks_draw(const Canvas *canvas, const Marks *marks, Guest *guest)
{
    float click_age = (float)((canvas->now_ms - marks->click_ms) / CLICK_MS);
    if (marks->click_ms > 0 && click_age >= 0 && click_age < 1)
        draw_ring(canvas, marks->click, RING_RADIUS, 0.9F - 0.5F * click_age,
                  tint_faded(CLICK_COLOR, 1 - click_age * click_age));
    if (marks->hovered && marks->hovered != marks->target)
        mark_actor(canvas, guest_find(guest, marks->hovered), 0.45F);
    if (marks->target)
        mark_actor(canvas, guest_find(guest, marks->target), 0.95F);
}

void marks_draw_portal(const Canvas *canvas, const StageObject *portal)
{
    const Footprint *area = &portal->prefab->portal.area;
    Vec2 center = vec2_add(portal->position,
                           (Vec2){area->center.x * portal->scale.x, area->center.y * portal->scale.y});
    float half_width = fminf(area->size.x * fabsf(portal->scale.x) / 2, PORTAL_RADIUS_LIMIT);
    int radius = MAX_OF((int)half_width, RING_RADIUS);
    draw_ring(canvas, center, radius, 1, tint_faded(PORTAL_COLOR, 0.7F));
    for (int ripple = 0; ripple < RIPPLES; ripple++) {
        float age = (float)fmod(canvas->now_ms / RIPPLE_MS + (double)ripple / RIPPLES, 1);
        draw_ring(canvas, center, radius, 0.98F - 0.6F * age,
                  tint_faded(PORTAL_COLOR, 0.6F * sinf(age * TAU / 2)));
    }
}
