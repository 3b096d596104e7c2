/* All that passes between the delivery thread and the others. Every function takes the lock for itself. */
#pragma once

#include "delivery/delivery.h"
#include "delivery/http.h"

enum { BULLETIN_ITEM_LIMIT = 64 };

typedef struct Mailbox Mailbox;

typedef enum OrderKind {
    ORDER_FILE,
    ORDER_SPRITE,
    ORDER_CLIP,
    ORDER_PRIORITIZE,
    ORDER_DROP,
    ORDER_REJECT,
    ORDER_RELOAD,
    ORDER_WATCH_CODES,
    ORDER_ANSWER,
    ORDER_QUIT,
} OrderKind;

typedef struct Order {
    OrderKind kind;
    Ticket ticket;
    Priority priority;
    char *text; /* a path or a cause, which the order owns */
    size_t limit;
    bool is_optional; /* of a sprite */
    ClipRequest clip;
    PatchAnswer answer;
} Order;

typedef ARRAY(Order) Orders;

/* Where the results of some tickets wait. */
typedef struct Inbox Inbox;

Mailbox *mailbox_create(void);
void mailbox_destroy(Mailbox *mailbox);

/* For those who ask. */

Inbox *inbox_create(void);
/* Its tickets must have been dropped, or the delivery thread have ended. */
void inbox_destroy(Inbox *inbox);
/* Makes every wait on the inbox, now and later, return false. */
void mailbox_cancel_inbox(Mailbox *mailbox, Inbox *inbox);
bool mailbox_is_cancelled(Mailbox *mailbox, const Inbox *inbox);

/* Gives an order for a file, a sprite or a clip its ticket. */
Ticket mailbox_want(Mailbox *mailbox, Order order, Inbox *inbox, void *user);
void mailbox_send(Mailbox *mailbox, Order order);
bool mailbox_receive(Mailbox *mailbox, Inbox *inbox, bool wait, DeliveryResult *result);

DeliveryStatus mailbox_status(Mailbox *mailbox);
size_t mailbox_items(Mailbox *mailbox, DeliveryItem *items, size_t capacity);
bool mailbox_is_reloading(Mailbox *mailbox);
/* Moves out the codes, if new ones were posted. */
bool mailbox_take_codes(Mailbox *mailbox, Codes *codes);

/* For the delivery thread. */

/* From now on an order wakes `http`, unless that is NULL. */
void mailbox_set_http(Mailbox *mailbox, Http *http);
void mailbox_wait_for_orders(Mailbox *mailbox, double timeout_ms);
/* Swaps the waiting orders into an empty array. */
void mailbox_take_orders(Mailbox *mailbox, Orders *orders);

/* Takes over the result. One for a ticket that was dropped is freed. */
void mailbox_post_result(Mailbox *mailbox, DeliveryResult *result);
void mailbox_post_codes(Mailbox *mailbox, const Codes *codes);
/* `reloads_done` counts the ORDER_RELOADs that are answered in full. */
void mailbox_post_status(Mailbox *mailbox, const DeliveryStatus *status, uint64_t reloads_done);
void mailbox_post_items(Mailbox *mailbox, const DeliveryItem *items, size_t count);
