/* F3: frame times, the texture cache against its budget, the download queue, and what has failed and why. */
#pragma once

#include "client/interface_state.h"

enum { DIAGNOSTICS_ITEM_LIMIT = 256 };

/* All zeroes is ready. The figures are sampled a few times a second, so that they can be read. */
typedef struct Diagnostics {
    double sampled_ms;
    uint64_t sampled_frames;
    double frames_per_second;
    float median_ms, worst_ms;
    DisplayInfo display;
    TextureStats textures;
    GameSummary game;
    DeliveryStatus delivery;
    DeliveryItem items[DIAGNOSTICS_ITEM_LIMIT];
    int item_count, first_shown;
} Diagnostics;

void diagnostics_draw(Diagnostics *diagnostics, InterfaceState *state);
