/* Somebody who was drawn in this frame, for names, bars and picking. */
#pragma once

#include "gfx/picture.h"
#include "world/terms.h"

#include "base/array.h"

typedef struct Figure {
    ActorId id;     /* 0 for an extra, which is not part of the world */
    ActorKind kind; /* an extra is an NPC */
    int code;
    const char *name;       /* its own, else its sprite's; may be empty; valid for this frame */
    int health, max_health; /* both 0 where there is no bar */
    int x, y;               /* the feet, in the world's draw list: see view_to_screen */
    int height;             /* of its standing art, above the feet; steady while it animates */
    const Picture *picture; /* may be NULL; valid for this frame */
} Figure;

typedef ARRAY(Figure) Figures;
