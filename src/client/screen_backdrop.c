#include "client/screen_backdrop.h"

#include "base/log.h"
#include "base/random.h"

enum { STARS = 110, RIDGE_HEIGHT = 70, TITLE_HEIGHT = 84, BACKDROP_SIDE_LIMIT = 4096 };

typedef struct Ridge {
    float level; /* of its foot, as a share of the screen's height */
    Color color;
    int walkers; /* to 1,000 units */
    float walker_size;
} Ridge;

static const Ridge ridges[] = {
    {0.72F, 0xFF4B4066U, 0, 0},
    {0.82F, 0xFF2A2A48U, 34, 13},
    {0.95F, 0xFF11142AU, 17, 30},
};

/* In units above the ridge's foot. */
static float ridge_height(int ridge, float x)
{
    float phase = (float)ridge * 2.4F;
    return RIDGE_HEIGHT * (0.5F + 0.3F * sinf(x / 190 + phase) + 0.13F * sinf(x / 83 + phase * 3) +
                           (ridge ? 0 : 0.05F * sinf(x / 29)));
}

static float ridge_coverage(const Mask *mask, Vec2 pixel)
{
    float scale = (float)mask->height / RIDGE_HEIGHT;
    return pixel.y - ((float)mask->height - ridge_height(mask->key[0], pixel.x / scale) * scale) + 0.5F;
}

enum { STRIDE_STEPS = 12 };

static float limb(Vec2 point, Vec2 joint, float angle, float length, float radius)
{
    Vec2 along = {sinf(angle), cosf(angle)};
    Vec2 offset = vec2_sub(point, joint);
    float reach = CLAMP(offset.x * along.x + offset.y * along.y, 0.0F, length);
    return vec2_distance(offset, vec2_scale(along, reach)) - radius;
}

/* Somebody walking to the right, in a square whose side is 1. Every third carries a staff. */
static float walker_coverage(const Mask *mask, Vec2 pixel)
{
    Vec2 point = vec2_scale(pixel, 1 / (float)mask->width);
    float swing = 0.42F * sinf((float)mask->key[0] / STRIDE_STEPS * TAU);
    float distance = vec2_distance(point, (Vec2){0.52F, 0.2F}) - 0.085F;
    distance = fminf(distance, limb(point, (Vec2){0.5F, 0.38F}, -0.05F, 0.2F, 0.085F));
    distance = fminf(distance, limb(point, (Vec2){0.49F, 0.62F}, swing, 0.34F, 0.045F));
    distance = fminf(distance, limb(point, (Vec2){0.49F, 0.62F}, -swing, 0.34F, 0.045F));
    distance =
        fminf(distance, limb(point, (Vec2){0.5F, 0.37F}, mask->key[1] ? 1 : swing * 1.3F, 0.24F, 0.035F));
    if (mask->key[1] == 1)
        distance = fminf(distance, limb(point, (Vec2){0.74F, 0.04F}, -0.08F, 0.92F, 0.016F));
    return 0.5F - distance * (float)mask->width;
}

static void draw_walkers(const Ui *ui, int index, float foot)
{
    const Ridge *ridge = &ridges[index];
    const Painter *painter = &ui->painter;
    Random random = {(uint64_t)index};
    float span = ui->screen.width + 2 * ridge->walker_size;
    for (int i = 0; i < (int)(span * (float)ridge->walkers / 1000); i++) {
        float size = ridge->walker_size * (1 - 0.1F * (float)random_below(&random, 3));
        double walked = ui->now_ms / 1000 * size * random_between(&random, 0.55F, 0.75F);
        float x = (float)fmod(walked + random_between(&random, 0, span), span) - ridge->walker_size;
        int side = paint_pixels(painter, size);
        int step = (int)fmod(walked / size * 2 * STRIDE_STEPS + i, STRIDE_STEPS);
        Mask mask = {"walker", {step, i % 3 == 0}, side, side, walker_coverage};
        paint_mask(painter, &mask, paint_pixels(painter, x - size / 2),
                   paint_pixels(painter, foot - ridge_height(index, x) - size * 0.94F), ridge->color);
    }
}

static void draw_sky(const Ui *ui)
{
    const Painter *painter = &ui->painter;
    Box sky = ui->screen;
    sky.height *= ridges[0].level;
    Box upper = box_cut_top(&sky, sky.height * 0.6F);
    paint_gradient(painter, upper, 0xFF0B1026U, 0xFF2C3060U);
    paint_gradient(painter, box_cut_top(&sky, sky.height / 2), 0xFF2C3060U, 0xFF6F4F78U);
    paint_gradient(painter, sky, 0xFF6F4F78U, 0xFFE89A6CU);

    Random random = {7};
    for (int i = 0; i < STARS; i++) {
        Vec2 at = {random_between(&random, 0, 1), random_between(&random, 0, 1)};
        float size = i % 9 ? 2.0F : 3.0F;
        float twinkle = 0.7F + 0.3F * (float)sin(ui->now_ms / random_between(&random, 500, 1500) + i);
        paint_round(painter, (Box){at.x * upper.width, at.y * upper.height, size, size}, size,
                    color_fade(THEME_TEXT, (1 - at.y) * twinkle * random_between(&random, 0.3F, 1)));
    }
}

static void draw_hills(const Ui *ui)
{
    const Painter *painter = &ui->painter;
    Rect screen = draw_area(painter->list);
    draw_sky(ui);
    for (int i = 0; i < (int)COUNT_OF(ridges); i++) {
        float foot = ui->screen.height * ridges[i].level;
        int y = paint_pixels(painter, foot);
        Mask mask = {"ridge", {i}, screen.width, paint_pixels(painter, RIDGE_HEIGHT), ridge_coverage};
        paint_mask(painter, &mask, 0, y - mask.height, ridges[i].color);
        draw_rect(painter->list, (Rect){0, y - 1, screen.width, screen.height - y + 1}, ridges[i].color);
        draw_walkers(ui, i, foot);
    }
}

/* Anchored at its middle. NULL where there is none. */
static const Picture *studio_picture(InterfaceState *state)
{
    const char *path = state->settings->backdrop;
    Textures *textures = state->ui->painter.textures;
    if (!*path || state->lacks_backdrop)
        return NULL;
    const Picture *picture = textures_find(textures, span_of_text(path));
    if (picture)
        return picture;
    Image image = {0};
    Error error;
    if (image_load(path, BACKDROP_SIDE_LIMIT, &image, &error)) {
        picture = textures_keep(textures, span_of_text(path),
                                (PictureSource){&image, image.width / 2, image.height / 2});
        error_write(&error, "%s: too large for the texture budget", path);
    }
    state->lacks_backdrop = !picture;
    if (!picture)
        log_warning("%s", error.text);
    image_free(&image);
    return picture;
}

Box backdrop_draw(InterfaceState *state, Vec2 size)
{
    Ui *ui = state->ui;
    const Painter *painter = &ui->painter;
    const Picture *picture = studio_picture(state);
    ui_cover(ui, ui->screen);
    if (picture && !rect_is_empty(picture_bounds(picture))) {
        /* A pixel is kept in hand at each edge, where scaling fades out. */
        Rect screen = draw_area(painter->list), bounds = picture_bounds(picture);
        float zoom = fmaxf((float)screen.width / (float)MAX_OF(bounds.width - 2, 1),
                           (float)screen.height / (float)MAX_OF(bounds.height - 2, 1));
        draw_scaled(painter->list, picture, screen.width / 2, screen.height / 2, (Vec2){zoom, zoom},
                    DRAW_PLAIN);
    } else {
        draw_hills(ui);
    }

    float title = CLAMP(ui->screen.height - size.y - 2 * THEME_MARGIN, 0.0F, (float)TITLE_HEIGHT);
    Box box = box_centered(ui->screen, size.x, size.y + title);
    box.y *= 0.8F;
    Box line = {THEME_MARGIN, box_cut_top(&box, title).y, ui->screen.width - 2 * THEME_MARGIN, title * 0.85F};
    const char *text = state->settings->title;
    Type type = {title * 0.55F, 0xFFFFE9BFU, .bold = true, .outlined = picture, .align = FONT_CENTER};
    if (title > TITLE_HEIGHT / 3.0F)
        paint_text(painter, line, text, paint_shrunk_to_fit(painter, line.width, text, type));
    return box;
}
