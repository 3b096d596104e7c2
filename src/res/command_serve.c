#include "base/log.h"
#include "base/options.h"
#include "base/system.h"
#include "res/command.h"
#include "res/serve.h"

#include <stdio.h>

static int run(int argc, char **argv)
{
    ServeDesc desc = {.address = "127.0.0.1", .port = 8080};
    const Option options[] = {
        {"listen", "ADDRESS", "the address to listen on (127.0.0.1)", .text = &desc.address},
        {"port", "N", "the port (8080); 0 picks a free one", .integer = &desc.port, .high = 65535},
        {"limit-rate", "KBIT", "kilobits a second, shared fairly by all connections",
         .integer = &desc.kilobits, .high = 100000000},
        {"latency", "MS", "milliseconds before each answer", .integer = &desc.latency_ms, .high = 600000},
        {"log", NULL, "write a line for each request", .flag = &desc.log},
    };
    CommandLine line = {.program = "throng-res serve",
                        .arguments = "TREE",
                        .about = "Serves a tree or a release over HTTP, for development, and prints its URL.",
                        .options = options,
                        .option_count = COUNT_OF(options),
                        .positional = &desc.tree,
                        .least = 1,
                        .most = 1};
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;

    system_catch_signals();
    system_raise_file_limit();
    Error error;
    WebServer *server = serve_create(&desc, &error);
    if (!server) {
        log_error("%s", error.text);
        return EXIT_FAILED;
    }
    bool is_ipv6 = strchr(desc.address, ':');
    printf("http://%s%s%s:%d/\n", is_ipv6 ? "[" : "", desc.address, is_ipv6 ? "]" : "", serve_port(server));
    fflush(stdout);
    serve_run(server);
    serve_destroy(server);
    return EXIT_DONE;
}

const Command command_serve = {"serve", "serve a tree over HTTP, for development", run};
