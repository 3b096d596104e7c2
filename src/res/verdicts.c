#include "res/verdicts.h"

#include "base/crypto.h"
#include "base/fs.h"
#include "base/path.h"
#include "base/system.h"
#include "base/text.h"
#include "res/tree_cache.h"

#include <inttypes.h>

enum {
    FILE_LIMIT = 64 << 20,
    /* A file may change again unseen while its clock, which is coarse on some disks, has not ticked. */
    SETTLED_MS = 2000,
};

/* Digests of a sprite's two files as they are now, and of the program's version. The file is a sorted row. */
typedef ARRAY(Digest) Stamps;

struct Verdicts {
    char *tree, *file;
    Buffer passed;
    Stamps asked;
};

Verdicts *verdicts_load(const char *tree)
{
    Verdicts *verdicts = NEW(Verdicts);
    verdicts->tree = text_copy(tree);
    verdicts->file = tree_cache_path("checked", tree);
    fs_read(verdicts->file, FILE_LIMIT, &verdicts->passed, NULL);
    return verdicts;
}

/* False where `folder` has no pack, or one that is too fresh. */
static bool stamp_of(const Verdicts *verdicts, const char *folder, Digest *stamp)
{
    static const char *const names[] = {"Info.xml", "Body.zip"};
    Buffer facts = {0};
    buffer_printf(&facts, "%s", THRONG_VERSION);
    bool is_settled = true;
    for (size_t i = 0; is_settled && i < COUNT_OF(names); i++) {
        char *path = text_format("%s/%s/%s", verdicts->tree, folder, names[i]);
        FsInfo info = fs_info(path);
        is_settled = info.kind == FS_FILE && info.modified_ns / 1000000 + SETTLED_MS < system_calendar_ms();
        buffer_printf(&facts, " %" PRIx64, info.identity);
        free(path);
    }
    *stamp = digest_of(buffer_span(&facts));
    buffer_free(&facts);
    return is_settled;
}

static int compare_stamps(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Digest));
}

static bool is_among(const Digest *stamp, const void *sorted, size_t count)
{
    return count > 0 && bsearch(stamp, sorted, count, sizeof *stamp, compare_stamps);
}

bool verdicts_has_passed(void *context, const char *path)
{
    Verdicts *verdicts = context;
    Digest stamp;
    if (!stamp_of(verdicts, path, &stamp))
        return false;
    array_push(&verdicts->asked, stamp);
    return is_among(&stamp, verdicts->passed.data, verdicts->passed.size / sizeof stamp);
}

static Stamps stamps_at_fault(const Verdicts *verdicts, const Findings *findings)
{
    Stamps stamps = {0};
    ARRAY_EACH (const Finding, finding, findings) {
        char *folder = path_folder(finding->file);
        Digest stamp;
        stamp_of(verdicts, folder, &stamp);
        array_push(&stamps, stamp);
        free(folder);
    }
    array_sort(&stamps, compare_stamps);
    return stamps;
}

void verdicts_save(Verdicts *verdicts, const Findings *findings)
{
    Stamps faulty = stamps_at_fault(verdicts, findings);
    array_sort(&verdicts->asked, compare_stamps);
    Buffer passed = {0};
    ARRAY_EACH (const Digest, stamp, &verdicts->asked)
        if (!is_among(stamp, faulty.items, faulty.count))
            buffer_append(&passed, stamp, sizeof *stamp);
    if (!span_equal(buffer_span(&passed), buffer_span(&verdicts->passed)))
        fs_write(verdicts->file, buffer_span(&passed), 0, NULL);
    buffer_free(&passed);
    array_free(&faulty);
}

void verdicts_free(Verdicts *verdicts)
{
    array_free(&verdicts->asked);
    buffer_free(&verdicts->passed);
    free(verdicts->file);
    free(verdicts->tree);
    free(verdicts);
}
