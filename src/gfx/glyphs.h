/* The shapes and widths of single characters, from the first font that has each. Private to gfx. */
#pragma once

#include "base/bytes.h"
#include "base/geometry.h"

typedef struct Glyphs Glyphs;

typedef struct Glyph {
    uint32_t character;
    int face; /* negative where there is no font at all */
    int advance;
    Rect box;          /* from the pen, on the baseline */
    uint8_t *coverage; /* of each pixel in the box */
} Glyph;

/* `path` may be NULL. */
Glyphs *glyphs_create(const char *path, bool use_system_fonts);
void glyphs_destroy(Glyphs *glyphs);

/* Moves along a line of text, a character at a time. Set the first four members. */
typedef struct Pen {
    Glyphs *glyphs;
    Span rest;
    int size;
    bool bold;

    const Glyph *glyph; /* valid until any pen next moves */
    int x, end;         /* where it stands, and where the line ends with it */
    uint32_t previous;
    int previous_face;
} Pen;

/* False at the end of the text. */
bool pen_advance(Pen *pen);
