/* How a task says which bytes of which asset it needs. */
#pragma once

#include "delivery/asset.h"

/* Points the claim at an asset, and only watches it. Returns false, and does nothing, if it points there. */
bool claim_attach(Claim *claim, Assets *assets, const AssetDesc *desc);
/* Points it at an asset that another claim holds. */
void claim_join(Claim *claim, Asset *asset);
void claim_release(Claim *claim);

/* Adds bytes to those needed. They start no earlier than the last ones. */
void claim_need(Claim *claim, ByteRange range);
void claim_need_only(Claim *claim, ByteRange range);
void claim_need_nothing(Claim *claim);
/* Reads the whole asset if it is there; else needs it, and returns false. */
bool claim_read_whole(Claim *claim, Buffer *bytes);

/* Whether the claim is not met, and the last attempt to meet it failed. */
bool claim_has_failed(const Claim *claim);
/* The first run of blocks that the claim needs and that is neither there nor on its way; else empty. */
ByteRange claim_next_gap(const Claim *claim);
