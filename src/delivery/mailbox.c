#include "delivery/mailbox.h"

#include "base/table.h"
#include "base/thread.h"

#include <utlist.h>

typedef struct Letter {
    DeliveryResult result;
    struct Letter *prev, *next;
} Letter;

struct Inbox {
    Letter *letters;
    bool cancelled;
};

typedef struct Holder {
    Ticket ticket;
    Inbox *inbox;
    void *user;
    UT_hash_handle hh;
} Holder;

struct Mailbox {
    Mutex mutex;
    Condition orders_came, results_came;
    Http *http;
    Orders orders;
    Holder *holders;
    Ticket last_ticket;
    uint64_t reloads_sent, reloads_done;

    DeliveryStatus status;
    DeliveryItem items[BULLETIN_ITEM_LIMIT];
    size_t item_count;
    Codes codes;
    bool has_codes;
};

void delivery_result_free(DeliveryResult *result)
{
    buffer_free(&result->bytes);
    ARRAY_EACH (Buffer, frame, &result->frames)
        buffer_free(frame);
    array_free(&result->frames);
}

Mailbox *mailbox_create(void)
{
    Mailbox *mailbox = NEW(Mailbox);
    mutex_init(&mailbox->mutex);
    condition_init(&mailbox->orders_came);
    condition_init(&mailbox->results_came);
    return mailbox;
}

static Holder *find_holder(const Mailbox *mailbox, Ticket ticket)
{
    Holder *holder;
    HASH_FIND(hh, mailbox->holders, &ticket, sizeof ticket, holder);
    return holder;
}

static void remove_holder(Mailbox *mailbox, Holder *holder)
{
    TABLE_REMOVE(mailbox->holders, holder);
    free(holder);
}

void mailbox_destroy(Mailbox *mailbox)
{
    Holder *holder, *following;
    HASH_ITER (hh, mailbox->holders, holder, following)
        remove_holder(mailbox, holder);
    ARRAY_EACH (Order, order, &mailbox->orders)
        free(order->text);
    array_free(&mailbox->orders);
    array_free(&mailbox->codes);
    condition_destroy(&mailbox->results_came);
    condition_destroy(&mailbox->orders_came);
    mutex_destroy(&mailbox->mutex);
    free(mailbox);
}

Inbox *inbox_create(void)
{
    return NEW(Inbox);
}

static DeliveryResult take_letter(Inbox *inbox)
{
    Letter *letter = inbox->letters;
    DeliveryResult result = letter->result;
    DL_DELETE(inbox->letters, letter);
    free(letter);
    return result;
}

void inbox_destroy(Inbox *inbox)
{
    while (inbox->letters) {
        DeliveryResult result = take_letter(inbox);
        delivery_result_free(&result);
    }
    free(inbox);
}

void mailbox_cancel_inbox(Mailbox *mailbox, Inbox *inbox)
{
    mutex_lock(&mailbox->mutex);
    inbox->cancelled = true;
    condition_broadcast(&mailbox->results_came);
    mutex_unlock(&mailbox->mutex);
}

bool mailbox_is_cancelled(Mailbox *mailbox, const Inbox *inbox)
{
    mutex_lock(&mailbox->mutex);
    bool cancelled = inbox->cancelled;
    mutex_unlock(&mailbox->mutex);
    return cancelled;
}

static void push_order(Mailbox *mailbox, Order order)
{
    array_push(&mailbox->orders, order);
    if (mailbox->orders.count > 1) /* the first has woken the thread */
        return;
    if (mailbox->http)
        http_wake(mailbox->http);
    else
        condition_signal(&mailbox->orders_came);
}

Ticket mailbox_want(Mailbox *mailbox, Order order, Inbox *inbox, void *user)
{
    Holder *holder = NEW(Holder);
    mutex_lock(&mailbox->mutex);
    order.ticket = ++mailbox->last_ticket;
    *holder = (Holder){.ticket = order.ticket, .inbox = inbox, .user = user};
    HASH_ADD(hh, mailbox->holders, ticket, sizeof holder->ticket, holder);
    push_order(mailbox, order);
    mutex_unlock(&mailbox->mutex);
    return order.ticket;
}

void mailbox_send(Mailbox *mailbox, Order order)
{
    mutex_lock(&mailbox->mutex);
    Holder *dropped = order.kind == ORDER_DROP ? find_holder(mailbox, order.ticket) : NULL;
    if (dropped)
        remove_holder(mailbox, dropped);
    mailbox->reloads_sent += order.kind == ORDER_RELOAD;
    push_order(mailbox, order);
    mutex_unlock(&mailbox->mutex);
}

bool mailbox_receive(Mailbox *mailbox, Inbox *inbox, bool wait, DeliveryResult *result)
{
    bool received = false;
    mutex_lock(&mailbox->mutex);
    while (!received && !inbox->cancelled && (inbox->letters || wait)) {
        if (!inbox->letters) {
            condition_wait(&mailbox->results_came, &mailbox->mutex);
            continue;
        }
        *result = take_letter(inbox);
        received = find_holder(mailbox, result->ticket);
        if (!received)
            delivery_result_free(result);
    }
    mutex_unlock(&mailbox->mutex);
    return received;
}

DeliveryStatus mailbox_status(Mailbox *mailbox)
{
    mutex_lock(&mailbox->mutex);
    DeliveryStatus status = mailbox->status;
    mutex_unlock(&mailbox->mutex);
    return status;
}

size_t mailbox_items(Mailbox *mailbox, DeliveryItem *items, size_t capacity)
{
    mutex_lock(&mailbox->mutex);
    size_t count = MIN_OF(capacity, mailbox->item_count);
    for (size_t i = 0; i < count; i++)
        items[i] = mailbox->items[i];
    mutex_unlock(&mailbox->mutex);
    return count;
}

bool mailbox_is_reloading(Mailbox *mailbox)
{
    mutex_lock(&mailbox->mutex);
    bool is_reloading = mailbox->reloads_done < mailbox->reloads_sent;
    mutex_unlock(&mailbox->mutex);
    return is_reloading;
}

bool mailbox_take_codes(Mailbox *mailbox, Codes *codes)
{
    mutex_lock(&mailbox->mutex);
    bool has_codes = mailbox->has_codes;
    if (has_codes) {
        array_free(codes);
        *codes = mailbox->codes;
        mailbox->codes = (Codes){0};
        mailbox->has_codes = false;
    }
    mutex_unlock(&mailbox->mutex);
    return has_codes;
}

void mailbox_set_http(Mailbox *mailbox, Http *http)
{
    mutex_lock(&mailbox->mutex);
    mailbox->http = http;
    mutex_unlock(&mailbox->mutex);
}

void mailbox_wait_for_orders(Mailbox *mailbox, double timeout_ms)
{
    mutex_lock(&mailbox->mutex);
    if (mailbox->orders.count == 0 && timeout_ms > 0)
        condition_wait_ms(&mailbox->orders_came, &mailbox->mutex, timeout_ms);
    mutex_unlock(&mailbox->mutex);
}

void mailbox_take_orders(Mailbox *mailbox, Orders *orders)
{
    mutex_lock(&mailbox->mutex);
    Orders waiting = mailbox->orders;
    mailbox->orders = *orders;
    *orders = waiting;
    mutex_unlock(&mailbox->mutex);
}

void mailbox_post_result(Mailbox *mailbox, DeliveryResult *result)
{
    Letter *letter = NEW(Letter);
    letter->result = *result;
    mutex_lock(&mailbox->mutex);
    const Holder *holder = find_holder(mailbox, result->ticket);
    if (holder) {
        letter->result.user = holder->user;
        DL_APPEND(holder->inbox->letters, letter);
        condition_broadcast(&mailbox->results_came);
    } else {
        delivery_result_free(result);
        free(letter);
    }
    mutex_unlock(&mailbox->mutex);
}

void mailbox_post_codes(Mailbox *mailbox, const Codes *codes)
{
    mutex_lock(&mailbox->mutex);
    mailbox->codes.count = 0;
    ARRAY_EACH (const int, code, codes)
        array_push(&mailbox->codes, *code);
    mailbox->has_codes = true;
    mutex_unlock(&mailbox->mutex);
}

void mailbox_post_status(Mailbox *mailbox, const DeliveryStatus *status, uint64_t reloads_done)
{
    mutex_lock(&mailbox->mutex);
    mailbox->status = *status;
    mailbox->reloads_done = reloads_done;
    mutex_unlock(&mailbox->mutex);
}

void mailbox_post_items(Mailbox *mailbox, const DeliveryItem *items, size_t count)
{
    mutex_lock(&mailbox->mutex);
    memcpy(mailbox->items, items, count * sizeof *items);
    mailbox->item_count = count;
    mutex_unlock(&mailbox->mutex);
}
