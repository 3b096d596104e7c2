/* A pack that opens lists its frames in order, and each can be asked for. */
#include "format/pack.h"
#include "fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    Pack *pack = pack_open_bytes((Span){data, size}, &error);
    Buffer png = {0};
    for (size_t i = 0; pack && i < pack_frame_count(pack); i++) {
        FrameId id = pack_frame_at(pack, i);
        if (!pack_has(pack, id) || (i > 0 && frame_id_compare(pack_frame_at(pack, i - 1), id) >= 0) ||
            (!pack_read(pack, id, &png, &error) && png.size > 0))
            abort();
    }
    buffer_free(&png);
    pack_close(pack);
    return 0;
}
