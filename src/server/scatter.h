/* Places all over a tree's scenes, where the bots of a load test begin. */
#pragma once

#include "base/error.h"
#include "base/geometry.h"
#include "world/profile.h"

typedef struct Scatter Scatter;

/* Blocks while it loads every scene of the index. Broken ones are logged and left out. */
Scatter *scatter_create(const char *folder, uint64_t seed);
/* Takes NULL. */
void scatter_destroy(Scatter *scatter);

/* Sets the scene and the position, evenly over all open ground. With no scenes it changes nothing. */
void scatter_place(Scatter *scatter, Profile *profile);
