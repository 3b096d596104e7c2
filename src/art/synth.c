#include "art/synth.h"

#include "art/noise.h"
#include "base/memory.h"
#include "base/random.h"

Track track_create(int rate, float seconds)
{
    int count = (int)((float)rate * seconds) / 2 * 2; /* a chunk of odd size would need padding */
    return (Track){rate, count, NEW_ARRAY(float, count)};
}

typedef struct Oscillator {
    float phase;
    float low, band; /* a state-variable filter's */
    Random random;
} Oscillator;

/* `step` is the pitch in cycles a sample. */
static float oscillate(Oscillator *oscillator, Voice voice, float step, float time)
{
    float vibrato = voice == VOICE_FLUTE ? 0.005F * ease(0.15F, 0.5F, time) * sinf(TAU * 5 * time) : 0;
    oscillator->phase = fmodf(oscillator->phase + step * (1 + vibrato), 1);
    float angle = TAU * oscillator->phase;
    switch (voice) {
    case VOICE_NOISE: {
        float tuning = 2 * sinf(TAU / 2 * step);
        oscillator->low += tuning * oscillator->band;
        oscillator->band +=
            tuning * (random_between(&oscillator->random, -1, 1) - oscillator->low - 0.6F * oscillator->band);
        return oscillator->band / sqrtf(tuning); /* as loud at any pitch */
    }
    case VOICE_RASP:
        return tanhf(3 * sinf(angle) + 2 * sinf(3 * angle)) * (0.6F + 0.4F * sinf(TAU * 27 * time));
    case VOICE_HARP:
        return sinf(angle) + 0.5F * expf(-4 * time) * sinf(2 * angle) +
               0.3F * expf(-9 * time) * sinf(3 * angle);
    case VOICE_FLUTE:
        return sinf(angle) + 0.2F * sinf(2 * angle) + 0.08F * sinf(3 * angle);
    default:
        return sinf(angle);
    }
}

void track_play(Track *track, const Note *note)
{
    float rate = (float)track->rate;
    Oscillator oscillator = {.random = {(uint64_t)note->pitch}};
    for (int i = 0; i < (int)(note->length * rate); i++) {
        float time = (float)i / rate;
        float t = time / note->length;
        float pitch = note->pitch * powf(note->final_pitch / note->pitch, t);
        float fade = note->voice == VOICE_FLUTE
                         ? (1 - 0.35F * t) * ease(note->length, note->length - 0.12F, time)
                         : (1 - t) * (1 - t) * (1 - t);
        track->samples[((int)(note->start * rate) + i) % track->count] +=
            note->level * ease(0, note->attack, time) * fade *
            oscillate(&oscillator, note->voice, pitch / rate, time);
    }
}

void track_echo(Track *track)
{
    static const float delays[] = {0.043F, 0.079F, 0.131F, 0.197F, 0.283F, 0.375F};
    for (size_t echo = 0; echo < COUNT_OF(delays); echo++) {
        float *dry = memory_copy(track->samples, (size_t)track->count * sizeof *dry);
        int delay = (int)(delays[echo] * (float)track->rate);
        for (int i = 0; i < track->count; i++)
            track->samples[(i + delay) % track->count] += 0.14F * dry[i];
        free(dry);
    }
}

/* G.711: a sign, a three-bit exponent and a four-bit mantissa, inverted. */
static uint8_t mu_law(float sample)
{
    int magnitude = (int)(fabsf(sample) * 32635) + 132;
    int exponent = 0;
    while (magnitude >> (exponent + 8))
        exponent++;
    return (uint8_t) ~((sample < 0 ? 0x80 : 0) | exponent << 4 | (magnitude >> (exponent + 3) & 0xf));
}

static void put_chunk(Buffer *wav, const char name[4], uint64_t size)
{
    buffer_append(wav, name, 4);
    buffer_put_le(wav, size, 4);
}

void track_finish(Track *track, float peak, Buffer *wav)
{
    enum { FORMAT_MU_LAW = 7, FORMAT_SIZE = 18, HEADERS_SIZE = 4 + 8 + FORMAT_SIZE + 12 + 8 };
    put_chunk(wav, "RIFF", HEADERS_SIZE + track->count);
    buffer_append(wav, "WAVE", 4);
    put_chunk(wav, "fmt ", FORMAT_SIZE);
    buffer_put_le(wav, FORMAT_MU_LAW, 2);
    buffer_put_le(wav, 1, 2);           /* channels */
    buffer_put_le(wav, track->rate, 4); /* samples a second */
    buffer_put_le(wav, track->rate, 4); /* bytes a second */
    buffer_put_le(wav, 1, 2);           /* bytes a sample */
    buffer_put_le(wav, 8, 2);           /* bits a sample */
    buffer_put_le(wav, 0, 2);           /* bytes of extension */
    put_chunk(wav, "fact", 4);
    buffer_put_le(wav, track->count, 4);
    put_chunk(wav, "data", track->count);

    float loudest = 1e-6F;
    for (int i = 0; i < track->count; i++)
        loudest = fmaxf(loudest, fabsf(track->samples[i]));
    for (int i = 0; i < track->count; i++)
        buffer_put_le(wav, mu_law(track->samples[i] * peak / loudest), 1);
    free(track->samples);
    *track = (Track){0};
}
