/* What the system says of its graphics hardware, without loading a driver. */
#pragma once

#include <stdbool.h>

/* False where there is certainly no GPU. Only a driver can tell whether one that may be there is of use. */
bool graphics_may_be_accelerated(void);
