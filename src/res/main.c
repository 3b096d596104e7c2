/* throng-res: the tools of a game's makers. The first argument picks one. */
#include "base/attributes.h"
#include "base/log.h"
#include "base/options.h"
#include "base/system.h"
#include "res/dispatch.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    static const Command *const commands[] = {
        &command_init,  &command_pack,  &command_import, &command_scene,   &command_index,
        &command_check, &command_serve, &command_keygen, &command_publish,
    };
    CommandSet set = {"throng-res", "Makes, checks, serves and publishes the resource tree of a Throng game.",
                      commands, COUNT_OF(commands)};
    system_pin_time_zone();
    int status = dispatch(&set, argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    log_error("the results could not be written to standard output");
    return EXIT_FAILED;
}
