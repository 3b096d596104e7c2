/* One command of throng-res. Each command_<name>.c defines `command_<name>`. */
#pragma once

typedef struct Command {
    const char *name;
    const char *summary;
    /* argv[0] is the command's name. Returns the exit status. */
    int (*run)(int argc, char **argv);
} Command;
