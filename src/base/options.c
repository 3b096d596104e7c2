#include "base/options.h"

#include "base/text.h"

#include <stdio.h>

enum { HELP_COLUMN = 30 };

int options_wrong_call(const CommandLine *line, const char *format, ...)
{
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s: %s\nTry '%s --help'.\n", line->program, buffer_text(&message), line->program);
    buffer_free(&message);
    return EXIT_WRONG_CALL;
}

static void print_option(const Option *option)
{
    int width =
        printf("  --%s%s%s", option->name, option->value ? " " : "", option->value ? option->value : "");
    if (width + 2 > HELP_COLUMN) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
}

static void print_help(const CommandLine *line)
{
    printf("Usage: %s%s%s [OPTION...]\n\n%s\n\nOptions:\n", line->program, line->arguments ? " " : "",
           line->arguments ? line->arguments : "", line->about);
    for (size_t i = 0; i < line->option_count; i++)
        print_option(&line->options[i]);
    print_option(&(Option){.name = "help", .help = "show this text"});
    print_option(&(Option){.name = "version", .help = "show the version"});
}

static const Option *find_option(const CommandLine *line, const char *argument)
{
    if (!text_starts_with(argument, "--"))
        return NULL;
    Span name = {(const uint8_t *)argument + 2, strcspn(argument + 2, "=")};
    for (size_t i = 0; i < line->option_count; i++)
        if (span_equal(name, span_of_text(line->options[i].name)))
            return &line->options[i];
    return NULL;
}

static bool find_choice(const char *words, const char *value, int *choice)
{
    for (int index = 0; *words; index++) {
        Span word = {(const uint8_t *)words, strcspn(words, "|")};
        if (span_equal(word, span_of_text(value))) {
            *choice = index;
            return true;
        }
        words += word.size + (words[word.size] == '|');
    }
    return false;
}

static int store_value(const CommandLine *line, const Option *option, const char *value)
{
    if (option->text)
        *option->text = value;
    if (option->choice && !find_choice(option->value, value, option->choice))
        return options_wrong_call(line, "--%s takes %s, not '%s'", option->name, option->value, value);
    if (option->integer) {
        int64_t number;
        /* "10,000" would otherwise pass for ten. */
        if (strpbrk(value, ",.") || !text_to_integer(value, option->low, option->high, &number))
            return options_wrong_call(line, "--%s takes a whole number from %d to %d, not '%s'", option->name,
                                      option->low, option->high, value);
        *option->integer = (int)number;
    }
    return EXIT_DONE;
}

/* Reads the option at argv[*index], and moves `*index` past a value that follows it. */
static int read_option(const CommandLine *line, int argc, char **argv, int *index)
{
    const char *argument = argv[*index];
    const Option *option = find_option(line, argument);
    if (!option)
        return options_wrong_call(line, "unknown option '%s'", argument);
    const char *equals = strchr(argument, '=');
    if (option->flag) {
        *option->flag = true;
        return equals ? options_wrong_call(line, "--%s takes no value", option->name) : EXIT_DONE;
    }
    if (!equals && *index + 1 == argc)
        return options_wrong_call(line, "--%s needs %s", option->name, option->value);
    return store_value(line, option, equals ? equals + 1 : argv[++*index]);
}

bool options_parse(const CommandLine *line, int argc, char **argv, int *status)
{
    int given = 0;
    bool options_ended = false;
    *status = EXIT_DONE;
    for (int i = 1; i < argc && *status == EXIT_DONE; i++) {
        const char *argument = argv[i];
        if (options_ended || argument[0] != '-' || !argument[1]) {
            if (given < line->most)
                line->positional[given++] = argument;
            else
                *status = options_wrong_call(line, "unexpected argument '%s'", argument);
        } else if (text_equal(argument, "--")) {
            options_ended = true;
        } else if (text_equal(argument, "--help") || text_equal(argument, "-h")) {
            print_help(line);
            return false;
        } else if (text_equal(argument, "--version")) {
            printf("%.*s %s\n", (int)strcspn(line->program, " "), line->program, THRONG_VERSION);
            return false;
        } else {
            *status = read_option(line, argc, argv, &i);
        }
    }
    if (*status == EXIT_DONE && given < line->least)
        *status = options_wrong_call(line, "expected %s", line->arguments);
    return *status == EXIT_DONE;
}
