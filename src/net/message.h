/* Sends and receives the game's messages, which the build generates from messages.xml. */
#pragma once

#include "net/connection.h"
#include "net/messages.h"

/* Queues the message that the second argument points to, which is evaluated twice. */
#define message_send(connection, ...)                                                              \
    ((void)messages_encode((__VA_ARGS__), connection_begin(connection, messages_id((__VA_ARGS__)), \
                                                           messages_size((__VA_ARGS__)))))

/* False for a malformed frame. Strings and arrays last until the arena's next use. */
#define message_read(frame, message, arena) \
    messages_decode(message, (frame)->body.data, (frame)->body.size, arena)
