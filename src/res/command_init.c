#include "base/fs.h"
#include "base/log.h"
#include "base/options.h"
#include "base/path.h"
#include "base/system.h"
#include "res/command.h"
#include "res/output.h"

#include <stdio.h>

static bool copy_starter(const char *tree, Error *error)
{
    char *starter = system_path(SYSTEM_SHARED, "assets/starter");
    FsNames files = {0};
    bool copied = fs_walk(starter, &files, error);
    for (size_t i = 0; copied && i < files.count; i++) {
        char *source = path_join(starter, files.items[i]);
        copied = output_copy(tree, files.items[i], source, error);
        free(source);
    }
    fs_names_free(&files);
    free(starter);
    return copied;
}

static int run(int argc, char **argv)
{
    const char *tree = NULL;
    bool force = false;
    const Option options[] = {
        {"force", NULL, "write into a folder that is not empty, replacing files", .flag = &force},
    };
    CommandLine line = {
        .program = "throng-res init",
        .arguments = "DIR",
        .about = "Makes a tree that plays at once: a copy of the starter tree, to change as you like.",
        .options = options,
        .option_count = COUNT_OF(options),
        .positional = &tree,
        .least = 1,
        .most = 1};
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;

    Error error;
    if (!(force || output_require_vacant(tree, &error)) || !copy_starter(tree, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILED;
    }
    const char *quote = strchr(tree, ' ') ? "'" : "";
    printf("Made a tree in %s\n", tree);
    printf("  play it:       throng %s%s%s\n", quote, tree, quote);
    printf("  add a sprite:  throng-res pack FRAMES %s%s%s --play\n", quote, tree, quote);
    return EXIT_DONE;
}

const Command command_init = {"init", "make a tree that plays at once", run};
