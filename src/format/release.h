/*
 * Release.xml, the one file of a release that changes. It names the manifest's pages by their hashes, they
 * name files and sprites' tables, and the tables name frames: so its signature covers every byte shown.
 */
#pragma once

#include "base/array.h"
#include "base/crypto.h"
#include "format/release_key.h"

#define RELEASE_FILE "Release.xml"
#define RELEASE_SERIAL_LIMIT ((int64_t)1 << 52)

enum {
    RELEASE_FILE_LIMIT = 2 << 20,
    RELEASE_OBJECT_LIMIT = 256 << 20,  /* bytes of one published file */
    RELEASE_MANIFEST_LIMIT = 64 << 20, /* bytes of all pages together */
};

/* A file that is named by its content, and so never changes. */
typedef struct ReleaseObject {
    Digest digest;
    uint64_t size;
} ReleaseObject;

typedef struct ObjectPath {
    char text[96];
} ObjectPath;

ReleaseObject release_object_of(Span bytes);
/* "Objects/3f/3f9a....bin", or ".zip" for a pack. */
ObjectPath release_object_path(const ReleaseObject *object, bool is_pack);
void release_object_put(const ReleaseObject *object, Buffer *out);
/* A size over RELEASE_OBJECT_LIMIT fails the reader. */
ReleaseObject release_object_take(Reader *reader);

/* All zeroes is an empty one. */
typedef struct Release {
    int64_t serial;          /* later releases have higher ones */
    char minimum_client[32]; /* such as "1.2.0"; may be empty */
    ARRAY(ReleaseObject) pages;
    bool is_signed;
    Signature signature;
} Release;

/* On failure there is nothing to free. */
bool release_parse(Span bytes, Release *release, Error *error);
void release_write(const Release *release, Buffer *out);
void release_free(Release *release);

/* The same for releases of the same content, whenever they were published and whoever signed them. */
DigestText release_name(const Release *release);

bool release_sign(Release *release, const PrivateKey *key, Error *error);
bool release_verify(const Release *release, const PublicKey *key, Error *error);

/* Turns "1.2.3", "1.2" or "1" into a number that sorts as versions do. */
bool release_rank_version(const char *version, int64_t *rank);

typedef enum FileRole {
    ROLE_NONE,     /* no client reads it: a key, a dotfile, an editor's file */
    ROLE_RESOURCE, /* clients ask for it by its name */
    ROLE_IF_NAMED, /* a picture or a sound: source art, unless a resource names it */
} FileRole;

/* Of a path in a tree, outside the sprites' folders. */
FileRole release_role(const char *path);
/* Whether `path` is the folder of one code, such as "Sprite/7". */
bool release_is_sprite(const char *path);
