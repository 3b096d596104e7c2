#include "gfx/glyphs.h"

#include "base/fs.h"
#include "base/log.h"
#include "base/table.h"
#include "base/text.h"
#include "image/image.h"

#include <SDL_ttf.h>

/* Past this the glyphs are all forgotten. Lines that were made from them stay in the texture cache. */
#define GLYPH_BYTES_LIMIT MIB(2)

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
    KERNED_CHARACTER_END = 0x500, /* Latin, Greek and Cyrillic */
    KERNING_SIZE = 256,
    BOLD_CHINESE_SIZE_LEAST = 24, /* smaller, thickened strokes run together */
};

typedef enum FaceRole { FACE_CONFIGURED, FACE_LATIN_BOLD, FACE_LATIN, FACE_CHINESE, FACE_COUNT } FaceRole;

typedef struct Face {
    char *path;
    bool looked_for;
    TTF_Font *font; /* set to one size after another */
    int size;
    bool thickened;
    TTF_Font *kerning_font; /* stays at KERNING_SIZE, since a change of size empties SDL_ttf's cache */
} Face;

typedef struct GlyphKey {
    uint32_t character;
    uint16_t size, bold;
} GlyphKey;

typedef struct KnownGlyph {
    GlyphKey key;
    Glyph glyph;
    UT_hash_handle hh;
} KnownGlyph;

struct Glyphs {
    bool started; /* SDL_ttf */
    bool warned;
    Face faces[FACE_COUNT];
    KnownGlyph *known;
    size_t known_bytes;
};

Glyphs *glyphs_create(const char *path, bool use_system_fonts)
{
    Glyphs *glyphs = NEW(Glyphs);
    glyphs->started = TTF_Init() == 0;
    for (int role = 0; role < FACE_COUNT; role++)
        glyphs->faces[role].looked_for = !use_system_fonts;
    glyphs->faces[FACE_CONFIGURED].looked_for = !path || !path[0];
    glyphs->faces[FACE_CONFIGURED].path = path ? text_copy(path) : NULL;
    return glyphs;
}

static void free_known(KnownGlyph *known)
{
    free(known->glyph.coverage);
    free(known);
}

static void forget_glyphs(Glyphs *glyphs)
{
    TABLE_FREE(KnownGlyph, glyphs->known, free_known);
    glyphs->known_bytes = 0;
}

void glyphs_destroy(Glyphs *glyphs)
{
    forget_glyphs(glyphs);
    for (Face *face = glyphs->faces; face < glyphs->faces + FACE_COUNT; face++) {
        TTF_CloseFont(face->font);
        TTF_CloseFont(face->kerning_font);
        free(face->path);
    }
    if (glyphs->started)
        TTF_Quit();
    free(glyphs);
}

/* Where the common distributions put the two fonts. */
static char *find_system_font(FaceRole role)
{
    static const char *const names[FACE_COUNT] = {
        [FACE_LATIN_BOLD] = "DejaVuSans-Bold.ttf",
        [FACE_LATIN] = "DejaVuSans.ttf",
        [FACE_CHINESE] = "wqy-microhei.ttc",
    };
    static const char *const folders[] = {
        "truetype/dejavu", "truetype/wqy", "dejavu-sans-fonts",      "wqy-microhei-fonts", "dejavu",
        "wqy-microhei",    "TTF",          "wenquanyi/wqy-microhei", "truetype",
    };
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        char *path = text_format("/usr/share/fonts/%s/%s", folders[i], names[role]);
        if (fs_is_file(path))
            return path;
        free(path);
    }
    return NULL;
}

static TTF_Font *open_face(Glyphs *glyphs, FaceRole role)
{
    Face *face = &glyphs->faces[role];
    if (face->looked_for)
        return face->font;
    face->looked_for = true;
    if (role != FACE_CONFIGURED)
        face->path = find_system_font(role);
    if (!face->path) {
        if (role == FACE_CHINESE)
            log_warning("WenQuanYi Micro Hei (fonts-wqy-microhei) is not installed, so Chinese may not show");
        return NULL;
    }
    face->size = KERNING_SIZE;
    face->font = TTF_OpenFont(face->path, face->size);
    if (face->font)
        TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT);
    else
        log_warning("%s: cannot be used as a font: %s", face->path, TTF_GetError());
    return face->font;
}

/* The first face that has the character; else the first there is, for its empty box; else -1. */
static int choose_face(Glyphs *glyphs, GlyphKey key)
{
    int first = -1;
    for (int role = 0; role < FACE_COUNT; role++) {
        TTF_Font *font = role != FACE_LATIN_BOLD || key.bold ? open_face(glyphs, (FaceRole)role) : NULL;
        if (font && TTF_GlyphIsProvided32(font, key.character))
            return role;
        if (font && first < 0)
            first = role;
    }
    if (first < 0 && !glyphs->warned) {
        glyphs->warned = true;
        log_warning("there is no font, so no text is shown: install DejaVu Sans (fonts-dejavu-core) or "
                    "configure one");
    }
    return first;
}

static TTF_Font *styled_font(Face *face, int size, bool thickened)
{
    if (face->size != size && TTF_SetFontSize(face->font, size) == 0)
        face->size = size;
    if (face->thickened != thickened)
        TTF_SetFontStyle(face->font, thickened ? TTF_STYLE_BOLD : TTF_STYLE_NORMAL);
    face->thickened = thickened;
    return face->font;
}

/* `pen_x`, `baseline` is the pen's place on the surface. */
static void keep_coverage(Glyph *glyph, const SDL_Surface *surface, int pen_x, int baseline)
{
    Image image = image_create(surface->w, surface->h);
    for (int y = 0; y < surface->h; y++)
        memcpy(image_row(&image, y), (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch,
               (size_t)surface->w * sizeof(Color));
    Rect visible = image_visible_bounds(&image);
    if (!rect_is_empty(visible)) {
        glyph->box = (Rect){visible.x - pen_x, visible.y - baseline, visible.width, visible.height};
        uint8_t *out = glyph->coverage = memory_new((size_t)visible.width, (size_t)visible.height);
        for (int y = visible.y; y < visible.y + visible.height; y++)
            for (int x = visible.x; x < visible.x + visible.width; x++)
                *out++ = (uint8_t)color_alpha(image_row(&image, y)[x]);
    }
    image_free(&image);
}

static Glyph make_glyph(Glyphs *glyphs, GlyphKey key)
{
    Glyph glyph = {.character = key.character, .face = choose_face(glyphs, key)};
    if (glyph.face < 0)
        return glyph;
    bool legible = glyph.face != FACE_CHINESE || key.size >= BOLD_CHINESE_SIZE_LEAST;
    bool thickened = key.bold && glyph.face != FACE_LATIN_BOLD && legible;
    TTF_Font *font = styled_font(&glyphs->faces[glyph.face], key.size, thickened);
    int left = 0;
    int top = 0;
    if (TTF_GlyphMetrics32(font, key.character, &left, NULL, NULL, &top, &glyph.advance) != 0)
        return glyph;
    SDL_Surface *surface = TTF_RenderGlyph32_Blended(font, key.character, (SDL_Color){255, 255, 255, 255});
    if (surface)
        keep_coverage(&glyph, surface, MAX_OF(-left, 0), MAX_OF(top, TTF_FontAscent(font)));
    SDL_FreeSurface(surface);
    return glyph;
}

static const Glyph *find_glyph(Glyphs *glyphs, GlyphKey key)
{
    KnownGlyph *known = NULL;
    unsigned hash = (key.character * 31 + key.size * 2U + key.bold) * 0x9E3779B1U >> 8;
    HASH_FIND_BYHASHVALUE(hh, glyphs->known, &key, sizeof key, hash, known);
    if (known)
        return &known->glyph;

    if (glyphs->known_bytes > GLYPH_BYTES_LIMIT)
        forget_glyphs(glyphs);
    known = NEW(KnownGlyph);
    known->key = key;
    known->glyph = make_glyph(glyphs, key);
    glyphs->known_bytes += sizeof *known + (size_t)known->glyph.box.width * (size_t)known->glyph.box.height;
    HASH_ADD_BYHASHVALUE(hh, glyphs->known, key, sizeof key, hash, known);
    return &known->glyph;
}

static int kerning(const Pen *pen)
{
    const Glyph *glyph = pen->glyph;
    if (!pen->previous || glyph->face < 0 || glyph->face != pen->previous_face ||
        MAX_OF(pen->previous, glyph->character) >= KERNED_CHARACTER_END)
        return 0;
    Face *face = &pen->glyphs->faces[glyph->face];
    if (!face->kerning_font)
        face->kerning_font = TTF_OpenFont(face->path, KERNING_SIZE);
    if (!face->kerning_font)
        return 0;
    int amount = TTF_GetFontKerningSizeGlyphs32(face->kerning_font, pen->previous, glyph->character);
    return (int)lroundf((float)(amount * pen->size) / KERNING_SIZE);
}

static uint32_t shown_character(uint32_t character)
{
    if (character == '\t')
        return ' ';
    bool is_control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    return is_control || character == TEXT_BAD_CHARACTER ? REPLACEMENT_CHARACTER : character;
}

bool pen_advance(Pen *pen)
{
    if (pen->rest.size == 0)
        return false;
    GlyphKey key = {shown_character(text_next_character(&pen->rest)), (uint16_t)pen->size, pen->bold};
    pen->glyph = find_glyph(pen->glyphs, key);
    pen->x = pen->end + kerning(pen);
    pen->end = pen->x + pen->glyph->advance;
    pen->previous = key.character;
    pen->previous_face = pen->glyph->face;
    return true;
}
