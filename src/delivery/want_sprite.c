#include "delivery/want_sprite.h"

#include "delivery/plain.h"
#include "delivery/published.h"

#include <utlist.h>

enum { OPEN_SPRITE_LIMIT = 128 };

static uint64_t mark_of(Span bytes, uint64_t seed)
{
    Digest digest = digest_of(bytes);
    return random_next(&(Random){bytes_load_le(digest.bytes, 8) ^ seed}) | 1;
}

static void close_frames(SpriteWant *sprite)
{
    Wants *wants = sprite->want.wants;
    if (!sprite->frames)
        return;
    frames_free(sprite->frames);
    sprite->frames = NULL;
    DL_DELETE(wants->open_sprites, sprite);
    wants->open_count--;
}

static void keep_frames(SpriteWant *sprite, Frames *frames)
{
    Wants *wants = sprite->want.wants;
    close_frames(sprite);
    if (wants->open_sprites && wants->open_count == OPEN_SPRITE_LIMIT)
        close_frames(wants->open_sprites);
    sprite->frames = frames;
    DL_APPEND(wants->open_sprites, sprite);
    wants->open_count++;
}

static void unwatch_loose_frames(SpriteWant *sprite)
{
    LooseFrame *frame, *following;
    LL_FOREACH_SAFE (sprite->loose, frame, following) {
        claim_release(&frame->claim);
        free(frame);
    }
    sprite->loose = NULL;
}

static void forget_frames(SpriteWant *sprite)
{
    close_frames(sprite);
    unwatch_loose_frames(sprite);
    claim_release(&sprite->fill);
    sprite->frames_mark = 0;
    sprite->directory_start = UINT64_MAX;
    sprite->is_loose = sprite->fill_began = sprite->fill_ended = false;
}

static void forget_content(SpriteWant *sprite)
{
    forget_frames(sprite);
    claim_release(&sprite->body);
    buffer_free(&sprite->info);
    sprite->head_generation = sprite->body_generation = 0;
}

/* Returns false once it has to wait for more of the tail, or has refused the pack. */
static bool read_directory(SpriteWant *sprite, Buffer *tail, ZipDirectory *directory)
{
    Asset *pack = sprite->body.asset;
    uint64_t size = asset_size(pack);
    if (sprite->directory_start == UINT64_MAX)
        sprite->directory_start = size - MIN_OF(size, BLOCK_SIZE);
    for (;;) {
        ByteRange range = {sprite->directory_start, size};
        claim_need_only(&sprite->body, range);
        if (!asset_has(pack, range) || !asset_read(pack, range, tail))
            return false;
        Error cause;
        ZipOutcome outcome = zip_directory_read(buffer_span(tail), size, directory, &cause);
        if (outcome == ZIP_BROKEN)
            asset_refuse(pack, cause.text);
        if (outcome != ZIP_NEEDS_MORE)
            return outcome == ZIP_READ;
        sprite->directory_start = directory->start;
    }
}

static void open_zip(SpriteWant *sprite)
{
    Asset *pack = sprite->body.asset;
    Buffer tail = {0};
    ZipDirectory directory = {0};
    Error cause = {"it holds no frames"};
    if (read_directory(sprite, &tail, &directory)) {
        buffer_consume(&tail, directory.start - sprite->directory_start);
        Frames *frames = directory.frames.count > 0
                             ? frames_of_zip(&directory, buffer_span(&tail), asset_size(pack), &cause)
                             : NULL;
        if (frames) {
            keep_frames(sprite, frames);
            pack->assets->longest_directory = MAX_OF(pack->assets->longest_directory, tail.size);
            sprite->frames_mark = mark_of(buffer_span(&tail), 0); /* which has each frame's CRC */
            claim_need_nothing(&sprite->body);
        } else {
            asset_refuse(pack, cause.text);
        }
    }
    array_free(&directory.frames);
    buffer_free(&tail);
}

static void open_table(SpriteWant *sprite)
{
    PackTable table;
    if (published_read_table(&sprite->head, &table))
        keep_frames(sprite, frames_of_table(&table));
}

Frames *sprite_open_frames(SpriteWant *sprite)
{
    Wants *wants = sprite->want.wants;
    uint64_t mark = sprite->frames_mark;
    if (sprite->frames) {
        DL_DELETE(wants->open_sprites, sprite);
        DL_APPEND(wants->open_sprites, sprite);
    } else if (sprite->is_published) {
        open_table(sprite);
    } else if (sprite->body.asset->blob) {
        open_zip(sprite);
    }
    if (sprite->frames_mark == mark)
        return sprite->frames;
    sprite->is_settled = false;
    task_wake(&sprite->want.task);
    return NULL;
}

void sprite_distrust_directory(SpriteWant *sprite)
{
    if (sprite->is_published || !sprite->frames)
        return;
    close_frames(sprite);
    asset_distrust(sprite->body.asset, (ByteRange){sprite->directory_start, UINT64_MAX});
}

void sprite_watch_loose_frame(SpriteWant *sprite, FrameId id, const Claim *claim)
{
    LooseFrame *frame;
    LL_FOREACH (sprite->loose, frame)
        if (frame_id_compare(frame->id, id) == 0)
            return;
    frame = NEW(LooseFrame);
    *frame = (LooseFrame){id, {.task = &sprite->want.task}, .generation = claim->asset->generation};
    claim_join(&frame->claim, claim->asset);
    LL_PREPEND(sprite->loose, frame);
}

Asset *sprite_obstacle(const SpriteWant *sprite)
{
    if (claim_has_failed(&sprite->head))
        return sprite->head.asset;
    return !sprite->is_loose && claim_has_failed(&sprite->body) ? sprite->body.asset : NULL;
}

static void follow_loose_frames(SpriteWant *sprite)
{
    LooseFrame *frame;
    LL_FOREACH (sprite->loose, frame) {
        sprite->loose_changes += frame->generation != frame->claim.asset->generation;
        frame->generation = frame->claim.asset->generation;
    }
    sprite->is_loose = true;
    /* Nothing says which frames there are without fetching them, so no two tickets share an edition. */
    sprite->frames_mark = random_next(&(Random){sprite->want.ticket << 32 ^ sprite->loose_changes}) | 1;
}

static void follow_pack(SpriteWant *sprite)
{
    Asset *pack = sprite->body.asset;
    if (sprite->body_generation != pack->generation || (!pack->blob && !sprite->is_loose)) {
        if (sprite->frames_mark && pack->blob)
            asset_check_now(sprite->head.asset);
        if (sprite->is_loose)
            asset_withdraw_complaint(sprite->head.asset); /* of frames that were lacking */
        sprite->body_generation = pack->generation;
        forget_frames(sprite);
        claim_need_nothing(&sprite->body);
    }
    if (!pack->blob && (pack->outcome == TREE_MISSING || sprite->is_loose))
        follow_loose_frames(sprite);
    else if (pack->blob && (!sprite->frames_mark || sprite->body.ranges.count > 0))
        open_zip(sprite);
}

/* Returns whether Info.xml is there. */
static bool follow_plain(SpriteWant *sprite)
{
    Assets *assets = sprite->want.wants->assets;
    if (plain_claim_info(&sprite->head, assets, sprite->want.path))
        forget_content(sprite);
    Asset *head = sprite->head.asset;
    if (head->outcome == TREE_MISSING) {
        forget_content(sprite); /* polling for one file is enough */
        return false;
    }
    /* A cached Info.xml must not be paired with a newer pack while its check waits behind other work. */
    if (plain_claim_pack(&sprite->body, assets, sprite->want.path) && !sprite->body.asset->blob &&
        head->blob && head->check_due)
        asset_check_now(head);
    if (!head->blob || sprite->head_generation != head->generation) {
        if (!claim_read_whole(&sprite->head, &sprite->info))
            return false;
        if (sprite->head_generation)
            asset_check_now(sprite->body.asset);
        sprite->head_generation = head->generation;
    }
    follow_pack(sprite);
    return true;
}

static bool follow_published(SpriteWant *sprite, const ManifestEntry *entry)
{
    Wants *wants = sprite->want.wants;
    if (published_claim(&sprite->head, wants->assets, entry) || !sprite->head.asset->blob)
        forget_content(sprite);
    if (sprite->frames_mark && sprite->head.ranges.count == 0)
        return true;
    open_table(sprite);
    if (!sprite->frames)
        return false;
    const PackTable *table = frames_table(sprite->frames);
    sprite->info.size = 0;
    buffer_append(&sprite->info, table->info.data, table->info.size);
    sprite->frames_mark = mark_of((Span){entry->object.digest.bytes, sizeof(Digest)}, 0);
    if (table->frames.count > 0)
        published_claim_pack(&sprite->body, wants->assets, entry, table, &wants->catalog.shipped);
    return true;
}

static bool awaits_answers(const SpriteWant *sprite)
{
    const Asset *head = sprite->head.asset;
    const Asset *body = sprite->body.asset;
    return (head->hurried && asset_is_checking(head)) || (body && body->hurried && asset_is_checking(body));
}

static void announce(SpriteWant *sprite)
{
    bool is_first = sprite->edition == 0;
    uint64_t mark = is_first && awaits_answers(sprite) ? 0 : sprite->frames_mark;
    uint64_t edition = mark_of(buffer_span(&sprite->info), mark);
    if (edition != sprite->edition && (is_first || (mark && !awaits_answers(sprite)))) {
        DeliveryResult result = {.edition = edition};
        buffer_append(&result.bytes, sprite->info.data, sprite->info.size);
        want_deliver(&sprite->want, &result);
        sprite->edition = edition;
    }
    sprite->is_settled = mark && edition == sprite->edition;
}

/* Once for an edition, and only while it evicts nothing in use: else fills would push each other out. */
static void fill_in(SpriteWant *sprite, const ManifestEntry *entry)
{
    Asset *pack = sprite->body.asset;
    ByteRange all = entry ? (ByteRange){0, entry->frame_bytes} : WHOLE_FILE;
    if (sprite->fill_ended || !pack || sprite->is_loose || pack->assets->is_local)
        return;
    bool is_whole = asset_has(pack, all);
    if (!is_whole && store_has_room(pack->assets->store, pack->blob || !entry ? 0 : entry->frame_bytes)) {
        claim_join(&sprite->fill, pack);
        claim_need_only(&sprite->fill, all);
        sprite->fill_began = true;
        return;
    }
    Frames *frames = is_whole && entry && sprite->fill_began ? sprite_open_frames(sprite) : NULL;
    if (frames && !published_verify_pack(pack, frames_table(frames)))
        return;
    claim_release(&sprite->fill);
    sprite->fill_ended = is_whole;
}

static void report_failure(SpriteWant *sprite)
{
    Asset *head = sprite->head.asset;
    if (!claim_has_failed(&sprite->head))
        return;
    sprite->edition = 0;
    if (want_fail_as(&sprite->want, head) && head->outcome == TREE_MISSING && sprite->want.is_missed)
        asset_log_trouble(head);
}

static void advance(Task *task)
{
    SpriteWant *sprite = (SpriteWant *)task;
    const ManifestEntry *entry;
    sprite->is_settled = false;
    if (want_locate(&sprite->want, sprite->want.path, &entry) == WHERE_NOWHERE) {
        forget_content(sprite);
        claim_release(&sprite->head);
        sprite->edition = 0;
    } else {
        sprite->is_published = entry;
        if (entry ? follow_published(sprite, entry) : follow_plain(sprite))
            announce(sprite);
        else
            report_failure(sprite);
    }
    if (sprite->is_settled)
        fill_in(sprite, entry);
    Follower *follower;
    DL_FOREACH (sprite->followers, follower)
        task_wake(follower->task);
}

static void refresh_claims(Want *want)
{
    SpriteWant *sprite = (SpriteWant *)want;
    claim_refresh(&sprite->head);
    claim_refresh(&sprite->body);
}

static void reject(Want *want, const char *cause)
{
    SpriteWant *sprite = (SpriteWant *)want;
    if (!sprite->head.asset)
        return;
    want->reported = TREE_FAILED;
    sprite->edition = 0;
    sprite->is_settled = false;
    asset_refuse(sprite->head.asset, cause);
}

static void release(Want *want)
{
    SpriteWant *sprite = (SpriteWant *)want;
    Follower *follower;
    DL_FOREACH (sprite->followers, follower) {
        follower->sprite = NULL;
        task_wake(follower->task);
    }
    forget_content(sprite);
    claim_release(&sprite->head);
}

static const WantClass sprite_class = {advance, refresh_claims, reject, release};

void want_sprite_create(Wants *wants, Order *order)
{
    SpriteWant *sprite = want_create(wants, &sprite_class, sizeof *sprite, order);
    sprite->head.task = sprite->body.task = sprite->fill.task = &sprite->want.task;
    sprite->fill.is_bulk = true;
}

SpriteWant *want_sprite_find(const Wants *wants, Ticket ticket)
{
    Want *want = want_find(wants, ticket);
    return want && want->class == &sprite_class ? (SpriteWant *)want : NULL;
}

bool sprite_can_serve(const SpriteWant *sprite)
{
    bool has_news = sprite->body.asset && !sprite->is_published &&
                    sprite->body.asset->generation != sprite->body_generation;
    return sprite->is_settled && !has_news;
}
