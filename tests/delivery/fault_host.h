/* A static host on loopback that misbehaves on request, in the ways that real ones do. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum FaultKind {
    FAULT_STATUS,       /* `status`, with `header` if there is one */
    FAULT_BODY,         /* 200, with `body` */
    FAULT_CUT_SHORT,    /* closes half-way through the body */
    FAULT_HANG,         /* says nothing for as long as the fault lasts, then answers */
    FAULT_HANG_HALFWAY, /* the same, in the middle of the body */
    FAULT_WRONG_RANGE,  /* 206 with the first bytes of the file, whatever was asked */
    FAULT_IGNORE_RANGE,
    FAULT_GZIP,    /* compresses, asked or not, ranges too; with a weak ETag */
    FAULT_CORRUPT, /* changes bytes all through the body */
    FAULT_WEAK_ETAG,
    FAULT_NO_ETAG,
    FAULT_NO_VALIDATOR,
    FAULT_FORBIDDEN, /* 403 for what is missing */
} FaultKind;

/* The strings must outlive the host. */
typedef struct Fault {
    FaultKind kind;
    const char *match; /* a part of the request's head; NULL for every request */
    int times;         /* 0 for no end */
    int status;
    const char *header, *body;
} Fault;

typedef struct FaultHost FaultHost;

/* Has strong ETags, ranges and listings, and answers any query string with 400. `port` may be 0. */
FaultHost *fault_host_start(const char *folder, int port);
void fault_host_stop(FaultHost *host);
const char *fault_host_url(const FaultHost *host);

/* Of those that match a request, the first that was added acts. */
void fault_host_add(FaultHost *host, Fault fault);
void fault_host_heal(FaultHost *host);

typedef struct Traffic {
    int requests;
    size_t bytes; /* of bodies with a 2xx status */
    int hanging;  /* requests that hang now, and whose client has not left */
    int first;    /* the place of the first among all requests, from 1 */
    double first_ms, last_ms;
} Traffic;

/* Of the requests whose head has `match` in it, since the last fault_host_forget. */
Traffic fault_host_traffic(FaultHost *host, const char *match);
int fault_host_connections(FaultHost *host);
void fault_host_forget(FaultHost *host);
