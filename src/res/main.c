/* throng-res: the tools of a game's makers. The first argument picks one. */
#include "base/bytes.h"
#include "base/options.h"
#include "base/text.h"
#include "res/command.h"

#define COMMAND(name) extern const Command command_##name;
#include "command_list.inc"
#undef COMMAND

static const Command *const commands[] = {
#define COMMAND(name) &command_##name,
#include "command_list.inc" // NOLINT(readability-duplicate-include): the same list, read another way
#undef COMMAND
};

/* Answers --help or --version, or explains that the first argument names no command. */
static int explain(int argc, char **argv)
{
    Buffer about = {0};
    buffer_printf(&about, "Makes, checks, serves and publishes the resource tree of a Throng game.\n"
                          "Each command has its own --help.\n\nCommands:");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        buffer_printf(&about, "\n  %-9s %s", commands[i]->name, commands[i]->summary);

    const char *name = NULL;
    CommandLine line = {.program = "throng-res",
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

int main(int argc, char **argv)
{
    for (size_t i = 0; argc > 1 && i < COUNT_OF(commands); i++)
        if (text_equal(argv[1], commands[i]->name))
            return commands[i]->run(argc - 1, argv + 1);
    return explain(argc, argv);
}
