/* The real client, uncapped, on the imported tree's creatures. */
#pragma once

#include "support/process.h"

typedef struct ClientFrames {
    double median_ms;
    int draw_calls;
} ClientFrames;

/* With a window, on the current DISPLAY. Panels, names and bars start hidden. */
Process *client_start_drawing(bool windowed, const char *renderer, int threads);
void client_stop_drawing(Process *client);

/* Replaces the crowd, and returns once all of it is real. */
void client_gather_crowd(Process *client, int count);
/* Times whole frames for a while. */
ClientFrames client_time_frames(Process *client);
/* Keeps it off the processor until it is next asked for something, so that a peer can be timed. */
void client_pause(Process *client);
