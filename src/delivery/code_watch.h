/* Keeps the mailbox told of the sprite codes in the release, or in the host's listing of Sprite/. */
#pragma once

#include "delivery/want.h"

/* All zeroes until it is started. Wake its task when the catalog changes. */
typedef struct CodeWatch {
    Task task;
    Wants *wants;
    Claim listing;
    uint64_t generation; /* of the listing, when it was read */
    Codes codes;
    bool has_answer;
} CodeWatch;

void code_watch_start(CodeWatch *watch, Wants *wants);
void code_watch_stop(CodeWatch *watch);
