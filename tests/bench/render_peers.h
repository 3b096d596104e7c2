/* The other ways to load and draw a crowd. Those that draw are given it sorted, and only draw. */
#pragma once

#include "render_art.h"

/* pixman with trimmed, premultiplied frames; each thread takes one strip of the screen. */
typedef struct PixmanPeer PixmanPeer;

PixmanPeer *pixman_peer_create(const Art *art, int threads);
void pixman_peer_destroy(PixmanPeer *peer);
/* Returns the screen, which stays the peer's. */
const Image *pixman_peer_draw(PixmanPeer *peer, const Placed *crowd, size_t count);

/* SDL's accelerated renderer in a window, with a texture for every frame. */
typedef struct SdlPeer SdlPeer;

SdlPeer *sdl_peer_create(const Art *art);
void sdl_peer_destroy(SdlPeer *peer);
/* Presents. Returns the draw calls: one for each change of texture. */
int sdl_peer_draw(SdlPeer *peer, const Placed *crowd, size_t count);

/* Decodes every frame of the codes from 0 up to `code_count` with libzip and SDL2_image, and keeps none. */
void whole_pack_peer_decode(const char *tree, int code_count, int threads);
