#include "res/flare_animation.h"

#include "base/text.h"

static void tint(Image *sheet, const FlareSection *head)
{
    int factors[4] = {255, 255, 255, 255}; /* alpha, red, green, blue */
    size_t given = flare_integers(flare_value(head, "alpha_mod"), factors, 1) +
                   flare_integers(flare_value(head, "color_mod"), factors + 1, 3);
    Color color = 0;
    for (int channel = 0; channel < 4; channel++)
        color = color << 8 | (Color)CLAMP(factors[channel], 0, 255);
    for (int i = 0; given > 0 && i < sheet->width * sheet->height; i++)
        sheet->pixels[i] = color_tinted(sheet->pixels[i], color);
}

bool flare_animation_load(const FlareMods *mods, const char *name, FlareAnimation *animation, Error *error)
{
    *animation = (FlareAnimation){0};
    if (!flare_text_load(mods, name, &animation->text, error))
        return false;
    const FlareSection *head = flare_section(&animation->text, "");
    const char *image = flare_value(head, "image");
    char *path = image ? flare_mods_find(mods, image, error) : NULL;
    if (!image)
        error_write(error, "it names no image");
    bool loaded = path && image_load(path, FLARE_SHEET_SIDE_LIMIT, &animation->sheet, error);
    free(path);
    if (!loaded) {
        flare_animation_free(animation);
        return error_prefix(error, "%s", name);
    }
    tint(&animation->sheet, head);
    return true;
}

void flare_animation_free(FlareAnimation *animation)
{
    flare_text_free(&animation->text);
    image_free(&animation->sheet);
}

static bool are_within(const int *numbers, size_t count, int low, int high)
{
    for (size_t i = 0; i < count; i++)
        if (numbers[i] < low || numbers[i] > high)
            return false;
    return true;
}

/* A sheet of equal cells with a column a frame. Flare uses these for art that has one view. */
static void read_cells(const FlareSection *head, const FlareSection *section, FlareClip *clip)
{
    int cell[5] = {0}; /* width, height, the foot's x and y, first column */
    flare_integers(flare_value(head, "render_size"), cell, 2);
    flare_integers(flare_value(head, "render_offset"), cell + 2, 2);
    flare_integers(flare_value(section, "position"), cell + 4, 1);
    for (int i = 0; are_within(cell, COUNT_OF(cell), 0, SPRITE_SIDE_LIMIT) && i < clip->frames; i++)
        clip->at[0][i] = (FlareFrame){{(cell[4] + i) * cell[0], 0, cell[0], cell[1]}, cell[2], cell[3]};
}

static void read_frame(const char *value, FlareClip *clip)
{
    enum { INDEX, DIRECTION, X, Y, WIDTH, HEIGHT, FOOT_X, FOOT_Y, FIELD_COUNT };
    int field[FIELD_COUNT];
    if (flare_integers(value, field, FIELD_COUNT) < FIELD_COUNT ||
        !are_within(field + INDEX, 1, 0, clip->frames - 1) ||
        !are_within(field + DIRECTION, 1, 0, COMPASS_POINTS - 1) ||
        !are_within(field + X, 2, 0, FLARE_SHEET_SIDE_LIMIT) ||
        !are_within(field + WIDTH, 4, -SPRITE_SIDE_LIMIT, SPRITE_SIDE_LIMIT))
        return;
    clip->at[field[DIRECTION]][field[INDEX]] =
        (FlareFrame){{field[X], field[Y], field[WIDTH], field[HEIGHT]}, field[FOOT_X], field[FOOT_Y]};
    if (field[DIRECTION] == COMPASS_POINTS - 1)
        clip->directions = COMPASS_POINTS;
}

void flare_clip_read(const FlareText *text, const char *name, FlareClip *clip)
{
    *clip = (FlareClip){.directions = 1};
    const FlareSection *section = flare_section(text, name);
    if (!section)
        return;
    flare_integers(flare_value(section, "frames"), &clip->frames, 1);
    clip->frames = CLAMP(clip->frames, 0, FLARE_FRAME_LIMIT);
    clip->duration_ms = flare_duration_ms(flare_value(section, "duration"));
    const char *type = flare_value(section, "type");
    clip->back_and_forth = type && text_equal(type, "back_forth");

    read_cells(flare_section(text, ""), section, clip);
    ARRAY_EACH (const FlareEntry, entry, &section->entries)
        if (text_equal(entry->key, "frame"))
            read_frame(entry->value, clip);
}
