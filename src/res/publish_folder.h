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

/* Whether the object is there with just these bytes. */
bool publish_folder_has(const char *folder, const ReleaseObject *object, bool is_pack, Span bytes);
/* Adds the bytes that it had to write to `written`. */
bool publish_folder_put(const char *folder, const ReleaseObject *object, bool is_pack, Span bytes,
                        uint64_t *written, Error *error);

/* Removes the objects that neither release uses, and nothing else. `previous` may be NULL. Returns how many.
 */
size_t publish_folder_prune(const char *folder, const Release *release, const Manifest *manifest,
                            const FolderRelease *previous);
