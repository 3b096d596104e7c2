#include "delivery/cache_folder.h"

#include "base/crypto.h"
#include "base/path.h"
#include "base/system.h"
#include "base/text.h"

#include <stdio.h>

enum { SERVER_DIGITS = 16, KEY_DIGITS = 32, DRAFT_DIGITS = 16, DRAFT_LIFE_MS = 60000 };

static DigestText hash_text(const char *text)
{
    Digest digest = digest_of(span_of_text(text));
    return digest_to_text(&digest);
}

CacheName cache_name(const char *key, bool lasting)
{
    CacheName name;
    snprintf(name.text, sizeof name.text, "%.*s.%s", KEY_DIGITS, hash_text(key).text,
             lasting ? "keep" : "bytes");
    return name;
}

char *cache_server_folder(const char *cache, const char *server)
{
    return text_format("%s/store-1/%.*s", cache, SERVER_DIGITS, hash_text(server).text);
}

static bool has_form(const char *name, const char *prefix, size_t digits, const char *suffix)
{
    if (!text_starts_with(name, prefix))
        return false;
    name += strlen(prefix);
    return strspn(name, "0123456789abcdef") == digits && text_equal(name + digits, suffix);
}

static bool is_lasting(const char *name)
{
    return has_form(name, "", KEY_DIGITS, ".keep");
}

static bool is_ours(const char *name)
{
    return has_form(name, "", KEY_DIGITS, ".bytes") || is_lasting(name);
}

static void scan_server(const char *folder, CacheFiles *files)
{
    FsNames names = {0};
    fs_list(folder, &names, NULL);
    ARRAY_EACH (char *, name, &names) {
        char *path = path_join(folder, *name);
        FsInfo info = fs_info(path);
        int64_t used_ms = info.modified_ns / 1000000;
        if (info.kind == FS_FILE && !info.is_link && is_ours(*name)) {
            array_push(files, (CacheFile){path, info.size_on_disk, used_ms, is_lasting(*name)});
            continue;
        }
        if (has_form(*name, ".draft-", DRAFT_DIGITS, "") && used_ms < system_calendar_ms() - DRAFT_LIFE_MS)
            fs_remove(path, NULL); /* a kill in the middle of fs_write left it */
        free(path);
    }
    fs_names_free(&names);
}

static int compare_use(const void *a, const void *b)
{
    int64_t left = ((const CacheFile *)a)->used_ms;
    int64_t right = ((const CacheFile *)b)->used_ms;
    return (left > right) - (left < right);
}

CacheFiles cache_scan(const char *server_folder)
{
    CacheFiles files = {0};
    FsNames servers = {0};
    char *root = path_folder(server_folder);
    fs_list(root, &servers, NULL);
    ARRAY_EACH (char *, server, &servers) {
        char *folder = path_join(root, *server);
        if (has_form(*server, "", SERVER_DIGITS, "") && !fs_info(folder).is_link)
            scan_server(folder, &files);
        free(folder);
    }
    fs_names_free(&servers);
    free(root);
    array_sort(&files, compare_use);
    return files;
}

void cache_files_free(CacheFiles *files)
{
    ARRAY_EACH (CacheFile, file, files)
        free(file->path);
    array_free(files);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

void cache_keep_only(const char *server_folder, CacheNames *kept)
{
    array_sort(kept, compare_names);
    FsNames names = {0};
    fs_list(server_folder, &names, NULL);
    ARRAY_EACH (char *, name, &names) {
        if (!is_ours(*name) || bsearch(*name, kept->items, kept->count, sizeof(CacheName), compare_names))
            continue;
        char *path = path_join(server_folder, *name);
        fs_remove(path, NULL);
        free(path);
    }
    fs_names_free(&names);
}
