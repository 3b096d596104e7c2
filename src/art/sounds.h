/* The starter tree's sounds and its tune. */
#pragma once

#include "art/output.h"

#define SOUNDS_MUSIC "Music/Waltz.wav"

void sounds_save_effects(Output *output, const char *folder);
void sounds_save_music(Output *output, const char *path);
