#include "base/log.h"
#include "base/path.h"
#include "base/system.h"
#include "base/text.h"
#include "server/commands.h"
#include "server/operator.h"
#include "server/server.h"

Option command_data_option(const char **folder)
{
    return (Option){"data", "DIR", "the world's accounts and key (~/.local/share/throng/server)",
                    .text = folder};
}

char *command_data_folder(const char *folder)
{
    return folder ? text_copy(folder) : system_path(SYSTEM_DATA, "server");
}

static int send_order(const Verb *verb, const char *data, const char *name, const char *reason)
{
    char *folder = command_data_folder(data), *socket = path_join(folder, SERVER_OPERATOR_SOCKET);
    Error error;
    bool done = operator_send(socket, verb, name, reason, &error);
    if (!done)
        log_error("%s", error.text);
    free(socket);
    free(folder);
    return done ? EXIT_DONE : EXIT_FAILED;
}

int command_operator(const Verb *verb, int argc, char **argv)
{
    static const struct {
        const char *text;
        int least, most;
    } forms[] = {
        [VERB_ALONE] = {NULL, 0, 0},
        [VERB_NAME] = {"NAME", 1, 1},
        [VERB_NAME_AND_REASON] = {"NAME [REASON]", 1, 2},
    };
    const char *data = NULL, *words[] = {"", ""};
    Option option = command_data_option(&data);
    char *program = text_format("throng-world %s", verb->word);
    CommandLine line = {.program = program,
                        .arguments = forms[verb->arguments].text,
                        .about = verb->about,
                        .options = &option,
                        .option_count = 1,
                        .positional = words,
                        .least = forms[verb->arguments].least,
                        .most = forms[verb->arguments].most};
    int status;
    if (options_parse(&line, argc, argv, &status))
        status = send_order(verb, data, words[0], words[1]);
    free(program);
    return status;
}
