/* What lies around the edge of the screen during play: frames, hotbar, minimap, buttons and chat. */
#pragma once

#include "client/hud_chat.h"
#include "client/hud_labels.h"
#include "client/hud_names.h"
#include "client/hud_notices.h"

/* A health bar's pale tail, which follows a loss a moment later. */
typedef struct HealthTrail {
    ActorId actor;
    float fraction;
} HealthTrail;

/* All zeroes is a new game's. */
typedef struct Hud {
    Names names;
    Labels labels;
    Chat chat;
    Notices notices;
    HealthTrail own_trail, target_trail;
    double drawn_ms;
} Hud;

void hud_free(Hud *hud);
/* Reads what happened in the game's last update. */
void hud_notice_events(Hud *hud, InterfaceState *state);
void hud_draw(Hud *hud, InterfaceState *state);
