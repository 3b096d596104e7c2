/* Command lines: one table gives the parser and the text of --help. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_WRONG_CALL = 2 };

/* Set one of the destinations. It is left alone where the option is not given. */
typedef struct Option {
    const char *name;  /* "port", for --port N or --port=N */
    const char *value; /* "N" in the help; NULL for a flag */
    const char *help;

    bool *flag;
    const char **text; /* points into argv */
    int *integer;      /* from `low` to `high` */
    int low, high;
    int *choice; /* the index of the word among those in `value`, which reads "auto|gpu|cpu" */
} Option;

typedef struct CommandLine {
    const char *program;   /* "throng-res serve" */
    const char *arguments; /* "TREE" in the help */
    const char *about;
    const Option *options;
    size_t option_count;
    const char **positional; /* receives up to `most` arguments */
    int least, most;
} CommandLine;

/*
 * Reads argv[1] onward. Returns true to go on. Otherwise it has answered --help or --version, or explained a
 * wrong call, and the program should exit with `*status`.
 */
bool options_parse(const CommandLine *line, int argc, char **argv, int *status);

/* Explains a wrong call that only the program can see, and returns EXIT_WRONG_CALL. */
int options_wrong_call(const CommandLine *line, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
