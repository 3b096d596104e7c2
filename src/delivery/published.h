/* A release's objects as assets, and the care of its packs. */
#pragma once

#include "delivery/claim.h"
#include "format/release_manifest.h"
#include "format/release_table.h"

/* The file of an entry, or a sprite's table. */
bool published_claim(Claim *claim, Assets *assets, const ManifestEntry *entry);
/* Reads and parses the table that the claim is on, if it is there. */
bool published_read_table(Claim *claim, PackTable *table);

/* Named after the table, so that the manifest alone says which packs the cache should have. */
CacheName published_pack_name(const ManifestEntry *entry);
/*
 * Points the claim at a sprite's pack. Frames that the sprite had before, in the cache or in `shipped`, the
 * bundle's manifest, are copied in and so are not downloaded.
 */
void published_claim_pack(Claim *claim, Assets *assets, const ManifestEntry *entry, const PackTable *table,
                          const Manifest *shipped);
/* Checks each frame of a pack that has them all, and refuses the pack if one is wrong. */
bool published_verify_pack(Asset *pack, const PackTable *table);

/* Whether it is read from a local folder or the bundle, and not from the cache. */
bool published_is_in_place(const Assets *assets, const ManifestEntry *entry);
/* Bytes of the entry that neither the cache nor the bundle has, before any are copied from an older pack. */
uint64_t published_bytes_missing(Assets *assets, const ManifestEntry *entry);
/* Adds what the cache should keep for the entry, the pack that a newer one may copy from included. */
void published_list_names(Assets *assets, const ManifestEntry *entry, CacheNames *names);
