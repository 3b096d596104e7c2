#include "base/error.h"

#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

void error_write(Error *error, const char *format, ...)
{
    if (!error)
        return;
    char text[2 * sizeof error->text]; /* apart, since an argument may be the error's own text */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_set(error->text, sizeof error->text, text);
    text_make_printable(error->text);
}

void error_write_prefix(Error *error, const char *format, ...)
{
    if (!error)
        return;
    char prefix[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prefix, sizeof prefix, format, arguments);
    va_end(arguments);
    error_write(error, "%s: %s", prefix, error->text);
}

void error_write_system(Error *error, const char *subject)
{
    char storage[128];
    error_write(error, "%s: %s", subject, strerror_r(errno, storage, sizeof storage));
}
