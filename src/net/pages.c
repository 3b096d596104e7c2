#include "net/pages.h"

#include "base/array.h"
#include "base/text.h"
#include "base/thread.h"

typedef struct Page {
    const char *path, *type;
    Buffer body;
} Page;

struct Pages {
    Mutex mutex;
    ARRAY(Page) pages;
};

Pages *pages_create(void)
{
    Pages *pages = NEW(Pages);
    mutex_init(&pages->mutex);
    return pages;
}

void pages_destroy(Pages *pages)
{
    ARRAY_EACH (Page, page, &pages->pages)
        buffer_free(&page->body);
    array_free(&pages->pages);
    mutex_destroy(&pages->mutex);
    free(pages);
}

static Page *find_page(Pages *pages, Span path)
{
    ARRAY_EACH (Page, page, &pages->pages)
        if (span_equal(span_of_text(page->path), path))
            return page;
    return NULL;
}

void pages_publish(Pages *pages, const char *path, const char *type, Span body)
{
    mutex_lock(&pages->mutex);
    Page *page = find_page(pages, span_of_text(path));
    if (!page) {
        array_push(&pages->pages, (Page){.path = path});
        page = array_last(&pages->pages);
    }
    page->type = type;
    page->body.size = 0;
    buffer_append(&page->body, body.data, body.size);
    mutex_unlock(&pages->mutex);
}

static void put_head(Buffer *response, const char *status, const char *type, size_t size)
{
    buffer_printf(response,
                  "HTTP/1.1 %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\nAllow: GET, HEAD\r\n"
                  "Cache-Control: no-store\r\nConnection: close\r\n\r\n",
                  status, type, size);
}

static void answer_whole(Pages *pages, const char *request, Buffer *response)
{
    bool is_get = text_starts_with(request, "GET ");
    if (!is_get && !text_starts_with(request, "HEAD ")) {
        put_head(response, "405 Method Not Allowed", "text/plain", 0);
        return;
    }
    const char *path = strchr(request, ' ') + 1;
    mutex_lock(&pages->mutex);
    const Page *page = find_page(pages, (Span){(const uint8_t *)path, strcspn(path, " ?\r\n")});
    if (page)
        put_head(response, "200 OK", page->type, page->body.size);
    else
        put_head(response, "404 Not Found", "text/plain", 0);
    if (page && is_get)
        buffer_append(response, page->body.data, page->body.size);
    mutex_unlock(&pages->mutex);
}

bool pages_answer(Pages *pages, Span request, Buffer *response)
{
    char *text = text_from_span((Span){request.data, MIN_OF(request.size, PAGES_REQUEST_LIMIT)});
    bool is_whole = strstr(text, "\n\r\n") || strstr(text, "\n\n");
    bool is_too_long = request.size >= PAGES_REQUEST_LIMIT;
    if (is_whole)
        answer_whole(pages, text, response);
    else if (is_too_long)
        put_head(response, "431 Request Header Fields Too Large", "text/plain", 0);
    free(text);
    return is_whole || is_too_long;
}
