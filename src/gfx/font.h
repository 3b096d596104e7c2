/*
 * Text as pictures in the texture cache. Render thread only. Text is one line of UTF-8, of which the first
 * FONT_TEXT_LIMIT bytes count; broken bytes and control characters show as a replacement mark. Each character
 * comes from the first font that has it: the configured one, DejaVu Sans, then WenQuanYi Micro Hei.
 */
#pragma once

#include "gfx/draw.h"
#include "gfx/textures.h"

typedef struct Font Font;

enum {
    FONT_TEXT_LIMIT = 2048,
    FONT_SIZE_LIMIT = 512,
    FONT_OUTLINE_LIMIT = 8,
    FONT_NEW_LABELS_A_FRAME = 48,
};

typedef struct FontDesc {
    const char *path;     /* a font file to prefer; copied */
    bool no_system_fonts; /* use `path` alone */
} FontDesc;

/* Files are opened when a character first needs them. With none, a warning is logged and text is left out. */
Font *font_create(Textures *textures, const FontDesc *desc);
void font_destroy(Font *font);

typedef enum FontAlign { FONT_LEFT, FONT_CENTER, FONT_RIGHT } FontAlign;

typedef struct FontStyle {
    int size;    /* pixels to the em; 14 */
    int outline; /* pixels of black around the letters, outside what is measured */
    bool bold;
    FontAlign align; /* which part of the line is at x */
    bool may_wait; /* for labels over a crowd: past FONT_NEW_LABELS_A_FRAME, new ones show in later frames */
} FontStyle;

/* `y` is the top of the line. The colour is a tint, so changing or fading it makes no new picture. */
void font_draw(Font *font, DrawList *list, Span text, FontStyle style, int x, int y, Color color);

/* From one line's top to the next. Capitals and Chinese are centred in it. */
int font_line_height(FontStyle style);
/* The caret before byte `n` stands at the width of the first `n` bytes. */
int font_width(Font *font, Span text, FontStyle style);
/* The byte offset of the caret position nearest to `x`. */
size_t font_offset_at(Font *font, Span text, FontStyle style, int x);
/* How many bytes, in whole characters, fit in `width`. */
size_t font_fit(Font *font, Span text, FontStyle style, int width);

/*
 * Takes the next line off `*text`, which may be of any length: while (text.size) line = font_wrap(...).
 * Lines end at a newline, at spaces (which are dropped), after a hyphen or between Chinese characters, but
 * not before closing punctuation. A word wider than `width` is cut.
 */
Span font_wrap(Font *font, Span *text, FontStyle style, int width);
