/* Sound effects and music from the tree, fetched and decoded in the background. */
#pragma once

#include "audio/audio.h"
#include "resource/loader.h"

typedef struct Sounds Sounds;

/* While `audio` has no device, nothing is fetched. */
Sounds *sounds_create(Loader *loader, Audio *audio);
void sounds_destroy(Sounds *sounds);
/* Once a frame. */
void sounds_update(Sounds *sounds);

/* Fetches a sound that may soon be played. An empty path is no sound, here and below. */
void sounds_expect(Sounds *sounds, const char *path);
/* `offset` is from the listener, in pixels. One that arrives too late to fit the picture is left out. */
void sounds_play(Sounds *sounds, const char *path, Vec2 offset);
/* Fades over to this music once it has arrived. Call it as often as you like. */
void sounds_set_music(Sounds *sounds, const char *path);
