/* A parallel loop: the caller and some standing threads share out numbered tasks. */
#pragma once

#include <stddef.h>

typedef struct Team Team;

/* `threads` counts the caller; 0 means one a processor. */
Team *team_create(int threads);
void team_destroy(Team *team);
int team_size(const Team *team);

/* Calls `task` once for each index below `count`, started in order, and returns when all are done. */
void team_run(Team *team, size_t count, void (*task)(void *context, size_t index), void *context);
