#include "gfx/atlas.h"

#include "base/log.h"
#include "base/memory.h"

#include <SDL.h>

enum {
    PAGE_SIDE_MOST = 4096,
    /* A piece's border holds its neighbours in the picture, so that no filter can reach another picture. */
    BORDER = 1,
    CELL_SIDE_LIMIT = PIECE_SIDE_LIMIT + 2 * BORDER,
    SHELF_HEIGHT_STEP = 4,
};

typedef struct Shelf {
    uint64_t top; /* counted along the ring, never wrapping */
    int used_width;
} Shelf;

struct Atlas {
    SDL_Renderer *renderer;
    SDL_BlendMode blend_mode;
    int side, page_count;
    SDL_Texture *pages[ATLAS_PAGE_LIMIT];
    bool warned;

    uint64_t ring_rows;
    uint64_t start; /* where the head was when the pages were last empty */
    uint64_t head;  /* the top of the next shelf */
    Shelf open_shelves[CELL_SIDE_LIMIT / SHELF_HEIGHT_STEP + 1]; /* by height */
    Pixel cell[CELL_SIDE_LIMIT * CELL_SIDE_LIMIT];
};

static size_t page_bytes(int side)
{
    return (size_t)side * (size_t)side * sizeof(Pixel);
}

static SDL_BlendMode choose_blend_mode(SDL_Renderer *renderer)
{
    SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
        SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    bool supported = SDL_SetRenderDrawBlendMode(renderer, premultiplied) == 0;
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    return supported ? premultiplied : SDL_BLENDMODE_BLEND;
}

Atlas *atlas_create(SDL_Renderer *renderer, size_t budget, int side_limit)
{
    Atlas *atlas = NEW(Atlas);
    atlas->renderer = renderer;
    atlas->blend_mode = choose_blend_mode(renderer);

    /* Large pages make long batches. With only one, a ring would hold all its memory from the start. */
    size_t share = budget / 8 * 5;
    atlas->side = PAGE_SIDE_MOST;
    while (atlas->side > ATLAS_PAGE_SIDE_LEAST &&
           (atlas->side > side_limit || 2 * page_bytes(atlas->side) > share))
        atlas->side /= 2;
    atlas->page_count = (int)MIN_OF(share / page_bytes(atlas->side), ATLAS_PAGE_LIMIT);
    atlas->ring_rows = (uint64_t)atlas->page_count * (uint64_t)atlas->side;
    atlas_clear(atlas);
    return atlas;
}

void atlas_destroy(Atlas *atlas)
{
    atlas_clear(atlas);
    free(atlas);
}

void atlas_clear(Atlas *atlas)
{
    for (int page = 0; page < atlas->page_count; page++) {
        if (atlas->pages[page])
            SDL_DestroyTexture(atlas->pages[page]);
        atlas->pages[page] = NULL;
    }
    /* More than a whole turn on, to the first page, leaves every slot behind. */
    atlas->start = atlas->head = (atlas->head / atlas->ring_rows + 2) * atlas->ring_rows;
}

size_t atlas_share(const Atlas *atlas)
{
    return (size_t)atlas->page_count * page_bytes(atlas->side);
}

size_t atlas_held(const Atlas *atlas)
{
    size_t held = 0;
    for (int page = 0; page < atlas->page_count; page++)
        held += atlas->pages[page] ? page_bytes(atlas->side) : 0;
    return held;
}

int atlas_page_side(const Atlas *atlas)
{
    return atlas->side;
}

SDL_Texture *atlas_page(const Atlas *atlas, int page)
{
    return atlas->pages[page];
}

bool atlas_is_premultiplied(const Atlas *atlas)
{
    return atlas->blend_mode != SDL_BLENDMODE_BLEND;
}

static bool shelf_is_intact(const Atlas *atlas, uint64_t top)
{
    return atlas->head - top <= atlas->ring_rows;
}

bool atlas_holds(const Atlas *atlas, const PieceSlot *slot)
{
    return shelf_is_intact(atlas, slot->shelf);
}

static int height_class(Rect piece)
{
    return (piece.height + 2 * BORDER + SHELF_HEIGHT_STEP - 1) / SHELF_HEIGHT_STEP;
}

static bool fits_open_shelf(const Atlas *atlas, Rect piece)
{
    const Shelf *shelf = &atlas->open_shelves[height_class(piece)];
    return shelf_is_intact(atlas, shelf->top) && shelf->used_width + piece.width + 2 * BORDER <= atlas->side;
}

/* Where the head will be after a new shelf for the piece, which cannot straddle two pages. */
static uint64_t head_after_shelf(const Atlas *atlas, Rect piece)
{
    uint64_t height = (uint64_t)height_class(piece) * SHELF_HEIGHT_STEP;
    uint64_t left_on_page = (uint64_t)atlas->side - atlas->head % (uint64_t)atlas->side;
    return atlas->head + (height > left_on_page ? left_on_page : 0) + height;
}

bool atlas_would_overwrite(const Atlas *atlas, Rect piece)
{
    return !fits_open_shelf(atlas, piece) && head_after_shelf(atlas, piece) - atlas->start > atlas->ring_rows;
}

static PieceSlot take_slot(Atlas *atlas, Rect piece)
{
    Shelf *shelf = &atlas->open_shelves[height_class(piece)];
    if (!fits_open_shelf(atlas, piece)) {
        atlas->head = head_after_shelf(atlas, piece);
        *shelf = (Shelf){atlas->head - (uint64_t)height_class(piece) * SHELF_HEIGHT_STEP, 0};
    }
    int row = (int)(shelf->top % atlas->ring_rows);
    PieceSlot slot = {shelf->top, (uint16_t)(row / atlas->side), (uint16_t)(shelf->used_width + BORDER),
                      (uint16_t)(row % atlas->side + BORDER)};
    shelf->used_width += piece.width + 2 * BORDER;
    return slot;
}

static SDL_Texture *make_page(Atlas *atlas)
{
    SDL_Texture *page = SDL_CreateTexture(atlas->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                          atlas->side, atlas->side);
    if (page) {
        SDL_SetTextureBlendMode(page, atlas->blend_mode);
        SDL_SetTextureScaleMode(page, SDL_ScaleModeLinear);
    } else if (!atlas->warned) {
        atlas->warned = true;
        log_warning("the GPU has no room for another page, so some pictures are left out; try a lower "
                    "texture budget (%s)",
                    SDL_GetError());
    }
    return page;
}

void atlas_upload(Atlas *atlas, const Picture *picture, int column, int row)
{
    Rect piece = atlas_piece(picture, column, row);
    PieceSlot *slot = atlas_slot(picture, column, row);
    *slot = take_slot(atlas, piece);
    if (!atlas->pages[slot->page])
        atlas->pages[slot->page] = make_page(atlas);
    if (!atlas->pages[slot->page])
        return;

    Rect cell = rect_grow(piece, BORDER);
    for (int y = 0; y < cell.height; y++)
        picture_read_row(picture, cell.x, cell.y + y, cell.width, atlas->cell + y * cell.width);
    if (!atlas_is_premultiplied(atlas))
        for (int i = 0; i < cell.width * cell.height; i++)
            atlas->cell[i] = pixel_to_color(atlas->cell[i]);
    SDL_Rect place = {slot->x - BORDER, slot->y - BORDER, cell.width, cell.height};
    SDL_UpdateTexture(atlas->pages[slot->page], &place, atlas->cell, cell.width * (int)sizeof(Pixel));
}

void atlas_upload_group(Atlas *atlas, const PictureGroup *group)
{
    for (const Picture *picture = group->pictures; picture < group->pictures + group->count; picture++)
        for (int row = 0; row < picture_piece_count(picture->bounds.height); row++)
            for (int column = 0; column < picture_piece_count(picture->bounds.width); column++)
                atlas_upload(atlas, picture, column, row);
}
