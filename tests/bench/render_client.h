/* The real client as the benchmarks start and watch it. */
#pragma once

#include "e2e/player.h"

typedef struct ClientDesc {
    const char *source;         /* a URL or a folder */
    bool windowed;              /* on the current DISPLAY */
    bool in_start_scene;        /* else on flat ground, where only the codes in use are fetched */
    const char *const *options; /* from ARGS, or NULL */
} ClientDesc;

/* At SCREEN_WIDTH x SCREEN_HEIGHT, with the cpu back end, unless the options say otherwise. */
Player *client_start(ClientDesc desc);

/* Keeps it off the processor while a peer is timed. */
void client_pause(Player *client);
void client_resume(Player *client);

/* The processor time that its render thread has used. */
double client_render_time_ms(const Player *client);
/* The most that it has ever had in memory. */
double client_peak_resident_bytes(const Player *client);

static inline const char *client_place_name(bool windowed)
{
    return windowed ? "in a window" : "headless";
}
