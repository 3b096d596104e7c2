#include "render_client.h"

#include "base/text.h"
#include "render_art.h"
#include "report.h"
#include "support/check.h"

#include <jansson.h>
#include <signal.h>

Process *client_start_drawing(bool windowed, const char *renderer, int threads)
{
    char *size = text_format("%dx%d", SCREEN_WIDTH, SCREEN_HEIGHT);
    char *thread_count = text_format("%d", threads);
    const char *program = THRONG_BIN "/throng";
    Process *client = process_start(ARGS(program, report_flare_tree(), "--scene", "none", "--size", size,
                                         "--fps", "0", "--renderer", renderer, "--threads", thread_count,
                                         "--script", "-", windowed ? NULL : "--headless"));
    free(thread_count);
    free(size);
    process_send(client, "hud off\n");
    return client;
}

void client_pause(Process *client)
{
    kill(process_id(client), SIGSTOP);
}

static void resume(Process *client)
{
    kill(process_id(client), SIGCONT);
}

void client_stop_drawing(Process *client)
{
    resume(client);
    process_close_input(client);
    assert_int_equal(process_wait(client), 0);
}

/* Runs the commands, then `stats`, whose answer the caller releases. */
static json_t *stats_after(Process *client, const char *commands)
{
    size_t known = strlen(process_output(client));
    resume(client);
    process_send(client, commands);
    process_send(client, "stats\n");
    while (!strchr(process_output(client) + known, '\n')) {
        if (!process_is_running(client))
            fail_msg("the client ended:\n%s", process_errors(client));
        system_sleep_ms(20);
    }
    json_t *stats = json_loads(process_output(client) + known, 0, NULL);
    assert_non_null(stats);
    return stats;
}

void client_gather_crowd(Process *client, int count)
{
    char *commands =
        text_format("clear\ncrowd %d %d-%d\nwait ready\nwait 1000\n", count, CREATURE_FIRST, CREATURE_LAST);
    json_t *stats = stats_after(client, commands);
    assert_true(json_integer_value(json_object_get(stats, "actors")) >= count);
    assert_int_equal(json_integer_value(json_object_get(stats, "placeholders")), 0);
    json_decref(stats);
    free(commands);
}

ClientFrames client_time_frames(Process *client)
{
    json_decref(stats_after(client, "wait 100\n"));
    json_t *stats = stats_after(client, "wait 400\n");
    ClientFrames frames = {json_number_value(json_object_get(json_object_get(stats, "frame_ms"), "p50")),
                           (int)json_integer_value(json_object_get(stats, "draw_calls"))};
    json_decref(stats);
    return frames;
}
