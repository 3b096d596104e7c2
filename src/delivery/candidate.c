#include "delivery/candidate.h"

Verdict candidate_open(Candidate *candidate, Span text, Trust *trust, Error *error)
{
    candidate_close(candidate);
    if (!release_parse(text, &candidate->release, error))
        return VERDICT_UNTRUSTED;
    buffer_append(&candidate->text, text.data, text.size);
    return trust_judge(trust, &candidate->release, error);
}

static void release_pages(Candidate *candidate)
{
    for (size_t i = 0; candidate->pages && i < candidate->release.pages.count; i++)
        claim_release(&candidate->pages[i]);
    free(candidate->pages);
    candidate->pages = NULL;
}

void candidate_close(Candidate *candidate)
{
    release_pages(candidate);
    buffer_free(&candidate->text);
    release_free(&candidate->release);
    manifest_free(&candidate->manifest);
}

/* Lasting, as nothing else in the cache can be found without them. */
static CacheName page_name(const ReleaseObject *page)
{
    return cache_name(release_object_path(page, false).text, true);
}

static void claim_pages(Candidate *candidate, Assets *assets, Task *task)
{
    candidate->pages = NEW_ARRAY(Claim, candidate->release.pages.count + 1);
    for (size_t i = 0; i < candidate->release.pages.count; i++) {
        const ReleaseObject *page = &candidate->release.pages.items[i];
        CacheName name = page_name(page);
        candidate->pages[i].task = task;
        claim_attach(&candidate->pages[i], assets,
                     &(AssetDesc){ASSET_FILE, "the manifest", .object = page, .name = &name});
        claim_need(&candidate->pages[i], WHOLE_FILE);
    }
}

static bool read_page(Asset *page, Manifest *manifest)
{
    Buffer bytes = {0};
    Error cause;
    bool is_read = asset_read_whole(page, &bytes);
    bool ok = is_read && manifest_read_page(manifest, buffer_span(&bytes), &cause);
    if (is_read && !ok)
        asset_refuse(page, cause.text);
    buffer_free(&bytes);
    return ok;
}

PagesOutcome candidate_read_pages(Candidate *candidate, Assets *assets, Task *task, Error *error)
{
    if (!candidate->pages)
        claim_pages(candidate, assets, task);
    size_t count = candidate->release.pages.count;
    bool has_all = true;
    for (size_t i = 0; i < count; i++) {
        has_all &= claim_is_met(&candidate->pages[i]);
        if (claim_has_failed(&candidate->pages[i])) {
            *error = *candidate->pages[i].asset->trouble;
            return PAGES_FAILING;
        }
    }
    for (size_t i = 0; has_all && i < count; i++)
        has_all =
            claim_is_met(&candidate->pages[i]) && read_page(candidate->pages[i].asset, &candidate->manifest);
    if (has_all)
        release_pages(candidate);
    else
        manifest_free(&candidate->manifest);
    return has_all ? PAGES_READ : PAGES_AWAITED;
}

void candidate_list_names(const Candidate *candidate, CacheNames *names)
{
    ARRAY_EACH (const ReleaseObject, page, &candidate->release.pages)
        array_push(names, page_name(page));
}
