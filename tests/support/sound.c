#include "support/sound.h"

#include "base/fs.h"
#include "support/scratch.h"

enum { RATE = 44100, SAMPLES = RATE / 10 };

void sound_record(void)
{
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", scratch_path("played.raw"), 1);
}

Buffer sound_of_level(int16_t level)
{
    Buffer wav = {0};
    buffer_printf(&wav, "RIFF");
    buffer_put_le(&wav, 36 + 2 * SAMPLES, 4);
    buffer_printf(&wav, "WAVEfmt ");
    /* The size of these; PCM in one channel; samples and bytes a second; 2 bytes of 16 bits each. */
    const uint32_t format[] = {16, 1 | 1 << 16, RATE, 2 * RATE, 2 | 16 << 16};
    for (size_t i = 0; i < COUNT_OF(format); i++)
        buffer_put_le(&wav, format[i], 4);
    buffer_printf(&wav, "data");
    buffer_put_le(&wav, 2 * SAMPLES, 4);
    for (int i = 0; i < SAMPLES; i++)
        buffer_put_le(&wav, (uint16_t)level, 2);
    return wav;
}

Levels sound_peak(int sign)
{
    Buffer played = {0};
    fs_read(getenv("SDL_DISKAUDIOFILE"), MIB(256), &played, NULL);
    Levels peak = {0};
    for (Reader reader = reader_of(buffer_span(&played)); reader_left(&reader) >= 4;) {
        int left = sign * (int16_t)reader_le(&reader, 2);
        int right = sign * (int16_t)reader_le(&reader, 2);
        peak = (Levels){MAX_OF(peak.left, left), MAX_OF(peak.right, right)};
    }
    buffer_free(&played);
    return peak;
}
