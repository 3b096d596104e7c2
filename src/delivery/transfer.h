/* One request for an asset, and the judging of its answer: only what is certainly right reaches the store. */
#pragma once

#include "delivery/claim.h"
#include "delivery/hosts.h"

typedef struct Transfer {
    Asset *asset;
    Hosts *hosts;
    Host *host;
    Lane lane;
    HttpExchange *exchange;
    HttpRequest request; /* without its URL and condition */
    double asked_ms;
    ByteRange flying; /* as entered in the asset */
    bool is_check;    /* answers whether the asset has changed */
    bool is_question; /* and needs no bytes unless it has */
    bool is_conditional;

    bool head_accepted;
    bool is_held;    /* the body is kept back until all of it is there */
    bool is_adopted; /* the asset is of this answer's version */
    uint64_t generation;
    uint64_t offset; /* in the file, of the first byte of the answer's buffer */
} Transfer;

/*
 * Asks for the claim's next bytes, at most `most` where the host allows. NULL where there is nothing to ask.
 */
Transfer *transfer_start(Claim *claim, Lane lane, uint64_t most, Http *http, Hosts *hosts, Host *host);
/* Acts on what has come. Returns true once the transfer is over, and must be freed. */
bool transfer_advance(Transfer *transfer);
/* Whether a claim still needs it. */
bool transfer_is_wanted(const Transfer *transfer);
/* Keeps what has come, where it is cut short. */
void transfer_free(Transfer *transfer);

/* A guess at how many bytes are still to come. */
uint64_t transfer_bytes_left(const Transfer *transfer);
