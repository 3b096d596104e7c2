/* Where lines may break: the part of Unicode's rules that English and Chinese need. */
#include "gfx/font.h"

#include "base/text.h"

#include <uchar.h>

static bool is_one_of(uint32_t character, const char32_t *set)
{
    for (; *set; set++)
        if (*set == character)
            return true;
    return false;
}

static bool is_space(uint32_t character)
{
    return character == ' ' || character == '\t';
}

/* Chinese and Japanese, with their punctuation and full-width forms. Korean breaks at its spaces. */
static bool is_ideographic(uint32_t character)
{
    return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFFEF) || (character >= 0x20000 && character <= 0x3FFFF);
}

static bool may_break_between(uint32_t before, uint32_t after)
{
    if (is_space(before) || is_space(after))
        return true;
    if (is_one_of(after, U"!%),.:;?]}’”…、。〉》」』】〕！），．：；？］｝ー") ||
        is_one_of(before, U"([{‘“〈《「『【〔（［｛"))
        return false;
    return (before == '-' && !(after >= '0' && after <= '9')) || is_ideographic(before) ||
           is_ideographic(after);
}

/* The last break within the first `fitting` bytes; or else there; but always after at least one character. */
static size_t choose_break(Span paragraph, size_t fitting)
{
    Span rest = paragraph;
    uint32_t before = text_next_character(&rest);
    size_t forced = MAX_OF(fitting, paragraph.size - rest.size);
    size_t chosen = 0;
    for (size_t at = paragraph.size - rest.size; at <= fitting && rest.size > 0;
         at = paragraph.size - rest.size) {
        uint32_t after = text_next_character(&rest);
        if (may_break_between(before, after))
            chosen = at;
        before = after;
    }
    return chosen ? chosen : forced;
}

static void drop(Span *text, size_t count)
{
    text->data += count;
    text->size -= count;
}

Span font_wrap(Font *font, Span *text, FontStyle style, int width)
{
    if (text->size == 0)
        return *text;
    /* One byte past the limit, so that a longer paragraph is seen not to fit. */
    Span line = {text->data, 0};
    while (line.size < text->size && line.size <= FONT_TEXT_LIMIT &&
           !is_one_of(line.data[line.size], U"\r\n"))
        line.size++;
    size_t fitting = font_fit(font, line, style, width);
    if (fitting < line.size)
        line.size = choose_break(line, fitting);

    drop(text, line.size);
    while (text->size > 0 && is_space(text->data[0]))
        drop(text, 1);
    for (const char *ending = "\r\n"; *ending; ending++)
        if (text->size > 0 && text->data[0] == (uint8_t)*ending)
            drop(text, 1);
    while (line.size > 0 && is_space(line.data[line.size - 1]))
        line.size--;
    return line;
}
