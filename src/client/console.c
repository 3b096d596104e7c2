#include "client/console.h"

#include "base/text.h"
#include "client/extras.h"
#include "client/stats.h"

enum {
    WORD_LIMIT = 5,
    OFFSET_LIMIT = 1000000,
    WAIT_LIMIT_MS = 1000000000,
    READY_SECONDS = 30,
    PLACEHOLDER_PATIENCE_MS = 1000,
    WORLD_PATIENCE_MS = 30000,
};

/* A command's view of its call. */
typedef struct Request {
    ConsoleTarget *target;
    Game *game;
    const char *words[WORD_LIMIT];
    int count;
    bool is_first_run;
    double waited_ms;
    Buffer *output;
    Error *error;
} Request;

typedef enum Precondition {
    ANY_TIME,
    IN_THE_WORLD, /* waits while the player is joining */
    FRESH_FRAME,  /* waits for a frame that shows what earlier commands did */
} Precondition;

typedef struct Command {
    const char *name, *arguments;
    int least, most; /* words; the last takes the rest of the line */
    Precondition precondition;
    ConsoleResult (*run)(const Request *request);
} Command;

static ConsoleResult result_of(bool ok)
{
    return ok ? CONSOLE_DONE : CONSOLE_FAILED;
}

/* Leaves `value` alone where the word was not given. */
static bool read_integer(const Request *request, int index, int low, int high, int *value)
{
    int64_t number;
    if (index >= request->count)
        return true;
    const char *word = request->words[index];
    if (strchr(word, ',') || !text_to_integer(word, low, high, &number))
        return error_set(request->error, "'%s' is not a whole number from %d to %d", word, low, high);
    *value = (int)number;
    return true;
}

static bool read_offset(const Request *request, int index, Vec2 *offset)
{
    int x = 0, y = 0;
    if (request->count == index + 1)
        return error_set(request->error, "DX needs a DY after it");
    bool ok = read_integer(request, index, -OFFSET_LIMIT, OFFSET_LIMIT, &x) &&
              read_integer(request, index + 1, -OFFSET_LIMIT, OFFSET_LIMIT, &y);
    *offset = (Vec2){(float)x, (float)y};
    return ok;
}

static bool read_state(const Request *request, int index, SpriteState *state)
{
    return index >= request->count || sprite_state_parse(request->words[index], state) ||
           error_set(request->error, "'%s' is not stand, run, attack, cast, injure or death",
                     request->words[index]);
}

static ConsoleResult run_spawn(const Request *request)
{
    int code = 0, compass = COMPASS_POINTS / 2;
    Vec2 offset;
    SpriteState state = STATE_STAND;
    return result_of(read_integer(request, 0, 0, SPRITE_CODE_LIMIT, &code) &&
                     read_offset(request, 1, &offset) && read_state(request, 3, &state) &&
                     read_integer(request, 4, 0, COMPASS_POINTS - 1, &compass) &&
                     extras_spawn(game_extras(request->game), code, offset, state, compass, request->error));
}

static ConsoleResult run_crowd(const Request *request)
{
    int count = 0;
    Codes codes = {0};
    bool ok = read_integer(request, 0, 0, EXTRAS_LIMIT, &count) &&
              codes_parse(request->words[1], &codes, request->error) &&
              extras_add_crowd(game_extras(request->game), count, &codes, request->error);
    array_free(&codes);
    return result_of(ok);
}

static ConsoleResult run_clear(const Request *request)
{
    extras_clear(game_extras(request->game));
    return CONSOLE_DONE;
}

static ConsoleResult run_code(const Request *request)
{
    int code = 0;
    if (!read_integer(request, 0, 0, SPRITE_CODE_LIMIT, &code))
        return CONSOLE_FAILED;
    game_wear(request->game, code);
    return CONSOLE_DONE;
}

static ConsoleResult run_walk(const Request *request)
{
    Guest *guest = game_guest(request->game);
    Vec2 offset;
    if (!read_offset(request, 0, &offset))
        return CONSOLE_FAILED;
    guest_walk_to(guest, vec2_add(guest_self(guest)->position, offset));
    return CONSOLE_DONE;
}

static ConsoleResult run_attack(const Request *request)
{
    guest_attack(game_guest(request->game), 0);
    return CONSOLE_DONE;
}

static ConsoleResult run_cast(const Request *request)
{
    Guest *guest = game_guest(request->game);
    size_t spells;
    guest_hotbar(guest, &spells);
    int slot = 1;
    Vec2 offset;
    if (!read_integer(request, 0, 1, (int)spells, &slot) || !read_offset(request, 1, &offset))
        return CONSOLE_FAILED;
    Vec2 point = vec2_add(guest_self(guest)->position, offset);
    guest_cast(guest, slot - 1, 0, request->count > 1 ? &point : NULL);
    return CONSOLE_DONE;
}

static ConsoleResult run_say(const Request *request)
{
    return result_of(
        guest_chat(game_guest(request->game), CHAT_NEAR, NULL, request->words[0], request->error));
}

static ConsoleResult run_scene(const Request *request)
{
    const char *scene = request->words[0];
    if (request->is_first_run)
        return game_go(request->game, scene, request->error) ? CONSOLE_WAITING : CONSOLE_FAILED;
    size_t count;
    const GuestEvent *events = game_events(request->game, &count);
    for (size_t i = 0; i < count; i++)
        if (events[i].kind == GUEST_EVENT_NOTICE &&
            (events[i].notice == NOTICE_SCENE_FAILED || events[i].notice == NOTICE_PORTALS_ONLY))
            return result_of(
                error_set(request->error, "%s %s", terms_notice_text(events[i].notice), events[i].text));
    if (text_equal(guest_scene(game_guest(request->game)), scene))
        return CONSOLE_DONE;
    return request->waited_ms < WORLD_PATIENCE_MS
               ? CONSOLE_WAITING
               : result_of(error_set(request->error, "'%s' has not arrived", scene));
}

static ConsoleResult run_reload(const Request *request)
{
    delivery_reload(game_resources(request->game)->delivery);
    return CONSOLE_DONE;
}

static ConsoleResult run_hud(const Request *request)
{
    bool on = text_equal_nocase(request->words[0], "on");
    if (!on && !text_equal_nocase(request->words[0], "off"))
        return result_of(error_set(request->error, "'%s' is neither on nor off", request->words[0]));
    request->target->hud = on;
    return CONSOLE_DONE;
}

/* `lacking` is what is still awaited, or NULL. The first run sees a frame from before the last command. */
static ConsoleResult wait_while(const Request *request, const char *lacking)
{
    double seconds = READY_SECONDS;
    if (request->count > 1 && (!text_to_number(request->words[1], &seconds) || seconds < 0))
        return result_of(error_set(request->error, "'%s' is not a number of seconds", request->words[1]));
    if (request->is_first_run || (lacking && request->waited_ms < seconds * 1000))
        return CONSOLE_WAITING;
    return result_of(!lacking ||
                     error_set(request->error, "still waiting after %g s for %s", seconds, lacking));
}

static ConsoleResult wait_until_ready(const Request *request)
{
    GuestStatus status = guest_status(game_guest(request->game));
    if (status.phase == GUEST_REFUSED)
        return result_of(
            error_set(request->error, "not in the world: %s", terms_parting_text(status.parting)));
    return wait_while(request, game_summary(request->game).waiting_for);
}

static ConsoleResult run_wait(const Request *request)
{
    if (text_equal_nocase(request->words[0], "ready"))
        return wait_until_ready(request);
    if (text_equal_nocase(request->words[0], "still"))
        return wait_while(request, guest_is_busy(game_guest(request->game)) ? "the player to stop" : NULL);
    int duration_ms = 0;
    if (request->count > 1)
        return result_of(error_set(request->error, "unexpected '%s'", request->words[1]));
    if (!read_integer(request, 0, 0, WAIT_LIMIT_MS, &duration_ms))
        return CONSOLE_FAILED;
    return request->is_first_run || request->waited_ms < duration_ms ? CONSOLE_WAITING : CONSOLE_DONE;
}

static ConsoleResult run_screenshot(const Request *request)
{
    Image image = {0};
    bool ok = display_screenshot(request->target->display, &image, request->error) &&
              image_save_png(&image, request->words[0], request->error);
    image_free(&image);
    return result_of(ok);
}

static ConsoleResult run_stats(const Request *request)
{
    stats_write(request->game, request->target->display, request->target->frame_times, request->output);
    return CONSOLE_DONE;
}

static ConsoleResult run_quit(const Request *request)
{
    request->target->quit = true;
    return CONSOLE_DONE;
}

static ConsoleResult run_help(const Request *request);

static const Command commands[] = {
    {"spawn", "CODE [DX DY [STATE [DIRECTION]]]", 1, 5, ANY_TIME, run_spawn},
    {"crowd", "COUNT CODES", 2, 2, ANY_TIME, run_crowd},
    {"clear", "", 0, 0, ANY_TIME, run_clear},
    {"code", "N", 1, 1, ANY_TIME, run_code},
    {"walk", "DX DY", 2, 2, IN_THE_WORLD, run_walk},
    {"attack", "", 0, 0, IN_THE_WORLD, run_attack},
    {"cast", "SLOT [DX DY]", 1, 3, IN_THE_WORLD, run_cast},
    {"say", "TEXT", 1, 1, IN_THE_WORLD, run_say},
    {"scene", "NAME", 1, 1, IN_THE_WORLD, run_scene},
    {"reload", "", 0, 0, ANY_TIME, run_reload},
    {"hud", "on|off", 1, 1, ANY_TIME, run_hud},
    {"wait", "MS | ready [SECONDS] | still [SECONDS]", 1, 2, ANY_TIME, run_wait},
    {"screenshot", "FILE", 1, 1, FRESH_FRAME, run_screenshot},
    {"stats", "", 0, 0, FRESH_FRAME, run_stats},
    {"help", "", 0, 0, ANY_TIME, run_help},
    {"quit", "", 0, 0, ANY_TIME, run_quit},
};

static ConsoleResult run_help(const Request *request)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        buffer_printf(request->output, "%s %s\n", commands[i].name, commands[i].arguments);
    return CONSOLE_DONE;
}

/* Cuts the first word off `*rest`, which is trimmed before and after. */
static char *take_word(char **rest)
{
    char *word = *rest, *end = word + strcspn(word, " \t");
    *rest = *end ? text_trim(end + 1) : end;
    *end = '\0';
    return word;
}

static bool split_words(const Command *command, char *rest, Request *request)
{
    for (; *rest && request->count < command->most; request->count++) {
        bool is_last = request->count + 1 == command->most;
        request->words[request->count] = is_last ? rest : take_word(&rest);
        rest += is_last ? strlen(rest) : 0;
    }
    return (request->count >= command->least && !*rest) ||
           error_set(request->error, "expected %s", command->most ? command->arguments : "nothing after it");
}

static ConsoleResult meet_precondition(Precondition precondition, const Request *request)
{
    if (precondition == FRESH_FRAME) {
        bool settled = sprites_placeholders_settled(game_resources(request->game)->sprites);
        if (request->is_first_run || (!settled && request->waited_ms < PLACEHOLDER_PATIENCE_MS))
            return CONSOLE_WAITING;
    }
    GuestStatus status = guest_status(game_guest(request->game));
    if (precondition != IN_THE_WORLD || status.phase == GUEST_PLAYING)
        return CONSOLE_DONE;
    if (status.phase != GUEST_REFUSED && request->waited_ms < WORLD_PATIENCE_MS)
        return CONSOLE_WAITING;
    return result_of(error_set(request->error, "not in the world. %s", terms_parting_text(status.parting)));
}

static ConsoleResult run_command(const Command *command, char *arguments, Request *request, bool *begun)
{
    if (!request->game)
        return result_of(error_set(request->error, "join a game first"));
    if (!split_words(command, arguments, request))
        return CONSOLE_FAILED;
    ConsoleResult result = *begun ? CONSOLE_DONE : meet_precondition(command->precondition, request);
    if (result != CONSOLE_DONE)
        return result;
    request->is_first_run = !*begun;
    *begun = true;
    return command->run(request);
}

void console_call_init(ConsoleCall *call, const char *line, double now_ms)
{
    *call = (ConsoleCall){.began_ms = now_ms};
    if (!text_set(call->line, sizeof call->line, line))
        error_write(&call->error, "the line is longer than %d bytes", CONSOLE_LINE_LIMIT - 1);
}

void console_call_free(ConsoleCall *call)
{
    buffer_free(&call->output);
}

ConsoleResult console_run(ConsoleTarget *target, ConsoleCall *call, double now_ms)
{
    if (call->error.text[0])
        return CONSOLE_FAILED;
    char line[CONSOLE_LINE_LIMIT];
    text_set(line, sizeof line, call->line);
    char *rest = text_trim(line);
    const char *name = take_word(&rest);
    if (!name[0] || name[0] == '#')
        return CONSOLE_DONE;

    Request request = {
        .target = target,
        .game = target->game,
        .is_first_run = call->frames_waited++ == 0,
        .waited_ms = now_ms - call->began_ms,
        .output = &call->output,
        .error = &call->error,
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (text_equal_nocase(name, commands[i].name)) {
            ConsoleResult result = run_command(&commands[i], rest, &request, &call->begun);
            if (result == CONSOLE_FAILED)
                error_write_prefix(&call->error, "%s", commands[i].name);
            return result;
        }
    }
    return result_of(error_set(&call->error, "'%s' is not a command; 'help' lists them", name));
}
