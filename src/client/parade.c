#include "client/parade.h"

struct Parade {
    Extras *extras;
    ARRAY(int) strolling; /* oldest first */
    Codes known;
    bool started, everybody;
    int revision;
};

Parade *parade_create(uint64_t seed)
{
    Parade *parade = NEW(Parade);
    parade->extras = extras_create(seed);
    return parade;
}

void parade_destroy(Parade *parade)
{
    extras_destroy(parade->extras);
    array_free(&parade->strolling);
    array_free(&parade->known);
    free(parade);
}

static void dismiss(Parade *parade, size_t index)
{
    extras_remove_code(parade->extras, parade->strolling.items[index]);
    array_remove(&parade->strolling, index);
}

static void invite(Parade *parade, int code)
{
    if (parade->strolling.count == PARADE_LIMIT)
        dismiss(parade, 0);
    array_push(&parade->strolling, code);
    extras_add_stroller(parade->extras, code, NULL);
}

void parade_update(Parade *parade, const Catalog *catalog, bool everybody)
{
    bool restart = !parade->started || everybody != parade->everybody;
    if (!catalog_is_answered(catalog) || (!restart && parade->revision == catalog_revision(catalog)))
        return;
    const Codes *codes = catalog_codes(catalog);
    for (size_t i = parade->strolling.count; i-- > 0;)
        if (restart || !codes_contain(codes, parade->strolling.items[i]))
            dismiss(parade, i);

    /* A host that was down at first has not had all of its codes dropped in when it answers. */
    bool invites = everybody || (!restart && parade->known.count > 0);
    int invited = 0;
    ARRAY_EACH (const int, code, codes)
        if (invites && (restart || !codes_contain(&parade->known, *code)) && invited++ < PARADE_LIMIT)
            invite(parade, *code);

    parade->known.count = 0;
    codes_add_all(&parade->known, codes);
    parade->started = true;
    parade->everybody = everybody;
    parade->revision = catalog_revision(catalog);
}

void parade_draw(Parade *parade, Canvas *canvas, Figures *figures)
{
    extras_draw(parade->extras, canvas, figures);
}
