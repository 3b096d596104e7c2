/* The connection to the world: dialling, greeting, parting, and dialling again. */
#pragma once

#include "guest/state.h"

/* Dials when that is due, and takes all that has arrived. */
void session_receive(Guest *guest);
/* Sends what is due, and all that is queued. */
void session_send(Guest *guest);
/* Ends this try, and arranges the next if that may help. */
void session_part(Guest *guest, Parting parting, const char *detail);
/* For good. The world is told the player's last step and outfit. */
void session_close(Guest *guest);
