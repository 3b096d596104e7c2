/* Playing alone: the world runs inside the client, fed from the tree, and is joined through memory. */
#pragma once

#include "client/catalog.h"
#include "client/settings.h"
#include "guest/guest.h"
#include "resource/resources.h"

typedef struct Solo Solo;

/* `name` is the player's. It and the catalog must outlive the solo. */
Solo *solo_create(const Settings *settings, const char *name, Resources *resources, const Catalog *catalog);
/* Saves where the player is now, as happens by itself every few seconds. */
void solo_save(Solo *solo, const Guest *guest);
/* After its guest. Takes NULL. */
void solo_destroy(Solo *solo);

Dialer solo_dialer(Solo *solo);
/* Between two updates of the guest. */
void solo_update(Solo *solo, Guest *guest, double now_ms);
void solo_supply_sprite(Solo *solo, int code, const SpriteInfo *info);

/* The player has chosen for themselves, so the tree's default no longer applies. */
void solo_keep_scene(Solo *solo);
void solo_keep_code(Solo *solo);
/* Whether the player has arrived where they are to begin or were sent, or that has failed. */
bool solo_is_settled(const Solo *solo, const Guest *guest);
