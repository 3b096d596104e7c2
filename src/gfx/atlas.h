/*
 * The GPU's copy of the cached pictures. Private to gfx.
 *
 * The rows of all pages form one ring. Pieces go onto shelves, and each new shelf takes the next rows of the
 * ring from whatever was there. Nothing is ever freed and nothing fragments: a piece that has been
 * overwritten, or lost with the device, is uploaded again from its picture when it is next drawn.
 */
#pragma once

#include "gfx/chunks.h"

struct SDL_Renderer;
struct SDL_Texture;

typedef struct Atlas Atlas;

enum { ATLAS_PAGE_SIDE_LEAST = 256, ATLAS_PAGE_LIMIT = 64 };

/* Takes a share of `budget`. Pages are made as they are reached, none with a side above `side_limit`. */
Atlas *atlas_create(struct SDL_Renderer *renderer, size_t budget, int side_limit);
void atlas_destroy(Atlas *atlas);
/* Drops every page. */
void atlas_clear(Atlas *atlas);

size_t atlas_share(const Atlas *atlas);
size_t atlas_held(const Atlas *atlas);
int atlas_page_side(const Atlas *atlas);
/* NULL if the device would not make it. */
struct SDL_Texture *atlas_page(const Atlas *atlas, int page);
/* Whether the pages, and so the tints, are premultiplied. SDL's software renderer needs straight alpha. */
bool atlas_is_premultiplied(const Atlas *atlas);

/* Piece `column`, `row` of a picture, from the top left of its bounds. */
static inline Rect atlas_piece(const Picture *picture, int column, int row)
{
    Rect piece = {column * PIECE_SIDE_LIMIT, row * PIECE_SIDE_LIMIT, PIECE_SIDE_LIMIT, PIECE_SIDE_LIMIT};
    return rect_intersect(piece, (Rect){0, 0, picture->bounds.width, picture->bounds.height});
}

static inline PieceSlot *atlas_slot(const Picture *picture, int column, int row)
{
    return &picture->slots[row * picture_piece_count(picture->bounds.width) + column];
}

bool atlas_holds(const Atlas *atlas, const PieceSlot *slot);
/* Whether uploading this piece would overwrite others, which must then have been drawn first. */
bool atlas_would_overwrite(const Atlas *atlas, Rect piece);
/* Fills in the piece's slot. */
void atlas_upload(Atlas *atlas, const Picture *picture, int column, int row);
void atlas_upload_group(Atlas *atlas, const PictureGroup *group);
