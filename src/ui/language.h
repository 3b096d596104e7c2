/* The interface's words in one language, from a file that a translator can edit: assets/lang/<tag>.xml. */
#pragma once

#include "base/array.h"
#include "base/bytes.h"
#include "base/error.h"

enum { LANGUAGE_FILE_LIMIT = 1 << 20 };

typedef struct Language Language;

/* Has no phrases yet. */
Language *language_create(void);
void language_destroy(Language *language);
/* Lays one file's phrases over those already there. Errors give the line. */
bool language_add(Language *language, Span xml, Error *error);

/*
 * English, with <folder>/<tag>.xml over it, so that a phrase not yet translated still shows. A file that
 * cannot be read is logged and passed over.
 */
Language *language_load(const char *folder, const char *tag);

/* Lives as long as the language. An id that has no phrase is returned as it is. */
const char *language_text(const Language *language, const char *id);

typedef struct Phrase {
    char text[1024];
} Phrase;

/* Puts the arguments, which end with NULL, in the places of {1} to {9}. They are only ever text. */
Phrase language_fill(const Language *language, const char *id, const char *const *arguments);
#define language_format(language, id, ...) \
    language_fill(language, id, (const char *const[]){__VA_ARGS__, NULL})

typedef struct LanguageName {
    char tag[32];  /* "zh-CN" */
    char name[64]; /* in the language itself */
} LanguageName;

typedef ARRAY(LanguageName) LanguageNames;

/* The languages in a folder, by tag. Release with array_free. */
LanguageNames language_list(const char *folder);
/* The index of the one nearest to a tag such as "zh_CN" or "zh-TW", or -1. */
int language_match(const LanguageNames *names, const char *tag);
