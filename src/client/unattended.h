/* The patch flow where there is no window: it answers for the absent player, and shows a progress bar. */
#pragma once

#include "base/progress.h"
#include "client/console.h"

/* Starts as all zeroes. */
typedef struct Unattended {
    Progress *bar;
    bool finished;
} Unattended;

/* Once a frame. With `download_all` it waits until everything is there or has failed; else always done. */
ConsoleResult unattended_update(Unattended *unattended, Delivery *delivery, bool download_all, Error *error);
void unattended_free(Unattended *unattended);
