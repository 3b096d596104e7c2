/* What a tree holds, as far as the client can learn: its index, and the host's listing of Sprite/. */
#pragma once

#include "format/index.h"
#include "resource/loader.h"

typedef struct Catalog Catalog;

Catalog *catalog_create(Loader *loader);
void catalog_destroy(Catalog *catalog);
/* Once a frame. */
void catalog_update(Catalog *catalog);

/* NULL until it has been read. A tree that has none gives an empty one. */
const Index *catalog_index(const Catalog *catalog);
/* Whether the index, and the listing if it was asked for, have had an answer, good or bad. */
bool catalog_is_answered(const Catalog *catalog);

/* From now on the listing is asked for too. */
void catalog_watch_listing(Catalog *catalog);
const Codes *catalog_codes(const Catalog *catalog);
/* Changes whenever the codes may have. */
int catalog_revision(const Catalog *catalog);
