/* The making of a DeliveryReader, whose other functions are in delivery.h. */
#pragma once

#include "delivery/mailbox.h"

DeliveryReader *reader_open(Mailbox *mailbox, Priority priority);
