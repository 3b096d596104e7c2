#include "delivery/patch.h"

#include "base/log.h"
#include "base/path.h"
#include "base/text.h"
#include "delivery/published.h"
#include "format/xml.h"

enum { ANSWER_GRACE_MS = 1000 };

/* What the record of the last catalog holds where that was no release. */
static const char plain_record[] = "plain";

static CacheName record_name(void)
{
    return cache_name("catalog", true);
}

static void announce_catalog(Patch *patch, CatalogKind kind, bool is_provisional)
{
    Catalog *catalog = &patch->wants->catalog;
    if (kind != CATALOG_RELEASE) {
        manifest_free(&catalog->manifest);
        patch->playing = (DigestText){""};
    }
    catalog->kind = kind;
    catalog->is_provisional = is_provisional;
    patch->version.asset->is_expected = kind == CATALOG_RELEASE || patch->desc.trust.has_key;
    wants_wake(patch->wants);
    if (patch->desc.listener->advance)
        task_wake(patch->desc.listener);
}

static void play_candidate(Patch *patch, bool is_provisional)
{
    Catalog *catalog = &patch->wants->catalog;
    manifest_free(&catalog->manifest);
    catalog->manifest = patch->candidate.manifest;
    patch->candidate.manifest = (Manifest){0};
    patch->playing = release_name(&patch->candidate.release);
    announce_catalog(patch, CATALOG_RELEASE, is_provisional);
}

static bool is_playable(const Patch *patch)
{
    return patch->wants->catalog.kind == CATALOG_PLAIN || patch->wants->catalog.kind == CATALOG_RELEASE;
}

static bool has_whole_release(Patch *patch)
{
    ARRAY_EACH (const ManifestEntry, entry, &patch->wants->catalog.manifest)
        if (entry->required && published_bytes_missing(patch->wants->assets, entry) > 0)
            return false;
    return is_playable(patch) && !patch->is_guessing;
}

/* The host has had its say, or cannot be heard: what the catalog lacks is now missing. */
static void settle_catalog(Patch *patch)
{
    if (patch->wants->catalog.is_provisional)
        announce_catalog(patch, patch->wants->catalog.kind, false);
}

static void set_failure(Patch *patch, const Error *error)
{
    if (!patch->status.failed)
        patch->status.can_play_offline = has_whole_release(patch);
    patch->status.failed = true;
    patch->status.error = *error;
    patch->status.is_stuck = patch->task.tasks->now - patch->gained_ms >= patch->desc.patience_ms;
    settle_catalog(patch);
}

static void set_lasting_failure(Patch *patch, const Error *error)
{
    set_failure(patch, error);
    patch->status.is_stuck = true;
}

/* What is being played stays; with nothing to play, every want fails. */
static PatchStep refuse(Patch *patch, const char *cause)
{
    Error error = asset_error(patch->version.asset, cause);
    if (!text_equal(error.text, patch->status.error.text))
        log_error("%s", error.text);
    if (!is_playable(patch)) {
        patch->wants->catalog.refusal = error;
        announce_catalog(patch, CATALOG_REFUSED, false);
    }
    set_lasting_failure(patch, &error);
    return PATCH_REQUEST_VERSION;
}

/* Succeeds only where the pages are at hand. */
static bool open_at_once(Patch *patch, Span text)
{
    Error error;
    return candidate_open(&patch->candidate, text, &patch->desc.trust, &error) == VERDICT_ACCEPTED &&
           candidate_read_pages(&patch->candidate, patch->wants->assets, &patch->task, &error) == PAGES_READ;
}

static bool open_bundle(Patch *patch)
{
    const char *bundle = patch->wants->assets->bundle;
    char *path = bundle ? path_join(bundle, RELEASE_FILE) : NULL;
    Buffer text = {0};
    bool ok =
        path && fs_read(path, RELEASE_FILE_LIMIT, &text, NULL) && open_at_once(patch, buffer_span(&text));
    buffer_free(&text);
    free(path);
    return ok;
}

/* Only so much that a login page is refused; a release that cannot be read is explained later. */
static bool vet_version(const char *path, Span bytes, Error *error)
{
    (void)path;
    XmlNode *root = xml_parse(bytes, error);
    bool ok = root && xml_require(root, "Release", error);
    xml_free(root);
    return ok;
}

/* Until the host answers, play goes on with what was played last, or with the bundle where that is newer. */
static PatchStep initialise(Patch *patch)
{
    Assets *assets = patch->wants->assets;
    AssetDesc version = {ASSET_VERSION, RELEASE_FILE, RELEASE_FILE_LIMIT, .vet = vet_version};
    claim_attach(&patch->version, assets, &version);
    patch->version.asset->is_expected = patch->desc.trust.has_key;

    int64_t shipped_serial = 0, played_serial = 0;
    if (open_bundle(patch)) {
        shipped_serial = patch->candidate.release.serial;
        patch->wants->catalog.shipped = patch->candidate.manifest;
        patch->candidate.manifest = (Manifest){0};
    }
    Buffer record = {0};
    CacheName name = record_name();
    patch->has_stale = store_load(assets->store, &name, &record);
    bool was_plain =
        span_equal(buffer_span(&record), span_of_text(plain_record)) && !patch->desc.trust.has_key;
    if (!was_plain && patch->has_stale && open_at_once(patch, buffer_span(&record)))
        played_serial = patch->candidate.release.serial;
    if (was_plain)
        announce_catalog(patch, CATALOG_PLAIN, true);
    else if (shipped_serial > played_serial ? open_bundle(patch) : played_serial > 0)
        play_candidate(patch, true);
    buffer_free(&record);
    candidate_close(&patch->candidate);
    return PATCH_REQUEST_VERSION;
}

/* No host has said what it serves, so play what is here. */
static PatchStep go_on_unanswered(Patch *patch)
{
    const Asset *version = patch->version.asset;
    if (!is_playable(patch) && patch->desc.trust.has_key) {
        patch->wants->catalog.refusal = *version->trouble;
        announce_catalog(patch, CATALOG_REFUSED, false);
    } else if (!is_playable(patch)) {
        patch->is_guessing = true;
        announce_catalog(patch, CATALOG_PLAIN, false);
    }
    settle_catalog(patch);
    if (is_playable(patch) && (!patch->desc.download_all || patch->desc.is_offline))
        return PATCH_START;
    set_failure(patch, version->trouble);
    patch->status.is_stuck |= patch->desc.is_offline;
    return PATCH_REQUEST_VERSION;
}

static PatchStep take_version(Patch *patch)
{
    Buffer text = {0};
    Error cause;
    bool is_read = claim_read_whole(&patch->version, &text);
    Verdict verdict = is_read
                          ? candidate_open(&patch->candidate, buffer_span(&text), &patch->desc.trust, &cause)
                          : VERDICT_UNTRUSTED;
    buffer_free(&text);
    if (!is_read) {
        patch->version_generation = 0;
        return PATCH_REQUEST_VERSION;
    }
    patch->must_stop = verdict == VERDICT_CLIENT_TOO_OLD;
    return verdict == VERDICT_ACCEPTED ? PATCH_UPDATE_MANIFEST : refuse(patch, cause.text);
}

static bool has_news(const Patch *patch)
{
    const Asset *version = patch->version.asset;
    bool is_answered =
        !asset_is_checking(version) && (claim_is_met(&patch->version) || version->outcome != TREE_FOUND);
    bool has_recovered = patch->version_outcome == TREE_FAILED && version->outcome != TREE_FAILED;
    return is_answered && (patch->version_generation != version->generation || has_recovered);
}

/* A scene waits to hear that its optional files are missing, and must not wait for a host that hangs. */
static PatchStep await_version(Patch *patch)
{
    const Asset *version = patch->version.asset;
    if (patch->status.failed && !patch->status.is_stuck && version->trouble)
        set_failure(patch, version->trouble);
    double deadline = patch->gained_ms + ANSWER_GRACE_MS;
    if (patch->task.tasks->now < deadline) {
        task_wake_at(&patch->task, deadline);
    } else if (patch->wants->catalog.is_provisional) {
        assets_believe_cache(patch->wants->assets);
        settle_catalog(patch);
    }
    return PATCH_REQUEST_VERSION;
}

/* A host that has lost its files also lacks Release.xml, and that must not cost the player the release. */
static PatchStep await_plain_tree(Patch *patch)
{
    Wants *wants = patch->wants;
    SignsOutcome signs =
        plain_signs_look(&patch->signs, wants->assets, &patch->task, &wants->catalog.manifest);
    if (signs == SIGNS_SEEN)
        return PATCH_PLAN_DOWNLOADS;
    if (signs == SIGNS_ABSENT) {
        if (!patch->status.failed)
            log_warning("%s; going on with release %s", patch->version.asset->trouble->text,
                        patch->playing.text);
        set_failure(patch, patch->version.asset->trouble);
    }
    return await_version(patch);
}

static PatchStep request_version(Patch *patch)
{
    const Asset *version = patch->version.asset;
    bool has_vanished = patch->signs.index.asset && version->outcome == TREE_MISSING;
    if (!has_news(patch))
        return has_vanished ? await_plain_tree(patch) : await_version(patch);
    plain_signs_release(&patch->signs);
    patch->wants->assets->is_unanswered &= version->outcome == TREE_FAILED;
    patch->version_generation = version->generation;
    patch->version_outcome = version->outcome;
    patch->status.failed = patch->is_accepted = patch->must_stop = false;
    downloads_clear(&patch->downloads);
    candidate_close(&patch->candidate);
    if (patch->desc.is_offline || version->outcome == TREE_FAILED)
        return version->blob && !patch->desc.is_offline && !is_playable(patch) ? take_version(patch)
                                                                               : go_on_unanswered(patch);
    if (version->outcome == TREE_FOUND)
        return take_version(patch);
    if (patch->desc.trust.has_key)
        return refuse(patch, "there is no signed release here, and a trusted key allows nothing else");
    return patch->wants->catalog.kind == CATALOG_RELEASE ? await_plain_tree(patch) : PATCH_PLAN_DOWNLOADS;
}

static PatchStep update_manifest(Patch *patch)
{
    Error error;
    PagesOutcome outcome =
        candidate_read_pages(&patch->candidate, patch->wants->assets, &patch->task, &error);
    if (outcome == PAGES_FAILING)
        set_failure(patch, &error);
    return outcome == PAGES_READ ? PATCH_PLAN_DOWNLOADS : PATCH_UPDATE_MANIFEST;
}

static bool fits_budget(Patch *patch, uint64_t size)
{
    uint64_t budget = store_budget(patch->wants->assets->store);
    if (!patch->desc.download_all || size <= budget || patch->wants->assets->is_local)
        return true;
    Error error;
    error_write(&error, "all of the game takes %s, and the cache has room for %s", text_of_size(size).text,
                text_of_size(budget).text);
    if (!patch->status.failed)
        log_error("%s", error.text);
    set_lasting_failure(patch, &error);
    return false;
}

static PatchStep plan_downloads(Patch *patch)
{
    Downloads *downloads = &patch->downloads;
    uint64_t size = 0;
    ARRAY_EACH (const ManifestEntry, entry, &patch->candidate.manifest)
        size += manifest_entry_size(entry);
    if (!fits_budget(patch, size))
        return PATCH_PLAN_DOWNLOADS;
    downloads_clear(downloads);
    if (patch->candidate.text.size > 0)
        downloads_plan_release(downloads, &patch->candidate.manifest, patch->desc.download_all);
    else if (patch->desc.download_all && !patch->wants->assets->is_local)
        downloads_plan_tree(downloads);
    uint64_t required_bytes = downloads->planned_bytes;
    patch->has_required = required_bytes > 0;
    if (!patch->desc.download_all)
        downloads_plan_renewals(downloads, &patch->candidate.manifest, &patch->wants->catalog.manifest);
    patch->status.done_bytes = patch->most_done = 0;
    patch->status.total_bytes = downloads->planned_bytes;
    patch->status.asking =
        required_bytes > patch->desc.ask_above && !patch->desc.download_all && !patch->is_accepted;
    if (!patch->status.asking)
        return PATCH_DOWNLOAD;
    patch->status.can_play_offline = has_whole_release(patch);
    settle_catalog(patch);
    return PATCH_PLAN_DOWNLOADS;
}

static PatchStep download(Patch *patch)
{
    DownloadProgress progress = downloads_advance(&patch->downloads);
    patch->status.done_bytes = progress.done_bytes;
    patch->status.total_bytes = progress.total_bytes;
    if (!fits_budget(patch, progress.done_bytes))
        return PATCH_DOWNLOAD;
    if (progress.done_bytes > patch->most_done) {
        patch->most_done = progress.done_bytes;
        patch->gained_ms = patch->task.tasks->now;
    }
    if (progress.is_hopeless)
        set_lasting_failure(patch, progress.trouble);
    else if (progress.trouble)
        set_failure(patch, progress.trouble);
    patch->status.failed = progress.trouble;
    return progress.is_done ? PATCH_FINISH : PATCH_DOWNLOAD;
}

static void save_record(Patch *patch, Span text)
{
    Store *store = patch->wants->assets->store;
    CacheName name = record_name();
    Buffer saved = {0};
    if (!store_load(store, &name, &saved) || !span_equal(buffer_span(&saved), text))
        store_save(store, &name, text);
    buffer_free(&saved);
}

static PatchStep finish(Patch *patch)
{
    const Candidate *candidate = &patch->candidate;
    patch->is_guessing = false;
    plain_signs_release(&patch->signs);
    downloads_clear(&patch->downloads);
    if (candidate->text.size == 0) {
        save_record(patch, span_of_text(plain_record));
        announce_catalog(patch, CATALOG_PLAIN, false);
        patch->has_stale = true;
        return PATCH_START;
    }
    bool is_new = !text_equal(release_name(&candidate->release).text, patch->playing.text);
    if (is_new && patch->playing.text[0])
        log_info("now playing release %s", release_name(&candidate->release).text);
    save_record(patch, buffer_span(&candidate->text));
    trust_raise_floor(&patch->desc.trust, &candidate->release);
    play_candidate(patch, false);
    return is_new ? PATCH_CLEAR_CACHE : PATCH_START;
}

static PatchStep clear_cache(Patch *patch)
{
    Assets *assets = patch->wants->assets;
    if (patch->has_stale && !assets->is_local) {
        CacheNames kept = {0};
        array_push(&kept, record_name());
        array_push(&kept, patch->version.asset->name);
        candidate_list_names(&patch->candidate, &kept);
        ARRAY_EACH (const ManifestEntry, entry, &patch->wants->catalog.manifest)
            published_list_names(assets, entry, &kept);
        store_keep_only(assets->store, &kept);
        array_free(&kept);
    }
    patch->has_stale = true;
    return PATCH_START;
}

static PatchStep start(Patch *patch)
{
    patch->has_started = true;
    patch->is_dismissed = false;
    return PATCH_START;
}

static bool blocks_play(const Patch *patch)
{
    const PatchStatus *status = &patch->status;
    if (patch->is_dismissed || status->step == PATCH_START)
        return false;
    if (status->asking || patch->must_stop || (status->failed && !is_playable(patch)))
        return true;
    bool comes_first = patch->desc.download_all || (status->step == PATCH_DOWNLOAD && patch->has_required);
    return comes_first && (!patch->has_started || !is_playable(patch) || patch->is_guessing);
}

static void advance(Task *task)
{
    static PatchStep (*const steps[])(Patch *) = {
        [PATCH_INITIALISE] = initialise,
        [PATCH_REQUEST_VERSION] = request_version,
        [PATCH_UPDATE_MANIFEST] = update_manifest,
        [PATCH_PLAN_DOWNLOADS] = plan_downloads,
        [PATCH_DOWNLOAD] = download,
        [PATCH_FINISH] = finish,
        [PATCH_CLEAR_CACHE] = clear_cache,
        [PATCH_START] = start,
    };
    Patch *patch = (Patch *)task;
    PatchStatus *status = &patch->status;
    if (status->step > PATCH_REQUEST_VERSION && has_news(patch)) {
        status->step = PATCH_REQUEST_VERSION;
        status->asking = false;
    }
    for (PatchStep next; !status->asking && (next = steps[status->step](patch)) != status->step;) {
        status->step = next;
        status->failed = false;
        status->error = (Error){""};
        patch->gained_ms = task->tasks->now;
    }
    status->is_stuck &= status->failed;
    status->blocks_play = blocks_play(patch);
}

void patch_start(Patch *patch, Wants *wants, const PatchDesc *desc)
{
    *patch = (Patch){.wants = wants, .desc = *desc, .status.blocks_play = desc->download_all};
    patch->task = (Task){.tasks = &wants->assets->tasks, .advance = advance, .priority = PRIORITY_PLAYER};
    patch->version.task = &patch->task;
    downloads_init(&patch->downloads, wants->assets, &patch->task, &wants->catalog.shipped);
    task_wake(&patch->task);
}

void patch_stop(Patch *patch)
{
    downloads_clear(&patch->downloads);
    candidate_close(&patch->candidate);
    plain_signs_release(&patch->signs);
    claim_release(&patch->version);
    task_stop(&patch->task);
    trust_free(&patch->desc.trust);
    manifest_free(&patch->wants->catalog.manifest);
    manifest_free(&patch->wants->catalog.shipped);
}

void patch_answer(Patch *patch, PatchAnswer answer)
{
    if (answer == PATCH_ACCEPT && patch->status.asking) {
        patch->is_accepted = true;
        patch->status.asking = false;
    }
    if (answer == PATCH_PLAY_OFFLINE && patch->status.can_play_offline && patch->status.blocks_play)
        patch->is_dismissed = patch->has_started = true;
    task_wake(&patch->task);
}

bool patch_is_busy(const Patch *patch)
{
    return patch->status.step != PATCH_START && !patch->status.failed && !patch->status.asking;
}
