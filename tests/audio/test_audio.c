#include "audio/audio.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/sound.h"

#include <SDL_mixer.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { LEVEL = 16000 };

static Audio *open_recorder(void)
{
    sound_record();
    Audio *audio = audio_create();
    audio_open_device(audio);
    assert_true(audio_has_device(audio));
    return audio;
}

TEST(an_effect_is_as_loud_as_its_volume_and_its_distance_say)
{
    Audio *audio = open_recorder();
    Buffer wav = sound_of_level(LEVEL);
    Error error;
    Effect *effect = effect_decode(buffer_span(&wav), &error);
    assert_ok(effect, error);
    audio_set_volumes(audio, 1, 0.5F);
    audio_play(audio, effect, (Vec2){AUDIO_EARSHOT * 0.5F, 0});
    wait_until(sound_peak(1).right > 0);
    assert_in_range(sound_peak(1).right, LEVEL / 4 - 100, LEVEL / 4 + 100);
    assert_in_range(sound_peak(1).left, LEVEL / 8 - 100, LEVEL / 8 + 100);
    effect_free(effect);
    buffer_free(&wav);
    audio_destroy(audio);
}

static Levels play_on(Audio *audio, int sign)
{
    audio_update(audio);
    return sound_peak(sign);
}

TEST(one_music_gives_way_to_the_next)
{
    Audio *audio = open_recorder();
    audio_set_volumes(audio, 0.5F, 1);
    for (int sign = 1; sign >= -1; sign -= 2) {
        Buffer wav = sound_of_level((int16_t)(sign * LEVEL));
        Error error;
        assert_ok(audio_play_music(audio, &wav, &error), error);
        wait_until(play_on(audio, sign).left >= LEVEL / 2 - 200);
        assert_true(sound_peak(sign).left <= LEVEL / 2);
    }
    audio_destroy(audio);
}

TEST(what_is_no_sound_is_refused)
{
    Audio *audio = open_recorder();
    Buffer page = {0};
    Error error;
    assert_null(effect_decode(buffer_span(&page), &error));
    buffer_printf(&page, "<html>Please log in</html>");
    assert_null(effect_decode(buffer_span(&page), &error));
    assert_contains(error.text, "not a sound");
    assert_false(audio_play_music(audio, &page, &error));
    assert_contains(error.text, "not music");
    buffer_free(&page);
    audio_destroy(audio);
}

TEST(a_small_file_of_a_long_sound_is_refused)
{
    enum { RATE_OFFSET = 24 };
    Audio *audio = open_recorder();
    Buffer wav = sound_of_level(LEVEL);
    bytes_store_le(wav.data + RATE_OFFSET, 10, 4);
    Error error;
    assert_null(effect_decode(buffer_span(&wav), &error));
    assert_string_equal(error.text, "the sound lasts 441 s, over the limit of 60 s");
    buffer_free(&wav);
    audio_destroy(audio);
}

typedef struct Hold {
    atomic_bool began, released, expired;
} Hold;

/* Runs with the mixer's lock held, as the decoding of a compressed effect does. */
static void SDLCALL hold_mixer(void *context, Uint8 *samples, int size) // NOLINT(*-non-const-parameter)
{
    (void)samples, (void)size;
    Hold *hold = context;
    double deadline_ms = system_now_ms() + PATIENCE_MS / 4.0;
    hold->began = true;
    while (!hold->released && !hold->expired) {
        hold->expired = system_now_ms() > deadline_ms;
        system_sleep_ms(1);
    }
}

TEST(a_frame_does_not_wait_for_the_mixer_while_music_plays_on)
{
    Audio *audio = open_recorder();
    Buffer wav = sound_of_level(LEVEL);
    assert_true(audio_play_music(audio, &wav, NULL));
    audio_update(audio);
    Hold hold = {0};
    Mix_SetPostMix(hold_mixer, &hold);
    wait_until(hold.began);
    audio_update(audio);
    hold.released = true;
    Mix_SetPostMix(NULL, NULL);
    audio_destroy(audio);
    assert_false(hold.expired);
}

TEST(no_device_is_no_error)
{
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    Audio *audio = audio_create();
    audio_open_device(audio);
    assert_false(audio_has_device(audio));
    Buffer wav = sound_of_level(LEVEL);
    assert_true(audio_play_music(audio, &wav, NULL));
    audio_update(audio);
    audio_stop_music(audio);
    buffer_free(&wav);
    audio_destroy(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(an_effect_is_as_loud_as_its_volume_and_its_distance_say),
        scratch_test(one_music_gives_way_to_the_next),
        scratch_test(what_is_no_sound_is_refused),
        scratch_test(a_small_file_of_a_long_sound_is_refused),
        scratch_test(a_frame_does_not_wait_for_the_mixer_while_music_plays_on),
        scratch_test(no_device_is_no_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
