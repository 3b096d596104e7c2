/* Actors and extras as they are drawn, and the list of those in view, for names, bars and picking. */
#pragma once

#include "client/canvas.h"
#include "world/terms.h"

typedef struct Figure {
    ActorId id;     /* 0 for an extra, which is not part of the world */
    ActorKind kind; /* an extra is an NPC */
    int code;
    const char *name;       /* its own, else its sprite's; may be empty; valid for this frame */
    int health, max_health; /* both 0 where there is no bar */
    int x, y;               /* the feet, in the world's draw list: see view_to_screen */
    int height;             /* of its standing art, above the feet; steady while it animates */
    const Picture *picture; /* may be NULL; valid for this frame */
    bool placeholder;
} Figure;

typedef ARRAY(Figure) Figures;

typedef struct FigureDesc {
    ActorId id;
    ActorKind kind;
    int code;
    const char *name; /* may be NULL */
    int health, max_health;
    Vec2 position;
    Vec2 scale; /* zero for its own size */
    Pose pose;
    Color tint;
    bool is_player;
    bool exact; /* the view is not ready until this very pose is there */
} FigureDesc;

/* Into the canvas's sorted section. Adds it to `figures` if it is in view. */
void figure_draw(Canvas *canvas, const FigureDesc *desc, Figures *figures);
