#include "base/charset.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <iconv.h>

enum { INVALID = -1, INCOMPLETE = -2 };

struct Charset {
    iconv_t converter;
};

static int decode(Charset *charset, const char *bytes, size_t size)
{
    char input[2];
    uint8_t output[4];
    memcpy(input, bytes, size);
    char *from = input, *to = (char *)output;
    size_t room = sizeof output;
    iconv(charset->converter, NULL, NULL, NULL, NULL);
    if (iconv(charset->converter, &from, &size, &to, &room) == (size_t)-1)
        return errno == EINVAL ? INCOMPLETE : INVALID;
    iconv(charset->converter, NULL, NULL, &to, &room); /* some hold a letter back, awaiting an accent */
    return room == 0 ? (int)bytes_load_le(output, sizeof output) : INVALID;
}

Charset *charset_open(const char *name, int map[256])
{
    /* Windows declares GB2312 and writes GBK, its superset. */
    iconv_t converter = iconv_open("UTF-32LE", text_equal_nocase(name, "GB2312") ? "GBK" : name);
    if ((intptr_t)converter == -1)
        return NULL;
    Charset *charset = NEW(Charset);
    charset->converter = converter;
    for (int byte = 0; byte < 256; byte++)
        map[byte] = decode(charset, &(char){(char)byte}, 1);
    return charset;
}

int charset_decode_pair(Charset *charset, const char *pair)
{
    int character = decode(charset, pair, 2);
    return character < 0 ? INVALID : character;
}

void charset_close(Charset *charset)
{
    iconv_close(charset->converter);
    free(charset);
}
