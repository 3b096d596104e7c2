/* UTF-16, which some Windows tools save text in, for readers that take only UTF-8. */
#pragma once

#include "base/bytes.h"

/* Whether it starts with a byte order mark, or with two ASCII characters in UTF-16. */
bool utf16_is_likely(Span bytes);
/* Appends such text as UTF-8, mark included. Returns false where it is broken. */
bool utf16_to_utf8(Span bytes, Buffer *out);
