/* A stage's pictures, portals and fractals that are in view. Those that hide the player turn translucent. */
#pragma once

#include "client/figure.h"

typedef struct Props Props;

Props *props_create(void);
void props_destroy(Props *props);

/* Asks for an object's picture, stretched and turned. */
Still props_picture(Stills *stills, const StageObject *object, Priority priority);

/* First in a frame, so that under a tight budget props get room before the ground, which has its preview. */
void props_gather(Props *props, Canvas *canvas);
/* After the ground. */
void props_draw_flat(const Props *props, const Canvas *canvas);
/* In the sorted section. `player` may be NULL. */
void props_draw_standing(Props *props, const Canvas *canvas, const Figure *player);
