#include "support/live_world.h"

#include "base/text.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static bool is_listening(const LiveWorld *world)
{
    if (!process_is_running(world->process))
        fail_msg("the world has ended:\n%s", process_errors(world->process));
    return strstr(process_output(world->process), "/status\n");
}

void live_world_restart(LiveWorld *world)
{
    char *port = text_format("--port=%d", world->port);
    const char *line[LIVE_WORLD_OPTION_LIMIT + 4] = {THRONG_WORLD, world->tree, port, "--status-port=0"};
    memcpy(line + 4, world->options, sizeof world->options);
    world->process = process_start(line);
    free(port);

    wait_until(is_listening(world));
    const char *output = process_output(world->process), *second_line = strchr(output, '\n');
    snprintf(world->address, sizeof world->address, "%.*s", (int)(second_line - output), output);
    world->status_port = (int)strtol(strrchr(second_line, ':') + 1, NULL, 10);
}

LiveWorld live_world_start(const char *tree, const char *const *options)
{
    LiveWorld world = {.tree = tree, .port = port_free()};
    for (size_t i = 0; options && options[i]; i++) {
        assert_true(i + 1 < LIVE_WORLD_OPTION_LIMIT);
        world.options[i] = options[i];
    }
    live_world_restart(&world);
    return world;
}

const char *live_world_stop(LiveWorld *world)
{
    int status = process_stop(world->process, SIGTERM);
    if (status != 0)
        fail_msg("the world exited with %d:\n%s", status, process_errors(world->process));
    return process_errors(world->process);
}

void live_world_kill(LiveWorld *world)
{
    assert_int_equal(process_stop(world->process, SIGKILL), 128 + SIGKILL);
}

bool live_world_has_logged(const LiveWorld *world, const char *text)
{
    return strstr(process_errors(world->process), text);
}

const char *live_world_file(const char *name)
{
    return scratch_path(LIVE_WORLD_DATA "%s", name);
}

char *live_world_page(int port, const char *path)
{
    int socket = port_connect(port);
    assert_true(socket >= 0);
    assert_true(dprintf(socket, "GET %s HTTP/1.0\r\n\r\n", path) > 0);
    Buffer response = {0};
    char bytes[4096];
    for (ssize_t size; (size = read(socket, bytes, sizeof bytes)) > 0;)
        buffer_append(&response, bytes, (size_t)size);
    close(socket);

    const char *text = buffer_text(&response), *head_end = "\r\n\r\n";
    char *body =
        text_starts_with(text, "HTTP/1.1 200") ? text_copy(strstr(text, head_end) + strlen(head_end)) : NULL;
    buffer_free(&response);
    return body;
}

double live_world_metric(const LiveWorld *world, const char *name)
{
    char *page = live_world_page(world->status_port, "/metrics"), *start = text_format("\nthrong_%s ", name);
    assert_contains(page, start);
    double value = strtod(strstr(page, start) + strlen(start), NULL);
    free(start);
    free(page);
    return value;
}
