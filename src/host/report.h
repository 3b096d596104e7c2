/* Tells each player what has changed in their view, as the difference from what they were last told. */
#pragma once

#include "host/member.h"

/* After each tick. In a busy world each player's turn is every other one, which halves bytes and writes. */
void report_tick(Host *host);
void report_free(Host *host);
