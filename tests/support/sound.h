/* A sound device that writes to a file, and sounds that can be told apart in it. */
#pragma once

#include "base/bytes.h"

/* Sets the device for this program and those that it starts. */
void sound_record(void);
/* A WAV file of a tenth of a second whose every sample is `level`. The caller frees it. */
Buffer sound_of_level(int16_t level);

typedef struct Levels {
    int left, right;
} Levels;

/* The samples of the sign of `sign` that lie furthest from silence, of all that was played. */
Levels sound_peak(int sign);
