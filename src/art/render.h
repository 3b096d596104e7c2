/* A mesh as a picture: lit, anti-aliased, outlined, over its own soft shadow. The ground hides what is below
 * it. */
#pragma once

#include "art/cutout.h"
#include "art/mesh.h"

typedef struct RenderDesc {
    int softness;        /* in pixels: how far shadows, dark creases and glows spread; at least 1 */
    float outline;       /* the opacity of the dark line round the model */
    float shadow_length; /* on the ground, as a share of the true one */
} RenderDesc;

/* The anchor is the mesh's origin. */
Cutout render_mesh(const Mesh *mesh, const RenderDesc *desc);
