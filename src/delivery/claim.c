#include "delivery/claim.h"

#include "base/text.h"

#include <utlist.h>

enum { JOINED_GAP = 4096 }; /* fetching this much in vain costs less than another request */

void claim_join(Claim *claim, Asset *asset)
{
    if (claim->asset == asset)
        return;
    claim_release(claim);
    claim->asset = asset;
    DL_APPEND(asset->claims, claim);
    claim_refresh(claim);
}

bool claim_attach(Claim *claim, Assets *assets, const AssetDesc *desc)
{
    Asset *asset = claim->asset;
    bool is_same = asset && asset->kind == desc->kind && asset->is_object == (desc->object != NULL) &&
                   (desc->object ? digest_equal(&asset->object.digest, &desc->object->digest)
                                 : text_equal(asset->path, desc->path));
    if (!is_same)
        claim_join(claim, asset_obtain(assets, desc));
    return !is_same;
}

void claim_release(Claim *claim)
{
    Asset *asset = claim->asset;
    if (!asset)
        return;
    claim_leave_lane(claim);
    DL_DELETE(asset->claims, claim);
    array_free(&claim->ranges);
    claim->asset = NULL;
    asset_free_if_unused(asset);
}

void claim_need(Claim *claim, ByteRange range)
{
    ByteRange *last = claim->ranges.count > 0 ? array_last(&claim->ranges) : NULL;
    if (last && range.start - MIN_OF(range.start, JOINED_GAP) <= last->end)
        last->end = MAX_OF(last->end, range.end);
    else
        array_push(&claim->ranges, range);
    claim_refresh(claim);
}

void claim_need_only(Claim *claim, ByteRange range)
{
    claim->ranges.count = 0;
    claim_need(claim, range);
}

void claim_need_nothing(Claim *claim)
{
    array_free(&claim->ranges);
    claim_refresh(claim);
}

bool claim_read_whole(Claim *claim, Buffer *bytes)
{
    bool ok = asset_has(claim->asset, WHOLE_FILE) && asset_read_whole(claim->asset, bytes);
    if (ok)
        claim_need_nothing(claim);
    else
        claim_need_only(claim, WHOLE_FILE);
    return ok;
}

bool claim_has_failed(const Claim *claim)
{
    return claim->asset && claim->asset->outcome != TREE_FOUND && !claim_is_met(claim);
}

/* Cuts a gap down to its first part that no transfer covers. */
static ByteRange not_in_flight(const Asset *asset, ByteRange gap)
{
    for (bool moved = true; moved;) {
        moved = false;
        ARRAY_EACH (const ByteRange, flying, &asset->in_flight)
            if (flying->start <= gap.start && gap.start < flying->end) {
                gap.start = flying->end;
                moved = true;
            }
    }
    ARRAY_EACH (const ByteRange, flying, &asset->in_flight)
        if (flying->start > gap.start)
            gap.end = MIN_OF(gap.end, flying->start);
    return gap;
}

ByteRange claim_next_gap(const Claim *claim)
{
    const Asset *asset = claim->asset;
    ARRAY_EACH (const ByteRange, needed, &claim->ranges) {
        for (ByteRange rest = *needed; rest.start < rest.end;) {
            ByteRange gap =
                asset->blob ? blob_missing(asset->blob, rest) : block_cover(rest, asset_size(asset));
            if (gap.end <= rest.start)
                break;
            ByteRange unasked = not_in_flight(asset, gap);
            if (unasked.start < unasked.end)
                return unasked;
            rest.start = gap.end;
        }
    }
    return (ByteRange){0};
}
