/* What floats over the world: speech bubbles, damage numbers and the portals' signs. */
#pragma once

#include "client/interface_state.h"

/* Past these, the oldest gives way. */
enum { BUBBLE_LIMIT = 32, NUMBER_LIMIT = 96 };

typedef struct Bubble {
    ActorId actor;
    double until_ms;
    char text[CHAT_SIZE];
} Bubble;

typedef struct DamageNumber {
    Vec2 position; /* in the world */
    int amount;
    Color color;
    double until_ms;
} DamageNumber;

/* All zeroes shows none. */
typedef struct Labels {
    Bubble bubbles[BUBBLE_LIMIT];
    DamageNumber numbers[NUMBER_LIMIT];
    size_t numbers_shown; /* ever */
} Labels;

void labels_notice(Labels *labels, const InterfaceState *state, const GuestEvent *event, double now_ms);
void labels_draw(const Labels *labels, const InterfaceState *state);
