/*
 * Finds the files of a plain tree as a player would: from the index and the host's listings, through what
 * each file names. So it needs only one of the two, and never comes upon source art.
 */
#pragma once

#include "base/bytes.h"
#include "format/sprite_info.h"

#include <uthash.h>

enum { CRAWL_FILE_LIMIT = 1000000 };

typedef enum LeadKind {
    LEAD_MEDIA, /* names nothing further */
    LEAD_PACK,
    LEAD_LISTING, /* its path ends with a slash */
    LEAD_INDEX,
    LEAD_RULES,
    LEAD_SCENE,
    LEAD_PREFAB,
    LEAD_MAP,
    LEAD_INFO,
} LeadKind;

/* A file that may be there. */
typedef struct Lead {
    LeadKind kind;
    char *path;
    int directions, frames[STATE_COUNT]; /* of a pack: the loose frames that stand in where it is missing */
    UT_hash_handle hh;
} Lead;

/* All zeroes has no leads. */
typedef struct Crawl {
    Lead *leads; /* in the order in which they were found */
    const Lead *taken;
    bool knows_codes; /* an index, or a listing of Sprite/, has been read */
} Crawl;

void crawl_start(Crawl *crawl);
void crawl_free(Crawl *crawl);

/* NULL where there is none just now. It lasts as long as the crawl. */
const Lead *crawl_next(Crawl *crawl);
/* Whether crawl_found needs the file's bytes. */
bool lead_names_others(const Lead *lead);

/* Both add what follows from a lead. A file that makes no sense names nothing. */
void crawl_found(Crawl *crawl, const Lead *lead, Span bytes);
void crawl_missed(Crawl *crawl, const Lead *lead);
