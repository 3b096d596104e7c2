/* Picks a command by the first argument. */
#pragma once

#include "res/command.h"

#include <stddef.h>

typedef struct CommandSet {
    const char *program; /* "throng-res import" */
    const char *about;
    const Command *const *commands;
    size_t count;
} CommandSet;

/* Runs the command that argv[1] names, answers --help or --version, or explains. Returns the exit status. */
int dispatch(const CommandSet *set, int argc, char **argv);
