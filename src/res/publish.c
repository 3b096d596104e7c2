#include "res/publish.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/progress.h"
#include "base/team.h"
#include "base/text.h"
#include "res/publish_folder.h"
#include "res/publish_item.h"
#include "res/publish_list.h"
#include "res/publish_memo.h"

/* A file that is younger could still be written again and keep its time. */
enum { SETTLING_MS = 2000 };

/* What one worker found out about one entry. */
typedef struct Note {
    Error *error;
    SourceStamp source;
    Digest fact;
    bool is_untouched, is_bundled;
    uint64_t written_bytes;
} Note;

struct Publication {
    PublishDesc desc;
    FolderRelease previous;
    PublishMemo memo;
    Manifest manifest;
    Note *notes; /* one for each entry */
    Progress *progress;
};

static void plan_entry(void *context, size_t index)
{
    Publication *publication = context;
    ManifestEntry *entry = &publication->manifest.items[index];
    Note *note = &publication->notes[index];
    const ManifestEntry *before = manifest_find(&publication->previous.manifest, entry->path);
    note->source = publish_memo_stamp(publication->desc.tree, entry);
    if (before && publication->memo.count > 0) {
        note->fact = publish_memo_fact(&note->source, publication->desc.out, before);
        note->is_untouched = publish_memo_has(&publication->memo, &note->fact);
        entry->object = before->object;
        entry->frame_bytes = before->frame_bytes;
    }
    progress_add(publication->progress, 1);
}

static bool put_item(const char *folder, const ManifestEntry *entry, const PublishItem *item,
                     uint64_t *written, Error *error)
{
    return (item->pack.size == 0 ||
            publish_folder_put(folder, &item->pack_object, true, buffer_span(&item->pack), written, error)) &&
           publish_folder_put(folder, &entry->object, false, buffer_span(&item->object), written, error);
}

/* The check has seen the files as they were when they were stamped. */
static bool is_as_stamped(const char *tree, const ManifestEntry *entry, const Note *note, Error *error)
{
    SourceStamp now = publish_memo_stamp(tree, entry);
    return digest_equal(&now.digest, &note->source.digest) ||
           error_set(error, "%s changed while it was being published", entry->path);
}

static void write_entry(void *context, size_t index)
{
    Publication *publication = context;
    const PublishDesc *desc = &publication->desc;
    ManifestEntry *entry = &publication->manifest.items[index];
    Note *note = &publication->notes[index];
    progress_add(publication->progress, 1);
    if (note->is_untouched && !note->is_bundled)
        return;
    PublishItem item;
    Error error;
    bool ok = publish_item_make(&item, desc->tree, entry, &error) &&
              is_as_stamped(desc->tree, entry, note, &error) &&
              put_item(desc->out, entry, &item, &note->written_bytes, &error) &&
              (!note->is_bundled || put_item(desc->bundle_out, entry, &item, &(uint64_t){0}, &error));
    if (ok)
        note->fact = publish_memo_fact(&note->source, desc->out, entry);
    else
        note->error = memory_copy(&error, sizeof error);
    publish_item_free(&item);
}

static void for_each_entry(Publication *publication, const char *label,
                           void (*work)(void *context, size_t index))
{
    publication->progress = progress_start(label, publication->manifest.count);
    Team *team = team_create(0);
    team_run(team, publication->manifest.count, work, publication);
    team_destroy(team);
    progress_finish(publication->progress);
}

static bool is_same_folder(const char *a, const char *b)
{
    char *first = fs_resolve(a);
    char *second = fs_resolve(b);
    bool is_same = text_equal(a, b) || (first && second && text_equal(first, second));
    free(first);
    free(second);
    return is_same;
}

static bool check_desc(const PublishDesc *desc, const FolderRelease *previous, Error *error)
{
    int64_t rank;
    if (is_same_folder(desc->tree, desc->out))
        return error_set(error, "%s: a release needs a folder of its own, apart from the tree", desc->out);
    if (desc->bundled &&
        (is_same_folder(desc->bundle_out, desc->out) || is_same_folder(desc->bundle_out, desc->tree)))
        return error_set(error, "%s: a bundle needs a folder of its own", desc->bundle_out);
    if (desc->minimum_client && !release_rank_version(desc->minimum_client, &rank))
        return error_set(error, "'%s' is not a version such as 1.2.0", desc->minimum_client);
    if (previous->release.is_signed && !desc->key)
        return error_set(error,
                         "%s: its release is signed, and clients that trust the key would refuse the next: "
                         "give --key, or publish into a fresh folder",
                         desc->out);
    return true;
}

static bool mark_picks(Publication *publication, Error *error)
{
    const PublishDesc *desc = &publication->desc;
    Manifest *manifest = &publication->manifest;
    bool *required = NEW_ARRAY(bool, manifest->count + 1);
    bool *bundled = NEW_ARRAY(bool, manifest->count + 1);
    bool ok = (!desc->required || publish_list_pick(manifest, desc->required, required, error)) &&
              (!desc->bundled || publish_list_pick(manifest, desc->bundled, bundled, error));
    for (size_t i = 0; i < manifest->count; i++) {
        manifest->items[i].required = required[i];
        publication->notes[i].is_bundled = bundled[i];
    }
    free(bundled);
    free(required);
    return ok;
}

Publication *publication_plan(const PublishDesc *desc, Error *error)
{
    Publication *publication = NEW(Publication);
    publication->desc = *desc;
    bool ok = publish_folder_read(desc->out, &publication->previous, error) &&
              check_desc(desc, &publication->previous, error) &&
              publish_list_tree(desc->tree, &publication->manifest, error);
    publication->notes = NEW_ARRAY(Note, publication->manifest.count + 1);
    if (ok && publication->manifest.count > MANIFEST_ENTRY_LIMIT)
        ok = error_set(error, "%s: more than %d files and sprites", desc->tree, MANIFEST_ENTRY_LIMIT);
    if (!ok || !mark_picks(publication, error)) {
        publication_free(publication);
        return NULL;
    }
    if (desc->memo)
        publication->memo = publish_memo_load(desc->memo);
    for_each_entry(publication, "Looking", plan_entry);
    return publication;
}

void publication_free(Publication *publication)
{
    if (!publication)
        return;
    for (size_t i = 0; i < publication->manifest.count; i++)
        free(publication->notes[i].error);
    free(publication->notes);
    array_free(&publication->memo);
    manifest_free(&publication->manifest);
    folder_release_free(&publication->previous);
    free(publication);
}

bool publication_is_untouched(const Publication *publication, const char *path)
{
    const ManifestEntry *entry = manifest_find(&publication->manifest, path);
    return entry && publication->notes[entry - publication->manifest.items].is_untouched;
}

static bool has_no_error(const Publication *publication, Error *error)
{
    for (size_t i = 0; i < publication->manifest.count; i++)
        if (publication->notes[i].error)
            return error_set(error, "%s", publication->notes[i].error->text);
    return true;
}

static bool write_pages(const Publication *publication, Release *release, uint64_t *written, Error *error)
{
    const PublishDesc *desc = &publication->desc;
    Buffer page = {0};
    bool ok = true;
    for (size_t next = 0; ok && next < publication->manifest.count; page.size = 0) {
        next = manifest_write_page(&publication->manifest, next, &page);
        ReleaseObject object = release_object_of(buffer_span(&page));
        array_push(&release->pages, object);
        ok = publish_folder_put(desc->out, &object, false, buffer_span(&page), written, error) &&
             (!desc->bundled || publish_folder_put(desc->bundle_out, &object, false, buffer_span(&page),
                                                   &(uint64_t){0}, error));
    }
    buffer_free(&page);
    return ok;
}

/* Signatures are deterministic, so the same content under the same key and serial is the same release. */
static bool seal(const Publication *publication, Release *release, bool *is_new, Error *error)
{
    const PublishDesc *desc = &publication->desc;
    const Release *previous = &publication->previous.release;
    release->serial = previous->serial;
    if (desc->key && !release_sign(release, desc->key, error))
        return false;
    *is_new = !publication->previous.exists ||
              !text_equal(release_name(release).text, release_name(previous).text) ||
              memcmp(&release->signature, &previous->signature, sizeof release->signature) != 0;
    if (*is_new)
        release->serial = MAX_OF(previous->serial + 1, desc->now_ms);
    return !desc->key || release_sign(release, desc->key, error);
}

static bool write_version(const char *folder, const Release *release, Error *error)
{
    char *path = path_join(folder, RELEASE_FILE);
    Buffer text = {0};
    release_write(release, &text);
    bool ok = text.size <= RELEASE_FILE_LIMIT ? fs_write(path, buffer_span(&text), FS_DURABLE, error)
                                              : error_set(error, "%s: the manifest has too many pages", path);
    buffer_free(&text);
    free(path);
    return ok;
}

static bool finish_bundle(const Publication *publication, const Release *release, Error *error)
{
    Manifest picked = {0}; /* borrows the paths */
    for (size_t i = 0; i < publication->manifest.count; i++)
        if (publication->notes[i].is_bundled)
            array_push(&picked, publication->manifest.items[i]);
    bool ok = write_version(publication->desc.bundle_out, release, error);
    if (ok)
        publish_folder_prune(publication->desc.bundle_out, release, &picked, NULL);
    array_free(&picked);
    return ok;
}

static void summarise(const Publication *publication, PublishSummary *summary)
{
    for (size_t i = 0; i < publication->manifest.count; i++) {
        const ManifestEntry *entry = &publication->manifest.items[i];
        const ManifestEntry *before = manifest_find(&publication->previous.manifest, entry->path);
        summary->sprites += entry->is_sprite;
        summary->files += !entry->is_sprite;
        summary->changed += !before || !digest_equal(&before->object.digest, &entry->object.digest);
        summary->written_bytes += publication->notes[i].written_bytes;
        summary->required_bytes += entry->required ? manifest_entry_size(entry) : 0;
        summary->bundled_bytes += publication->notes[i].is_bundled ? manifest_entry_size(entry) : 0;
    }
}

static void save_memo(Publication *publication)
{
    publication->memo.count = 0;
    for (size_t i = 0; i < publication->manifest.count; i++)
        if (publication->notes[i].source.modified_ms < publication->desc.now_ms - SETTLING_MS)
            array_push(&publication->memo, publication->notes[i].fact);
    publish_memo_save(publication->desc.memo, &publication->memo);
}

bool publication_write(Publication *publication, PublishSummary *summary, Error *error)
{
    const PublishDesc *desc = &publication->desc;
    *summary = (PublishSummary){0};
    if (publication->manifest.count == 0)
        return error_set(error, "%s: there is nothing to publish", desc->tree);
    for_each_entry(publication, "Writing", write_entry);
    Release release = {0};
    text_set(release.minimum_client, sizeof release.minimum_client,
             desc->minimum_client ? desc->minimum_client : "");
    bool ok = has_no_error(publication, error) &&
              write_pages(publication, &release, &summary->written_bytes, error) &&
              seal(publication, &release, &summary->is_new, error) &&
              (!desc->bundled || finish_bundle(publication, &release, error)) &&
              (!summary->is_new || write_version(desc->out, &release, error));
    if (ok && desc->memo)
        save_memo(publication);
    if (ok && desc->prune)
        summary->pruned =
            publish_folder_prune(desc->out, &release, &publication->manifest, &publication->previous);
    summary->name = release_name(&release);
    summarise(publication, summary);
    release_free(&release);
    return ok;
}
