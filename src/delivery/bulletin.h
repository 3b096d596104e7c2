/* What the delivery thread tells the overlay and the statistics about its queue. */
#pragma once

#include "delivery/mailbox.h"
#include "delivery/queue.h"

/* All zeroes to begin with. */
typedef struct Bulletin {
    double posted_ms;
    uint64_t posted_bytes;
    double bytes_per_second;
    int failing;
} Bulletin;

/* Posts the list of items, which looks at every asset: call a few times a second. */
void bulletin_post_items(Bulletin *bulletin, const Queue *queue, Mailbox *mailbox);
/* The queue's part of the status. */
DeliveryStatus bulletin_status(const Bulletin *bulletin, const Queue *queue);
