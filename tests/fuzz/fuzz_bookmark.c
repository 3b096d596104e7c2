#include "client/bookmark.h"
#include "fuzz.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Profile profile = {0};
    Error error;
    if (bookmark_parse((Span){data, size}, &profile, &error))
        assert(fabsf(profile.position.x) <= WORLD_EXTENT && fabsf(profile.position.y) <= WORLD_EXTENT);
    return 0;
}
