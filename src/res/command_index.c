#include "base/fs.h"
#include "base/log.h"
#include "base/options.h"
#include "format/index.h"
#include "res/command.h"

#include <stdio.h>

static int run(int argc, char **argv)
{
    const char *folder = NULL;
    CommandLine line = {.program = "throng-res index",
                        .arguments = "TREE",
                        .about = "Makes Index.xml list the sprites, spells and scenes that the tree holds.\n"
                                 "The start scene, titles, music and comments that are in it stay.",
                        .positional = &folder,
                        .least = 1,
                        .most = 1};
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;

    Tree tree = tree_of_folder(folder);
    Index index;
    Error error;
    if (!(fs_is_folder(folder) || error_set(&error, "%s: no such folder", folder)) ||
        !index_update(folder, NULL, &error) || !index_load(&tree, &index, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILED;
    }
    printf("Sprites: %zu, spells: %zu, scenes: %zu\n", index.codes[KIND_SPRITE].count,
           index.codes[KIND_MAGIC].count, index.scenes.count);
    index_free(&index);
    return EXIT_DONE;
}

const Command command_index = {"index", "bring Index.xml up to date with the tree's folders", run};
