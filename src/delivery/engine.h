/* The delivery thread: takes orders from the mailbox, runs the tasks and the queue, and posts results. */
#pragma once

#include "delivery/mailbox.h"

typedef struct Engine Engine;

/* Checks the description, and starts the thread. Touches neither the network nor the cache. */
Engine *engine_start(const DeliveryDesc *desc, Mailbox *mailbox, Error *error);
void engine_stop(Engine *engine);
