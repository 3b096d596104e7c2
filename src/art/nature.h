/* Props that grew or fell where they are. Each takes its irregularities from `random`. */
#pragma once

#include "art/mesh.h"
#include "base/random.h"

void nature_oak(Pen pen, Random *random);
void nature_maple(Pen pen, Random *random);
void nature_pine(Pen pen, Random *random);
void nature_bush(Pen pen, Random *random);
void nature_boulder(Pen pen, Random *random);
void nature_log(Pen pen, Random *random);
void nature_toadstools(Pen pen, Random *random);
void nature_reeds(Pen pen, Random *random);

/* A faceted stone. */
void nature_stone(Pen pen, Random *random, Vec3 center, Vec3 radii);
/* A little lighter or darker, as one of many stones or tiles is. */
Paint nature_vary(Random *random, Paint paint);
