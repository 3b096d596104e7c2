/* Moves the player at once, by the rules that the world will check, and tells the world what they did. */
#pragma once

#include "guest/state.h"

void pilot_update(Guest *guest, double elapsed_ms);
/* The world has put the player somewhere: whatever they were about is over. */
void pilot_place(Guest *guest, uint8_t epoch, Vec2 position);
/* Tells the world where the player is, if it does not know. */
void pilot_send_step(Guest *guest);
void pilot_free(Pilot *pilot);
