/* The real client, driven through its console. */
#pragma once

#include "image/image.h"
#include "support/process.h"

enum { PLAYER_WIDTH = 640, PLAYER_HEIGHT = 480 };

typedef struct Player Player;

/* Headless, and of the size above unless `arguments`, from ARGS, say otherwise. */
Player *player_start(const char *const *arguments);
/* The same in a real window, on the DISPLAY that is set. */
Player *player_start_in_window(const char *const *arguments);
/* Headless, as code 1 on bare ground, with the HUD off. */
Player *player_start_bare(const char *source);
/* Ends its script, checks that it exits with 0, and frees it. Returns what it logged. */
const char *player_quit(Player *player);
/* Sends a command that must fail, and frees the player. Returns what it logged. */
const char *player_fail(Player *player, const char *command);
Process *player_process(const Player *player);

/* Runs commands, one a line, and returns when they are done. The test fails if one does. */
void player_do(Player *player, const char *format, ...) PRINTF_LIKE(2, 3);

/* From the `stats` that ended the last player_do. A dot reaches into an object: "frame_ms.p50". */
double player_last_number(const Player *player, const char *key);
/* These ask anew. The text is empty for null, and valid until the next command. */
double player_number(Player *player, const char *key);
const char *player_text(Player *player, const char *key);

/* A new screenshot, valid until the next. */
const Image *player_look(Player *player);
/* The pixel of a new screenshot that lies right of and below the window's centre. */
Color player_pixel(Player *player, int dx, int dy);

Color screen_pixel(const Image *screen, int dx, int dy);
/* Of the pixels for which `color` is equal in the bits of `mask`, from the window's centre. */
Rect screen_find(const Image *screen, Color color, Color mask);
