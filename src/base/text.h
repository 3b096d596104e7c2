/* UTF-8 strings and numbers in text. Nothing here depends on the locale. */
#pragma once

#include "base/bytes.h"
#include "base/memory.h"

/* New strings, which the caller frees. */
char *text_copy(const char *text) ALLOCATES;
char *text_from_span(Span bytes) ALLOCATES;
char *text_format(const char *format, ...) PRINTF_LIKE(1, 2) ALLOCATES;

/* Copies into a fixed field, cutting between characters. Returns whether all of it fitted. */
bool text_set(char *field, size_t size, const char *text);

bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
/* These two ignore ASCII letter case. */
bool text_equal_nocase(const char *a, const char *b);
bool text_ends_with_nocase(const char *text, const char *suffix);

/* Of ASCII letters, in place. */
void text_make_lower_case(char *text);
/* Cuts white space off both ends, in place. */
char *text_trim(char *text);

/* The text after its UTF-8 byte order mark, if it has one. */
Span text_skip_mark(Span text);

#define TEXT_BAD_CHARACTER UINT32_MAX
/* Takes one character off a span that is not empty; for broken UTF-8, one byte and TEXT_BAD_CHARACTER. */
uint32_t text_next_character(Span *text);
bool text_is_utf8(Span text);
/* Valid UTF-8 with no control characters and none that reorders text. */
bool text_is_printable(Span text);
/* Replaces what text_is_printable objects to with '?'. */
void text_make_printable(char *text);

/* A finite number as people write it: spaces around it, an exponent, a decimal point or a decimal comma. */
bool text_to_number(const char *text, double *number);
/* The same, for a whole number from `low` to `high`; "150.0" is one. "1,000" is ambiguous, and is not. */
bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *integer);

typedef struct ShortText {
    char text[32];
} ShortText;

/* To six digits, with a decimal point in any locale. */
ShortText text_of_number(double number);
/* "740 KiB", "12.5 MiB", "256 MiB": the units in which limits and budgets are stated. */
ShortText text_of_size(uint64_t bytes);
