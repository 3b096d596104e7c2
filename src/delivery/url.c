#include "delivery/url.h"

#include "base/path.h"
#include "base/text.h"

#include <curl/curl.h>

enum { LINK_LENGTH_LIMIT = 2048, LINK_COUNT_LIMIT = 500000 };

bool url_is_meant(const char *source)
{
    return strstr(source, "://");
}

static bool is_tree_address(CURLU *url, const char *source, Error *error)
{
    char *scheme = NULL, *query = NULL;
    bool ok = curl_url_set(url, CURLUPART_URL, source, 0) == CURLUE_OK &&
              curl_url_get(url, CURLUPART_SCHEME, &scheme, 0) == CURLUE_OK &&
              (text_equal(scheme, "http") || text_equal(scheme, "https"));
    if (!ok)
        error_write(error, "%s: not an http or https URL", source);
    else if (curl_url_get(url, CURLUPART_QUERY, &query, 0) == CURLUE_OK)
        ok = error_set(error, "%s: the URL of a tree is that of a folder, with no '?'", source);
    curl_free(scheme);
    curl_free(query);
    return ok;
}

/* People paste paths with spaces and Chinese as they read them; what is escaped already stays so. */
static void put_escaped(Buffer *out, const char *text, const char *kept)
{
    for (; *text; text++) {
        char *escaped = strchr(kept, *text) ? NULL : curl_easy_escape(NULL, text, 1);
        buffer_append(out, escaped ? escaped : text, escaped ? strlen(escaped) : 1);
        curl_free(escaped);
    }
}

char *url_of_tree(const char *source, bool with_login, Error *error)
{
    const char *host = url_is_meant(source) ? strstr(source, "://") + 3 : source;
    const char *path = host + strcspn(host, "/");
    Buffer spelled = {0};
    buffer_append(&spelled, source, (size_t)(path - source));
    put_escaped(&spelled, path, "/%?#:@!$&'()*+,;=");

    CURLU *url = curl_url();
    char *text = NULL;
    char *tree = NULL;
    if (is_tree_address(url, buffer_text(&spelled), error)) {
        curl_url_set(url, CURLUPART_FRAGMENT, NULL, 0);
        if (!with_login) {
            curl_url_set(url, CURLUPART_USER, NULL, 0);
            curl_url_set(url, CURLUPART_PASSWORD, NULL, 0);
        }
        if (curl_url_get(url, CURLUPART_URL, &text, CURLU_NO_DEFAULT_PORT) == CURLUE_OK)
            tree = path_join(text, "");
        else
            error_write(error, "%s: not a URL", source);
    }
    curl_free(text);
    curl_url_cleanup(url);
    buffer_free(&spelled);
    return tree;
}

bool url_is_loopback(const char *url)
{
    CURLU *parsed = curl_url();
    char *host = NULL;
    bool is_loopback = curl_url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK &&
                       curl_url_get(parsed, CURLUPART_HOST, &host, 0) == CURLUE_OK &&
                       (text_equal_nocase(host, "localhost") || text_equal(host, "[::1]") ||
                        (text_starts_with(host, "127.") && !host[strspn(host, "0123456789.")]));
    curl_free(host);
    curl_url_cleanup(parsed);
    return is_loopback;
}

char *url_join(const char *tree, const char *path)
{
    Buffer url = {0};
    buffer_append(&url, tree, strlen(tree));
    put_escaped(&url, path, "/");
    return buffer_text(&url);
}

static void add_link(const char *link, size_t length, FsNames *names)
{
    size_t start = length > 0 ? length - 1 : 0;
    while (start > 0 && link[start - 1] != '/')
        start--;
    if (length == 0 || length > LINK_LENGTH_LIMIT || memchr(link, '?', length))
        return;
    char *name = curl_easy_unescape(NULL, link + start, (int)(length - start), NULL);
    if (name)
        array_push(names, text_copy(name));
    curl_free(name);
}

/* A listing is HTML made for people, in as many styles as there are hosts. All that they share is href=. */
void url_list_links(Span page, FsNames *names)
{
    char *text = text_from_span(page);
    for (const char *at = text; (at = strchr(at, '=')) && names->count < LINK_COUNT_LIMIT;) {
        bool is_link = at - text >= 4 && curl_strnequal(at - 4, "href", 4);
        at++;
        if (!is_link)
            continue;
        at += *at == '"' || *at == '\'';
        size_t length = strcspn(at, "\"' >");
        add_link(at, length, names);
        at += length;
    }
    free(text);
}
