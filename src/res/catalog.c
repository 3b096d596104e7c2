#include "res/catalog.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "format/index.h"
#include "format/rules.h"

#include <strings.h>

static int compare_caseless(const void *a, const void *b)
{
    return strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

static int compare_fully(const void *a, const void *b)
{
    int caseless = compare_caseless(a, b);
    return caseless ? caseless : strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool catalog_read(Catalog *catalog, const char *root, Error *error)
{
    *catalog = (Catalog){.root = root};
    bool read = fs_walk(root, &catalog->files, error);
    array_sort(&catalog->files, compare_fully);
    return read;
}

void catalog_free(Catalog *catalog)
{
    fs_names_free(&catalog->files);
}

const char *catalog_spelling(const Catalog *catalog, const char *path)
{
    const FsNames *files = &catalog->files;
    if (files->count == 0)
        return NULL;
    char **found = bsearch(&path, files->items, files->count, sizeof *files->items, compare_fully);
    if (!found)
        found = bsearch(&path, files->items, files->count, sizeof *files->items, compare_caseless);
    return found ? *found : NULL;
}

bool catalog_has(const Catalog *catalog, const char *path)
{
    const char *spelling = catalog_spelling(catalog, path);
    return spelling && text_equal(spelling, path);
}

bool catalog_require(const Catalog *catalog, const char *path, const char *named_by, Findings *findings)
{
    const char *spelling = catalog_spelling(catalog, path);
    if (!spelling)
        findings_add(findings, SEVERITY_ERROR, named_by, "%s is missing", path);
    else if (!text_equal(spelling, path))
        findings_add(findings, SEVERITY_ERROR, named_by,
                     "%s is there as %s: the letter case differs, which fails on a Linux host", path,
                     spelling);
    return catalog_has(catalog, path);
}

static bool starts_as_sound(const char *start)
{
    static const char *const signatures[] = {"OggS", "RIFF", "fLaC", "FORM", "ID3", "\xFF"};
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        if (text_starts_with(start, signatures[i]))
            return true;
    return false;
}

void catalog_require_sound(const Catalog *catalog, const char *path, const char *named_by, Findings *findings)
{
    if (!catalog_require(catalog, path, named_by, findings))
        return;
    char *full_path = path_join(catalog->root, path);
    File *file = file_open(full_path, FILE_READ, NULL);
    char start[5] = "";
    if (!file || !file_read(file, 0, start, sizeof start - 1, NULL))
        findings_add(findings, SEVERITY_ERROR, path, "it is empty, or cannot be read");
    else if (!starts_as_sound(start))
        findings_add(findings, SEVERITY_WARNING, path, "it is not Ogg, WAV, FLAC or MP3, and may not play");
    if (file)
        file_close(file);
    free(full_path);
}

static void check_first_part(const char *file, Findings *findings)
{
    static const char *const fixed[] = {"Sprite/", "Magic/",   "Scene/",  "Prefab/",
                                        "Map/",    INDEX_FILE, RULES_FILE};
    size_t length = strcspn(file, "/");
    length += file[length] == '/';
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        if (strlen(fixed[i]) == length && strncasecmp(file, fixed[i], length) == 0 &&
            !text_starts_with(file, fixed[i])) {
            char *name = text_format("%.*s", (int)length, file);
            findings_add(findings, SEVERITY_ERROR, name,
                         "it must be spelled %s: the letter case differs, which fails on a Linux host",
                         fixed[i]);
            free(name);
        }
    }
}

void catalog_check_names(const Catalog *catalog, Findings *findings)
{
    char *const *files = catalog->files.items;
    for (size_t i = 0; i < catalog->files.count; i++) {
        check_first_part(files[i], findings);
        if (i > 0 && text_equal_nocase(files[i - 1], files[i]))
            findings_add(findings, SEVERITY_WARNING, files[i],
                         "only letter case tells it from %s: Windows and macOS will keep one of them",
                         files[i - 1]);
    }
}
