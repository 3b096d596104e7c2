/* A line of the console, run in a real client on bare ground. */
#include "base/system.h"
#include "base/text.h"
#include "client/client.h"
#include "client/extras.h"
#include "fuzz.h"

#include <assert.h>

static Client *client;

static void stop_client(void)
{
    client_destroy(client);
}

static void start_client(void)
{
    const char *tree = THRONG_SOURCE "/assets/starter";
    const char *settings = THRONG_SOURCE "/config/client.xml"; /* in place of the user's */
    const char *arguments[] = {"throng",       tree,      "--headless", "--scene=none", "--mode=web",
                               "--size=64x64", "--fps=0", "--config",   settings};
    client = client_create(COUNT_OF(arguments), (char **)arguments, &(int){0});
    assert(client);
    atexit(stop_client);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!client)
        start_client();
    char *line = text_from_span((Span){data, size});
    if (text_is_utf8(span_of_text(line)) &&
        !strcasestr(line, "screenshot")) { /* which would write anywhere */
        ConsoleCall call;
        console_call_init(&call, line, system_now_ms());
        for (int frame = 0;
             frame < 2 && console_run(client_target(client), &call, system_now_ms()) == CONSOLE_WAITING;
             frame++)
            client_step(client);
        console_call_free(&call);
        extras_clear(game_extras(client_target(client)->game));
        client_step(client);
    }
    free(line);
    return 0;
}
