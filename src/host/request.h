/* What clients send. Nothing in it is believed until it has been checked. */
#pragma once

#include "host/member.h"

/* Takes all that a connection has received. The member may have parted afterwards. */
void request_read_all(Host *host, Member *member);
