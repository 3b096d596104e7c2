/* One command of throng-res. Each command_<name>.c defines `command_<name>`. */
#pragma once

typedef struct Command {
    const char *name;
    const char *summary;
    /* argv[0] is the command's name. Returns the exit status. */
    int (*run)(int argc, char **argv);
} Command;

extern const Command command_check, command_import, command_index, command_init, command_keygen, command_pack,
    command_publish, command_scene, command_serve;
