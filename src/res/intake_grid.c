#include "res/intake.h"

#include "base/text.h"

#include <stdio.h>

static bool parse_state(char *word, GridState *state, Error *error)
{
    const char *name = text_trim(strsep(&word, ":"));
    int64_t frames = 0;
    if (word && !text_to_integer(word, 1, SPRITE_FRAME_LIMIT, &frames))
        return error_set(error, "%s needs a frame count from 1 to %d", name, SPRITE_FRAME_LIMIT);
    *state = (GridState){pose_from_name(name).state, (int)frames};
    return state->state != POSE_UNKNOWN || text_equal_nocase(name, "skip") ||
           error_set(error, "\"%s\" is not one of stand, run, attack, cast, injure, death and skip", name);
}

bool intake_parse_states(const char *text, GridDesc *desc, Error *error)
{
    char *copy = text_copy(text);
    bool parsed = true;
    for (char *rest = copy; parsed && rest;) {
        GridState state = {0};
        parsed = parse_state(strsep(&rest, ","), &state, error);
        array_push(&desc->states, state);
        if (parsed && (state.frames == 0) != (desc->states.items[0].frames == 0))
            parsed = error_set(error, "give every state a frame count, or none");
    }
    free(copy);
    return parsed;
}

static Cutout cut_cell(const Image *sheet, const GridDesc *desc, int column, int row)
{
    Image cell = image_crop(sheet, (Rect){column * desc->cell_width, row * desc->cell_height,
                                          desc->cell_width, desc->cell_height});
    Cutout cutout = cutout_of(&cell, 0, 0);
    image_free(&cell);
    return cutout;
}

/* Leaves out the columns at the right that are clear in every row. */
static int used_columns(const Image *sheet, const GridDesc *desc, Rect cells)
{
    Image block = image_crop(
        sheet, (Rect){0, cells.y * desc->cell_height, sheet->width, cells.height * desc->cell_height});
    Rect visible = image_visible_bounds(&block);
    image_free(&block);
    return rect_is_empty(visible) ? 0 : (visible.x + visible.width - 1) / desc->cell_width + 1;
}

static bool add_block(Intake *intake, const Image *sheet, const GridDesc *desc, int state, Rect cells,
                      Error *error)
{
    for (int row = cells.y; state != POSE_UNKNOWN && row < cells.y + cells.height; row++) {
        for (int column = cells.x; column < cells.x + cells.width; column++) {
            char name[48];
            snprintf(name, sizeof name, "row %d, column %d", row + 1, column + 1);
            Pose pose = {state, 0, POSE_UNKNOWN, row - cells.y, column - cells.x};
            if (!intake_add_cutout(intake, cut_cell(sheet, desc, column, row), desc->cell_width,
                                   desc->cell_height, error) ||
                !intake_add_take(intake, name, pose, intake->artwork.cutouts.count - 1, 0, error))
                return false;
        }
    }
    return true;
}

static bool add_states(Intake *intake, const Image *sheet, const GridDesc *desc, Error *error)
{
    if (sheet->width % desc->cell_width || sheet->height % desc->cell_height)
        return error_set(error, "%d x %d pixels do not divide into cells of %d x %d", sheet->width,
                         sheet->height, desc->cell_width, desc->cell_height);
    int columns = sheet->width / desc->cell_width;
    int rows = sheet->height / desc->cell_height;
    const GridState *states = desc->states.count ? desc->states.items : &(GridState){.state = STATE_RUN};
    int count = MAX_OF((int)desc->states.count, 1);
    bool side_by_side = states[0].frames > 0;
    if (!side_by_side && rows % count)
        return error_set(error, "%d rows do not divide among %d states", rows, count);

    Rect cells = {.height = side_by_side ? rows : rows / count};
    for (int i = 0; i < count; i++) {
        cells.width = side_by_side ? states[i].frames : used_columns(sheet, desc, cells);
        if (cells.x + cells.width > columns)
            return error_set(error, "it has %d columns, fewer than --states counts", columns);
        if (!add_block(intake, sheet, desc, states[i].state, cells, error))
            return false;
        if (side_by_side)
            cells.x += cells.width;
        else
            cells.y += cells.height;
    }
    return intake->takes.count > 0 || error_set(error, "there is nothing in its cells");
}

bool intake_grid(Intake *intake, const char *path, const GridDesc *desc, Error *error)
{
    Image sheet;
    if (!image_load(path, INTAKE_SHEET_SIDE_LIMIT, &sheet, error))
        return false;
    bool added = add_states(intake, &sheet, desc, error);
    image_free(&sheet);
    return added || error_prefix(error, "%s", path);
}
