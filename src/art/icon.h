/* The program's icon: three heroes on a badge. */
#pragma once

#include "art/output.h"

void icon_save(Output *output, const char *path);
