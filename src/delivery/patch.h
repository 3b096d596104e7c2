/*
 * The patch flow: finds out whether the source is a plain tree or a release, brings in what must come before
 * play, and sets the catalog. It goes round again whenever Release.xml changes. The catalog and the cache's
 * record of it change only at PATCH_FINISH, so an update that is interrupted leaves the last release as it
 * was.
 */
#pragma once

#include "delivery/candidate.h"
#include "delivery/downloads.h"
#include "delivery/plain.h"
#include "delivery/want.h"

typedef struct PatchDesc {
    Trust trust; /* the patch takes it over */
    bool is_offline, download_all;
    uint64_t ask_above;
    double patience_ms;
    Task *listener; /* woken, like all wants, when the catalog changes */
} PatchDesc;

typedef struct Patch {
    Task task;
    Wants *wants;
    PatchDesc desc;
    PatchStatus status;
    DigestText playing; /* the name of the catalog's release; else empty */

    Claim version;
    uint64_t version_generation; /* and outcome, when it was last acted on */
    TreeResult version_outcome;
    PlainSigns signs;    /* claimed while the release in play has vanished from the host */
    Candidate candidate; /* has no text on a plain tree */
    Downloads downloads;
    uint64_t most_done; /* bytes of them */
    double gained_ms;   /* when that last grew, or the step changed */

    bool has_started;  /* play has been allowed once, so later updates come in behind it */
    bool has_required; /* some of the downloads come before play */
    bool must_stop;    /* even so: the client is too old */
    bool is_guessing;  /* no host has ever answered, and the source is taken for a plain tree meanwhile */
    bool is_accepted;  /* the question has been answered with yes */
    bool is_dismissed; /* the player chose to play offline */
    bool has_stale;    /* the cache may hold an earlier release's files */
} Patch;

void patch_start(Patch *patch, Wants *wants, const PatchDesc *desc);
void patch_stop(Patch *patch);
/* PATCH_RETRY is for the queue to act on. */
void patch_answer(Patch *patch, PatchAnswer answer);
/* Whether it is on its way to a new catalog, and waits for neither the player nor the end of a fault. */
bool patch_is_busy(const Patch *patch);
