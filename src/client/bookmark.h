/* Where somebody who plays alone left off: a small file for each tree, in the user's data folder. */
#pragma once

#include "host/host.h"

/* On failure `profile` is left alone. */
bool bookmark_parse(Span bytes, Profile *profile, Error *error);

typedef struct Bookmark Bookmark;

/* `source` is the tree's URL or folder. A file that cannot be read is reported, and never overwritten. */
Bookmark *bookmark_open(const char *source);
/* Writes what is still unsaved. Takes NULL. */
void bookmark_close(Bookmark *bookmark);

/* With no scene and a negative code where nothing was saved. */
const Profile *bookmark_profile(const Bookmark *bookmark);
/* Saves in the background, if it has changed. */
void bookmark_set(Bookmark *bookmark, const Profile *profile);
