/* A ticket for the frames of one clip. */
#pragma once

#include "delivery/want.h"

void want_clip_create(Wants *wants, Order *order);
