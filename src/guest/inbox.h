/* What the world says while the player is in it, or on their way in. None of it is trusted. */
#pragma once

#include "guest/state.h"

/* Passes over a message that it does not know. False for nonsense. */
bool inbox_take(Guest *guest, const WireFrame *frame);
/* Starts the wait after which a stage that differs from the world's is reported. */
void inbox_doubt_stage(Guest *guest);
