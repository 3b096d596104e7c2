#include "delivery/delivery.h"

#include "base/text.h"
#include "delivery/engine.h"
#include "delivery/reader.h"

struct Delivery {
    Mailbox *mailbox;
    Inbox *inbox;
    Engine *engine;
    bool watches_codes;
};

Delivery *delivery_create(const DeliveryDesc *desc, Error *error)
{
    Delivery *delivery = NEW(Delivery);
    delivery->mailbox = mailbox_create();
    delivery->inbox = inbox_create();
    delivery->engine = engine_start(desc, delivery->mailbox, error);
    if (delivery->engine)
        return delivery;
    delivery_destroy(delivery);
    return NULL;
}

void delivery_destroy(Delivery *delivery)
{
    if (!delivery)
        return;
    if (delivery->engine)
        engine_stop(delivery->engine);
    inbox_destroy(delivery->inbox);
    mailbox_destroy(delivery->mailbox);
    free(delivery);
}

Ticket delivery_want_file(Delivery *delivery, const char *path, size_t limit, Priority priority, void *user)
{
    Order order = {ORDER_FILE, .priority = priority, .text = text_copy(path), .limit = limit};
    return mailbox_want(delivery->mailbox, order, delivery->inbox, user);
}

Ticket delivery_want_sprite(Delivery *delivery, const char *folder, Priority priority, void *user)
{
    Order order = {ORDER_SPRITE, .priority = priority, .text = text_copy(folder)};
    return mailbox_want(delivery->mailbox, order, delivery->inbox, user);
}

Ticket delivery_want_optional_sprite(Delivery *delivery, const char *folder, Priority priority, void *user)
{
    Order order = {ORDER_SPRITE, .priority = priority, .text = text_copy(folder), .is_optional = true};
    return mailbox_want(delivery->mailbox, order, delivery->inbox, user);
}

Ticket delivery_want_clip(Delivery *delivery, const ClipRequest *clip, Priority priority, void *user)
{
    return mailbox_want(delivery->mailbox, (Order){ORDER_CLIP, .priority = priority, .clip = *clip},
                        delivery->inbox, user);
}

void delivery_prioritize(Delivery *delivery, Ticket ticket, Priority priority)
{
    mailbox_send(delivery->mailbox, (Order){ORDER_PRIORITIZE, .ticket = ticket, .priority = priority});
}

void delivery_drop(Delivery *delivery, Ticket ticket)
{
    mailbox_send(delivery->mailbox, (Order){ORDER_DROP, .ticket = ticket});
}

void delivery_reject(Delivery *delivery, Ticket ticket, const char *cause)
{
    mailbox_send(delivery->mailbox, (Order){ORDER_REJECT, .ticket = ticket, .text = text_copy(cause)});
}

bool delivery_poll(Delivery *delivery, DeliveryResult *result)
{
    return mailbox_receive(delivery->mailbox, delivery->inbox, false, result);
}

void delivery_reload(Delivery *delivery)
{
    mailbox_send(delivery->mailbox, (Order){.kind = ORDER_RELOAD});
}

bool delivery_is_reloading(Delivery *delivery)
{
    return mailbox_is_reloading(delivery->mailbox);
}

bool delivery_poll_codes(Delivery *delivery, Codes *codes)
{
    if (!delivery->watches_codes)
        mailbox_send(delivery->mailbox, (Order){.kind = ORDER_WATCH_CODES});
    delivery->watches_codes = true;
    return mailbox_take_codes(delivery->mailbox, codes);
}

DeliveryReader *delivery_reader_open(Delivery *delivery, Priority priority)
{
    return reader_open(delivery->mailbox, priority);
}

void delivery_answer(Delivery *delivery, PatchAnswer answer)
{
    mailbox_send(delivery->mailbox, (Order){ORDER_ANSWER, .answer = answer});
}

DeliveryStatus delivery_status(Delivery *delivery)
{
    return mailbox_status(delivery->mailbox);
}

size_t delivery_list(Delivery *delivery, DeliveryItem *items, size_t capacity)
{
    return mailbox_items(delivery->mailbox, items, capacity);
}
