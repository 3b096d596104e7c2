#include "base/text.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>

char *text_copy(const char *text)
{
    return memory_copy(text, strlen(text) + 1);
}

char *text_from_span(Span bytes)
{
    char *text = memory_new(bytes.size + 1, 1);
    return bytes.size ? memcpy(text, bytes.data, bytes.size) : text;
}

char *text_format(const char *format, ...)
{
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&buffer, format, arguments);
    va_end(arguments);
    return buffer_text(&buffer);
}

static bool is_continuation(uint8_t byte)
{
    return (byte & 0xc0) == 0x80;
}

bool text_set(char *field, size_t size, const char *text)
{
    assert(size > 0);
    size_t length = strnlen(text, size - 1);
    bool whole = text[length] == '\0';
    while (length > 0 && is_continuation((uint8_t)text[length]))
        length--;
    memmove(field, text, length);
    field[length] = '\0';
    return whole;
}

bool text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

void text_make_lower_case(char *text)
{
    for (; *text; text++)
        *text = (char)lower(*text);
}

bool text_equal_nocase(const char *a, const char *b)
{
    for (; lower(*a) == lower(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

bool text_ends_with_nocase(const char *text, const char *suffix)
{
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal_nocase(text + length - suffix_length, suffix);
}

static bool is_space(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

static const char *skip_spaces(const char *text)
{
    while (is_space(*text))
        text++;
    return text;
}

char *text_trim(char *text)
{
    text += skip_spaces(text) - text;
    for (size_t length = strlen(text); length > 0 && is_space(text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

Span text_skip_mark(Span text)
{
    Span mark = span_of_text("\xEF\xBB\xBF");
    bool is_marked = span_equal((Span){text.data, MIN_OF(text.size, mark.size)}, mark);
    return is_marked ? (Span){text.data + mark.size, text.size - mark.size} : text;
}

uint32_t text_next_character(Span *text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint8_t first = *text->data++;
    text->size--;
    if (first < 0x80)
        return first;

    size_t more = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : 1;
    if (is_continuation(first) || first > 0xf4 || more > text->size)
        return TEXT_BAD_CHARACTER;
    uint32_t character = first & (0x3fU >> more);
    for (size_t i = 0; i < more; i++) {
        if (!is_continuation(text->data[i]))
            return TEXT_BAD_CHARACTER;
        character = character << 6 | (text->data[i] & 0x3fU);
    }
    if (character < smallest[more] || character > 0x10ffff || (character >= 0xd800 && character <= 0xdfff))
        return TEXT_BAD_CHARACTER;
    text->data += more;
    text->size -= more;
    return character;
}

bool text_is_utf8(Span text)
{
    while (text.size > 0)
        if (text_next_character(&text) == TEXT_BAD_CHARACTER)
            return false;
    return true;
}

static bool is_printable(uint32_t character)
{
    bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    bool reorders =
        (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
    return !control && !reorders && character != TEXT_BAD_CHARACTER;
}

bool text_is_printable(Span text)
{
    while (text.size > 0)
        if (!is_printable(text_next_character(&text)))
            return false;
    return true;
}

void text_make_printable(char *text)
{
    for (Span rest = span_of_text(text); rest.size > 0;) {
        const uint8_t *start = rest.data;
        if (is_printable(text_next_character(&rest))) {
            memmove(text, start, (size_t)(rest.data - start));
            text += rest.data - start;
        } else {
            *text++ = '?';
        }
    }
    *text = '\0';
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static double scale_by_ten(double value, int exponent)
{
    static const double exact[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8, 1e9,
                                   1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18};
    int size = abs(exponent);
    double power = size < (int)COUNT_OF(exact) ? exact[size] : pow(10, size);
    return exponent < 0 ? value / power : value * power;
}

/* Reads "e-06" if it is there. Returns NULL where it is malformed. */
static const char *read_exponent(const char *text, int *exponent)
{
    if (*text != 'e' && *text != 'E')
        return text;
    int sign = *++text == '-' ? -1 : 1, size = 0;
    text += *text == '-' || *text == '+';
    if (!is_digit(*text))
        return NULL;
    for (; is_digit(*text); text++)
        size = MIN_OF(size * 10 + (*text - '0'), 9999);
    *exponent += sign * size;
    return text;
}

/* Not strtod: it follows the locale, takes "nan" and hex, and would dominate a large scene's load. */
bool text_to_number(const char *text, double *number)
{
    text = skip_spaces(text);
    double sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';

    uint64_t digits = 0;
    int exponent = 0;
    bool any = false, fraction = false;
    for (; is_digit(*text) || (!fraction && (*text == '.' || *text == ',')); text++) {
        if (!is_digit(*text)) {
            fraction = true;
        } else if (digits < UINT64_MAX / 10 - 1) {
            digits = digits * 10 + (uint64_t)(*text - '0');
            exponent -= fraction;
            any = true;
        } else {
            exponent += !fraction;
        }
    }
    text = any ? read_exponent(text, &exponent) : NULL;
    if (!text || *skip_spaces(text))
        return false;
    double value = digits ? sign * scale_by_ten((double)digits, exponent) : 0;
    if (!isfinite(value))
        return false;
    *number = value;
    return true;
}

bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *integer)
{
    const char *comma = strchr(text, ',');
    if (comma && strspn(comma + 1, "0123456789") == 3)
        return false;
    double number;
    if (!text_to_number(text, &number) || fabs(number) >= 0x1p53 || number != floor(number))
        return false;
    if ((int64_t)number < low || (int64_t)number > high)
        return false;
    *integer = (int64_t)number;
    return true;
}

ShortText text_of_number(double number)
{
    ShortText written;
    snprintf(written.text, sizeof written.text, "%g", number);
    char *comma = strchr(written.text, ',');
    if (comma)
        *comma = '.';
    return written;
}

ShortText text_of_size(uint64_t bytes)
{
    static const char *const units[] = {"B", "KiB", "MiB", "GiB"};
    double amount = (double)bytes;
    size_t unit = 0;
    for (; amount >= 1023.5 && unit + 1 < COUNT_OF(units); unit++)
        amount /= 1024;
    ShortText size;
    snprintf(size.text, sizeof size.text, "%.*f %s", unit > 1 && amount < 99.95, amount, units[unit]);
    return size;
}
