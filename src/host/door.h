/* Who comes in: the version, the name, and whose it is. */
#pragma once

#include "host/member.h"

/* Takes an M_Hello_tos. False where it is malformed, or not the first. The member may have parted. */
bool door_greet(Host *host, Member *member, const WireFrame *frame);
/* Lets in one who has greeted, or turns them away, or leaves them waiting for the accounts. */
void door_consider(Host *host, Member *member);
