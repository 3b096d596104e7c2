#include "delivery/http_head.h"

#include "base/text.h"

#include <curl/curl.h>

enum { SETTLING_SECONDS = 2, DIGIT_LIMIT = 18 };

/* Returns what follows the number and `end`, or NULL. */
static const char *read_number(const char *text, char end, uint64_t *number)
{
    size_t digits = text ? strspn(text, "0123456789") : 0;
    if (digits == 0 || digits > DIGIT_LIMIT || text[digits] != end)
        return NULL;
    *number = strtoull(text, NULL, 10);
    return text + digits + 1;
}

static void read_content_range(HttpHead *head, const char *value)
{
    uint64_t first = 0, last = 0, size = 0;
    const char *text = read_number(value + strcspn(value, "0123456789"), '-', &first);
    text = read_number(text, '/', &last);
    if (read_number(text, '\0', &size) && first <= last && last < size) {
        head->range = (ByteRange){first, last + 1};
        head->version.size = size;
    }
}

/* A validator goes back to the host in a header, so one that is odd or too long counts as none. */
static void read_validator(char *field, size_t size, const char *value)
{
    if (!text_is_printable(span_of_text(value)) || !text_set(field, size, value))
        field[0] = '\0';
}

static void read_field(HttpHead *head, const char *name, const char *value)
{
    if (text_equal_nocase(name, "ETag"))
        read_validator(head->version.etag, sizeof head->version.etag, value);
    else if (text_equal_nocase(name, "Last-Modified"))
        read_validator(head->version.modified, sizeof head->version.modified, value);
    else if (text_equal_nocase(name, "Content-Range"))
        read_content_range(head, value);
    else if (text_equal_nocase(name, "Content-Encoding"))
        head->encoded = *value && !text_equal_nocase(value, "identity");
    else if (text_equal_nocase(name, "Date"))
        head->date = MAX_OF(curl_getdate(value, NULL), 0);
}

void http_head_add_line(HttpHead *head, Span line)
{
    char *text = text_from_span(line);
    char *colon = strchr(text, ':');
    if (text_starts_with(text, "HTTP/")) {
        *head = (HttpHead){.version.size = SIZE_UNKNOWN};
        head->closes = text_starts_with(text, "HTTP/1.0");
        head->multiplexed = !text_starts_with(text, "HTTP/1");
    } else if (colon) {
        *colon = '\0';
        read_field(head, text, text_trim(colon + 1));
    }
    free(text);
}

void http_head_finish(HttpHead *head, int64_t length)
{
    if (head->status != 206) {
        head->range = (ByteRange){0};
        head->version.size = length >= 0 && !head->encoded ? (uint64_t)length : SIZE_UNKNOWN;
    }
    /* Validators count whole seconds. */
    int64_t age = head->date - curl_getdate(head->version.modified, NULL);
    head->version.unsettled = head->date > 0 && age >= 0 && age < SETTLING_SECONDS;
}
