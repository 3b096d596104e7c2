#include "e2e/player.h"

#include "base/array.h"
#include "base/text.h"
#include "support/check.h"
#include "support/scratch.h"

#include <jansson.h>

enum { SCREEN_SIDE_LIMIT = 8192 };

#define STATS_START "{\"frames\""

struct Player {
    Process *process;
    size_t output_read;
    json_t *stats;
    const char *screen_file;
    Image screen;
};

static Player *start(bool headless, const char *const *arguments)
{
    char *size = text_format("--size=%dx%d", PLAYER_WIDTH, PLAYER_HEIGHT);
    ARRAY(const char *) line = {0};
    array_push(&line, THRONG_BIN "/throng");
    array_push(&line, "--script=-");
    array_push(&line, size);
    if (headless)
        array_push(&line, "--headless");
    for (; *arguments; arguments++)
        array_push(&line, *arguments);
    array_push(&line, NULL);

    Player *player = NEW(Player);
    player->process = process_start(line.items);
    player->screen_file = scratch_path("screen-%d.png", process_id(player->process));
    array_free(&line);
    free(size);
    return player;
}

Player *player_start(const char *const *arguments)
{
    return start(true, arguments);
}

Player *player_start_in_window(const char *const *arguments)
{
    return start(false, arguments);
}

Player *player_start_bare(const char *source)
{
    Player *player = player_start(ARGS(source, "--scene", "none", "--code", "1"));
    player_do(player, "hud off");
    return player;
}

static const char *finish(Player *player, int expected_status)
{
    process_close_input(player->process);
    int status = process_wait(player->process);
    const char *log = process_errors(player->process);
    json_decref(player->stats);
    image_free(&player->screen);
    free(player);
    if (status != expected_status)
        fail_msg("the client exited with %d:\n%s", status, log);
    return log;
}

const char *player_quit(Player *player)
{
    return finish(player, 0);
}

const char *player_fail(Player *player, const char *command)
{
    process_send(player->process, command);
    return finish(player, 1);
}

Process *player_process(const Player *player)
{
    return player->process;
}

static bool take_stats(Player *player)
{
    bool running = process_is_running(player->process); /* first: it may print and then end */
    const char *output = process_output(player->process);
    const char *line = strstr(output + player->output_read, STATS_START);
    const char *end = line ? strchr(line, '\n') : NULL;
    if (!end && !running)
        fail_msg("the client has ended:\n%s", process_errors(player->process));
    if (!end)
        return false;
    json_decref(player->stats);
    player->stats = json_loadb(line, (size_t)(end - line), 0, NULL);
    assert_non_null(player->stats);
    player->output_read = (size_t)(end - output);
    return true;
}

static void await_stats(Player *player)
{
    process_send(player->process, "\nstats\n");
    wait_until(take_stats(player));
}

void player_do(Player *player, const char *format, ...)
{
    Buffer commands = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&commands, format, arguments);
    va_end(arguments);
    process_send(player->process, buffer_text(&commands));
    buffer_free(&commands);
    await_stats(player);
}

static json_t *find_stat(const Player *player, const char *key)
{
    const char *dot = strchr(key, '.');
    json_t *value = json_object_getn(player->stats, key, strcspn(key, "."));
    if (!value)
        fail_msg("stats has no %s", key);
    return dot ? json_object_get(value, dot + 1) : value;
}

double player_last_number(const Player *player, const char *key)
{
    return json_number_value(find_stat(player, key));
}

double player_number(Player *player, const char *key)
{
    await_stats(player);
    return player_last_number(player, key);
}

const char *player_text(Player *player, const char *key)
{
    await_stats(player);
    const char *text = json_string_value(find_stat(player, key));
    return text ? text : "";
}

const Image *player_look(Player *player)
{
    player_do(player, "screenshot %s", player->screen_file);
    image_free(&player->screen);
    Error error;
    assert_ok(image_load(player->screen_file, SCREEN_SIDE_LIMIT, &player->screen, &error), error);
    return &player->screen;
}

Color player_pixel(Player *player, int dx, int dy)
{
    return screen_pixel(player_look(player), dx, dy);
}

Color screen_pixel(const Image *screen, int dx, int dy)
{
    int x = screen->width / 2 + dx, y = screen->height / 2 + dy;
    assert_true(rect_contains(image_area(screen), x, y));
    return image_row(screen, y)[x];
}

Rect screen_find(const Image *screen, Color color, Color mask)
{
    Rect found = {0};
    for (int y = 0; y < screen->height; y++)
        for (int x = 0; x < screen->width; x++)
            if (((image_row(screen, y)[x] ^ color) & mask) == 0)
                found = rect_union(found, (Rect){x - screen->width / 2, y - screen->height / 2, 1, 1});
    return found;
}
