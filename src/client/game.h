/*
 * One visit to a game: a tree's resources, a place in its world, and the picture of it. It knows nothing of
 * input or of the interface. In each frame: display_begin, game_update, then game_draw unless it is covered.
 */
#pragma once

#include "client/figure.h"
#include "client/marks.h"
#include "client/settings.h"
#include "gfx/display.h"
#include "guest/guest.h"
#include "resource/resources.h"

typedef struct Game Game;

/* The settings are copied. Fails only for what can never work, such as a malformed URL. */
Game *game_create(const Settings *settings, Textures *textures, Audio *audio, Error *error);
/* Saves where the player is. Takes NULL. */
void game_destroy(Game *game);

void game_update(Game *game, double now_ms);
/* For display_begin. Takes NULL. */
Color game_background(const Game *game);
/* Into frame->world. */
void game_draw(Game *game, const Frame *frame);

/* Its sprites, stills and delivery are for the interface to use too. */
Resources *game_resources(const Game *game);
/* For commands and for reading. Its events are polled by the game: see game_events. */
Guest *game_guest(const Game *game);
bool game_is_online(const Game *game);
/* The current scene's, valid for this frame; NULL while it is on its way. */
const Stage *game_stage(const Game *game);
/* Why there is none, once a load has failed; else NULL. The game goes on trying. */
const char *game_stage_fault(const Game *game);
/* The codes in the index and in the host's listing. The first call starts asking the host for that. */
const Codes *game_codes(Game *game);
/* What happened in the last update. */
const GuestEvent *game_events(const Game *game, size_t *count);

/* From the last draw: those in view, the player first. */
const Figures *game_figures(const Game *game);
/* The point of the world that lies at 0, 0 of the world's draw list. */
Vec2 game_camera(const Game *game);

/* For the next draw. */
void game_set_marks(Game *game, Marks marks);

/* Asks for another scene; the world answers with an event. */
bool game_go(Game *game, const char *scene, Error *error);
/* Changes the player's sprite, for good: the tree's default no longer applies. */
void game_wear(Game *game, int code);

/* The local extras, for the console. */
struct Extras *game_extras(const Game *game);

typedef struct GameSummary {
    int actors, placeholders, players; /* in view */
    const char *waiting_for;           /* NULL once the ground is there and everybody in view is real */
} GameSummary;

/* Of the last draw. */
GameSummary game_summary(const Game *game);
