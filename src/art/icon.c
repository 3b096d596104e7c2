#include "art/icon.h"

#include "art/noise.h"
#include "art/people.h"
#include "art/render.h"

enum { ICON_SIDE = 256, ICON_MARGIN = 8, ICON_CORNER = 52 };

/* How far a pixel is inside the badge's rounded square. */
static float inside_badge(int x, int y)
{
    const float middle = (ICON_SIDE - 1) / 2.0F;
    const float straight = middle - ICON_MARGIN - ICON_CORNER;
    Vec2 beyond = {fmaxf(fabsf((float)x - middle) - straight, 0),
                   fmaxf(fabsf((float)y - middle) - straight, 0)};
    return ICON_CORNER - vec2_length(beyond);
}

/* Dawn behind a hill. */
static Color backdrop_at(Vec2 point)
{
    float from_sun = vec2_distance(point, (Vec2){128, 170});
    Vec3 sky = vec3_lerp(paint_rgb(0xffd890), paint_rgb(0x203878), ease(20, 170, from_sun));
    float below = 330 - vec2_distance(point, (Vec2){128, 506});
    Vec3 hill = vec3_lerp(paint_rgb(0x78a044), paint_rgb(0x2c5430), ease(0, 80, below));
    return cutout_color(vec3_lerp(sky, hill, ease(-1, 1, below)), 1);
}

static Cutout draw_heroes(void)
{
    const Moment still = {STATE_STAND, 0};
    Mesh mesh = {0};
    Pen pen = pen_scale(pen_on(&mesh), 2.6F);
    people_mage(pen_yaw(pen_scale(pen_move(pen, vec3(-24, 18, 0)), 0.8F), 195), still);
    people_ranger(pen_yaw(pen_scale(pen_move(pen, vec3(27, 18, 0)), 0.84F), 165), still);
    people_knight(pen_yaw(pen, 186), still);
    Cutout heroes = render_mesh(&mesh, &(RenderDesc){.softness = 2, .outline = 0.8F, .shadow_length = 0.45F});
    mesh_free(&mesh);
    return heroes;
}

void icon_save(Output *output, const char *path)
{
    Cutout icon = cutout_create((Rect){0, 0, ICON_SIDE, ICON_SIDE});
    for (int y = 0; y < ICON_SIDE; y++) {
        for (int x = 0; x < ICON_SIDE; x++)
            image_row(&icon.image, y)[x] = backdrop_at((Vec2){(float)x, (float)y});
    }
    Cutout heroes = draw_heroes();
    image_blend(&icon.image, 128 - heroes.anchor_x, 222 - heroes.anchor_y, &heroes.image,
                image_area(&heroes.image));
    image_free(&heroes.image);

    for (int y = 0; y < ICON_SIDE; y++) {
        for (int x = 0; x < ICON_SIDE; x++) {
            Color *pixel = &image_row(&icon.image, y)[x];
            float inside = inside_badge(x, y);
            float alpha = ease(-0.7F, 0.7F, inside);
            Vec3 color = vec3_lerp(paint_rgb(0xe8b858), paint_rgb(*pixel), ease(4.3F, 5.7F, inside));
            *pixel = cutout_color(vec3_scale(color, alpha), alpha);
        }
    }
    Buffer png = {0};
    image_encode_png(&icon.image, &png);
    image_free(&icon.image);
    output_save(output, &png, "%s", path);
}
