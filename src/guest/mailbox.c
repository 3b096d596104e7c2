#include "guest/mailbox.h"

#include "base/text.h"

static void empty(Mailbox *mailbox)
{
    ARRAY_EACH (Letter, letter, &mailbox->letters) {
        free(letter->name);
        free(letter->text);
    }
    mailbox->letters.count = mailbox->polled = 0;
}

void mailbox_free(Mailbox *mailbox)
{
    empty(mailbox);
    array_free(&mailbox->letters);
}

static char *printable_copy(const char *text, size_t size_limit)
{
    if (!text || !text[0])
        return NULL;
    size_t size = MIN_OF(strlen(text) + 1, size_limit);
    char *copy = NEW_ARRAY(char, size);
    text_set(copy, size, text);
    text_make_printable(copy);
    return copy;
}

void mailbox_post(Mailbox *mailbox, GuestEvent event)
{
    /* Without a change of scene the client would draw the wrong one, so those have room of their own. */
    size_t limit = event.kind == GUEST_EVENT_SCENE ? 2 * GUEST_EVENT_LIMIT : GUEST_EVENT_LIMIT;
    if (mailbox->letters.count < limit)
        array_push(&mailbox->letters, (Letter){event, printable_copy(event.name, ACTOR_NAME_SIZE),
                                               printable_copy(event.text, CHAT_SIZE)});
}

void mailbox_post_about(Mailbox *mailbox, const GuestActor *actor, GuestEvent event)
{
    event.actor = actor->id;
    event.position = actor->position;
    if (event.kind != GUEST_EVENT_SPELL)
        event.code = actor->code;
    mailbox_post(mailbox, event);
}

void mailbox_notify(Mailbox *mailbox, Notice notice, const char *detail)
{
    mailbox_post(mailbox, (GuestEvent){.kind = GUEST_EVENT_NOTICE, .notice = notice, .text = detail});
}

bool mailbox_poll(Mailbox *mailbox, GuestEvent *event)
{
    if (mailbox->polled == mailbox->letters.count) {
        empty(mailbox);
        return false;
    }
    const Letter *letter = &mailbox->letters.items[mailbox->polled++];
    *event = letter->event;
    event->name = letter->name ? letter->name : "";
    event->text = letter->text ? letter->text : "";
    return true;
}
