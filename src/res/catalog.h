/*
 * The names of a tree's files, exactly as they are spelled. A disk that ignores letter case would find a file
 * that a Linux host will not, so checks ask here. Any number of threads may read it.
 */
#pragma once

#include "base/fs.h"
#include "res/findings.h"

typedef struct Catalog {
    const char *root;
    FsNames files; /* sorted without regard to case */
} Catalog;

/* `root` must outlive the catalog, which the caller frees even after a failure. */
bool catalog_read(Catalog *catalog, const char *root, Error *error);
void catalog_free(Catalog *catalog);

/* `path` as the tree spells it, or NULL where no letter case finds it. */
const char *catalog_spelling(const Catalog *catalog, const char *path);
bool catalog_has(const Catalog *catalog, const char *path);

/* Whether a file that `named_by` refers to is there. If not, an error says so, or how its case differs. */
bool catalog_require(const Catalog *catalog, const char *path, const char *named_by, Findings *findings);
/* The same, for a file that must also start as a sound does. */
void catalog_require_sound(const Catalog *catalog, const char *path, const char *named_by,
                           Findings *findings);
/* Reports fixed names in the wrong case, and names that differ from each other only in case. */
void catalog_check_names(const Catalog *catalog, Findings *findings);
