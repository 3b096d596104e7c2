/* An index that is accepted survives being written. */
#include "format/index.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Index index, again;
    Error error;
    if (!index_parse((Span){data, size}, &index, &error))
        return 0;
    Buffer bytes = {0};
    index_write(&index, &bytes);
    if (!index_parse(buffer_span(&bytes), &again, &error) || !index_equal(&index, &again))
        abort();
    index_free(&index);
    index_free(&again);
    buffer_free(&bytes);
    return 0;
}
