/* Rings on the ground: under the target, where the player clicked, and around portals. */
#pragma once

#include "client/canvas.h"
#include "guest/guest.h"

typedef struct Marks {
    ActorId target, hovered; /* 0 for none */
    Vec2 click;              /* in the world: a ring shrinks there */
    double click_ms;         /* 0 for none */
} Marks;

/* Before the sorted section. */
void marks_draw(const Canvas *canvas, const Marks *marks, Guest *guest);
void marks_draw_portal(const Canvas *canvas, const StageObject *portal);
