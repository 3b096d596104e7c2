/* A list of codes that is accepted is written as one that means the same. */
#include "base/text.h"
#include "format/codes.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_from_span((Span){data, size});
    Codes codes = {0}, again = {0};
    Buffer written = {0};
    Error error;
    if (codes_parse(text, &codes, &error)) {
        codes_write(&codes, &written);
        if (!codes_parse(buffer_text(&written), &again, &error) || again.count != codes.count ||
            (codes.count > 0 && memcmp(again.items, codes.items, codes.count * sizeof(int)) != 0))
            abort();
    }
    buffer_free(&written);
    array_free(&again);
    array_free(&codes);
    free(text);
    return 0;
}
