/* Turns a draw list into shapes for the GPU. Private to gfx. */
#pragma once

#include "gfx/batches.h"
#include "gfx/items.h"

/* Draws to the renderer's current target. Returns the number of draw calls. */
int submit_list(struct SDL_Renderer *renderer, Atlas *atlas, Batches *batches, const DrawList *list);
