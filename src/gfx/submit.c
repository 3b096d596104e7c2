#include "gfx/submit.h"

#include <SDL.h>

typedef struct Submission {
    SDL_Renderer *renderer;
    Atlas *atlas;
    Batches *batches;
    float texel; /* a page's pixel, where the whole page is 1 */
    bool premultiplied;
    unsigned clip_index;
    Rect clip;
    int calls;
} Submission;

static Vec2 top_left(Rect rect)
{
    return (Vec2){(float)rect.x, (float)rect.y};
}

static Vec2 bottom_right(Rect rect)
{
    return (Vec2){(float)(rect.x + rect.width), (float)(rect.y + rect.height)};
}

/* NULL where the piece has no page to lie on. */
static const PieceSlot *find_piece(Submission *submission, const Picture *picture, int column, int row)
{
    const PieceSlot *slot = atlas_slot(picture, column, row);
    if (!atlas_holds(submission->atlas, slot)) {
        if (atlas_would_overwrite(submission->atlas, atlas_piece(picture, column, row)))
            submission->calls += batches_flush(submission->batches);
        atlas_upload(submission->atlas, picture, column, row);
    }
    return atlas_page(submission->atlas, slot->page) ? slot : NULL;
}

/* The picture's pixels that cover `shown`. The rest is left out, however far a magnified picture reaches. */
static Rect source_of(const Item *item, Rect shown)
{
    int64_t width = item->picture->bounds.width;
    int64_t height = item->picture->bounds.height;
    Rect box = item->box;
    int left = (int)((shown.x - box.x) * width / box.width);
    int top = (int)((shown.y - box.y) * height / box.height);
    int right = (int)(((shown.x + shown.width - box.x) * width + box.width - 1) / box.width);
    int bottom = (int)(((shown.y + shown.height - box.y) * height + box.height - 1) / box.height);
    return (Rect){left, top, right - left, bottom - top};
}

/* Where a point of a scaled picture lands. */
static Vec2 target_of(const Item *item, Vec2 point)
{
    return (Vec2){(float)(item->box.x + (double)point.x * item->box.width / item->picture->bounds.width),
                  (float)(item->box.y + (double)point.y * item->box.height / item->picture->bounds.height)};
}

static void submit_piece(Submission *submission, const Item *item, Rect source, int column, int row)
{
    const PieceSlot *slot = find_piece(submission, item->picture, column, row);
    if (!slot)
        return;
    Rect piece = atlas_piece(item->picture, column, row);
    Rect part = rect_intersect(piece, source);
    Rect on_page = {slot->x + part.x - piece.x, slot->y + part.y - piece.y, part.width, part.height};
    Rect box = {item->box.x + part.x, item->box.y + part.y, part.width, part.height};
    Shape shape = {
        .points = {top_left(box), bottom_right(box), vec2_scale(top_left(on_page), submission->texel),
                   vec2_scale(bottom_right(on_page), submission->texel)},
        .color = submission->premultiplied ? pixel_of(item->color) : item->color,
        .page = slot->page,
    };
    if (item->kind == ITEM_SCALED) {
        shape.points[0] = target_of(item, top_left(part));
        shape.points[1] = target_of(item, bottom_right(part));
        box = item->box;
    }
    batches_add(submission->batches, &shape, box);
}

static void submit_picture(Submission *submission, const Item *item)
{
    Rect shown = rect_intersect(item->box, submission->clip);
    Rect source = item->kind == ITEM_SCALED
                      ? source_of(item, shown)
                      : (Rect){shown.x - item->box.x, shown.y - item->box.y, shown.width, shown.height};
    int columns = picture_piece_count(source.x + source.width);
    int rows = picture_piece_count(source.y + source.height);
    for (int row = source.y / PIECE_SIDE_LIMIT; row < rows; row++)
        for (int column = source.x / PIECE_SIDE_LIMIT; column < columns; column++)
            submit_piece(submission, item, source, column, row);
}

static void submit_flat(Submission *submission, const Item *item)
{
    Shape shape = {.color = item->color, .page = SHAPE_NO_PAGE, .is_triangle = item->kind == ITEM_TRIANGLE};
    Rect box;
    if (shape.is_triangle) {
        for (int i = 0; i < 3; i++)
            shape.points[i] =
                (Vec2){(float)item->corners[i].x / SUBPIXELS, (float)item->corners[i].y / SUBPIXELS};
        /* A device may settle a centre that lies on an edge the other way. */
        box = rect_grow(triangle_box(item->corners), 1);
    } else {
        box = rect_intersect(item->box, submission->clip);
        shape.points[0] = top_left(box);
        shape.points[1] = bottom_right(box);
    }
    batches_add(submission->batches, &shape, box);
}

static void change_clip(Submission *submission, const DrawList *list, unsigned index)
{
    submission->calls += batches_flush(submission->batches);
    submission->clip_index = index;
    submission->clip = list->clips.items[index];
    Rect clip = submission->clip;
    SDL_RenderSetClipRect(submission->renderer,
                          index ? &(SDL_Rect){clip.x, clip.y, clip.width, clip.height} : NULL);
}

int submit_list(SDL_Renderer *renderer, Atlas *atlas, Batches *batches, const DrawList *list)
{
    Submission submission = {
        .renderer = renderer,
        .atlas = atlas,
        .batches = batches,
        .texel = 1 / (float)atlas_page_side(atlas),
        .premultiplied = atlas_is_premultiplied(atlas),
        .clip = draw_area(list),
    };
    batches_begin(batches, draw_area(list));
    ARRAY_EACH (const Run, run, &list->runs) {
        for (uint32_t index = run->first; index < run->first + run->count; index++) {
            const Item *item = &list->items.items[index];
            if (item->clip != submission.clip_index)
                change_clip(&submission, list, item->clip);
            if (item->kind == ITEM_PICTURE || item->kind == ITEM_SCALED)
                submit_picture(&submission, item);
            else
                submit_flat(&submission, item);
        }
    }
    change_clip(&submission, list, 0);
    return submission.calls;
}
