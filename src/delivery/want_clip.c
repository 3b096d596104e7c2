#include "delivery/want_clip.h"

#include "delivery/hosts.h"
#include "delivery/plain.h"
#include "delivery/want_sprite.h"

#include <utlist.h>

/* A plain pack's bad frame is most likely the maker's, and a new pack will start a new edition anyway. */
enum { PLAIN_PATIENCE = 16 };

typedef struct ClipWant {
    Want want;
    ClipRequest request;
    Follower follower;
    Claim claim;  /* on the pack */
    Claim *loose; /* or one for each frame */
    bool is_delivered;
    int failures;
    double rest_until_ms;
} ClipWant;

static FrameId frame_at(const ClipWant *clip, int index)
{
    return (FrameId){clip->request.state, clip->request.direction, index};
}

static void release_claims(ClipWant *clip)
{
    claim_release(&clip->claim);
    for (int i = 0; clip->loose && i < clip->request.frames; i++)
        claim_release(&clip->loose[i]);
    free(clip->loose);
    clip->loose = NULL;
}

/* Where the sprite's troubles are shown. */
static Asset *face_of(const SpriteWant *sprite)
{
    return sprite->body.asset && !sprite->is_loose ? sprite->body.asset : sprite->head.asset;
}

/* `first` is the first frame that is lacking. */
static Error describe_lack(const ClipWant *clip, int first, int count)
{
    Error cause;
    FrameName name = frame_name(frame_at(clip, first));
    const char *aside = clip->follower.sprite->is_loose ? ", and there is no Body.zip" : "";
    if (count == 1)
        error_write(&cause, "%s is missing%s", name.text, aside);
    else
        error_write(&cause, "%s and %d more of its clip are missing%s", name.text, count - 1, aside);
    return cause;
}

static void deliver(ClipWant *clip, DeliveryResult *result)
{
    Asset *face = face_of(clip->follower.sprite);
    int lacking = 0, first = 0;
    for (int i = clip->request.frames; i-- > 0;)
        if (result->frames.items[i].size == 0) {
            lacking++;
            first = i;
        }
    Error cause = describe_lack(clip, first, lacking);
    if (lacking == clip->request.frames) {
        Error error = asset_error(face, cause.text);
        if (want_fail(&clip->want, TREE_FAILED, &error) && !face->trouble)
            asset_complain(face, cause.text);
        delivery_result_free(result);
        return;
    }
    if (lacking > 0)
        asset_complain(face, cause.text);
    else if (clip->want.reported != TREE_FOUND)
        asset_withdraw_complaint(face);
    result->edition = clip->request.edition;
    want_deliver(&clip->want, result);
    clip->is_delivered = true;
    release_claims(clip);
}

static int compare_ranges(const void *a, const void *b)
{
    uint64_t left = ((const ByteRange *)a)->start;
    uint64_t right = ((const ByteRange *)b)->start;
    return (left > right) - (left < right);
}

/*
 * The frame whose bytes serve, or NULL. A clip that plays there and back repeats its frames, and where
 * SHA-256 says so they are fetched once.
 */
static const TableFrame *source_of(const ClipWant *clip, const PackTable *table, int index)
{
    const TableFrame *frame = pack_table_find(table, frame_at(clip, index));
    for (int i = 0; frame && clip->follower.sprite->is_published && i < index; i++) {
        const TableFrame *earlier = pack_table_find(table, frame_at(clip, i));
        if (earlier && digest_equal(&earlier->digest, &frame->digest))
            return earlier;
    }
    return frame;
}

static void claim_frames(ClipWant *clip, const PackTable *table)
{
    ARRAY(ByteRange) ranges = {0};
    for (int i = 0; i < clip->request.frames; i++) {
        const TableFrame *frame = source_of(clip, table, i);
        if (frame)
            array_push(&ranges, frame->range);
    }
    array_sort(&ranges, compare_ranges);
    if (ranges.count > 0)
        claim_join(&clip->claim, clip->follower.sprite->body.asset);
    ARRAY_EACH (const ByteRange, range, &ranges)
        claim_need(&clip->claim, *range);
    array_free(&ranges);
}

static void rest(ClipWant *clip, const char *cause)
{
    SpriteWant *sprite = clip->follower.sprite;
    Assets *assets = clip->want.wants->assets;
    double longest = assets->retry_ms * (sprite->is_published ? 1 : PLAIN_PATIENCE);
    if (clip->failures++ == 0 || !face_of(sprite)->trouble)
        asset_complain(face_of(sprite), cause);
    clip->rest_until_ms =
        assets->tasks.now + back_off_ms(clip->failures, assets->retry_ms / 8, longest, &assets->random);
    clip->is_delivered = false;
    release_claims(clip);
    task_wake(&clip->want.task);
}

static void distrust_frames(ClipWant *clip)
{
    Asset *pack = clip->claim.asset;
    for (size_t i = 0; pack && i < clip->claim.ranges.count; i++)
        asset_distrust(pack, clip->claim.ranges.items[i]);
}

static void extract(ClipWant *clip, Frames *frames)
{
    DeliveryResult result = {0};
    Buffer stored = {0};
    Error cause;
    bool is_read = true, is_sound = true;
    for (int i = 0; is_read && is_sound && i < clip->request.frames; i++) {
        const TableFrame *frame = source_of(clip, frames_table(frames), i);
        array_push(&result.frames, (Buffer){0});
        is_read = !frame || asset_read(clip->claim.asset, frame->range, &stored);
        if (frame && is_read)
            is_sound =
                frames_extract(frames, frame, buffer_span(&stored), array_last(&result.frames), &cause);
    }
    buffer_free(&stored);
    if (is_read && is_sound) {
        deliver(clip, &result);
        return;
    }
    delivery_result_free(&result);
    if (is_sound)
        return;
    Error error = asset_error(clip->claim.asset, cause.text);
    want_fail(&clip->want, TREE_FAILED, &error);
    distrust_frames(clip);
    sprite_distrust_directory(clip->follower.sprite);
    rest(clip, cause.text);
}

static void advance_in_pack(ClipWant *clip)
{
    if (clip->claim.asset && !claim_is_met(&clip->claim)) {
        if (claim_has_failed(&clip->claim))
            want_fail(&clip->want, TREE_FAILED, clip->claim.asset->trouble);
        return;
    }
    Frames *frames = sprite_open_frames(clip->follower.sprite);
    if (frames && !clip->claim.asset)
        claim_frames(clip, frames_table(frames));
    if (frames && (!clip->claim.asset || claim_is_met(&clip->claim)))
        extract(clip, frames);
    else if (frames)
        task_wake(&clip->want.task); /* to see whether the pack is failing */
}

static void claim_loose_frames(ClipWant *clip)
{
    clip->loose = NEW_ARRAY(Claim, clip->request.frames);
    for (int i = 0; i < clip->request.frames; i++) {
        clip->loose[i].task = &clip->want.task;
        plain_claim_frame(&clip->loose[i], clip->want.wants->assets, clip->follower.sprite->want.path,
                          frame_name(frame_at(clip, i)).text);
        claim_need(&clip->loose[i], WHOLE_FILE);
    }
}

static void advance_loose(ClipWant *clip)
{
    if (!clip->loose)
        claim_loose_frames(clip);
    for (int i = 0; i < clip->request.frames; i++) {
        const Claim *claim = &clip->loose[i];
        if (claim_is_met(claim) || claim->asset->outcome == TREE_MISSING)
            continue;
        if (claim_has_failed(claim))
            want_fail_as(&clip->want, claim->asset);
        return;
    }
    DeliveryResult result = {0};
    bool is_read = true, has_any = false;
    for (int i = 0; i < clip->request.frames; i++) {
        Asset *asset = clip->loose[i].asset;
        array_push(&result.frames, (Buffer){0});
        has_any |= asset->blob != NULL;
        is_read = is_read && (!asset->blob || asset_read_whole(asset, array_last(&result.frames)));
    }
    for (int i = 0; is_read && has_any && i < clip->request.frames; i++)
        sprite_watch_loose_frame(clip->follower.sprite, frame_at(clip, i), &clip->loose[i]);
    if (is_read)
        deliver(clip, &result);
    else
        delivery_result_free(&result);
}

static void advance(Task *task)
{
    ClipWant *clip = (ClipWant *)task;
    SpriteWant *sprite = clip->follower.sprite;
    if (clip->is_delivered)
        return;
    bool is_current = sprite && sprite->edition == clip->request.edition;
    if (!is_current || !sprite_can_serve(sprite))
        release_claims(clip);
    else if (task->tasks->now < clip->rest_until_ms)
        task_wake_at(task, clip->rest_until_ms);
    else if (sprite->is_loose)
        advance_loose(clip);
    else
        advance_in_pack(clip);
    const Asset *obstacle = is_current && !clip->is_delivered ? sprite_obstacle(sprite) : NULL;
    if (obstacle)
        want_fail(&clip->want, TREE_FAILED, obstacle->trouble);
}

static void refresh_claims(Want *want)
{
    ClipWant *clip = (ClipWant *)want;
    claim_refresh(&clip->claim);
    for (int i = 0; clip->loose && i < clip->request.frames; i++)
        claim_refresh(&clip->loose[i]);
}

static void reject(Want *want, const char *cause)
{
    ClipWant *clip = (ClipWant *)want;
    SpriteWant *sprite = clip->follower.sprite;
    if (!clip->is_delivered || !sprite || sprite->edition != clip->request.edition ||
        !sprite_can_serve(sprite))
        return;
    /* Frames from a pack have passed their CRC or hash, so fetching them again would change nothing. */
    if (sprite->is_loose) {
        claim_loose_frames(clip);
        for (int i = 0; i < clip->request.frames; i++)
            asset_distrust(clip->loose[i].asset, WHOLE_FILE);
    }
    rest(clip, cause);
}

static void release(Want *want)
{
    ClipWant *clip = (ClipWant *)want;
    release_claims(clip);
    if (clip->follower.sprite)
        DL_DELETE(clip->follower.sprite->followers, &clip->follower);
}

void want_clip_create(Wants *wants, Order *order)
{
    static const WantClass class = {advance, refresh_claims, reject, release};
    ClipWant *clip = want_create(wants, &class, sizeof *clip, order);
    clip->request = order->clip;
    clip->request.frames = CLAMP(order->clip.frames, 1, SPRITE_FRAME_LIMIT);
    clip->claim.task = clip->follower.task = &clip->want.task;
    clip->follower.sprite = want_sprite_find(wants, order->clip.sprite);
    if (clip->follower.sprite)
        DL_APPEND(clip->follower.sprite->followers, &clip->follower);
}
