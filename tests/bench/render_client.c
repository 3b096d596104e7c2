#include "render_client.h"

#include "base/text.h"
#include "render_art.h"
#include "support/check.h"

#include <signal.h>
#include <stdio.h>

Player *client_start(ClientDesc desc)
{
    char *size = text_format("--size=%dx%d", SCREEN_WIDTH, SCREEN_HEIGHT);
    const char *arguments[16] = {desc.source, size, "--renderer=cpu"};
    size_t count = 3;
    if (!desc.in_start_scene)
        arguments[count++] = "--scene=none";
    while (desc.options && *desc.options)
        arguments[count++] = *desc.options++;
    Player *client = desc.windowed ? player_start_in_window(arguments) : player_start(arguments);
    free(size);
    return client;
}

void client_pause(Player *client)
{
    kill(process_id(player_process(client)), SIGSTOP);
}

void client_resume(Player *client)
{
    kill(process_id(player_process(client)), SIGCONT);
}

/* The number after `label` in one of the files in which Linux describes the client. */
static double read_figure(const Player *client, const char *name, const char *label)
{
    char *path = text_format("/proc/%d/%s", process_id(player_process(client)), name);
    FILE *file = fopen(path, "r");
    free(path);
    assert_non_null(file);
    char text[8192] = "";
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    assert_contains(text, label);
    return strtod(strstr(text, label) + strlen(label), NULL);
}

double client_render_time_ms(const Player *client)
{
    return read_figure(client, "schedstat", "") / 1e6;
}

double client_peak_resident_bytes(const Player *client)
{
    return read_figure(client, "status", "VmHWM:") * 1024;
}
