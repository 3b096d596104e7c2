/* The sound device, through SDL2_mixer. There can be one at a time. Without a device it is merely silent. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/geometry.h"

enum {
    AUDIO_EFFECT_LIMIT = 4 << 20, /* bytes of a file */
    AUDIO_MUSIC_LIMIT = 64 << 20,
    AUDIO_EFFECT_SECONDS = 60,
    AUDIO_EARSHOT = 900, /* pixels */
};

typedef struct Audio Audio;

Audio *audio_create(void);
/* Free its effects first. */
void audio_destroy(Audio *audio);
/* Apart from creating, because a sound server can be slow to answer and the first frame should not wait. */
void audio_open_device(Audio *audio);
bool audio_has_device(const Audio *audio);

/* From 0 to 1. */
void audio_set_volumes(Audio *audio, float music, float effects);
/* Once a frame: starts the next music when the last has faded. */
void audio_update(Audio *audio);

typedef struct Effect Effect;

/*
 * Decodes a whole file. Safe on any thread while the device is open, but for all except WAV the mixer stands
 * still meanwhile, and starting or freeing a sound waits.
 */
Effect *effect_decode(Span bytes, Error *error);
size_t effect_cost(const Effect *effect);
/* Stops it if it is playing. Takes NULL. */
void effect_free(Effect *effect);

/* Quieter and to one side by `offset` from the listener. Left out when all channels are busy. */
void audio_play(Audio *audio, Effect *effect, Vec2 offset);
/* Takes the bytes, and loops them after what is playing has faded out. */
bool audio_play_music(Audio *audio, Buffer *bytes, Error *error);
void audio_stop_music(Audio *audio);
