/* What a resource host can say: the head of an answer, a URL, a listing, and files that name others. */
#include "base/path.h"
#include "base/text.h"
#include "delivery/crawl.h"
#include "delivery/http_head.h"
#include "delivery/url.h"
#include "fuzz.h"

#include <assert.h>

static void check_head(Span bytes)
{
    HttpHead head = {0};
    for (Reader reader = reader_of(bytes); reader_left(&reader) > 0;) {
        const uint8_t *line = bytes.data + reader.offset, *end = memchr(line, '\n', reader_left(&reader));
        http_head_add_line(&head,
                           reader_take(&reader, end ? (size_t)(end - line) + 1 : reader_left(&reader)));
    }
    head.status = 206;
    http_head_finish(&head, (int64_t)bytes.size);
    assert(head.range.start <= head.range.end && head.range.end <= head.version.size);
    /* Both go back to the host in a header. */
    assert(!strpbrk(head.version.etag, "\r\n") && !strpbrk(head.version.modified, "\r\n"));
    assert(version_matches(&head.version, &head.version));
}

static void check_url(Span bytes)
{
    char *text = text_from_span(bytes);
    char *tree = url_of_tree(text, false, NULL);
    if (tree) {
        char *joined = url_join(tree, text);
        assert(text_starts_with(tree, "http") && !strpbrk(joined + strlen(tree), "?#\r\n "));
        free(joined);
    }
    url_is_loopback(text);
    free(tree);
    free(text);
}

static void check_leads(Span bytes)
{
    static const struct {
        LeadKind kind;
        const char *path;
    } files[] = {
        {LEAD_LISTING, "Sprite/"},     {LEAD_LISTING, "Scene/"},    {LEAD_INDEX, "Index.xml"},
        {LEAD_PREFAB, "Prefab/a.xml"}, {LEAD_SCENE, "Scene/a.xml"}, {LEAD_INFO, "Sprite/1/Info.xml"},
    };
    Crawl crawl = {0};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Lead lead = {.kind = files[i].kind, .path = text_copy(files[i].path)};
        crawl_found(&crawl, &lead, bytes);
        free(lead.path);
    }
    for (const Lead *lead; (lead = crawl_next(&crawl));)
        assert(path_is_safe(lead->path));
    crawl_free(&crawl);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_head((Span){data, size});
    check_url((Span){data, size});
    check_leads((Span){data, size});
    return 0;
}
