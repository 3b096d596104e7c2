#include "res/dispatch.h"

#include "base/bytes.h"
#include "base/options.h"
#include "base/text.h"

int dispatch(const CommandSet *set, int argc, char **argv)
{
    for (size_t i = 0; argc > 1 && i < set->count; i++) {
        if (text_equal(argv[1], set->commands[i]->name))
            return set->commands[i]->run(argc - 1, argv + 1);
    }

    Buffer about = {0};
    buffer_printf(&about, "%s\nEach command has its own --help.\n\nCommands:", set->about);
    for (size_t i = 0; i < set->count; i++)
        buffer_printf(&about, "\n  %-9s %s", set->commands[i]->name, set->commands[i]->summary);
    const char *name = NULL;
    CommandLine line = {.program = set->program,
                        .arguments = "COMMAND ...",
                        .about = buffer_text(&about),
                        .positional = &name,
                        .least = 1,
                        .most = 1};
    int status;
    if (options_parse(&line, MIN_OF(argc, 2), argv, &status))
        status = options_wrong_call(&line, "there is no command \"%s\"", name);
    buffer_free(&about);
    return status;
}
