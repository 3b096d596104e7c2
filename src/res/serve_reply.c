#include "res/serve_reply.h"

#include "base/crypto.h"
#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"

#include <event2/http.h>
#include <event2/util.h>
#include <inttypes.h>
#include <stdio.h>
#include <time.h>

enum { STATUS_PARTIAL = 206, STATUS_FORBIDDEN = 403, STATUS_RANGE_OUTSIDE = 416 };

/* Takes digits off `*text`. A number too large to hold reads as the largest. */
static bool take_number(const char **text, uint64_t *number)
{
    if (**text < '0' || **text > '9')
        return false;
    char *end;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return true;
}

RangeKind serve_range_parse(const char *header, uint64_t total, uint64_t *offset, uint64_t *size)
{
    if (!header || !text_starts_with(header, "bytes="))
        return RANGE_WHOLE;
    const char *rest = header + strlen("bytes=");
    uint64_t first = 0;
    uint64_t last = UINT64_MAX;
    bool has_first = take_number(&rest, &first);
    if (*rest++ != '-')
        return RANGE_WHOLE;
    bool has_last = take_number(&rest, &last);
    if (*rest || (!has_first && !has_last) || last < first)
        return RANGE_WHOLE;

    if (!has_first) {
        first = total - MIN_OF(last, total);
        last = UINT64_MAX;
    }
    if (first >= total)
        return RANGE_OUTSIDE;
    *offset = first;
    *size = MIN_OF(last, total - 1) - first + 1;
    return RANGE_PART;
}

static const char *content_type_of(const char *path)
{
    static const char *const types[][2] = {
        {".xml", "application/xml"}, {".zip", "application/zip"},   {".png", "image/png"},
        {".jpg", "image/jpeg"},      {".json", "application/json"}, {".ogg", "audio/ogg"},
        {".wav", "audio/wav"},       {".mp3", "audio/mpeg"},        {".txt", "text/plain; charset=utf-8"},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (text_ends_with_nocase(path, types[i][0]))
            return types[i][1];
    return "application/octet-stream";
}

static ServeReply plain_reply(int status, const char *text)
{
    ServeReply reply = {.status = status, .content_type = content_type_of(".txt")};
    buffer_printf(&reply.page, "%s\n", text);
    reply.size = reply.page.size;
    return reply;
}

/* Where `path` really is, or NULL unless that is a public place in the tree. */
static char *resolve_inside(const char *root, const char *path)
{
    char *real = fs_resolve(path);
    size_t length = text_equal(root, "/") ? 0 : strlen(root);
    if (real && (text_equal(real, root) || (strncmp(real, root, length) == 0 && real[length] == '/' &&
                                            path_is_safe(real + length + 1))))
        return real;
    free(real);
    return NULL;
}

static void list_entry(const char *root, const char *folder, const char *name, Buffer *page)
{
    char *path = path_join(folder, name);
    FsInfo info = fs_info(path);
    char *target = info.is_link ? resolve_inside(root, path) : NULL;
    if ((target || !info.is_link) && (info.kind == FS_FILE || info.kind == FS_FOLDER)) {
        const char *slash = info.kind == FS_FOLDER ? "/" : "";
        char *address = evhttp_uriencode(name, -1, false);
        char *label = evhttp_htmlescape(name);
        buffer_printf(page, "<a href=\"%s%s\">%s%s</a>\n", address, slash, label, slash);
        free(label);
        free(address);
    }
    free(target);
    free(path);
}

static ServeReply listing_reply(const char *root, const char *folder)
{
    FsNames names = {0};
    if (!fs_list(folder, &names, NULL))
        return plain_reply(STATUS_FORBIDDEN, "This folder cannot be read.");

    ServeReply reply = {.status = HTTP_OK, .content_type = "text/html; charset=utf-8"};
    buffer_printf(&reply.page, "<!DOCTYPE html>\n<title>Index</title>\n<pre>\n");
    for (size_t i = 0; i < names.count; i++)
        if (path_is_safe(names.items[i]))
            list_entry(root, folder, names.items[i], &reply.page);
    buffer_printf(&reply.page, "</pre>\n");
    fs_names_free(&names);

    Digest digest = digest_of(buffer_span(&reply.page));
    snprintf(reply.etag, sizeof reply.etag, "\"%.16s\"", digest_to_text(&digest).text);
    reply.size = reply.page.size;
    return reply;
}

static ServeReply file_reply(const char *path, FsInfo info)
{
    /* A file replaced between the look and the opening must not go out under the ETag of the old one. */
    File *file = NULL;
    for (int tries = 0; !file && tries < 8; tries++) {
        uint64_t before = info.identity;
        file = file_open(path, FILE_READ, NULL);
        if (!file)
            return plain_reply(STATUS_FORBIDDEN, "This file cannot be read.");
        info = fs_info(path);
        if (info.identity != before) {
            file_close(file);
            file = NULL;
        }
    }
    if (!file)
        return plain_reply(HTTP_SERVUNAVAIL, "This file is being written.");

    ServeReply reply = {
        .status = HTTP_OK, .content_type = content_type_of(path), .file = file, .size = info.size};
    snprintf(reply.etag, sizeof reply.etag, "\"%" PRIx64 "-%" PRIx64 "\"", info.identity, info.size);
    time_t modified = (time_t)(info.modified_ns / 1000000000);
    struct tm date;
    if (gmtime_r(&modified, &date))
        evutil_date_rfc1123(reply.last_modified, sizeof reply.last_modified, &date);
    return reply;
}

static bool is_unchanged(const ServeReply *reply, const ServeRequest *request)
{
    /* Our tags are quoted, so finding one in the list is finding it whole, marked weak or not. */
    if (request->if_none_match)
        return text_equal(request->if_none_match, "*") || strstr(request->if_none_match, reply->etag);
    return request->if_modified_since && reply->last_modified[0] &&
           text_equal(request->if_modified_since, reply->last_modified);
}

static void apply_conditions(ServeReply *reply, const ServeRequest *request)
{
    if (is_unchanged(reply, request)) {
        reply->status = HTTP_NOTMODIFIED;
        reply->size = 0;
        return;
    }
    if (request->if_range && !text_equal(request->if_range, reply->etag) &&
        !text_equal(request->if_range, reply->last_modified))
        return;

    uint64_t total = reply->size;
    RangeKind kind = serve_range_parse(request->range, total, &reply->offset, &reply->size);
    if (kind == RANGE_PART) {
        reply->status = STATUS_PARTIAL;
        snprintf(reply->content_range, sizeof reply->content_range, "bytes %" PRIu64 "-%" PRIu64 "/%" PRIu64,
                 reply->offset, reply->offset + reply->size - 1, total);
    } else if (kind == RANGE_OUTSIDE) {
        reply->status = STATUS_RANGE_OUTSIDE;
        reply->size = 0;
        snprintf(reply->content_range, sizeof reply->content_range, "bytes */%" PRIu64, total);
    }
}

/* What a URL's path names in the tree, or NULL. */
static char *locate(const char *root, const char *url_path)
{
    if (url_path[0] != '/')
        return NULL;
    size_t length;
    char *name = evhttp_uridecode(url_path + 1, false, &length);
    bool has_nul = strlen(name) != length;
    if (length > 1 && name[length - 1] == '/')
        name[length - 1] = '\0';

    char *real = NULL;
    if (!has_nul && (length == 0 || path_is_safe(name))) {
        char *path = path_join(root, name);
        real = resolve_inside(root, path);
        free(path);
    }
    free(name);
    return real;
}

ServeReply serve_reply_to(const char *root, const ServeRequest *request)
{
    char *path = locate(root, request->path);
    FsInfo info = path ? fs_info(path) : (FsInfo){0};
    bool asks_for_folder = text_ends_with_nocase(request->path, "/");

    ServeReply reply;
    if (info.kind == FS_FILE && !asks_for_folder) {
        reply = file_reply(path, info);
    } else if (info.kind == FS_FOLDER && asks_for_folder) {
        reply = listing_reply(root, path);
    } else if (info.kind == FS_FOLDER) {
        reply = plain_reply(HTTP_MOVEPERM, "A folder's address ends with a slash.");
        reply.location = text_format("%s/", request->path);
    } else {
        reply = plain_reply(HTTP_NOTFOUND, "The tree has no such file.");
    }
    free(path);
    if (reply.status == HTTP_OK)
        apply_conditions(&reply, request);
    return reply;
}

void serve_reply_free(ServeReply *reply)
{
    if (reply->file)
        file_close(reply->file);
    buffer_free(&reply->page);
    free(reply->location);
}
