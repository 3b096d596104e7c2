/* Small scenes for the rules to play in, loaded from memory by the real readers. */
#pragma once

#include "format/stage.h"

typedef struct Prop {
    const char *prefab; /* what stands inside its Prefab element */
    Vec2 position;
} Prop;

/* PROPS({"<Start/>", {0, 0}}, {"<Monster Code='1'/>", {200, 0}}) */
#define PROPS(...) ((const Prop[]){__VA_ARGS__, {0}})

/* Endless ground with these on it, or with NULL nothing. The caller holds one reference. */
const Stage *scenery_stage(const char *name, const Prop *props);
