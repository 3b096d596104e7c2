#include "base/log.h"

#include "base/system.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(2, 0) static void write_line(const char *level, const char *format, va_list arguments)
{
    char text[2048];
    vsnprintf(text, sizeof text, format, arguments);
    text_make_printable(text);
    const char *wipe_progress_bar = system_errors_go_to_terminal() ? "\r\033[K" : "";
    fprintf(stderr, "%s%s%s\n", wipe_progress_bar, level, text);
}

void log_info(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line("", format, arguments);
    va_end(arguments);
}

void log_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line("warning: ", format, arguments);
    va_end(arguments);
}

void log_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line("error: ", format, arguments);
    va_end(arguments);
}
