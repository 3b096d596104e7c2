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

double client_render_time_ms(const Player *client)
{
    return process_figure(player_process(client), "schedstat", "") / 1e6;
}

double client_peak_resident_bytes(const Player *client)
{
    return process_figure(player_process(client), "status", "VmHWM:") * 1024;
}
