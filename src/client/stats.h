/* What `stats` prints. */
#pragma once

#include "client/frame_times.h"
#include "client/game.h"

/* Appends one line of JSON, and starts the frame times anew. */
void stats_write(Game *game, Display *display, FrameTimes *frame_times, Buffer *out);
