/* The files of the game Flare, looked up across its mods. Any number of threads may read them. */
#pragma once

#include "base/array.h"
#include "base/bytes.h"
#include "base/error.h"
#include "base/fs.h"

#define FLARE_MODS_FOLDER "/usr/share/games/flare/mods"

enum { FLARE_TEXT_LIMIT = 16 << 20, FLARE_INCLUDE_LIMIT = 256 /* files that one text takes in */ };

/* The folders of the mods that mods.txt lists. A later one's file hides an earlier one's. */
typedef struct FlareMods {
    FsNames folders;
} FlareMods;

bool flare_mods_open(const char *folder, FlareMods *mods, Error *error);
void flare_mods_free(FlareMods *mods);
/* Where a file such as "images/enemies/goblin.png" is on disk. The caller frees it. */
char *flare_mods_find(const FlareMods *mods, const char *name, Error *error);

/* One key=value line. Lines with no '=' after it, such as a layer's rows, join its value behind '\n'. */
typedef struct FlareEntry {
    char *key, *value;
} FlareEntry;

/* The lines under one [name]. Names repeat; the lines before the first have the name "". */
typedef struct FlareSection {
    char *name;
    ARRAY(FlareEntry) entries;
} FlareSection;

/* Once read, it always has a first section, named "". */
typedef ARRAY(FlareSection) FlareText;

/* Follows INCLUDE and APPEND. Errors name the file, and leave nothing to free. */
bool flare_text_load(const FlareMods *mods, const char *name, FlareText *text, Error *error);
/* The same from bytes in hand. */
bool flare_text_parse(const FlareMods *mods, Span bytes, FlareText *text, Error *error);
void flare_text_free(FlareText *text);

/* The first section of that name, or NULL. */
const FlareSection *flare_section(const FlareText *text, const char *name);
/* The last value of a key, or NULL. `section` may be NULL. */
const char *flare_value(const FlareSection *section, const char *key);
/* Reads up to `most` whole numbers between commas, stops at anything else, and returns how many it read. */
size_t flare_integers(const char *value, int *numbers, size_t most);
/* "533ms" or "2s" in milliseconds; 0 for anything else, NULL included. */
int flare_duration_ms(const char *value);
