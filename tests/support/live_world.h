/* A real throng-world on loopback. Its data folder is the default one, which lies in the scratch folder. */
#pragma once

#include "support/process.h"

#define THRONG_WORLD ((const char *)THRONG_BIN "/throng-world")
#define LIVE_WORLD_DATA "home/data/throng/server/" /* in the scratch folder */

enum { LIVE_WORLD_OPTION_LIMIT = 8 };

typedef struct LiveWorld {
    Process *process;
    const char *tree, *options[LIVE_WORLD_OPTION_LIMIT];
    int port, status_port;
    char address[64]; /* for --world */
} LiveWorld;

/* Returns once players can join. `options` are arguments from ARGS, or NULL; their strings must last. */
LiveWorld live_world_start(const char *tree, const char *const *options);
/* With SIGTERM, after which it must exit with 0. Returns what it logged. */
const char *live_world_stop(LiveWorld *world);
void live_world_kill(LiveWorld *world);
/* After either of those, on the same port. */
void live_world_restart(LiveWorld *world);

bool live_world_has_logged(const LiveWorld *world, const char *text);
/* A file of its data folder, as scratch_path gives it. */
const char *live_world_file(const char *name);

/* The body of a page, which the caller frees, or NULL where the answer is not 200. */
char *live_world_page(int port, const char *path);
/* Of a line of /metrics, named without "throng_". */
double live_world_metric(const LiveWorld *world, const char *name);
