/* What the development server answers to a request. No sockets here. */
#pragma once

#include "base/file.h"

/* The request's headers; NULL where it lacks one. */
typedef struct ServeRequest {
    const char *path; /* as in the URL: escaped, with no query */
    const char *range, *if_range, *if_none_match, *if_modified_since;
} ServeRequest;

/* A header that is empty, or NULL, is not sent. */
typedef struct ServeReply {
    int status;
    const char *content_type;
    char etag[48], last_modified[32], content_range[80];
    char *location;

    /* The body is `size` bytes from `offset`, of `file` if there is one, else of `page`. */
    File *file;
    Buffer page;
    uint64_t offset, size;
} ServeReply;

/* `root` is from fs_resolve. Nothing outside it is shown, and no dotfile, by name or through a link. */
ServeReply serve_reply_to(const char *root, const ServeRequest *request);
void serve_reply_free(ServeReply *reply);

typedef enum RangeKind {
    RANGE_WHOLE, /* none, several, or one that makes no sense: all are answered with the whole */
    RANGE_PART,
    RANGE_OUTSIDE,
} RangeKind;

/* Reads a Range header against a body of `total` bytes. `offset` and `size` are set for a part only. */
RangeKind serve_range_parse(const char *header, uint64_t total, uint64_t *offset, uint64_t *size);
