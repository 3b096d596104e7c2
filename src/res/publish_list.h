/* Which of a tree's files a release holds, and which of those a studio has picked by name. */
#pragma once

#include "format/release_manifest.h"

/*
 * Adds an entry, with only its path and kind, for each sprite and for each file that a client can ask for.
 * A picture or a sound counts only where a resource names it, so source art that lies beside it stays behind.
 */
bool publish_list_tree(const char *tree, Manifest *manifest, Error *error);

/*
 * Sets a flag for each entry that `picks` names: files, folders, ranges of codes such as Sprite/0-9, or
 * "all", with commas between. One that names nothing is an error.
 */
bool publish_list_pick(const Manifest *manifest, const char *picks, bool *picked, Error *error);
