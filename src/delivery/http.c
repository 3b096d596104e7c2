#include "delivery/http.h"

#include "base/system.h"
#include "base/text.h"
#include "delivery/url.h"

#include <assert.h>
#include <curl/curl.h>
#include <inttypes.h>
#include <stdio.h>
#include <threads.h>
#include <utlist.h>

enum {
    KEPT_CONNECTIONS = 64,
    RECEIVE_BUFFER = 128 * 1024,
    ERROR_PAGE_LIMIT = 64 * 1024, /* reading one to its end keeps the connection; a longer one is cut off */
    SIGN_OF_LIFE = 256,           /* bytes; a host that drips fewer has stalled */
};

/*
 * Open connections and TLS sessions. When the network changes, an HTTP/2 connection can die without a word,
 * and libcurl would go on adding requests to it. So after a stall, new requests start a new pool.
 */
typedef struct Pool {
    CURLSH *share;
    int users;
} Pool;

struct HttpExchange {
    Http *http;
    Pool *pool;
    CURL *curl;
    struct curl_slist *headers;
    HttpAnswer answer;
    bool running, is_secure, head_ended, cut_off;
    int redirects;
    uint64_t limit, received, received_when_alive, counted;
    double started_ms, alive_ms;
    char detail[CURL_ERROR_SIZE];
    HttpExchange *prev, *next;
};

struct Http {
    CURLM *multi;
    Pool *pool;
    char *authorities;
    double stall_ms;
    HttpExchange *exchanges;
    HttpTotals totals;
};

static Pool *pool_create(void)
{
    Pool *pool = NEW(Pool);
    *pool = (Pool){curl_share_init(), 1};
    assert(pool->share);
    curl_share_setopt(pool->share, CURLSHOPT_SHARE, CURL_LOCK_DATA_CONNECT);
    curl_share_setopt(pool->share, CURLSHOPT_SHARE, CURL_LOCK_DATA_SSL_SESSION);
    return pool;
}

static void pool_release(Pool *pool)
{
    if (--pool->users > 0)
        return;
    curl_share_cleanup(pool->share);
    free(pool);
}

static void start_curl(void)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

Http *http_create(const char *authorities, double stall_ms)
{
    /* Once and for good: before 7.84 two threads may not do it together, and a name lookup can outlive us. */
    static once_flag started = ONCE_FLAG_INIT;
    call_once(&started, start_curl);
    Http *http = NEW(Http);
    http->multi = curl_multi_init();
    assert(http->multi);
    http->pool = pool_create();
    http->authorities = authorities ? text_copy(authorities) : NULL;
    http->stall_ms = stall_ms;
    curl_multi_setopt(http->multi, CURLMOPT_MAXCONNECTS, (long)KEPT_CONNECTIONS);
    return http;
}

void http_destroy(Http *http)
{
    assert(!http->exchanges);
    pool_release(http->pool);
    curl_multi_cleanup(http->multi);
    free(http->authorities);
    free(http);
}

void http_wake(Http *http)
{
    curl_multi_wakeup(http->multi);
}

HttpTotals http_totals(const Http *http)
{
    return http->totals;
}

static bool is_redirect(int status)
{
    return status == 301 || status == 302 || status == 303 || status == 307 || status == 308;
}

static void end_head(HttpExchange *exchange)
{
    HttpAnswer *answer = &exchange->answer;
    long status = 0;
    curl_off_t length = -1, retry_after = 0;
    curl_easy_getinfo(exchange->curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(exchange->curl, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &length);
    curl_easy_getinfo(exchange->curl, CURLINFO_RETRY_AFTER, &retry_after);
    if (status < 200)
        return;
    answer->head.status = (int)status;
    http_head_finish(&answer->head, length);
    exchange->head_ended = true;
    exchange->alive_ms = system_now_ms();
    answer->retry_after_ms = 1000 * (double)retry_after;
    answer->head_ms = exchange->alive_ms - exchange->started_ms;
    answer->has_head = !is_redirect(answer->head.status);
}

static size_t take_header(char *data, size_t one, size_t size, void *context)
{
    HttpExchange *exchange = context;
    if (exchange->head_ended) /* a trailer */
        return one * size;
    if (size > 0 && (data[0] == '\r' || data[0] == '\n'))
        end_head(exchange);
    else
        http_head_add_line(&exchange->answer.head, (Span){(const uint8_t *)data, size});
    return size;
}

static size_t take_body(char *data, size_t one, size_t size, void *context)
{
    HttpExchange *exchange = context;
    bool is_kept = exchange->answer.head.status / 100 == 2;
    exchange->received += one * size;
    exchange->cut_off = exchange->received > (is_kept ? exchange->limit : ERROR_PAGE_LIMIT);
    if (exchange->cut_off)
        return 0;
    if (is_kept)
        buffer_append(&exchange->answer.body, data, size);
    return size;
}

static void add_header(HttpExchange *exchange, const char *name, const char *value)
{
    char *line = text_format("%s: %s", name, value);
    exchange->headers = curl_slist_append(exchange->headers, line);
    free(line);
}

static void describe_request(HttpExchange *exchange, const HttpRequest *request)
{
    char range[48] = "";
    if (request->tail > 0)
        snprintf(range, sizeof range, "bytes=-%" PRIu64, request->tail);
    else if (request->range.end > 0)
        snprintf(range, sizeof range, "bytes=%" PRIu64 "-%" PRIu64, request->range.start,
                 request->range.end - 1);
    if (range[0]) /* not CURLOPT_RANGE: what comes back is judged by the owner */
        add_header(exchange, "Range", range);
    if (request->unless && request->unless->etag[0])
        add_header(exchange, "If-None-Match", request->unless->etag);
    else if (request->unless && request->unless->modified[0])
        add_header(exchange, "If-Modified-Since", request->unless->modified);
    if (request->fresh)
        add_header(exchange, "Cache-Control", "no-cache");
    curl_easy_setopt(exchange->curl, CURLOPT_HTTPHEADER, exchange->headers);
    curl_easy_setopt(exchange->curl, CURLOPT_NOBODY, (long)request->head_only);
    /* Naming any encoding makes libcurl decode all that it knows, also for a host that gzips unasked. */
    curl_easy_setopt(exchange->curl, CURLOPT_ACCEPT_ENCODING, request->compress ? "gzip" : "identity");
}

static void set_up(HttpExchange *exchange)
{
    CURL *curl = exchange->curl;
    curl_easy_setopt(curl, CURLOPT_PRIVATE, exchange);
    curl_easy_setopt(curl, CURLOPT_SHARE, exchange->pool->share);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, exchange);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, exchange);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, exchange->detail);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "Throng/" THRONG_VERSION);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    curl_easy_setopt(curl, CURLOPT_BUFFERSIZE, (long)RECEIVE_BUFFER);
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    curl_easy_setopt(curl, CURLOPT_QUICK_EXIT, 1L); /* ending does not wait for a name lookup that hangs */
#endif
    if (exchange->http->authorities)
        curl_easy_setopt(curl, CURLOPT_CAINFO, exchange->http->authorities);
}

static bool has_scheme(const char *url, const char *scheme)
{
    return curl_strnequal(url, scheme, strlen(scheme));
}

static void fail(HttpExchange *exchange, HttpFault fault, const char *cause)
{
    exchange->answer.finished = true;
    exchange->answer.fault = fault;
    error_write(&exchange->answer.error, "%s", cause);
}

static void send_to(HttpExchange *exchange, const char *url)
{
    exchange->is_secure = has_scheme(url, "https://");
    curl_easy_setopt(exchange->curl, CURLOPT_URL, url);
    /* As in browsers, the environment's proxy is not for this machine's own servers. */
    curl_easy_setopt(exchange->curl, CURLOPT_PROXY, url_is_loopback(url) ? "" : NULL);
    curl_easy_setopt(exchange->curl, CURLOPT_PIPEWAIT, (long)exchange->is_secure); /* for HTTP/2 */
    exchange->answer.head = (HttpHead){0};
    exchange->head_ended = exchange->cut_off = false;
    exchange->received = exchange->received_when_alive = exchange->counted = 0;
    exchange->alive_ms = system_now_ms();
    exchange->http->totals.requests++;
    CURLMcode code = curl_multi_add_handle(exchange->http->multi, exchange->curl);
    exchange->running = code == CURLM_OK;
    if (!exchange->running)
        fail(exchange, HTTP_UNREACHABLE, curl_multi_strerror(code));
}

HttpExchange *http_start(Http *http, const HttpRequest *request)
{
    HttpExchange *exchange = NEW(HttpExchange);
    exchange->http = http;
    exchange->pool = http->pool;
    exchange->pool->users++;
    exchange->curl = curl_easy_init();
    assert(exchange->curl);
    exchange->limit = request->limit;
    exchange->started_ms = system_now_ms();
    set_up(exchange);
    describe_request(exchange, request);
    DL_APPEND(http->exchanges, exchange);
    send_to(exchange, request->url);
    return exchange;
}

HttpAnswer *http_answer(HttpExchange *exchange)
{
    return &exchange->answer;
}

static void stop(HttpExchange *exchange)
{
    if (exchange->running)
        curl_multi_remove_handle(exchange->http->multi, exchange->curl);
    exchange->running = false;
}

void http_end(HttpExchange *exchange)
{
    stop(exchange);
    DL_DELETE(exchange->http->exchanges, exchange);
    curl_easy_cleanup(exchange->curl);
    pool_release(exchange->pool);
    curl_slist_free_all(exchange->headers);
    buffer_free(&exchange->answer.body);
    free(exchange);
}

/* Not CURLOPT_FOLLOWLOCATION, whose rule is fixed at the start: http, https, then http again would pass. */
static void follow_redirect(HttpExchange *exchange)
{
    char *location = NULL;
    curl_easy_getinfo(exchange->curl, CURLINFO_REDIRECT_URL, &location);
    if (!location) {
        fail(exchange, HTTP_BAD_ANSWER, "a redirect that leads nowhere");
    } else if (++exchange->redirects > HTTP_REDIRECT_LIMIT) {
        fail(exchange, HTTP_BAD_ANSWER, "too many redirects");
    } else if (has_scheme(location, "http://") && exchange->is_secure) {
        fail(exchange, HTTP_BAD_ANSWER, "refused a redirect from https to http");
    } else if (!has_scheme(location, "http://") && !has_scheme(location, "https://")) {
        fail(exchange, HTTP_BAD_ANSWER, "refused a redirect to a scheme other than http and https");
    } else {
        char *url = text_copy(location);
        send_to(exchange, url);
        free(url);
    }
}

static void finish(HttpExchange *exchange, CURLcode code)
{
    HttpAnswer *answer = &exchange->answer;
    stop(exchange);
    if (exchange->head_ended && !answer->has_head) {
        follow_redirect(exchange);
    } else if (answer->has_head && (code == CURLE_OK || answer->head.status / 100 != 2)) {
        answer->finished = true;
    } else if (exchange->cut_off) {
        fail(exchange, HTTP_BAD_ANSWER, "");
        error_write(&answer->error, "over the limit of %s", text_of_size(exchange->limit).text);
    } else if (answer->has_head) {
        fail(exchange, HTTP_BAD_ANSWER,
             code == CURLE_BAD_CONTENT_ENCODING ? "the body cannot be decompressed"
                                                : "the body was cut short");
    } else {
        bool has_detail = code == CURLE_PEER_FAILED_VERIFICATION && exchange->detail[0];
        bool connected = code == CURLE_OK || code == CURLE_GOT_NOTHING || code == CURLE_RECV_ERROR ||
                         code == CURLE_HTTP2_STREAM || code == CURLE_WEIRD_SERVER_REPLY;
        fail(exchange, connected ? HTTP_BAD_ANSWER : HTTP_UNREACHABLE,
             has_detail ? exchange->detail : curl_easy_strerror(code ? code : CURLE_GOT_NOTHING));
    }
}

static void watch(HttpExchange *exchange, double now)
{
    curl_off_t on_the_wire = 0;
    curl_easy_getinfo(exchange->curl, CURLINFO_SIZE_DOWNLOAD_T, &on_the_wire);
    if (exchange->head_ended && (uint64_t)on_the_wire > exchange->counted) {
        exchange->http->totals.bytes += (uint64_t)on_the_wire - exchange->counted;
        exchange->counted = (uint64_t)on_the_wire;
    }
    if (exchange->received - exchange->received_when_alive >= SIGN_OF_LIFE) {
        exchange->received_when_alive = exchange->received;
        exchange->alive_ms = now;
    }
}

static void end_if_stalled(HttpExchange *exchange, double now)
{
    if (!exchange->running || now - exchange->alive_ms < exchange->http->stall_ms)
        return;
    if (exchange->pool == exchange->http->pool) {
        pool_release(exchange->pool);
        exchange->http->pool = pool_create();
    }
    stop(exchange);
    fail(exchange, HTTP_STALLED, "");
    error_write(&exchange->answer.error, "nothing came for %g s", exchange->http->stall_ms / 1000);
}

void http_work(Http *http, double timeout_ms)
{
    int count;
    curl_multi_poll(http->multi, NULL, 0, (int)MAX_OF(timeout_ms + 0.999, 0), NULL);
    curl_multi_perform(http->multi, &count);
    double now = system_now_ms();
    HttpExchange *exchange;
    DL_FOREACH (http->exchanges, exchange)
        watch(exchange, now);
    for (CURLMsg *message; (message = curl_multi_info_read(http->multi, &count));) {
        char *owner = NULL;
        curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &owner);
        if (message->msg == CURLMSG_DONE)
            finish((HttpExchange *)owner, message->data.result);
    }
    DL_FOREACH (http->exchanges, exchange)
        end_if_stalled(exchange, now);
}
