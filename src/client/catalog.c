#include "client/catalog.h"

#include "resource/document.h"

struct Catalog {
    Delivery *delivery;
    Document *document;
    Index index;
    bool index_read;
    bool watches_listing, listing_answered;
    Codes listed, codes;
    int revision;
};

static void merge_codes(Catalog *catalog)
{
    catalog->codes.count = 0;
    codes_add_all(&catalog->codes, &catalog->index.codes[KIND_SPRITE]);
    codes_add_all(&catalog->codes, &catalog->listed);
    catalog->revision++;
}

static bool read_index(void *context, const Span *bytes, Error *error)
{
    Catalog *catalog = context;
    Index index = {0};
    if (bytes && !index_parse(*bytes, &index, error))
        return false;
    index_free(&catalog->index);
    catalog->index = index;
    catalog->index_read = true;
    merge_codes(catalog);
    return true;
}

Catalog *catalog_create(Loader *loader)
{
    Catalog *catalog = NEW(Catalog);
    catalog->delivery = loader_delivery(loader, ORIGIN_TREE);
    catalog->document =
        document_open(loader, &(DocumentDesc){INDEX_FILE, INDEX_LIMIT, PRIORITY_PLAYER, read_index, catalog});
    return catalog;
}

void catalog_destroy(Catalog *catalog)
{
    document_close(catalog->document);
    index_free(&catalog->index);
    array_free(&catalog->listed);
    array_free(&catalog->codes);
    free(catalog);
}

void catalog_update(Catalog *catalog)
{
    if (!catalog->watches_listing)
        return;
    /* Asked first, since it may turn true between the two calls. */
    catalog->listing_answered = delivery_status(catalog->delivery).codes_known;
    if (delivery_poll_codes(catalog->delivery, &catalog->listed))
        merge_codes(catalog);
}

const Index *catalog_index(const Catalog *catalog)
{
    return catalog->index_read ? &catalog->index : NULL;
}

bool catalog_is_answered(const Catalog *catalog)
{
    return document_is_answered(catalog->document) &&
           (!catalog->watches_listing || catalog->listing_answered);
}

void catalog_watch_listing(Catalog *catalog)
{
    catalog->watches_listing = true;
}

const Codes *catalog_codes(const Catalog *catalog)
{
    return &catalog->codes;
}

int catalog_revision(const Catalog *catalog)
{
    return catalog->revision;
}
