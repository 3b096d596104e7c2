#include "base/fs.h"
#include "base/log.h"
#include "base/options.h"
#include "format/release_key.h"
#include "res/command.h"

#include <stdio.h>

/* A lost key cannot be made again, so neither file is ever replaced. */
static bool write_pair(const char *private_path, const char *public_path, Error *error)
{
    Buffer private_text = {0}, public_text = {0};
    bool ok = key_generate(&private_text, &public_text, error) &&
              fs_write(private_path, buffer_span(&private_text), FS_NEW | FS_PRIVATE | FS_DURABLE, error);
    if (ok && !fs_write(public_path, buffer_span(&public_text), FS_NEW | FS_DURABLE, error)) {
        fs_remove(private_path, NULL);
        ok = false;
    }
    buffer_free(&private_text);
    buffer_free(&public_text);
    return ok;
}

static int run(int argc, char **argv)
{
    const char *paths[2];
    CommandLine line = {.program = "throng-res keygen",
                        .arguments = "PRIVATE PUBLIC",
                        .about = "Makes an Ed25519 key pair for signing releases. It replaces no file.",
                        .positional = paths,
                        .least = 2,
                        .most = 2};
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;
    Error error;
    if (!write_pair(paths[0], paths[1], &error)) {
        log_error("%s", error.text);
        return EXIT_FAILED;
    }
    printf("Made a key pair. Keep %s secret, and back it up.\n"
           "  sign:   throng-res publish TREE OUT --key %s\n"
           "  trust:  throng URL --trust %s\n",
           paths[0], paths[0], paths[1]);
    return EXIT_DONE;
}

const Command command_keygen = {"keygen", "make a key pair for signing releases", run};
