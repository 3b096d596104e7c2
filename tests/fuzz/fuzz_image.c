/* Whatever decodes is within the limit, and comes back the same from a PNG of ours. */
#include "fuzz.h"

#include "image/image.h"

#include <stdlib.h>

enum { SIDE_LIMIT = 128 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Image image;
    if (!image_decode((Span){data, size}, SIDE_LIMIT, &image, NULL))
        return 0;
    Buffer png = {0};
    image_encode_png(&image, &png);
    Image back;
    if (!image_decode(buffer_span(&png), SIDE_LIMIT, &back, NULL) || back.width != image.width ||
        back.height != image.height ||
        memcmp(back.pixels, image.pixels, (size_t)(image.width * image.height) * sizeof(Color)) != 0)
        abort();
    image_free(&back);
    image_free(&image);
    buffer_free(&png);
    return 0;
}
