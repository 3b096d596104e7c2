/* The wardrobe: every known code, a page at a time, so that only what is shown is fetched. */
#pragma once

#include "client/interface_state.h"

/* All zeroes opens at what the player wears. */
typedef struct Wardrobe {
    bool placed;
    size_t first; /* of the codes that match, the first on the page */
    Editor search;
    char searched[16];
    Codes matches; /* for `searched`, unless that is empty */
} Wardrobe;

void wardrobe_free(Wardrobe *wardrobe);
void wardrobe_draw(Wardrobe *wardrobe, InterfaceState *state);
