/* A ticket for a whole file. */
#pragma once

#include "delivery/want.h"

void want_file_create(Wants *wants, Order *order);
