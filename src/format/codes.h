/* Sets of sprite codes, written like "1,4,10-29". */
#pragma once

#include "base/array.h"
#include "base/bytes.h"
#include "base/error.h"

enum { CODES_LIMIT = 1000000 };

/* Ascending, with no repeats. Release with array_free. */
typedef ARRAY(int) Codes;

/* Adds the codes in `text`; on failure, none of them. */
bool codes_parse(const char *text, Codes *codes, Error *error);
void codes_write(const Codes *codes, Buffer *out);
void codes_add(Codes *codes, int code);
void codes_add_all(Codes *codes, const Codes *more);
bool codes_contain(const Codes *codes, int code);
/* Adds the folders under `folder` (such as TREE/Sprite) whose names are codes. A missing folder has none. */
void codes_add_folders(Codes *codes, const char *folder);
