#include "audio/audio.h"

#include "base/log.h"
#include "base/memory.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { SAMPLE_RATE = 44100, BUFFER_SAMPLES = 1024, CHANNELS = 24, FADE_MS = 800 };

typedef struct Track {
    Mix_Music *music;
    Buffer bytes; /* read as it plays */
} Track;

struct Audio {
    bool started, has_device;
    void *alsa;
    Track playing, next;
    bool is_changing; /* from `playing` to `next`, either of which may be silence */
    float music_volume, effects_volume;
};

struct Effect {
    Mix_Chunk *chunk;
};

Audio *audio_create(void)
{
    Audio *audio = NEW(Audio);
    audio->music_volume = audio->effects_volume = 1;
    return audio;
}

static int mixer_volume(float volume)
{
    return (int)lroundf(volume * MIX_MAX_VOLUME);
}

typedef void AlsaComplaint(const char *file, int line, const char *function, int code, const char *format,
                           ...);

static void ignore_complaint(const char *file, int line, const char *function, int code, const char *format,
                             ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* With no card ALSA prints a screenful, all of which SDL's own error says in a line. */
static void hush_alsa(Audio *audio)
{
    union {
        void *symbol;
        int (*call)(AlsaComplaint *handler);
    } set_handler = {0};
    audio->alsa = SDL_LoadObject("libasound.so.2");
    set_handler.symbol = audio->alsa ? SDL_LoadFunction(audio->alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler.symbol)
        set_handler.call(ignore_complaint);
}

void audio_open_device(Audio *audio)
{
    hush_alsa(audio);
    /* Left running even if there is no device: stopping it may wait 100 ms for a thread of SDL's. */
    audio->started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    audio->has_device =
        audio->started && Mix_OpenAudio(SAMPLE_RATE, MIX_DEFAULT_FORMAT, 2, BUFFER_SAMPLES) == 0;
    if (!audio->has_device) {
        log_info("playing without sound: %s", SDL_GetError());
        return;
    }
    Mix_Init(MIX_INIT_OGG | MIX_INIT_MP3 | MIX_INIT_FLAC | MIX_INIT_OPUS); /* now, or workers would race to */
    Mix_AllocateChannels(CHANNELS);
    Mix_VolumeMusic(mixer_volume(audio->music_volume));
}

static void free_track(Track *track)
{
    if (track->music)
        Mix_FreeMusic(track->music);
    buffer_free(&track->bytes);
    track->music = NULL;
}

void audio_destroy(Audio *audio)
{
    if (audio->has_device) {
        Mix_HaltMusic(); /* or freeing it would wait for the fade */
        free_track(&audio->playing);
        free_track(&audio->next);
        Mix_CloseAudio();
        Mix_Quit();
    }
    if (audio->started)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_UnloadObject(audio->alsa);
    free(audio);
}

bool audio_has_device(const Audio *audio)
{
    return audio->has_device;
}

void audio_set_volumes(Audio *audio, float music, float effects)
{
    if (audio->has_device && music != audio->music_volume)
        Mix_VolumeMusic(mixer_volume(music));
    audio->music_volume = music;
    audio->effects_volume = effects;
}

void audio_update(Audio *audio)
{
    /* Asking takes the mixer's lock, which a worker holds for as long as it decodes a compressed effect. */
    if (!audio->is_changing || Mix_PlayingMusic())
        return;
    audio->is_changing = false;
    free_track(&audio->playing);
    audio->playing = audio->next;
    audio->next = (Track){0};
    if (audio->playing.music && Mix_FadeInMusic(audio->playing.music, -1, FADE_MS) != 0)
        log_warning("cannot play the music: %s", Mix_GetError());
}

static SDL_RWops *open_bytes(Span bytes)
{
    return SDL_RWFromConstMem(bytes.data, (int)bytes.size);
}

/* As the file states it, or negative. SDL reads more kinds of WAV than the mixer does as music. */
static double seconds_of(Span bytes)
{
    SDL_AudioSpec format;
    Uint8 *samples;
    Uint32 size;
    if (SDL_LoadWAV_RW(open_bytes(bytes), SDL_TRUE, &format, &samples, &size)) {
        SDL_FreeWAV(samples);
        return 8.0 * size / (SDL_AUDIO_BITSIZE(format.format) * format.channels) / format.freq;
    }
#if SDL_MIXER_VERSION_ATLEAST(2, 6, 0)
    Mix_Music *music = Mix_LoadMUS_RW(open_bytes(bytes), SDL_TRUE);
    if (!music)
        return -1;
    double seconds = Mix_MusicDuration(music);
    Mix_FreeMusic(music);
    return seconds;
#else
    return 0; /* an older mixer cannot tell */
#endif
}

Effect *effect_decode(Span bytes, Error *error)
{
    /* The mixer decodes all of it at the device's rate, however small the file. */
    double seconds = seconds_of(bytes);
    if (seconds > AUDIO_EFFECT_SECONDS) {
        error_write(error, "the sound lasts %.0f s, over the limit of %d s", ceil(seconds),
                    AUDIO_EFFECT_SECONDS);
        return NULL;
    }
    Mix_Chunk *chunk = seconds >= 0 ? Mix_LoadWAV_RW(open_bytes(bytes), SDL_TRUE) : NULL;
    if (!chunk) {
        error_write(error, "not a sound that can be played: %s", Mix_GetError());
        return NULL;
    }
    Effect *effect = NEW(Effect);
    effect->chunk = chunk;
    return effect;
}

size_t effect_cost(const Effect *effect)
{
    return effect->chunk->alen;
}

void effect_free(Effect *effect)
{
    if (effect)
        Mix_FreeChunk(effect->chunk);
    free(effect);
}

void audio_play(Audio *audio, Effect *effect, Vec2 offset)
{
    float loudness = audio->effects_volume * (1 - vec2_length(offset) / AUDIO_EARSHOT);
    int channel = audio->has_device && loudness > 0 ? Mix_GroupAvailable(-1) : -1;
    if (channel < 0)
        return;
    float side = offset.x / AUDIO_EARSHOT;
    Mix_Volume(channel, mixer_volume(loudness));
    Mix_SetPanning(channel, (Uint8)(255 * MIN_OF(1 - side, 1)), (Uint8)(255 * MIN_OF(1 + side, 1)));
    Mix_PlayChannel(channel, effect->chunk, 0);
}

bool audio_play_music(Audio *audio, Buffer *bytes, Error *error)
{
    if (!audio->has_device)
        return true;
    SDL_RWops *source = open_bytes(buffer_span(bytes));
    Mix_Music *music = source ? Mix_LoadMUS_RW(source, SDL_TRUE) : NULL;
    if (!music)
        return error_set(error, "not music that can be played: %s", Mix_GetError());
    audio_stop_music(audio);
    audio->next = (Track){music, *bytes};
    audio->is_changing = true;
    *bytes = (Buffer){0};
    return true;
}

void audio_stop_music(Audio *audio)
{
    free_track(&audio->next);
    audio->is_changing = audio->playing.music;
    if (audio->playing.music && Mix_FadingMusic() != MIX_FADING_OUT)
        Mix_FadeOutMusic(FADE_MS);
}
