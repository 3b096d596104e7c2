#include "art/sounds.h"

#include "art/synth.h"

#include <math.h>

/* The music has no overtone above 2,400 Hz, so a higher rate would only make it larger. */
enum { EFFECT_RATE = 16000, MUSIC_RATE = 8000, LAYERS = 4 };

typedef struct Effect {
    const char *name;
    Note layers[LAYERS]; /* those that have a length */
} Effect;

static const Effect effects[] = {
    {"swing", {{VOICE_NOISE, 0, 0.06, 0.24, 2200, 500, 1}}},
    {"hit", {{VOICE_TONE, 0, 0.002, 0.18, 170, 55, 1}, {VOICE_NOISE, 0, 0.001, 0.09, 1500, 500, 0.7}}},
    {"bow", {{VOICE_HARP, 0, 0.002, 0.2, 210, 170, 1}, {VOICE_NOISE, 0.01, 0.03, 0.22, 2500, 1300, 0.5}}},
    {"growl", {{VOICE_RASP, 0, 0.05, 0.42, 125, 75, 1}, {VOICE_NOISE, 0, 0.03, 0.3, 900, 500, 0.4}}},
    {"squelch",
     {{VOICE_TONE, 0, 0.01, 0.14, 160, 620, 1},
      {VOICE_TONE, 0.08, 0.01, 0.14, 240, 900, 0.6},
      {VOICE_NOISE, 0, 0.01, 0.16, 600, 1600, 0.25}}},
    {"fire", {{VOICE_NOISE, 0, 0.08, 0.6, 300, 1100, 1}, {VOICE_NOISE, 0, 0.04, 0.5, 140, 90, 0.9}}},
    {"thunder",
     {{VOICE_NOISE, 0, 0.002, 0.16, 2600, 1200, 1},
      {VOICE_NOISE, 0.05, 0.002, 0.2, 2000, 600, 0.7},
      {VOICE_NOISE, 0.03, 0.06, 0.8, 190, 60, 1.2}}},
    {"frost",
     {{VOICE_NOISE, 0, 0.03, 0.55, 1200, 2600, 0.5},
      {VOICE_TONE, 0.02, 0.002, 0.4, 2637, 2637, 0.4},
      {VOICE_TONE, 0.08, 0.002, 0.4, 3520, 3520, 0.3},
      {VOICE_TONE, 0.15, 0.002, 0.4, 3136, 3136, 0.3}}},
    {"chime",
     {{VOICE_HARP, 0, 0.004, 0.5, 784, 784, 1},
      {VOICE_HARP, 0.09, 0.004, 0.5, 988, 988, 1},
      {VOICE_HARP, 0.18, 0.004, 0.5, 1175, 1175, 1},
      {VOICE_HARP, 0.27, 0.004, 0.55, 1568, 1568, 1}}},
};

void sounds_save_effects(Output *output, const char *folder)
{
    for (const Effect *effect = effects; effect < effects + COUNT_OF(effects); effect++) {
        float seconds = 0;
        for (int i = 0; i < LAYERS; i++)
            seconds = fmaxf(seconds, effect->layers[i].start + effect->layers[i].length);
        Track track = track_create(EFFECT_RATE, seconds);
        for (int i = 0; i < LAYERS; i++)
            track_play(&track, &effect->layers[i]);
        Buffer wav = {0};
        track_finish(&track, 0.6F, &wav);
        output_save(output, &wav, "%s/%s.wav", folder, effect->name);
    }
}

enum { BEATS = 6 }; /* quavers in a bar */
#define BEAT_SECONDS 0.24F

/* Pitches are MIDI's: 60 is middle C. */
typedef struct Bar {
    int root, third;   /* of the chord; the third is in semitones above the root */
    int melody[BEATS]; /* 0 holds the note before */
} Bar;

static const Bar waltz[] = {
    {55, 4, {67, 0, 71, 0, 74, 0}},  {52, 3, {76, 0, 0, 74, 71, 0}},
    {48, 4, {72, 0, 76, 0, 72, 71}}, {50, 4, {69}},
    {55, 4, {67, 0, 71, 0, 74, 0}},  {47, 3, {78, 0, 0, 76, 74, 0}},
    {48, 4, {76, 0, 72, 0, 76, 0}},  {50, 4, {74}},
    {52, 3, {79, 0, 0, 78, 76, 0}},  {48, 4, {76, 0, 74, 0, 72, 0}},
    {55, 4, {71, 0, 0, 72, 74, 0}},  {50, 4, {69, 0, 0, 0, 66, 0}},
    {52, 3, {67, 0, 71, 0, 76, 0}},  {48, 4, {76, 0, 0, 74, 72, 0}},
    {50, 4, {71, 0, 69, 0, 0, 66}},  {43, 4, {67}},
};

static void play_key(Track *track, Note note, int key)
{
    note.pitch = note.final_pitch = 440 * exp2f((float)(key - 69) / 12);
    track_play(track, &note);
}

static void play_bar(Track *track, const Bar *bar, float start)
{
    const int arpeggio[BEATS] = {0, 7, 12, 12 + bar->third, 12, 7};
    play_key(track, (Note){VOICE_HARP, start, 0.01F, 2, .level = 0.4F},
             bar->root - (bar->root > 47 ? 12 : 0));
    for (int beat = 0; beat < BEATS; beat++) {
        float time = start + BEAT_SECONDS * (float)beat;
        play_key(track, (Note){VOICE_HARP, time, 0.005F, 1.3F, .level = beat % 2 ? 0.24F : 0.32F},
                 bar->root + arpeggio[beat]);
        int held = 1;
        while (beat + held < BEATS && bar->melody[beat + held] == 0)
            held++;
        if (bar->melody[beat])
            play_key(track,
                     (Note){VOICE_FLUTE, time, 0.05F, BEAT_SECONDS * (float)held + 0.04F, .level = 0.42F},
                     bar->melody[beat]);
    }
}

void sounds_save_music(Output *output, const char *path)
{
    const float bar_seconds = BEATS * BEAT_SECONDS;
    const size_t bars = COUNT_OF(waltz);
    Track track = track_create(MUSIC_RATE, bar_seconds * (float)bars);
    for (size_t bar = 0; bar < bars; bar++)
        play_bar(&track, &waltz[bar], bar_seconds * (float)bar);
    track_echo(&track);
    Buffer wav = {0};
    track_finish(&track, 0.5F, &wav);
    output_save(output, &wav, "%s", path);
}
