/* Numbers agree with the C library's, and cleaned text is clean. */
#include "base/text.h"
#include "fuzz.h"

#include <assert.h>
#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_from_span((Span){data, size});
    double number;
    if (text_to_number(text, &number) && !strchr(text, ',')) {
        double expected = strtod(text, NULL);
        assert(fabs(number - expected) <= 1e-14 * fabs(expected) + 1e-280);
    }
    text_to_integer(text, INT64_MIN, INT64_MAX, &(int64_t){0});

    text_make_printable(text);
    char field[16];
    text_set(field, sizeof field, text);
    assert(text_is_printable(span_of_text(text)) && text_is_printable(span_of_text(field)));
    free(text);
    return 0;
}
