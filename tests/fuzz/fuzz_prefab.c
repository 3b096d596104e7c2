/* A prefab that is accepted is written, read and written again as the same text. */
#include "format/prefab.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Prefab prefab, again;
    Error error;
    if (!prefab_parse((Span){data, size}, "Thing", &prefab, &error))
        return 0;
    prefab_bounds(&prefab);
    Buffer first = {0}, second = {0};
    prefab_write(&prefab, &first);
    if (!prefab_parse(buffer_span(&first), "Thing", &again, &error))
        abort();
    prefab_write(&again, &second);
    if (!span_equal(buffer_span(&first), buffer_span(&second)))
        abort();
    prefab_free(&prefab);
    prefab_free(&again);
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
