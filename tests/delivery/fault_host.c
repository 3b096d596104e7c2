#include "delivery/fault_host.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/socket.h"
#include "base/text.h"
#include "base/thread.h"
#include "res/serve_reply.h"
#include "support/check.h"

#include <curl/curl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/socket.h>
#include <time.h>
#include <zlib.h>

enum { POLL_MS = 5, NO_FAULT = -1 };

typedef struct Record {
    char *head;
    size_t bytes;
    bool hanging, forgotten;
    double time_ms;
} Record;

struct FaultHost {
    char *folder;
    char url[64];
    int listener;
    Thread *acceptor;
    ARRAY(Thread *) threads;
    atomic_bool stops;
    atomic_int connections, healings;

    Mutex mutex;
    ARRAY(Fault) faults;
    ARRAY(Record) records;
};

typedef struct Visit {
    FaultHost *host;
    int socket;

    char *head; /* the rest is of one request */
    size_t record;
    Fault fault;
    int healings;
    int status;
    Buffer headers, body;
} Visit;

static bool is_ready(int socket, short events)
{
    return poll(&(struct pollfd){socket, events, 0}, 1, POLL_MS) > 0;
}

static bool receive_head(Visit *visit, Buffer *input)
{
    while (!strstr(buffer_text(input), "\r\n\r\n")) {
        if (visit->host->stops)
            return false;
        char data[4096];
        size_t size = 0;
        if (is_ready(visit->socket, POLLIN) &&
            socket_receive(visit->socket, data, sizeof data, &size, NULL) == SOCKET_ENDED)
            return false;
        buffer_append(input, data, size);
    }
    return true;
}

static bool send_all(Visit *visit, Span bytes)
{
    while (bytes.size > 0 && !visit->host->stops)
        if (is_ready(visit->socket, POLLOUT) && socket_send(visit->socket, &bytes, NULL) == SOCKET_ENDED)
            return false;
    return bytes.size == 0;
}

static void begin_request(Visit *visit)
{
    FaultHost *host = visit->host;
    visit->fault = (Fault){.kind = (FaultKind)NO_FAULT};
    mutex_lock(&host->mutex);
    visit->record = host->records.count;
    visit->healings = host->healings;
    array_push(&host->records, (Record){text_copy(visit->head), .time_ms = system_now_ms()});
    for (size_t i = 0; i < host->faults.count; i++) {
        Fault *fault = &host->faults.items[i];
        if (fault->match && !strstr(visit->head, fault->match))
            continue;
        visit->fault = *fault;
        if (fault->times > 0 && --fault->times == 0)
            array_remove(&host->faults, i);
        break;
    }
    mutex_unlock(&host->mutex);
}

static void record(Visit *visit, size_t bytes, bool hanging)
{
    mutex_lock(&visit->host->mutex);
    visit->host->records.items[visit->record].bytes += visit->status / 100 == 2 ? bytes : 0;
    visit->host->records.items[visit->record].hanging = hanging;
    mutex_unlock(&visit->host->mutex);
}

/* Returns false where the client gave up first. */
static bool hang(Visit *visit)
{
    record(visit, 0, true);
    bool has_left = false;
    while (!has_left && !visit->host->stops && visit->host->healings == visit->healings)
        has_left = is_ready(visit->socket, POLLIN);
    record(visit, 0, false);
    return !has_left;
}

/* The value, which the caller frees; empty where the request has none. */
static char *header_of(const Visit *visit, const char *name)
{
    const char *found = strstr(visit->head, name);
    found = found ? found + strlen(name) : "";
    return text_from_span((Span){(const uint8_t *)found, strcspn(found, "\r")});
}

static void list_folder(Visit *visit, const char *path)
{
    FsNames names = {0};
    fs_list(path, &names, NULL);
    buffer_printf(&visit->body, "<html><a href=\"../\">up</a>\n");
    ARRAY_EACH (char *, name, &names) {
        char *child = path_join(path, *name);
        buffer_printf(&visit->body, "<a href=\"%s%s\">.</a>\n", *name, fs_is_folder(child) ? "/" : "");
        free(child);
    }
    fs_names_free(&names);
}

static void gzip_body(Visit *visit)
{
    z_stream stream = {.next_in = visit->body.data, .avail_in = (uInt)visit->body.size};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    Buffer packed = {0};
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    stream.next_out = buffer_extend(&packed, stream.avail_out);
    deflate(&stream, Z_FINISH);
    packed.size = stream.total_out;
    deflateEnd(&stream);
    buffer_free(&visit->body);
    visit->body = packed;
    buffer_printf(&visit->headers, "Content-Encoding: gzip\r\n");
}

/* Returns whether the request's condition holds. There is no Date, so no file counts as just written. */
static bool put_validators(Visit *visit, const FsInfo *info)
{
    FaultKind kind = visit->fault.kind;
    char etag[32], modified[40];
    snprintf(etag, sizeof etag, "\"%" PRIx64 "\"", info->identity);
    struct tm parts;
    strftime(modified, sizeof modified, "%a, %d %b %Y %H:%M:%S GMT",
             gmtime_r(&(time_t){info->modified_ns / 1000000000}, &parts));
    if (kind == FAULT_NO_VALIDATOR)
        return false;
    buffer_printf(&visit->headers, "Last-Modified: %s\r\n", modified);
    if (kind != FAULT_NO_ETAG)
        buffer_printf(&visit->headers, "ETag: %s%s\r\n",
                      kind == FAULT_WEAK_ETAG || kind == FAULT_GZIP ? "W/" : "", etag);
    return strstr(visit->head, kind == FAULT_NO_ETAG ? modified : etag);
}

static void cut_to_range(Visit *visit)
{
    char *asked = header_of(visit, "\nRange: ");
    uint64_t offset, size, total = visit->body.size;
    RangeKind kind = *asked && visit->fault.kind != FAULT_IGNORE_RANGE
                         ? serve_range_parse(asked, total, &offset, &size)
                         : RANGE_WHOLE;
    free(asked);
    if (kind == RANGE_WHOLE)
        return;
    if (kind != RANGE_PART) {
        visit->status = 416;
        visit->body.size = 0;
        return;
    }
    offset = visit->fault.kind == FAULT_WRONG_RANGE ? 0 : offset;
    visit->status = 206;
    buffer_consume(&visit->body, offset);
    visit->body.size = size;
    buffer_printf(&visit->headers, "Content-Range: bytes %" PRIu64 "-%" PRIu64 "/%" PRIu64 "\r\n", offset,
                  offset + size - 1, total);
}

static void serve_file(Visit *visit, const char *path)
{
    FsInfo info;
    do { /* until the bytes and the validators are of one version */
        info = fs_info(path);
        fs_read(path, SIZE_MAX, &visit->body, NULL);
    } while (fs_info(path).identity != info.identity);
    if (put_validators(visit, &info)) {
        visit->status = 304;
        visit->body.size = 0;
        return;
    }
    if (visit->fault.kind == FAULT_GZIP)
        gzip_body(visit);
    cut_to_range(visit);
    for (size_t i = 100; visit->fault.kind == FAULT_CORRUPT && i < visit->body.size; i += 499)
        visit->body.data[i] ^= 1;
}

static void make_answer(Visit *visit)
{
    const char *target = strchr(visit->head, '/') + 1;
    char *name = curl_easy_unescape(NULL, target, (int)strcspn(target, " "), NULL);
    char *path = path_join(visit->host->folder, name);
    visit->status = 200;
    if (visit->fault.kind == FAULT_STATUS)
        visit->status = visit->fault.status;
    else if (visit->fault.kind == FAULT_BODY)
        buffer_printf(&visit->body, "%s", visit->fault.body);
    else if (strchr(name, '?'))
        visit->status = 400;
    else if (fs_is_folder(path))
        list_folder(visit, path);
    else if (fs_is_file(path))
        serve_file(visit, path);
    else
        visit->status = visit->fault.kind == FAULT_FORBIDDEN ? 403 : 404;
    if (visit->fault.header)
        buffer_printf(&visit->headers, "%s\r\n", visit->fault.header);
    free(path);
    curl_free(name);
}

static bool send_answer(Visit *visit)
{
    Buffer head = {0};
    buffer_printf(&head, "HTTP/1.1 %d Test\r\nContent-Length: %zu\r\n%s\r\n", visit->status, visit->body.size,
                  buffer_text(&visit->headers));
    size_t size = text_starts_with(visit->head, "HEAD") ? 0 : visit->body.size;
    FaultKind kind = visit->fault.kind;
    size_t first = kind == FAULT_CUT_SHORT || kind == FAULT_HANG_HALFWAY ? size / 2 : size;
    buffer_append(&head, visit->body.data, first);
    record(visit, first, false);
    bool ok = send_all(visit, buffer_span(&head));
    buffer_free(&head);
    if (!ok || first == size)
        return ok;
    if (kind == FAULT_CUT_SHORT || !hang(visit))
        return false;
    record(visit, size - first, false);
    return send_all(visit, (Span){visit->body.data + first, size - first});
}

static void serve_visit(void *context)
{
    Visit *visit = context;
    Buffer input = {0};
    for (bool ok = true; ok && receive_head(visit, &input); input.size = 0) {
        visit->head = buffer_text(&input);
        visit->headers.size = visit->body.size = 0;
        begin_request(visit);
        ok = visit->fault.kind != FAULT_HANG || hang(visit);
        if (ok)
            make_answer(visit);
        ok = ok && send_answer(visit);
    }
    socket_close(visit->socket);
    buffer_free(&visit->headers);
    buffer_free(&visit->body);
    buffer_free(&input);
    free(visit);
}

static void accept_visits(void *context)
{
    FaultHost *host = context;
    while (!host->stops) {
        int socket = is_ready(host->listener, POLLIN)
                         ? accept4(host->listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK)
                         : -1;
        if (socket < 0)
            continue;
        host->connections++;
        Visit *visit = memory_copy(&(Visit){.host = host, .socket = socket}, sizeof(Visit));
        array_push(&host->threads, thread_start("visit", serve_visit, visit));
    }
}

FaultHost *fault_host_start(const char *folder, int port)
{
    FaultHost *host = NEW(FaultHost);
    Error error;
    host->folder = text_copy(folder);
    host->listener = socket_listen("127.0.0.1", &port, &error);
    assert_ok(host->listener >= 0, error);
    snprintf(host->url, sizeof host->url, "http://127.0.0.1:%d/", port);
    mutex_init(&host->mutex);
    host->acceptor = thread_start("fault host", accept_visits, host);
    return host;
}

void fault_host_stop(FaultHost *host)
{
    host->stops = true;
    thread_join(host->acceptor);
    socket_close(host->listener);
    ARRAY_EACH (Thread *, thread, &host->threads)
        thread_join(*thread);
    ARRAY_EACH (Record, request, &host->records)
        free(request->head);
    array_free(&host->threads);
    array_free(&host->records);
    array_free(&host->faults);
    mutex_destroy(&host->mutex);
    free(host->folder);
    free(host);
}

const char *fault_host_url(const FaultHost *host)
{
    return host->url;
}

void fault_host_add(FaultHost *host, Fault fault)
{
    mutex_lock(&host->mutex);
    array_push(&host->faults, fault);
    mutex_unlock(&host->mutex);
}

void fault_host_heal(FaultHost *host)
{
    mutex_lock(&host->mutex);
    host->faults.count = 0;
    host->healings++;
    mutex_unlock(&host->mutex);
}

Traffic fault_host_traffic(FaultHost *host, const char *match)
{
    Traffic traffic = {0};
    mutex_lock(&host->mutex);
    for (size_t i = 0; i < host->records.count; i++) {
        const Record *request = &host->records.items[i];
        if (request->forgotten || !strstr(request->head, match))
            continue;
        if (traffic.requests++ == 0) {
            traffic.first = (int)i + 1;
            traffic.first_ms = request->time_ms;
        }
        traffic.last_ms = request->time_ms;
        traffic.bytes += request->bytes;
        traffic.hanging += request->hanging;
    }
    mutex_unlock(&host->mutex);
    return traffic;
}

int fault_host_connections(FaultHost *host)
{
    return host->connections;
}

void fault_host_forget(FaultHost *host)
{
    mutex_lock(&host->mutex);
    ARRAY_EACH (Record, request, &host->records)
        request->forgotten = true;
    mutex_unlock(&host->mutex);
}
