#include "res/contact_sheet.h"

#include "base/path.h"
#include "base/progress.h"
#include "base/team.h"
#include "base/text.h"
#include "format/codes.h"
#include "res/artwork.h"
#include "res/label.h"
#include "res/sprite_folder.h"

enum {
    GAP = 2,
    MARGIN = 4,
    HEADING = LABEL_HEIGHT + 2 * MARGIN,
    ROW_LABEL = 2 * LABEL_ADVANCE + 2 * MARGIN,
    SHEET_WIDTH = 2400, /* blocks wrap here */
    PORTRAIT_SIDE = 128,
    SOUTH_EAST = 3,
};

static const Color paper = 0xFF1C1F26;
static const Color cell_color = 0xFF56606B;
static const Color effect_color = 0xFF80703F;
static const Color fault_color = 0xFFB03030;
static const Color ink = 0xFFE6E6E6;
static const Color feet_color = 0xFF50F0A0;
static const Rect around_feet = {-MARGIN, -MARGIN, 2 * MARGIN + 1, 2 * MARGIN + 1};

/* Draws the part `view` of a cutout, measured from the feet, in the middle of `cell`, shrunk if need be. */
static void draw_cutout(Image *sheet, Rect cell, const Cutout *cutout, Rect view)
{
    Image part =
        image_crop(&cutout->image, (Rect){view.x - cutout->x, view.y - cutout->y, view.width, view.height});
    double scale = fmin(1, fmin((double)cell.width / view.width, (double)cell.height / view.height));
    if (scale < 1) {
        Image small =
            image_resize(&part, MAX_OF((int)(view.width * scale), 1), MAX_OF((int)(view.height * scale), 1));
        image_free(&part);
        part = small;
    }
    int x = cell.x + (cell.width - part.width) / 2;
    int y = cell.y + (cell.height - part.height) / 2;
    image_blend(sheet, x, y, &part, (Rect){0, 0, part.width, part.height});
    image_free(&part);

    int feet_x = x - (int)(view.x * scale);
    int feet_y = y - (int)(view.y * scale);
    image_fill(sheet, rect_intersect(cell, (Rect){feet_x - 3, feet_y, 7, 1}), feet_color);
    image_fill(sheet, rect_intersect(cell, (Rect){feet_x, feet_y - 3, 1, 7}), feet_color);
}

static bool cut_frame(SpriteFolder *sprite, FrameId id, Cutout *cutout)
{
    Image image;
    if (!sprite_folder_decode(sprite, id, &image, NULL))
        return false;
    *cutout = cutout_of(&image, -sprite->info.center_x, -sprite->info.center_y);
    image_free(&image);
    return true;
}

static Rect including(Rect view, const Cutout *cutout)
{
    Rect visible = {cutout->x, cutout->y, cutout->image.width, cutout->image.height};
    return rect_union(view, visible);
}

/* Where a sprite's frames go. */
typedef struct Layout {
    Rect view; /* what any frame shows, from the feet */
    int cell_width, cell_height;
    Rect blocks[STATE_COUNT];
    Rect whole;
} Layout;

/* Decodes every frame, only to measure it: all of them at once might not fit in memory. */
static Layout lay_out(SpriteFolder *sprite)
{
    const SpriteInfo *info = &sprite->info;
    Layout layout = {.view = around_feet};
    int cells = 0;
    for (int state = 0; state < STATE_COUNT; state++) {
        int frames = info->states[state].frames;
        for (int i = 0; i < frames * info->directions; i++, cells++) {
            Cutout cutout = {0};
            if (cut_frame(sprite, (FrameId){state, i / frames, i % frames}, &cutout))
                layout.view = including(layout.view, &cutout);
            cutout_free(&cutout);
        }
    }
    double scale =
        fmin(1, sqrt(CONTACT_SHEET_PIXEL_LIMIT / ((double)cells * layout.view.width * layout.view.height)));
    layout.cell_width = (int)ceil(layout.view.width * scale);
    layout.cell_height = (int)ceil(layout.view.height * scale);

    Rect block = {0};
    for (int state = 0; state < STATE_COUNT; state++) {
        if (info->states[state].frames == 0)
            continue;
        block.x += block.width;
        block.width =
            ROW_LABEL + MAX_OF(info->states[state].frames * (layout.cell_width + GAP), 6 * LABEL_ADVANCE);
        block.height = HEADING + info->directions * (layout.cell_height + GAP);
        if (block.x > 0 && block.x + block.width > SHEET_WIDTH) {
            block.x = 0;
            block.y += block.height;
        }
        layout.blocks[state] = block;
        layout.whole = rect_union(layout.whole, block);
    }
    return layout;
}

static void draw_block(Image *sheet, SpriteFolder *sprite, const Layout *layout, SpriteState state)
{
    const SpriteInfo *info = &sprite->info;
    const Animation *animation = &info->states[state];
    Rect block = layout->blocks[state];
    label_draw(sheet, block.x + ROW_LABEL, block.y + MARGIN, block.width - ROW_LABEL,
               info->kind == KIND_MAGIC ? "spell" : sprite_state_name(state), ink);

    for (int direction = 0; direction < info->directions; direction++) {
        int top = block.y + HEADING + direction * (layout->cell_height + GAP);
        char *number = text_format("%2d", direction);
        label_draw(sheet, block.x + MARGIN, top + (layout->cell_height - LABEL_HEIGHT) / 2, ROW_LABEL, number,
                   ink);
        free(number);
        for (int frame = 0; frame < animation->frames; frame++) {
            Rect cell = {block.x + ROW_LABEL + frame * (layout->cell_width + GAP), top, layout->cell_width,
                         layout->cell_height};
            Cutout cutout = {0};
            if (cut_frame(sprite, (FrameId){(int)state, direction, frame}, &cutout)) {
                image_fill(sheet, cell, frame == animation->effect_frame ? effect_color : cell_color);
                draw_cutout(sheet, cell, &cutout, layout->view);
            } else {
                image_fill(sheet, cell, fault_color);
            }
            cutout_free(&cutout);
        }
    }
}

static Image blank_sheet(int width, int height)
{
    Image sheet = image_create(width, height);
    image_fill(&sheet, (Rect){0, 0, width, height}, paper);
    return sheet;
}

bool contact_sheet_of_sprite(const char *folder, Image *sheet, Error *error)
{
    *sheet = (Image){0};
    SpriteFolder sprite;
    bool opened = sprite_folder_open(&sprite, folder, sprite_folder_kind(folder), error) &&
                  sprite_folder_open_pack(&sprite, error);
    if (opened) {
        Layout layout = lay_out(&sprite);
        *sheet = blank_sheet(layout.whole.width + MARGIN, layout.whole.height + MARGIN);
        for (SpriteState state = 0; state < STATE_COUNT; state++)
            if (sprite.info.states[state].frames > 0)
                draw_block(sheet, &sprite, &layout, state);
    }
    sprite_folder_close(&sprite);
    return opened;
}

typedef struct Gallery {
    const char *tree;
    Codes codes[KIND_COUNT];
    int columns, side;
    Image *sheet; /* each task draws only in its own cell */
    Progress *progress;
} Gallery;

static void draw_portrait(void *context, size_t index)
{
    Gallery *gallery = context;
    size_t sprites = gallery->codes[KIND_SPRITE].count;
    SpriteKind kind = index < sprites ? KIND_SPRITE : KIND_MAGIC;
    int code = gallery->codes[kind].items[index < sprites ? index : index - sprites];
    Rect cell = {GAP + (int)index % gallery->columns * (gallery->side + GAP),
                 HEADING + (int)index / gallery->columns * (gallery->side + HEADING), gallery->side,
                 gallery->side};

    char *folder = text_format("%s/%s/%d", gallery->tree, sprite_kind_name(kind), code);
    SpriteFolder sprite;
    Cutout cutout = {0};
    bool found = sprite_folder_open(&sprite, folder, kind, NULL) && sprite_folder_open_pack(&sprite, NULL);
    if (found && !sprite.info.prefab[0]) {
        int frame = kind == KIND_MAGIC ? sprite.info.states[STATE_STAND].frames / 2 : 0;
        found = cut_frame(&sprite,
                          (FrameId){STATE_STAND, sprite_shown_direction(&sprite.info, SOUTH_EAST), frame},
                          &cutout);
    }
    image_fill(gallery->sheet, cell, found ? cell_color : fault_color);
    if (found)
        draw_cutout(gallery->sheet, cell, &cutout, including(around_feet, &cutout));
    char *label = text_format("%s%d %s", kind == KIND_MAGIC ? "M" : "", code, sprite.info.name);
    label_draw(gallery->sheet, cell.x, cell.y - LABEL_HEIGHT - GAP, cell.width - MARGIN, label, ink);

    free(label);
    cutout_free(&cutout);
    sprite_folder_close(&sprite);
    free(folder);
    progress_add(gallery->progress, 1);
}

bool contact_sheet_of_tree(const char *tree, Image *sheet, Error *error)
{
    *sheet = (Image){0};
    Gallery gallery = {.tree = tree, .sheet = sheet};
    int count = 0;
    for (SpriteKind kind = 0; kind < KIND_COUNT; kind++) {
        char *folder = path_join(tree, sprite_kind_name(kind));
        codes_add_folders(&gallery.codes[kind], folder);
        count += (int)gallery.codes[kind].count;
        free(folder);
    }
    if (count > 0) {
        gallery.side = MIN_OF((int)sqrt((double)CONTACT_SHEET_PIXEL_LIMIT / count), PORTRAIT_SIDE);
        gallery.columns = MIN_OF((int)ceil(sqrt(1.6 * count)), count);
        int rows = (count + gallery.columns - 1) / gallery.columns;
        *sheet =
            blank_sheet(gallery.columns * (gallery.side + GAP) + GAP, rows * (gallery.side + HEADING) + GAP);
        gallery.progress = progress_start("Drawing", (uint64_t)count);
        Team *team = team_create(0);
        team_run(team, (size_t)count, draw_portrait, &gallery);
        team_destroy(team);
        progress_finish(gallery.progress);
    }
    for (SpriteKind kind = 0; kind < KIND_COUNT; kind++)
        array_free(&gallery.codes[kind]);
    return count > 0 || error_set(error, "%s has no sprites", tree);
}
