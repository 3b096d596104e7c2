#include "gfx/font.h"

#include "base/memory.h"
#include "gfx/lettering.h"

#include <uthash.h>

enum { DEFAULT_SIZE = 14 };

/* In ems. */
#define LINE_HEIGHT 1.35F
#define CAPITAL_HEIGHT 0.73F

struct Font {
    Textures *textures;
    Glyphs *glyphs;
    unsigned identity; /* tells its lines from those of another font in the same cache */
    uint64_t frame;
    int new_labels; /* in that frame */
};

/* A line's key in the texture cache: as much of this as its text fills. */
typedef struct LineKey {
    unsigned font_identity;
    uint16_t size;
    uint8_t outline, bold, align;
    uint8_t text[FONT_TEXT_LIMIT];
} LineKey;

Font *font_create(Textures *textures, const FontDesc *desc)
{
    Font *font = NEW(Font);
    font->textures = textures;
    font->glyphs = glyphs_create(desc->path, !desc->no_system_fonts);
    Span path = span_of_text(desc->path ? desc->path : "");
    HASH_VALUE(path.data, (unsigned)path.size, font->identity);
    font->identity += desc->no_system_fonts;
    return font;
}

void font_destroy(Font *font)
{
    if (!font)
        return;
    glyphs_destroy(font->glyphs);
    free(font);
}

static int size_of(FontStyle style)
{
    return style.size > 0 ? MIN_OF(style.size, FONT_SIZE_LIMIT) : DEFAULT_SIZE;
}

/* Cut between characters. */
static Span within_limit(Span text)
{
    if (text.size <= FONT_TEXT_LIMIT)
        return text;
    text.size = FONT_TEXT_LIMIT;
    for (int i = 0; i < 3 && (text.data[text.size] & 0xC0) == 0x80; i++)
        text.size--;
    return text;
}

static Pen pen_of(Font *font, Span text, FontStyle style)
{
    return (Pen){
        .glyphs = font->glyphs, .rest = within_limit(text), .size = size_of(style), .bold = style.bold};
}

static size_t offset_of(const Pen *pen, Span text)
{
    return (size_t)(pen->rest.data - text.data);
}

int font_line_height(FontStyle style)
{
    return (int)lroundf((float)size_of(style) * LINE_HEIGHT);
}

int font_width(Font *font, Span text, FontStyle style)
{
    Pen pen = pen_of(font, text, style);
    while (pen_advance(&pen)) {
    }
    return pen.end;
}

size_t font_offset_at(Font *font, Span text, FontStyle style, int x)
{
    size_t offset = 0;
    for (Pen pen = pen_of(font, text, style); pen_advance(&pen) && (pen.x + pen.end) / 2 <= x;)
        offset = offset_of(&pen, text);
    return offset;
}

size_t font_fit(Font *font, Span text, FontStyle style, int width)
{
    size_t offset = 0;
    for (Pen pen = pen_of(font, text, style); pen_advance(&pen) && pen.end <= width;)
        offset = offset_of(&pen, text);
    return offset;
}

static bool may_make_label(Font *font)
{
    uint64_t frame = textures_stats(font->textures).frame;
    if (font->frame != frame) {
        font->frame = frame;
        font->new_labels = 0;
    }
    return font->new_labels++ < FONT_NEW_LABELS_A_FRAME;
}

static const Picture *make_line(Font *font, Span text, FontStyle style, Span key)
{
    if (style.may_wait && !may_make_label(font))
        return NULL;
    Pen pen = pen_of(font, text, style);
    Rect box = lettering_box(pen, style.outline);
    /* A line that will be refused is not worth painting in every frame. This is about what one costs. */
    if (!textures_have_room(font->textures, (size_t)box.width * (size_t)box.height * sizeof(Color),
                            TEXTURE_ESSENTIAL))
        return NULL;

    Image image = lettering_paint(pen, box, style.outline);
    int before_anchor = font_width(font, text, style) * (int)style.align / FONT_RIGHT;
    int baseline = (int)lroundf(((float)font_line_height(style) + (float)pen.size * CAPITAL_HEIGHT) / 2);
    PictureSource source = {&image, before_anchor - box.x, -baseline - box.y};
    const Picture *picture = textures_keep(font->textures, key, source);
    image_free(&image);
    return picture;
}

void font_draw(Font *font, DrawList *list, Span text, FontStyle style, int x, int y, Color color)
{
    if (text.size == 0)
        return;
    text = within_limit(text);
    style.outline = CLAMP(style.outline, 0, FONT_OUTLINE_LIMIT);

    LineKey line; /* not zeroed: it is large, and has no padding before its text */
    line.font_identity = font->identity;
    line.size = (uint16_t)size_of(style);
    line.outline = (uint8_t)style.outline;
    line.bold = style.bold;
    line.align = (uint8_t)style.align;
    memcpy(line.text, text.data, text.size);
    Span key = {(const uint8_t *)&line, offsetof(LineKey, text) + text.size};

    const Picture *picture = textures_find(font->textures, key);
    draw_picture(list, picture ? picture : make_line(font, text, style, key), x, y, color);
}
