/* Paints a draw list's items into one band of the cpu back end. Private to gfx. */
#pragma once

#include "gfx/items.h"
#include "gfx/scale.h"

/* `indices` name the items whose rows meet the canvas, in drawing order. */
void paint_items(const Canvas *canvas, const DrawList *list, const uint32_t *indices, size_t count,
                 ScaleRows *rows);
