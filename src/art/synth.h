/* A very small synthesiser: notes added to a track, which becomes a WAV file. */
#pragma once

#include "base/bytes.h"

typedef enum Voice {
    VOICE_TONE,
    VOICE_NOISE, /* a band of it round the pitch */
    VOICE_RASP,  /* a buzzing throat */
    VOICE_HARP,
    VOICE_FLUTE, /* the only one that holds its level */
} Voice;

typedef struct Note {
    Voice voice;
    float start, attack, length; /* seconds; the length includes the attack */
    float pitch, final_pitch;    /* Hz */
    float level;
} Note;

/* What runs past its end comes round to its start, so that music loops without a seam. */
typedef struct Track {
    int rate, count;
    float *samples;
} Track;

Track track_create(int rate, float seconds);
void track_play(Track *track, const Note *note);
/* The sound of a room. */
void track_echo(Track *track);
/* Scales it to `peak`, appends it as mono mu-law, which is half the size of PCM, and frees it. */
void track_finish(Track *track, float peak, Buffer *wav);
