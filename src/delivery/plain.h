/* The files of a plain tree as assets, described in one place so that all who want one share it. */
#pragma once

#include "delivery/claim.h"

enum { LISTING_LIMIT = 32 << 20 };

/* Each is claim_attach for a file of a folder such as "Sprite/7". */
bool plain_claim_info(Claim *claim, Assets *assets, const char *folder);
bool plain_claim_pack(Claim *claim, Assets *assets, const char *folder);
bool plain_claim_frame(Claim *claim, Assets *assets, const char *folder, const char *name);
/* The folder is "" for the root. */
bool plain_claim_listing(Claim *claim, Assets *assets, const char *folder);

/* Appends the names in the listing that the claim is on, if it is there. A folder's may end with '/'. */
bool plain_read_listing(Claim *claim, FsNames *names);
