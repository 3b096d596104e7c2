#include "delivery/transfer.h"

#include "base/text.h"
#include "delivery/url.h"

#include <inttypes.h>
#include <utlist.h>

enum {
    SMALL_FILE = 256 * 1024, /* is asked for, checked and stored in one piece */
    FLUSH_SIZE = 128 * 1024,
    FLUSH_SOONER = 16 * 1024, /* once the rest is slow to come */
    FLUSH_AFTER_MS = 100,
    SNIFFED_SIZE = 256,
    FIRST_TAIL_SIZE = 16 * 1024, /* holds the directory of a pack of up to about 280 frames */
    LIKELY_FILE_SIZE = 16 * 1024,
};

static const Version *known_version(const Asset *asset)
{
    return asset->blob ? blob_version(asset->blob) : asset->refused;
}

static bool is_ranged(const HttpRequest *request)
{
    return request->tail > 0 || request->range.end > 0;
}

/* A tree's packs are much alike, so the directories seen so far tell how much of the next one to ask for. */
static uint64_t likely_tail(const Assets *assets)
{
    if (assets->longest_directory == 0)
        return FIRST_TAIL_SIZE;
    return CLAMP(assets->longest_directory + BLOCK_SIZE, FIRST_TAIL_SIZE / 2, 4 * FIRST_TAIL_SIZE);
}

/* For a file of which nothing is known, or which may have changed. */
static void plan_first(Transfer *transfer, const Claim *claim, uint64_t most)
{
    const Asset *asset = transfer->asset;
    bool takes_all = most == UINT64_MAX && claim->is_bulk && !transfer->is_question;
    if (asset->kind == ASSET_PACK && !takes_all)
        transfer->request.tail = likely_tail(asset->assets);
    else if (asset->kind == ASSET_FILE && asset->limit > SMALL_FILE && most < asset->limit &&
             !transfer->is_question)
        transfer->request.range = (ByteRange){0, MAX_OF(most, SMALL_FILE / 4)};
}

/*
 * Without an ETag, HEAD and compare: If-Modified-Since overlooks a file that is replaced by an older one,
 * as a move or a restore does.
 */
static void plan_question(Transfer *transfer, const Version *known)
{
    const Asset *asset = transfer->asset;
    bool can_compare = asset->kind == ASSET_PACK || version_has_validator(known);
    if (asset->known_changed || known->unsettled || !can_compare)
        return;
    transfer->is_conditional = true;
    transfer->request.head_only = !known->etag[0] && !transfer->host->refuses_head;
}

static bool plan(Transfer *transfer, const Claim *claim, uint64_t most)
{
    const Asset *asset = claim->asset;
    const Version *known = known_version(asset);
    bool is_sized = asset_size(asset) != SIZE_UNKNOWN;
    ByteRange gap = is_sized ? claim_next_gap(claim) : (ByteRange){0};
    bool must_be_alone = !is_sized || asset->whole_only;
    if ((must_be_alone && asset->in_flight.count > 0) ||
        (is_sized && gap.end == 0 && (!asset->check_due || asset->checking)))
        return false;

    transfer->is_check = asset->check_due && !asset->checking;
    transfer->is_question = known && gap.end == 0;
    transfer->flying = is_sized ? (ByteRange){0} : WHOLE_FILE;
    if (transfer->is_question)
        plan_question(transfer, known);
    if (gap.end > 0) {
        gap.end = gap.end - gap.start > most ? gap.start + most : gap.end;
        bool is_whole = asset->whole_only || gap.end - gap.start == asset_size(asset);
        transfer->request.range = is_whole ? (ByteRange){0} : gap;
        transfer->flying = is_whole ? WHOLE_FILE : gap;
    } else if (!asset->whole_only && !transfer->request.head_only) {
        plan_first(transfer, claim, most);
    }
    return true;
}

Transfer *transfer_start(Claim *claim, Lane lane, uint64_t most, Http *http, Hosts *hosts, Host *host)
{
    Asset *asset = claim->asset;
    Transfer planned = {.asset = asset, .hosts = hosts, .host = host, .lane = lane};
    if (!plan(&planned, claim, most))
        return NULL;
    Transfer *transfer = memory_copy(&planned, sizeof planned);
    transfer->asked_ms = asset->assets->tasks.now;
    transfer->generation = asset->generation;
    asset->checking |= transfer->is_check;
    asset->check_due &= !transfer->is_check;
    array_push(&asset->in_flight, transfer->flying);

    HttpRequest request = transfer->request;
    char *url = url_join(host->url, asset->is_object
                                        ? release_object_path(&asset->object, asset->kind == ASSET_PACK).text
                                        : asset->path);
    request.url = url;
    request.unless = transfer->is_conditional && !request.head_only ? known_version(asset) : NULL;
    request.limit = asset->is_object ? MAX_OF(asset->limit, SMALL_FILE) : asset->limit;
    request.compress = asset->kind != ASSET_PACK && !is_ranged(&request) && !request.head_only;
    request.fresh =
        asset->suspect || asset->hurried || (asset->kind == ASSET_VERSION && asset->outcome != TREE_MISSING);
    transfer->exchange = http_start(http, &request);
    free(url);
    return transfer;
}

static ByteRange *entry_in_asset(const Transfer *transfer)
{
    ByteRange *entry = transfer->asset->in_flight.items;
    while (entry->start != transfer->flying.start || entry->end != transfer->flying.end)
        entry++;
    return entry;
}

/* Ends the transfer's part in the asset's check, before the asset is told how it went. */
static Asset *conclude(Transfer *transfer)
{
    transfer->asset->checking &= !transfer->is_check;
    transfer->is_check = false;
    return transfer->asset;
}

/* Another request follows at once. */
static bool ask_again(Transfer *transfer)
{
    transfer->asset->check_due |= transfer->is_check;
    conclude(transfer);
    return true;
}

/* Returns whether the asset's next request goes to the other host. */
static bool give_way(Transfer *transfer, bool is_outage)
{
    Asset *asset = transfer->asset;
    const Host *other = hosts_pick(transfer->hosts, transfer->host, false, asset->assets->tasks.now);
    /* Ranges that were asked of one host together fail together, and the other has still to be tried. */
    bool has_other_failed = asset->avoided_host && asset->avoided_host != transfer->host;
    bool gives_way = other && other != transfer->host && (is_outage || !has_other_failed);
    asset->avoided_host = gives_way ? transfer->host : NULL;
    return gives_way;
}

static bool fail(Transfer *transfer, const char *cause, bool is_outage)
{
    Asset *asset = transfer->asset;
    double now = asset->assets->tasks.now;
    if (give_way(transfer, is_outage))
        return ask_again(transfer);
    if (is_outage)
        asset_set_unreachable(conclude(transfer), cause,
                              MAX_OF(hosts_soonest(transfer->hosts)->rest_until_ms - now, 0), false);
    else
        asset_fail(conclude(transfer), cause);
    return true;
}

static bool fail_with_status(Transfer *transfer, int status, bool is_outage)
{
    Asset *asset = transfer->asset;
    Error cause;
    error_write(&cause, "HTTP %d", status);
    if (transfer->request.head_only && !is_outage && (status == 400 || status == 405 || status == 501)) {
        transfer->host->refuses_head = true;
        return ask_again(transfer);
    }
    if (status == 416 && is_ranged(&transfer->request)) { /* it has shrunk, or is empty */
        asset->whole_only = true;
        return ask_again(transfer);
    }
    /* Object stores say 403 for what they lack; but so does a lapsed account, and that must not empty the
     * cache. */
    if (asset->is_object || !(status == 404 || status == 410 || (status == 403 && !asset->blob)))
        return fail(transfer, cause.text, is_outage);
    if (asset->is_expected && give_way(transfer, false))
        return ask_again(transfer);
    asset->avoided_host = NULL;
    asset_set_missing(conclude(transfer), cause.text);
    return true;
}

static bool is_range_asked_for(const HttpRequest *request, const HttpHead *head)
{
    uint64_t size = head->version.size;
    if (head->range.end == 0 || head->encoded)
        return false;
    if (!is_ranged(request))
        return head->range.start == 0 && head->range.end == size;
    if (request->tail > 0)
        return head->range.start == size - MIN_OF(size, request->tail) && head->range.end == size;
    return head->range.start == request->range.start && head->range.end == MIN_OF(request->range.end, size);
}

static bool is_whole(const HttpHead *head)
{
    return head->status != 206 || head->range.end - head->range.start == head->version.size;
}

static void prepare_for_body(Transfer *transfer, const HttpHead *head)
{
    Asset *asset = transfer->asset;
    uint64_t size = head->version.size;
    bool can_resume = size != SIZE_UNKNOWN && (asset->is_object || version_joins_ranges(&head->version));
    bool replaces_usable = asset->kind != ASSET_PACK && !asset->is_object && asset_has(asset, WHOLE_FILE);
    transfer->is_held =
        is_whole(head) && (!can_resume || size <= SMALL_FILE || replaces_usable || asset->vet);
    transfer->offset = head->range.start;
    transfer->head_accepted = true;
    if (is_whole(head) && is_ranged(&transfer->request))
        transfer->flying = *entry_in_asset(transfer) = WHOLE_FILE;
}

/* Returns true where the head has ended the transfer. */
static bool judge_head(Transfer *transfer, const HttpHead *head)
{
    Asset *asset = transfer->asset;
    const Version *known = known_version(asset);
    bool is_comparable = transfer->request.head_only || version_has_validator(&head->version);
    if (transfer->is_conditional && known &&
        (head->status == 304 || (is_comparable && version_matches(known, &head->version)))) {
        asset_succeed(conclude(transfer), true);
        return true;
    }
    if (transfer->request.head_only) {
        asset->known_changed = true;
        return ask_again(transfer);
    }
    if (head->status == 304)
        return transfer->is_conditional ? ask_again(transfer)
                                        : fail_with_status(transfer, head->status, false);
    bool is_wrong = head->status == 206 && !is_range_asked_for(&transfer->request, head);
    if (is_wrong && !is_ranged(&transfer->request))
        return fail(transfer, "the host sent a part of the file in place of all of it", false);
    if (is_wrong || (!is_whole(head) && !asset->is_object && !version_joins_ranges(&head->version))) {
        if (is_wrong)
            asset_complain(asset, "the host sent another range than was asked for; fetching the whole file");
        asset->whole_only = true;
        return ask_again(transfer);
    }
    if (head->version.size != SIZE_UNKNOWN && head->version.size > asset->limit && !asset->is_object) {
        Error cause;
        error_write(&cause, "%s is over the limit of %s", text_of_size(head->version.size).text,
                    text_of_size(asset->limit).text);
        return fail(transfer, cause.text, false);
    }
    prepare_for_body(transfer, head);
    return false;
}

static bool is_web_page(Span body)
{
    static const char *const openings[] = {"<!doctype html", "<html", "<head", "<body", "<meta", "<script"};
    char *start = text_from_span((Span){body.data, MIN_OF(body.size, SNIFFED_SIZE)});
    const char *text = start + strspn(start, "\xEF\xBB\xBF \t\r\n");
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        char word[16];
        text_set(word, strlen(openings[i]) + 1, text);
        found |= text_equal_nocase(word, openings[i]) && strchr("> \t\r\n", text[strlen(word)]);
    }
    free(start);
    return found;
}

/* `version` is that of the answer, whose first bytes or all of them are in `body`. */
static bool vet(const Transfer *transfer, const Version *version, Span body, Error *cause)
{
    const Asset *asset = transfer->asset;
    bool is_right = false;
    if (asset->is_object && transfer->is_held) {
        Digest digest = digest_of(body);
        is_right = digest_equal(&digest, &asset->object.digest);
    }
    if (!is_right && transfer->offset == 0 && asset->kind != ASSET_LISTING && is_web_page(body))
        return error_set(cause, "the host sent a web page in its place, such as a login or error page");
    if (asset->is_object && version->size != asset->object.size)
        return error_set(cause, "it has %" PRIu64 " bytes where the release says %" PRIu64, version->size,
                         asset->object.size);
    if (asset->is_object && transfer->is_held && !is_right)
        return error_set(cause, "its SHA-256 is not the release's");
    if (asset->kind == ASSET_PACK && transfer->offset == 0 &&
        (body.size < 2 || memcmp(body.data, "PK", 2) != 0))
        return error_set(cause, "%s", body.size ? "not a zip archive" : "the file is empty");
    return !asset->vet || !transfer->is_held || asset->vet(asset->path, body, cause);
}

static bool adopt(Transfer *transfer, const HttpAnswer *answer, Error *cause)
{
    Asset *asset = transfer->asset;
    Span body = buffer_span(&answer->body);
    Version version = answer->head.version;
    version.unsettled &= transfer->is_held && asset->kind != ASSET_PACK && body.size <= SMALL_FILE;
    if (transfer->is_held) {
        version.size = body.size;
        version.checksum = asset->is_object ? 0 : version_checksum(body);
    }
    if (!vet(transfer, &version, body, cause))
        return false;
    if (asset->is_object)
        version = (Version){.size = version.size};
    asset_adopt(asset, &version, transfer->is_held ? body : (Span){0});
    transfer->generation = asset->generation;
    transfer->is_adopted = true;
    return true;
}

/* Another transfer has brought a different version since this one began, and this may be the older. */
static bool is_overtaken(const Transfer *transfer, const HttpHead *head)
{
    const Asset *asset = transfer->asset;
    if (transfer->is_adopted && !asset->blob)
        return true;
    return transfer->generation != asset->generation && !asset->is_object &&
           (!asset->blob || !version_matches(blob_version(asset->blob), &head->version));
}

static void flush(Transfer *transfer, HttpAnswer *answer)
{
    blob_write(transfer->asset->blob, transfer->offset, buffer_span(&answer->body));
    uint64_t end = transfer->offset + answer->body.size;
    uint64_t kept_from = MAX_OF(end / BLOCK_SIZE * BLOCK_SIZE, transfer->offset);
    buffer_consume(&answer->body, kept_from - transfer->offset);
    transfer->offset = kept_from;
}

static bool is_flush_due(const Transfer *transfer, const HttpAnswer *answer)
{
    double waited = transfer->asset->assets->tasks.now - transfer->asked_ms - answer->head_ms;
    if (transfer->is_held)
        return answer->finished && !answer->fault;
    return answer->finished ? answer->body.size >= SNIFFED_SIZE || !answer->fault
                            : answer->body.size >= (waited > FLUSH_AFTER_MS ? FLUSH_SOONER : FLUSH_SIZE);
}

static bool finish(Transfer *transfer)
{
    Asset *asset = conclude(transfer);
    asset->suspect = false;
    if (asset->whole_only)
        asset_withdraw_complaint(asset);
    asset->whole_only = false;
    asset_succeed(asset, false);
    if (asset->is_object && asset->kind == ASSET_FILE && !transfer->is_held && asset_has(asset, WHOLE_FILE)) {
        Buffer bytes = {0};
        asset_read_whole(asset, &bytes); /* which refuses it unless its hash is right */
        buffer_free(&bytes);
    }
    return true;
}

static bool take_body(Transfer *transfer, HttpAnswer *answer)
{
    const HttpHead *head = &answer->head;
    uint64_t end = transfer->offset + answer->body.size;
    bool has_wrong_length =
        head->status == 206 && (end > head->range.end || (answer->finished && end < head->range.end));
    if (is_overtaken(transfer, head))
        return ask_again(transfer);
    if (has_wrong_length && !answer->fault)
        return fail(transfer, "the body is not as long as its range", false);
    if (is_flush_due(transfer, answer)) {
        Error cause;
        if (!transfer->is_adopted && !adopt(transfer, answer, &cause))
            return fail(transfer, cause.text, false);
        if (!transfer->is_held)
            flush(transfer, answer);
        asset_notify(transfer->asset);
    }
    return answer->finished && !answer->fault && finish(transfer);
}

bool transfer_advance(Transfer *transfer)
{
    HttpAnswer *answer = http_answer(transfer->exchange);
    bool is_success = answer->has_head && (answer->head.status / 100 == 2 || answer->head.status == 304);
    double now = transfer->asset->assets->tasks.now;
    if (is_success && !transfer->head_accepted) {
        transfer->host->answered_ms = transfer->asked_ms + answer->head_ms;
        if (!answer->fault)
            hosts_judge(transfer->hosts, transfer->host, answer, transfer->asked_ms, now);
        if (judge_head(transfer, &answer->head))
            return true;
    }
    if (is_success && take_body(transfer, answer))
        return true;
    if (!answer->finished)
        return false;
    bool is_outage = hosts_judge(transfer->hosts, transfer->host, answer, transfer->asked_ms, now);
    return answer->fault ? fail(transfer, answer->error.text, is_outage)
                         : fail_with_status(transfer, answer->head.status, is_outage);
}

bool transfer_is_wanted(const Transfer *transfer)
{
    const Asset *asset = transfer->asset;
    if (transfer->is_question || !asset->blob || transfer->flying.end == UINT64_MAX)
        return asset->claims;
    const Claim *claim;
    DL_FOREACH (asset->claims, claim)
        ARRAY_EACH (const ByteRange, range, &claim->ranges)
            if (range->start < transfer->flying.end && transfer->flying.start < range->end)
                return true;
    return false;
}

void transfer_free(Transfer *transfer)
{
    Asset *asset = transfer->asset;
    HttpAnswer *answer = http_answer(transfer->exchange);
    if (transfer->is_adopted && !answer->finished && !is_overtaken(transfer, &answer->head))
        flush(transfer, answer);
    ask_again(transfer);
    size_t index = (size_t)(entry_in_asset(transfer) - asset->in_flight.items);
    array_remove_unordered(&asset->in_flight, index);
    http_end(transfer->exchange);
    free(transfer);
    asset_notify(asset);
    asset_free_if_unused(asset);
}

uint64_t transfer_bytes_left(const Transfer *transfer)
{
    const HttpAnswer *answer = http_answer(transfer->exchange);
    uint64_t end = answer->head.status == 206 ? answer->head.range.end : answer->head.version.size;
    if (transfer->head_accepted && end != SIZE_UNKNOWN)
        return end - MIN_OF(end, transfer->offset + answer->body.size);
    ByteRange range = transfer->request.range;
    if (asset_size(transfer->asset) == SIZE_UNKNOWN || transfer->is_question)
        return LIKELY_FILE_SIZE;
    return range.end > 0 ? range.end - range.start : asset_size(transfer->asset);
}
