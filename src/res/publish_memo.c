#include "res/publish_memo.h"

#include "base/fs.h"
#include "base/path.h"
#include "res/publish_folder.h"

/* Another version of the tool may check more, or pack otherwise. */
static const char heading[] = "Throng memo 1, " THRONG_VERSION "\n";

static FsInfo put_identity(Buffer *facts, const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    FsInfo info = fs_info(path);
    buffer_append(facts, name, strlen(name) + 1);
    buffer_put_le(facts, info.identity, 8);
    free(path);
    return info;
}

static Digest digest_and_free(Buffer *facts)
{
    Digest digest = digest_of(buffer_span(facts));
    buffer_free(facts);
    return digest;
}

SourceStamp publish_memo_stamp(const char *tree, const ManifestEntry *entry)
{
    Buffer facts = {0};
    int64_t newest_ns = 0;
    if (entry->is_sprite) {
        char *folder = path_join(tree, entry->path);
        FsNames names = {0};
        fs_list(folder, &names, NULL);
        ARRAY_EACH (char *, name, &names) {
            FsInfo info = put_identity(&facts, folder, *name);
            newest_ns = MAX_OF(newest_ns, info.modified_ns);
        }
        fs_names_free(&names);
        free(folder);
    } else {
        newest_ns = put_identity(&facts, tree, entry->path).modified_ns;
    }
    return (SourceStamp){digest_and_free(&facts), newest_ns / 1000000};
}

Digest publish_memo_fact(const SourceStamp *source, const char *out, const ManifestEntry *entry)
{
    Buffer facts = {0};
    ReleaseObject pack;
    buffer_append(&facts, source->digest.bytes, sizeof source->digest.bytes);
    put_identity(&facts, out, release_object_path(&entry->object, false).text);
    if (publish_folder_find_pack(out, entry, &pack))
        put_identity(&facts, out, release_object_path(&pack, true).text);
    return digest_and_free(&facts);
}

static int compare_facts(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Digest));
}

bool publish_memo_has(const PublishMemo *memo, const Digest *fact)
{
    return memo->count > 0 && bsearch(fact, memo->items, memo->count, sizeof *fact, compare_facts);
}

PublishMemo publish_memo_load(const char *path)
{
    PublishMemo memo = {0};
    Buffer bytes = {0};
    fs_read(path, sizeof heading + MANIFEST_ENTRY_LIMIT * sizeof(Digest), &bytes, NULL);
    Reader reader = reader_of(buffer_span(&bytes));
    bool is_ours = span_equal(reader_take(&reader, strlen(heading)), span_of_text(heading));
    for (Span next; is_ours && (next = reader_take(&reader, sizeof(Digest))).data;) {
        Digest fact;
        memcpy(fact.bytes, next.data, sizeof fact);
        array_push(&memo, fact);
    }
    buffer_free(&bytes);
    return memo;
}

void publish_memo_save(const char *path, PublishMemo *memo)
{
    Buffer bytes = {0};
    array_sort(memo, compare_facts);
    buffer_append(&bytes, heading, strlen(heading));
    buffer_append(&bytes, memo->items, memo->count * sizeof(Digest));
    fs_write(path, buffer_span(&bytes), 0, NULL);
    buffer_free(&bytes);
}
