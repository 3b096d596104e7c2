#include "res/flare_text.h"

#include "base/path.h"
#include "base/text.h"

#include <limits.h>

typedef struct Loader {
    const FlareMods *mods;
    FlareText *text;
    int files; /* counted, so that one which includes itself ends */
} Loader;

/* Cuts the next line that is neither blank nor a comment off `*rest`. NULL at the end. */
static char *next_line(char **rest)
{
    while (*rest) {
        char *line = text_trim(strsep(rest, "\n"));
        if (line[0] && line[0] != '#')
            return line;
    }
    return NULL;
}

bool flare_mods_open(const char *folder, FlareMods *mods, Error *error)
{
    *mods = (FlareMods){0};
    char *list_path = path_join(folder, "mods.txt");
    Buffer list = {0};
    bool found = fs_read(list_path, FLARE_TEXT_LIMIT, &list, error);
    char *rest = found ? buffer_text(&list) : NULL;
    for (char *line = next_line(&rest); line; line = next_line(&rest))
        if (path_is_safe(line))
            array_push(&mods->folders, path_join(folder, line));
    buffer_free(&list);
    free(list_path);
    return found || error_prefix(error, "Flare's art is not there (install the package flare-game)");
}

void flare_mods_free(FlareMods *mods)
{
    fs_names_free(&mods->folders);
}

/* Looks in the mods below `*level`, latest first, and sets `*level` to the one that has the file. */
static char *find_below(const FlareMods *mods, const char *name, size_t *level, Error *error)
{
    while (*level > 0 && path_is_safe(name)) {
        char *path = path_join(mods->folders.items[--*level], name);
        if (fs_is_file(path))
            return path;
        free(path);
    }
    error_write(error, "%s: none of Flare's mods has this file", name);
    return NULL;
}

char *flare_mods_find(const FlareMods *mods, const char *name, Error *error)
{
    size_t level = mods->folders.count;
    return find_below(mods, name, &level, error);
}

static void add_section(FlareText *text, const char *name)
{
    array_push(text, (FlareSection){.name = text_copy(name)});
}

static bool is_continuation(const char *line)
{
    return line[0] != '[' && !strchr(line, '=') && !text_starts_with(line, "INCLUDE ");
}

/* Adds `line` with the rows that continue it, and returns the line after those. */
static char *add_entry(FlareSection *section, char *line, char **rest)
{
    char *key = text_trim(strsep(&line, "="));
    Buffer value = {0};
    buffer_printf(&value, "%s", text_trim(line));
    for (line = next_line(rest); line && is_continuation(line); line = next_line(rest))
        buffer_printf(&value, "\n%s", line);
    array_push(&section->entries, (FlareEntry){text_copy(key), text_copy(buffer_text(&value))});
    buffer_free(&value);
    return line;
}

static bool load_below(Loader *loader, const char *name, size_t level, Error *error);

static bool parse_lines(Loader *loader, char *rest, Error *error)
{
    char *line = next_line(&rest);
    while (line) {
        if (text_starts_with(line, "INCLUDE ")) {
            if (!load_below(loader, text_trim(strchr(line, ' ')), loader->mods->folders.count, error))
                return false;
        } else if (line[0] == '[') {
            line[strcspn(line, "]")] = '\0';
            add_section(loader->text, line + 1);
        } else if (strchr(line, '=')) {
            line = add_entry(array_last(loader->text), line, &rest);
            continue;
        }
        line = next_line(&rest);
    }
    return true;
}

/* Whether the file's first line says that it extends the same file of an earlier mod. */
static bool appends(const char *content)
{
    char *copy = text_copy(content);
    char *rest = copy;
    const char *first = next_line(&rest);
    bool result = first && text_equal(first, "APPEND");
    free(copy);
    return result;
}

static bool load_below(Loader *loader, const char *name, size_t level, Error *error)
{
    if (++loader->files > FLARE_INCLUDE_LIMIT)
        return error_set(error, "%s: more than %d files are included", name, FLARE_INCLUDE_LIMIT);
    char *path = find_below(loader->mods, name, &level, error);
    Buffer bytes = {0};
    bool loaded = path && fs_read(path, FLARE_TEXT_LIMIT, &bytes, error);
    if (loaded && appends(buffer_text(&bytes))) {
        char *earlier = find_below(loader->mods, name, &(size_t){level}, NULL);
        loaded = !earlier || load_below(loader, name, level, error);
        free(earlier);
    }
    loaded = loaded && parse_lines(loader, buffer_text(&bytes), error);
    buffer_free(&bytes);
    free(path);
    return loaded;
}

static Loader loader_start(const FlareMods *mods, FlareText *text)
{
    *text = (FlareText){0};
    add_section(text, "");
    return (Loader){.mods = mods, .text = text};
}

bool flare_text_load(const FlareMods *mods, const char *name, FlareText *text, Error *error)
{
    Loader loader = loader_start(mods, text);
    bool loaded = load_below(&loader, name, mods->folders.count, error);
    if (!loaded)
        flare_text_free(text);
    return loaded;
}

bool flare_text_parse(const FlareMods *mods, Span bytes, FlareText *text, Error *error)
{
    Loader loader = loader_start(mods, text);
    char *content = text_from_span(bytes);
    bool parsed = parse_lines(&loader, content, error);
    free(content);
    if (!parsed)
        flare_text_free(text);
    return parsed;
}

void flare_text_free(FlareText *text)
{
    ARRAY_EACH (FlareSection, section, text) {
        ARRAY_EACH (FlareEntry, entry, &section->entries) {
            free(entry->key);
            free(entry->value);
        }
        array_free(&section->entries);
        free(section->name);
    }
    array_free(text);
}

const FlareSection *flare_section(const FlareText *text, const char *name)
{
    ARRAY_EACH (const FlareSection, section, text)
        if (text_equal(section->name, name))
            return section;
    return NULL;
}

const char *flare_value(const FlareSection *section, const char *key)
{
    for (size_t i = section ? section->entries.count : 0; i-- > 0;)
        if (text_equal(section->entries.items[i].key, key))
            return section->entries.items[i].value;
    return NULL;
}

size_t flare_integers(const char *value, int *numbers, size_t most)
{
    size_t count = 0;
    while (value && count < most) {
        char *end;
        long number = strtol(value, &end, 10);
        if (end == value || number < INT_MIN || number > INT_MAX)
            break;
        numbers[count++] = (int)number;
        value = end + (*end == ',');
    }
    return count;
}

int flare_duration_ms(const char *value)
{
    int amount;
    if (!flare_integers(value, &amount, 1) || amount < 0 || amount > INT_MAX / 1000)
        return 0;
    if (text_ends_with_nocase(value, "ms"))
        return amount;
    return text_ends_with_nocase(value, "s") ? amount * 1000 : 0;
}
