/* Timber-framed houses, set corner-on so that two walls show. All stand on the same plan. */
#pragma once

#include "art/mesh.h"
#include "base/random.h"

/* The front faces south-west; the inn's, south-east. */
void houses_cottage(Pen pen, Random *random);
void houses_inn(Pen pen, Random *random);
void houses_smithy(Pen pen, Random *random);

/* A wall of squared stones along x, centred on the pen and with its face at y = 0. */
void houses_masonry(Pen pen, Random *random, float length, float height);

typedef struct Roof {
    Paint paint;
    bool thatched;
    float length;    /* along its ridge, which is x */
    float run, rise; /* from an eave to the ridge */
} Roof;

/* With its ridge through the pen's origin. */
void houses_roof(Pen pen, Random *random, const Roof *roof);

/* A warm light in an iron frame, centred on the pen. */
void houses_lantern(Pen pen);
