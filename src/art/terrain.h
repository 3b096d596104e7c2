/* A place's ground, painted. */
#pragma once

#include "art/places.h"
#include "image/image.h"

/* Opaque, and covering PLACE_AREA. */
Image terrain_paint(const Place *place);
/* Water and forest are not. */
bool terrain_is_walkable(const Place *place, Vec2 point);
