/* Rules that are accepted must be written in a form that is accepted too, and then written the same. */
#include "format/rules.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Rules rules, again;
    Error error;
    if (!rules_parse((Span){data, size}, &rules, &error))
        return 0;
    Buffer first = {0}, second = {0};
    rules_write(&rules, &first);
    if (first.size <= RULES_FILE_LIMIT) {
        if (!rules_parse(buffer_span(&first), &again, &error))
            abort();
        rules_write(&again, &second);
        if (!span_equal(buffer_span(&first), buffer_span(&second)))
            abort();
        rules_free(&again);
    }
    buffer_free(&first);
    buffer_free(&second);
    rules_free(&rules);
    return 0;
}
