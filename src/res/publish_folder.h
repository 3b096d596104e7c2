/* A folder that holds a release: Release.xml, and Objects/ with the files that are named by their content. */
#pragma once

#include "format/release_manifest.h"

/* All zeroes is a folder with no release. */
typedef struct FolderRelease {
    bool exists;
    Release release;
    Manifest manifest; /* empty where its pages cannot be read */
} FolderRelease;

/* Fails where Release.xml is there but is not ours to replace. */
bool publish_folder_read(const char *folder, FolderRelease *found, Error *error);
void folder_release_free(FolderRelease *found);

/* Reads it from the table of a sprite. */
bool publish_folder_find_pack(const char *folder, const ManifestEntry *entry, ReleaseObject *pack);
/* Leaves an object alone that is there with just these bytes. Adds what it had to write to `written`. */
bool publish_folder_put(const char *folder, const ReleaseObject *object, bool is_pack, Span bytes,
                        uint64_t *written, Error *error);

/* Removes the objects that neither release uses, and says how many. `previous` may be NULL. */
size_t publish_folder_prune(const char *folder, const Release *release, const Manifest *manifest,
                            const FolderRelease *previous);
