/* Who is in the starter tree, and who stands in for them. */
#pragma once

#include "art/character.h"

/* The sprite codes. */
typedef enum Role {
    ROLE_KNIGHT,
    ROLE_MAGE,
    ROLE_RANGER,
    ROLE_BAKER,
    ROLE_SMITH,
    ROLE_WOLF,
    ROLE_GOBLIN,
    ROLE_SLIME,
    ROLE_SKELETON,
    ROLE_COUNT
} Role;

/* The model codes. */
enum { STAND_IN_HUMANOID, STAND_IN_BEAST, STAND_IN_COUNT };

extern const Character cast_roles[ROLE_COUNT];
extern const Character cast_stand_ins[STAND_IN_COUNT];
