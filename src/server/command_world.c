#include "base/fs.h"
#include "base/log.h"
#include "base/system.h"
#include "base/text.h"
#include "net/address.h"
#include "net/listener.h"
#include "server/commands.h"
#include "server/server.h"

#include <stdio.h>

static AddressText text_of_place(const char *host, int port, bool is_plain)
{
    Address address = {.port = port, .is_plain = is_plain};
    text_set(address.host, sizeof address.host, host);
    return address_to_text(&address);
}

static void announce(const ServerDesc *desc)
{
    printf("%s\n", text_of_place(desc->address, desc->port, desc->is_plain).text);
    if (desc->status_port >= 0)
        printf("http://%s/status\n", text_of_place(desc->status_address, desc->status_port, false).text);
    fflush(stdout);
}

static int run(ServerDesc desc)
{
    char *data_folder = command_data_folder(desc.data_folder);
    desc.data_folder = data_folder;
    if (!desc.status_address)
        desc.status_address = desc.address;

    system_catch_signals();
    Error error;
    Server *server = server_create(&desc, &error);
    if (server) {
        announce(server_desc(server));
        server_run(server);
    }
    bool ok = server && server_destroy(server, &error);
    if (ok)
        log_info("saved and stopped");
    else
        log_error("%s", error.text);
    free(data_folder);
    return ok ? EXIT_DONE : EXIT_FAILED;
}

static const char *find_conflict(const ServerDesc *desc)
{
    if ((verb_named(desc->tree) || text_equal(desc->tree, "bots")) && !fs_is_folder(desc->tree))
        return "a command comes before its options";
    if (!desc->certificate != !desc->key)
        return "--certificate and --key go together";
    if (desc->certificate && desc->is_plain)
        return "--no-tls takes no certificate";
    if (desc->status_address && desc->status_port < 0)
        return "--status-listen needs --status-port";
    return NULL;
}

static void write_about(Buffer *about)
{
    buffer_printf(about,
                  "Runs the world of a resource tree, and prints where players reach it.\n\n"
                  "In place of TREE, a command acts on a running world. Each has its own --help.\n"
                  "  %-9s Joins it with many players that walk, fight and talk.",
                  "bots");
    for (size_t i = 0; verb_at(i); i++)
        buffer_printf(about, "\n  %-9s %s", verb_at(i)->word, verb_at(i)->about);
}

int command_world(int argc, char **argv)
{
    ServerDesc desc = {.address = "127.0.0.1",
                       .port = WORLD_DEFAULT_PORT,
                       .status_port = -1,
                       .player_limit = HOST_PLAYER_LIMIT,
                       .per_address_limit = LISTENER_PER_ADDRESS_LIMIT};
    const Option options[] = {
        {"listen", "ADDRESS", "the address to listen on (127.0.0.1)", .text = &desc.address},
        {"port", "N", "the port (7777); 0 picks a free one", .integer = &desc.port, .high = UINT16_MAX},
        {"status-port", "N", "a second port, for /status and /metrics", .integer = &desc.status_port,
         .high = UINT16_MAX},
        {"status-listen", "ADDRESS", "the address of that port (as --listen)", .text = &desc.status_address},
        command_data_option(&desc.data_folder),
        {"certificate", "FILE", "a PEM certificate and its chain (its own)", .text = &desc.certificate},
        {"key", "FILE", "that certificate's PEM key", .text = &desc.key},
        {"no-tls", NULL, "plain TCP: anybody on the way can take names", .flag = &desc.is_plain},
        {"max-players", "N", "players at once (10000)", .integer = &desc.player_limit, .low = 1,
         .high = HOST_PLAYER_LIMIT},
        {"per-address", "N", "connections from one address, except loopback (32)",
         .integer = &desc.per_address_limit, .low = 1, .high = LISTENER_CONNECTION_LIMIT},
        {"scatter", NULL, "start bots all over the tree's scenes", .flag = &desc.scatters},
    };
    Buffer about = {0};
    write_about(&about);
    CommandLine line = {.program = "throng-world",
                        .arguments = "TREE",
                        .about = buffer_text(&about),
                        .options = options,
                        .option_count = COUNT_OF(options),
                        .positional = &desc.tree,
                        .least = 1,
                        .most = 1};
    int status;
    if (options_parse(&line, argc, argv, &status))
        status = find_conflict(&desc) ? options_wrong_call(&line, "%s", find_conflict(&desc)) : run(desc);
    buffer_free(&about);
    return status;
}
