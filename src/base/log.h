/*
 * Lines on standard error, from any thread. Control characters and broken UTF-8 are replaced, so text from a
 * server or a player can neither forge a line nor drive the terminal.
 */
#pragma once

#include "base/attributes.h"

void log_info(const char *format, ...) PRINTF_LIKE(1, 2);
void log_warning(const char *format, ...) PRINTF_LIKE(1, 2);
void log_error(const char *format, ...) PRINTF_LIKE(1, 2);
