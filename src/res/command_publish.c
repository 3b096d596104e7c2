#include "base/fs.h"
#include "base/log.h"
#include "base/options.h"
#include "base/system.h"
#include "base/text.h"
#include "res/check.h"
#include "res/command.h"
#include "res/publish.h"
#include "res/tree_cache.h"
#include "res/verdicts.h"

static bool read_key(const char *path, PrivateKey *key, Error *error)
{
    Buffer text = {0};
    bool ok = fs_read(path, KEY_FILE_LIMIT, &text, error) &&
              (key_parse_private(buffer_span(&text), key, error) || error_prefix(error, "%s", path));
    buffer_free(&text);
    return ok;
}

typedef struct EarlierChecks {
    Publication *publication;
    Verdicts *verdicts;
} EarlierChecks;

static bool was_checked_before(void *context, const char *path)
{
    EarlierChecks *earlier = context;
    char *entry = text_copy(path);
    size_t length = strlen(entry);
    if (length > 0 && entry[length - 1] == '/')
        entry[length - 1] = '\0';
    bool is_untouched = publication_is_untouched(earlier->publication, entry);
    free(entry);
    return is_untouched || verdicts_has_passed(earlier->verdicts, path);
}

static bool passes_check(const char *tree, Publication *publication, Error *error)
{
    Findings findings = {0};
    EarlierChecks earlier = {publication, verdicts_load(tree)};
    bool ok = check_path_except(tree, was_checked_before, &earlier, &findings);
    verdicts_free(earlier.verdicts);
    findings_print(&findings, stderr);
    findings_free(&findings);
    return ok || error_set(error, "%s has errors, so nothing was published", tree);
}

static void print_summary(const PublishDesc *desc, const PublishSummary *summary)
{
    printf("%s %s release %s in %s\n", summary->is_new ? "Published" : "No change to",
           desc->key ? "signed" : "unsigned", summary->name.text, desc->out);
    printf("  %zu sprites and %zu files, %zu of them new or changed; wrote %s\n", summary->sprites,
           summary->files, summary->changed, text_of_size(summary->written_bytes).text);
    if (desc->required)
        printf("  required before play: %s\n", text_of_size(summary->required_bytes).text);
    if (desc->bundled)
        printf("  bundled in %s: %s\n", desc->bundle_out, text_of_size(summary->bundled_bytes).text);
    if (desc->prune)
        printf("  removed %zu objects of older releases\n", summary->pruned);
}

static bool publish(PublishDesc desc, const char *key_path, Error *error)
{
    PrivateKey key;
    if (key_path && !read_key(key_path, &key, error))
        return false;
    desc.key = key_path ? &key : NULL;
    desc.now_ms = system_calendar_ms();
    size_t length = strlen(desc.out);
    while (length > 1 && desc.out[length - 1] == '/')
        length--;
    char *beside_out = text_format("%.*s-bundle", (int)length, desc.out);
    desc.bundle_out = desc.bundle_out ? desc.bundle_out : beside_out;
    char *memo = tree_cache_path("publish", desc.tree);
    desc.memo = memo;

    PublishSummary summary;
    Publication *publication = publication_plan(&desc, error);
    bool ok = publication && passes_check(desc.tree, publication, error) &&
              publication_write(publication, &summary, error);
    if (ok)
        print_summary(&desc, &summary);
    publication_free(publication);
    free(memo);
    free(beside_out);
    return ok;
}

static int run(int argc, char **argv)
{
    PublishDesc desc = {0};
    const char *folders[2];
    const char *key_path = NULL;
    const Option options[] = {
        {"key", "PRIVATE", "sign the release with this key, from `throng-res keygen`", .text = &key_path},
        {"require", "PICKS", "what clients download before play", .text = &desc.required},
        {"bundle", "PICKS", "what a studio ships inside its client", .text = &desc.bundled},
        {"bundle-out", "DIR", "where the bundle goes (default: OUT-bundle)", .text = &desc.bundle_out},
        {"minimum-client", "VERSION", "older clients are told to update", .text = &desc.minimum_client},
        {"prune", NULL, "remove the files of releases before the previous one", .flag = &desc.prune},
    };
    CommandLine line = {
        .program = "throng-res publish",
        .arguments = "TREE OUT",
        .about =
            "Checks a tree, and writes a release of it for any static host or CDN. Publishing again adds\n"
            "only what changed. PICKS are like Index.xml,Map/Town,Sprite/0-9, or all.",
        .options = options,
        .option_count = COUNT_OF(options),
        .positional = folders,
        .least = 2,
        .most = 2};
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;
    if (desc.bundle_out && !desc.bundled)
        return options_wrong_call(&line, "--bundle-out needs --bundle");
    desc.tree = folders[0];
    desc.out = folders[1];

    Error error;
    if (publish(desc, key_path, &error))
        return EXIT_DONE;
    log_error("%s", error.text);
    return EXIT_FAILED;
}

const Command command_publish = {"publish", "write a release of a tree for a static host or CDN", run};
