#include "resource/sounds.h"

#include "base/log.h"
#include "base/table.h"
#include "base/text.h"

enum {
    LATE_MS = 200, /* a sound later than this no longer belongs to what was seen */
    SOUND_LIMIT = 256,
    SOUND_BUDGET = 32 << 20,
};

typedef struct Sound {
    char *path;
    Sounds *sounds;
    Order order;
    Task *task;
    Effect *effect;
    bool reported;
    double due_ms; /* when it should have played, had it been there */
    Vec2 due_offset;
    UT_hash_handle hh;
} Sound;

typedef struct EffectTask {
    Task task;
    Sound *sound;
    Buffer bytes;
    Effect *effect;
    Error error;
} EffectTask;

struct Sounds {
    Loader *loader;
    Audio *audio;
    Sound *table; /* least recently used first */
    size_t cost;
    char *music_path;
    Order music;
    bool music_reported;
};

static void report_missing(const DeliveryResult *result, bool *reported)
{
    if (result->outcome == TREE_MISSING && !*reported)
        log_warning("%s", result->error.text);
    *reported = result->outcome == TREE_MISSING;
}

static void receive_music(void *owner, DeliveryResult *result)
{
    Sounds *sounds = owner;
    Error error;
    report_missing(result, &sounds->music_reported);
    if (result->outcome == TREE_FOUND && !audio_play_music(sounds->audio, &result->bytes, &error))
        order_reject(&sounds->music, error.text);
}

Sounds *sounds_create(Loader *loader, Audio *audio)
{
    Sounds *sounds = NEW(Sounds);
    *sounds = (Sounds){.loader = loader, .audio = audio, .music_path = text_copy("")};
    sounds->music =
        (Order){.delivery = loader_delivery(loader, ORIGIN_TREE), .receive = receive_music, .owner = sounds};
    return sounds;
}

static void set_effect(Sound *sound, Effect *effect)
{
    sound->sounds->cost -= sound->effect ? effect_cost(sound->effect) : 0;
    sound->sounds->cost += effect ? effect_cost(effect) : 0;
    effect_free(sound->effect);
    sound->effect = effect;
}

static void remove_oldest(Sounds *sounds)
{
    Sound *sound = sounds->table;
    TABLE_REMOVE(sounds->table, sound);
    loader_abandon(sounds->loader, sound->task);
    order_drop(&sound->order);
    set_effect(sound, NULL);
    free(sound->path);
    free(sound);
}

void sounds_destroy(Sounds *sounds)
{
    while (sounds->table)
        remove_oldest(sounds);
    order_drop(&sounds->music);
    audio_stop_music(sounds->audio);
    free(sounds->music_path);
    free(sounds);
}

void sounds_update(Sounds *sounds)
{
    while (HASH_COUNT(sounds->table) > (sounds->cost > SOUND_BUDGET ? 1 : SOUND_LIMIT))
        remove_oldest(sounds);
}

static void run_decode(Job *job)
{
    EffectTask *task = (EffectTask *)job;
    task->effect = effect_decode(buffer_span(&task->bytes), &task->error);
}

static void finish_decode(Task *base)
{
    EffectTask *task = (EffectTask *)base;
    Sound *sound = task->sound;
    sound->task = NULL;
    if (!task->effect) {
        order_reject(&sound->order, task->error.text);
        return;
    }
    set_effect(sound, task->effect);
    task->effect = NULL;
    if (loader_now_ms(sound->sounds->loader) - sound->due_ms < LATE_MS)
        audio_play(sound->sounds->audio, sound->effect, sound->due_offset);
}

static void discard_decode(Task *base)
{
    EffectTask *task = (EffectTask *)base;
    effect_free(task->effect);
    buffer_free(&task->bytes);
    free(task);
}

static void receive_effect(void *owner, DeliveryResult *result)
{
    Sound *sound = owner;
    report_missing(result, &sound->reported);
    if (result->outcome != TREE_FOUND)
        return;
    EffectTask *task = NEW(EffectTask);
    task->task = (Task){.job = {.run = run_decode, .priority = PRIORITY_NEAR},
                        .finish = finish_decode,
                        .discard = discard_decode};
    task->sound = sound;
    task->bytes = result->bytes;
    result->bytes = (Buffer){0};
    loader_abandon(sound->sounds->loader, sound->task);
    sound->task = &task->task;
    loader_start(sound->sounds->loader, sound->task);
}

static Sound *use_sound(Sounds *sounds, const char *path, Priority priority)
{
    if (!path[0] || !audio_has_device(sounds->audio))
        return NULL;
    Sound *sound;
    HASH_FIND_STR(sounds->table, path, sound);
    if (sound) {
        TABLE_REMOVE(sounds->table, sound);
        order_prioritize(&sound->order, MIN_OF(priority, sound->order.priority));
    } else {
        sound = NEW(Sound);
        *sound = (Sound){.path = text_copy(path), .sounds = sounds, .due_ms = -INFINITY};
        sound->order = (Order){.delivery = sounds->music.delivery, .receive = receive_effect, .owner = sound};
        order_file(&sound->order, path, AUDIO_EFFECT_LIMIT, priority);
    }
    HASH_ADD_STR(sounds->table, path, sound);
    return sound;
}

void sounds_expect(Sounds *sounds, const char *path)
{
    use_sound(sounds, path, PRIORITY_BACKGROUND);
}

void sounds_play(Sounds *sounds, const char *path, Vec2 offset)
{
    Sound *sound = vec2_length(offset) < AUDIO_EARSHOT ? use_sound(sounds, path, PRIORITY_NEAR) : NULL;
    if (!sound)
        return;
    if (sound->effect) {
        audio_play(sounds->audio, sound->effect, offset);
    } else {
        sound->due_ms = loader_now_ms(sounds->loader);
        sound->due_offset = offset;
    }
}

void sounds_set_music(Sounds *sounds, const char *path)
{
    if (text_equal(path, sounds->music_path) || !audio_has_device(sounds->audio))
        return;
    free(sounds->music_path);
    sounds->music_path = text_copy(path);
    sounds->music_reported = false;
    order_drop(&sounds->music);
    if (path[0])
        order_file(&sounds->music, path, AUDIO_MUSIC_LIMIT, PRIORITY_BACKGROUND);
    else
        audio_stop_music(sounds->audio);
}
