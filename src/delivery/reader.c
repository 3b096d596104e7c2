#include "delivery/reader.h"

#include "base/crypto.h"
#include "base/text.h"
#include "base/thread.h"

#include <uthash.h>

/* A file that was read or expected. Its ticket is held until the reader closes, so that changes are seen. */
typedef struct Entry {
    char *path;
    Ticket ticket;
    bool has_result;
    DeliveryResult result; /* the latest, until it is read */

    bool was_read;
    TreeResult outcome; /* what the reader was given */
    Digest digest;
    UT_hash_handle hh;
} Entry;

struct DeliveryReader {
    Mailbox *mailbox;
    Inbox *inbox;
    Priority priority;
    Mutex mutex; /* guards `is_reading`; while that is set, the rest is the reading thread's */
    Entry *entries;
    bool is_reading, is_stale;
};

DeliveryReader *reader_open(Mailbox *mailbox, Priority priority)
{
    DeliveryReader *reader = NEW(DeliveryReader);
    *reader = (DeliveryReader){.mailbox = mailbox, .inbox = inbox_create(), .priority = priority};
    mutex_init(&reader->mutex);
    return reader;
}

static void take_ticket(DeliveryReader *reader, Entry *entry, size_t limit)
{
    Ticket old = entry->ticket;
    Order order = {ORDER_FILE, .priority = reader->priority, .text = text_copy(entry->path), .limit = limit};
    entry->ticket = mailbox_want(reader->mailbox, order, reader->inbox, entry);
    if (old)
        mailbox_send(reader->mailbox, (Order){ORDER_DROP, .ticket = old});
}

static Entry *obtain_entry(DeliveryReader *reader, const char *path, size_t limit)
{
    Entry *entry;
    HASH_FIND_STR(reader->entries, path, entry);
    if (!entry) {
        entry = NEW(Entry);
        entry->path = text_copy(path);
        HASH_ADD_KEYPTR(hh, reader->entries, entry->path, strlen(entry->path), entry);
        take_ticket(reader, entry, limit);
    }
    return entry;
}

/* A failure to reach the host says nothing about whether the file has changed. */
static bool differs(const Entry *entry, const DeliveryResult *result)
{
    if (result->outcome != TREE_FOUND)
        return result->outcome == TREE_MISSING && entry->outcome != TREE_MISSING;
    Digest digest = digest_of(buffer_span(&result->bytes));
    return entry->outcome != TREE_FOUND || !digest_equal(&digest, &entry->digest);
}

static void file_result(DeliveryReader *reader, DeliveryResult *result, const Entry *awaited)
{
    Entry *entry = result->user;
    reader->is_stale |= entry->was_read && differs(entry, result);
    if (entry->was_read && entry != awaited) {
        delivery_result_free(result);
        return;
    }
    delivery_result_free(&entry->result);
    entry->result = *result;
    entry->has_result = true;
}

static void set_reading(DeliveryReader *reader, bool is_reading)
{
    mutex_lock(&reader->mutex);
    reader->is_reading = is_reading;
    mutex_unlock(&reader->mutex);
}

static TreeResult hand_over(Entry *entry, Buffer *bytes, Error *error)
{
    buffer_free(bytes);
    *bytes = entry->result.bytes;
    entry->outcome = entry->result.outcome;
    entry->digest = digest_of(buffer_span(bytes));
    if (entry->outcome != TREE_FOUND)
        error_write(error, "%s", entry->result.error.text);
    entry->result = (DeliveryResult){0};
    entry->has_result = false;
    entry->was_read = true;
    return entry->outcome;
}

static TreeResult read_file(void *context, const char *path, size_t limit, Buffer *bytes, Error *error)
{
    DeliveryReader *reader = context;
    set_reading(reader, true);
    Entry *entry = obtain_entry(reader, path, limit);
    if (entry->was_read)
        take_ticket(reader, entry, limit);
    DeliveryResult result;
    while (mailbox_receive(reader->mailbox, reader->inbox, !entry->has_result, &result))
        file_result(reader, &result, entry);

    TreeResult outcome = TREE_FAILED;
    bytes->size = 0;
    if (entry->has_result && !mailbox_is_cancelled(reader->mailbox, reader->inbox))
        outcome = hand_over(entry, bytes, error);
    else
        error_write(error, "%s: cancelled", path);
    set_reading(reader, false);
    return outcome;
}

static void expect_file(void *context, const char *path, size_t limit)
{
    set_reading(context, true);
    obtain_entry(context, path, limit);
    set_reading(context, false);
}

Tree delivery_reader_tree(DeliveryReader *reader)
{
    return (Tree){read_file, expect_file, reader};
}

void delivery_reader_cancel(DeliveryReader *reader)
{
    mailbox_cancel_inbox(reader->mailbox, reader->inbox);
}

bool delivery_reader_is_stale(DeliveryReader *reader)
{
    mutex_lock(&reader->mutex);
    DeliveryResult result;
    while (!reader->is_reading && mailbox_receive(reader->mailbox, reader->inbox, false, &result))
        file_result(reader, &result, NULL);
    bool is_stale = !reader->is_reading && reader->is_stale;
    mutex_unlock(&reader->mutex);
    return is_stale;
}

void delivery_reader_close(DeliveryReader *reader)
{
    if (!reader)
        return;
    Entry *entry = reader->entries;
    HASH_CLEAR(hh, reader->entries);
    while (entry) {
        Entry *following = entry->hh.next;
        mailbox_send(reader->mailbox, (Order){ORDER_DROP, .ticket = entry->ticket});
        delivery_result_free(&entry->result);
        free(entry->path);
        free(entry);
        entry = following;
    }
    inbox_destroy(reader->inbox);
    mutex_destroy(&reader->mutex);
    free(reader);
}
