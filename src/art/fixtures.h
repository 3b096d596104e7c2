/* Props that someone made, smaller than a house. */
#pragma once

#include "art/mesh.h"
#include "base/random.h"

void fixtures_well(Pen pen, Random *random);
void fixtures_fence(Pen pen, Random *random);
void fixtures_lamp(Pen pen, Random *random);
void fixtures_barrels(Pen pen, Random *random);
void fixtures_stall(Pen pen, Random *random);
void fixtures_anvil(Pen pen, Random *random);
void fixtures_tent(Pen pen, Random *random);
void fixtures_campfire(Pen pen, Random *random);
void fixtures_pillar(Pen pen, Random *random);
void fixtures_grave(Pen pen, Random *random);
/* A stone arch filled with light: what a portal looks like. */
void fixtures_waygate(Pen pen, Random *random);
