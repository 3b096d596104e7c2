/* What a bot does in the world. It has a player's commands, and sees what a player sees. */
#pragma once

#include "base/random.h"
#include "guest/guest.h"

typedef enum BotActivity {
    BOT_PLAYS, /* walks, fights, talks and changes outfit */
    BOT_WALKS, /* never stops, and stays near where it entered */
} BotActivity;

typedef struct Bot {
    Guest *guest;
    BotActivity activity;
    Random random;
    Vec2 home;
    double decide_ms, speak_ms;
} Bot;

/* Call it when the bot has entered a scene. */
void bot_settle(Bot *bot, double now_ms);
/* Call it after each guest_update, while the bot is in the world. */
void bot_act(Bot *bot, double now_ms);
