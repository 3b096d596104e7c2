/* The files of a plain tree as assets, described in one place so that all who want one share it. */
#pragma once

#include "delivery/claim.h"
#include "format/release_manifest.h"

enum { LISTING_LIMIT = 32 << 20 };

/* Each is claim_attach for a file of a folder such as "Sprite/7". */
bool plain_claim_info(Claim *claim, Assets *assets, const char *folder);
bool plain_claim_pack(Claim *claim, Assets *assets, const char *folder);
bool plain_claim_frame(Claim *claim, Assets *assets, const char *folder, const char *name);
/* The folder is "" for the root. */
bool plain_claim_listing(Claim *claim, Assets *assets, const char *folder);

/* Appends the names in the listing that the claim is on, if it is there. A folder's may end with '/'. */
bool plain_read_listing(Claim *claim, FsNames *names);

/* Files that tell a plain tree from a host that has lost everything. All zeroes asks for none. */
typedef struct PlainSigns {
    Claim index, listing, sprite;
} PlainSigns;

typedef enum SignsOutcome { SIGNS_AWAITED, SIGNS_SEEN, SIGNS_ABSENT } SignsOutcome;

/* Asks for them, and wakes `task` with each answer. The sprite is the first of `manifest`. */
SignsOutcome plain_signs_look(PlainSigns *signs, Assets *assets, Task *task, const Manifest *manifest);
void plain_signs_release(PlainSigns *signs);
