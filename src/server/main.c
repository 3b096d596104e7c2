/* throng-world: a tree as the first argument runs a world, and a command acts on one that is running. */
#include "base/text.h"
#include "server/commands.h"

int main(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "";
    if (text_equal(first, "bots"))
        return command_bots(argc - 1, argv + 1);
    const Verb *verb = verb_named(first);
    return verb ? command_operator(verb, argc - 1, argv + 1) : command_world(argc, argv);
}
