#include "art/art.h"
#include "base/log.h"
#include "base/options.h"

int main(int argc, char **argv)
{
    ArtDesc desc = {0};
    const Option options[] = {
        {"only", "PATH", "draw only what is at or below this path, such as starter/Sprite/2",
         .text = &desc.only},
        {"overwrite", NULL, "replace files that are already there", .flag = &desc.overwrite},
    };
    const CommandLine line = {
        .program = "throng-art",
        .arguments = "OUT",
        .about = "Draws Throng's built-in art into the folder OUT.",
        .options = options,
        .option_count = COUNT_OF(options),
        .positional = &desc.folder,
        .least = 1,
        .most = 1,
    };
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;
    Error error;
    if (art_draw(&desc, &error))
        return EXIT_DONE;
    log_error("%s", error.text);
    return EXIT_FAILED;
}
