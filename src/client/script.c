#include "client/script.h"

#include "base/fs.h"
#include "base/system.h"
#include "base/text.h"

#include <stdio.h>

struct Script {
    char *name;
    Buffer input;
    size_t offset;
    bool input_ended;
    int line_number;
    bool busy;
    ConsoleCall call;
};

Script *script_open(const char *path, Error *error)
{
    bool from_file = !text_equal(path, "-");
    Script *script = NEW(Script);
    script->name = text_copy(from_file ? path : "standard input");
    script->input_ended = from_file;
    if (!from_file || fs_read(path, SCRIPT_FILE_LIMIT, &script->input, error))
        return script;
    script_close(script);
    return NULL;
}

void script_close(Script *script)
{
    if (!script)
        return;
    console_call_free(&script->call);
    buffer_free(&script->input);
    free(script->name);
    free(script);
}

/* A line that has outgrown the limit counts as whole, so that it is refused rather than hoarded. */
static bool take_line(Script *script, Span *line)
{
    for (;;) {
        Span rest = {(const uint8_t *)buffer_text(&script->input) + script->offset,
                     script->input.size - script->offset};
        const uint8_t *newline = memchr(rest.data, '\n', rest.size);
        if (newline || script->input_ended || rest.size > CONSOLE_LINE_LIMIT) {
            *line = (Span){rest.data, newline ? (size_t)(newline - rest.data) : rest.size};
            script->offset += line->size + (newline != NULL);
            return rest.size > 0;
        }
        buffer_consume(&script->input, script->offset);
        script->offset = 0;
        script->input_ended = !system_poll_input(&script->input);
        if (!script->input_ended && script->input.size == rest.size)
            return false;
    }
}

static bool begin_call(Script *script, Span line, Error *error)
{
    if (!text_is_utf8(line) || memchr(line.data, '\0', line.size))
        return error_set(error, "the text is not UTF-8");
    char *text = text_from_span(text_skip_mark(line));
    console_call_free(&script->call);
    console_call_init(&script->call, text, system_now_ms());
    free(text);
    return true;
}

static ConsoleResult continue_call(Script *script, ConsoleTarget *target, Error *error)
{
    ConsoleResult result = console_run(target, &script->call, system_now_ms());
    script->busy = result == CONSOLE_WAITING;
    *error = script->call.error;
    if (result == CONSOLE_DONE && script->call.output.size > 0) {
        fputs(buffer_text(&script->call.output), stdout);
        fflush(stdout);
    }
    return result;
}

ConsoleResult script_run(Script *script, ConsoleTarget *target, Error *error)
{
    ConsoleResult result = script->busy ? continue_call(script, target, error) : CONSOLE_DONE;
    while (result == CONSOLE_DONE && !target->quit) {
        Span line;
        if (!take_line(script, &line))
            return script->input_ended ? CONSOLE_DONE : CONSOLE_WAITING;
        script->line_number++;
        result = begin_call(script, line, error) ? continue_call(script, target, error) : CONSOLE_FAILED;
    }
    if (result == CONSOLE_FAILED)
        error_write_prefix(error, "%s: line %d", script->name, script->line_number);
    return result;
}

bool script_is_busy(const Script *script)
{
    return script->busy;
}
