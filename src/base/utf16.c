#include "base/utf16.h"

#include <iconv.h>

static bool starts_in_order(Span bytes, uint64_t (*load)(const uint8_t *, size_t))
{
    if (bytes.size < 4)
        return false;
    uint64_t first = load(bytes.data, 2);
    uint64_t second = load(bytes.data + 2, 2);
    return first == 0xFEFF || (first > 0 && first <= '~' && second > 0 && second <= '~');
}

bool utf16_is_likely(Span bytes)
{
    return starts_in_order(bytes, bytes_load_le) || starts_in_order(bytes, bytes_load_be);
}

bool utf16_to_utf8(Span bytes, Buffer *out)
{
    iconv_t converter = iconv_open("UTF-8", starts_in_order(bytes, bytes_load_le) ? "UTF-16LE" : "UTF-16BE");
    if ((intptr_t)converter == -1)
        return false;
    char *input = (char *)bytes.data; /* iconv does not write to it */
    size_t room = bytes.size / 2 * 3;
    char *output = (char *)buffer_extend(out, room);
    bool ok = iconv(converter, &input, &bytes.size, &output, &room) != (size_t)-1;
    out->size -= room;
    iconv_close(converter);
    return ok;
}
