/* How people move: a pose for every frame. */
#pragma once

#include "art/body.h"
#include "art/character.h"

/* What the hands hold, which decides how they rest and how they attack. */
typedef enum Style { STYLE_FISTS, STYLE_SHIELD, STYLE_CLUB, STYLE_STAFF, STYLE_BOW } Style;

Pose motion_pose(Style style, Moment moment);
