#include "server/bot.h"

enum {
    PLAY_RADIUS = 600, /* around its home */
    WALK_RADIUS = 300,
    HUNT_RADIUS = 400,
    SPEECH_PERIOD_MS = 30000, /* on average */
    LONGEST_PLAN_MS = 6000,
    SHORTEST_PLAN_MS = 300,
};

static bool chance(Bot *bot, int percent)
{
    return random_below(&bot->random, 100) < percent;
}

void bot_settle(Bot *bot, double now_ms)
{
    bot->home = guest_self(bot->guest)->position;
    bot->decide_ms = now_ms - LONGEST_PLAN_MS;
    bot->speak_ms = now_ms + random_below(&bot->random, SPEECH_PERIOD_MS);
}

static void stroll(Bot *bot, float radius)
{
    float angle = random_between(&bot->random, 0, TAU);
    float distance = radius * sqrtf(random_between(&bot->random, 0, 1));
    guest_walk_to(bot->guest, vec2_add(bot->home, vec2_scale((Vec2){cosf(angle), sinf(angle)}, distance)));
}

/* 0 where none is near. */
static ActorId nearest_monster(const GuestActor *actors, size_t count)
{
    ActorId nearest = 0;
    float least = HUNT_RADIUS;
    for (size_t i = 1; i < count; i++) {
        float distance = vec2_distance(actors[i].position, actors[0].position);
        if (actors[i].kind == ACTOR_MONSTER && actors[i].health > 0 && distance < least) {
            nearest = actors[i].id;
            least = distance;
        }
    }
    return nearest;
}

/* With no target, at whoever is ahead. */
static void fight(Bot *bot, ActorId target, double now_ms)
{
    size_t spell_count;
    const GuestSpell *spells = guest_hotbar(bot->guest, &spell_count);
    int slot = random_below(&bot->random, (int)spell_count);
    if (spell_count > 0 && spells[slot].ready_ms <= now_ms && chance(bot, 40))
        guest_cast(bot->guest, slot, target, NULL);
    else
        guest_attack(bot->guest, target);
}

static void decide(Bot *bot, double now_ms)
{
    size_t count;
    const GuestActor *actors = guest_actors(bot->guest, &count);
    int seen_code = actors[random_below(&bot->random, (int)count)].code;
    ActorId monster = nearest_monster(actors, count);
    if (chance(bot, 2) && guest_may_wear(bot->guest, seen_code))
        guest_wear(bot->guest, seen_code);
    if (chance(bot, monster ? 60 : 15))
        fight(bot, monster, now_ms);
    else
        stroll(bot, PLAY_RADIUS);
}

static void speak(Bot *bot, double now_ms)
{
    static const char *const lines[] = {
        "Hello!",         "Has anybody seen a portal?", "Look out behind you.", "Nice outfit.", "大家好！",
        "一起去打怪吧。",
    };
    guest_chat(bot->guest, CHAT_NEAR, NULL, lines[random_below(&bot->random, COUNT_OF(lines))], NULL);
    bot->speak_ms = now_ms + random_between(&bot->random, 0.5F, 1.5F) * SPEECH_PERIOD_MS;
}

void bot_act(Bot *bot, double now_ms)
{
    bool is_busy = guest_is_busy(bot->guest);
    if (bot->activity == BOT_WALKS) {
        if (!is_busy)
            stroll(bot, WALK_RADIUS);
        return;
    }
    if (now_ms >= bot->speak_ms)
        speak(bot, now_ms);
    if (now_ms - bot->decide_ms >= (is_busy ? LONGEST_PLAN_MS : SHORTEST_PLAN_MS)) {
        bot->decide_ms = now_ms;
        decide(bot, now_ms);
    }
}
