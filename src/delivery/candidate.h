/* A release on its way to being played: its Release.xml, and the manifest as its pages arrive. */
#pragma once

#include "delivery/claim.h"
#include "delivery/trust.h"
#include "format/release_manifest.h"

/* All zeroes is none. */
typedef struct Candidate {
    Buffer text;
    Release release;
    Claim *pages;
    Manifest manifest; /* empty until all pages are read */
} Candidate;

/* Parses and judges the text, of which it keeps a copy. Errors do not name the file. */
Verdict candidate_open(Candidate *candidate, Span text, Trust *trust, Error *error);
void candidate_close(Candidate *candidate);

typedef enum PagesOutcome { PAGES_READ, PAGES_AWAITED, PAGES_FAILING } PagesOutcome;

/* Claims the pages for `task`, and reads the manifest once all are there. */
PagesOutcome candidate_read_pages(Candidate *candidate, Assets *assets, Task *task, Error *error);
/* Adds the names under which the cache keeps its pages. */
void candidate_list_names(const Candidate *candidate, CacheNames *names);
