#include "ui/language.h"

#include "base/fs.h"
#include "base/log.h"
#include "base/path.h"
#include "base/table.h"
#include "base/text.h"
#include "format/xml.h"

enum { LANGUAGE_VERSION = 1 };

typedef struct Entry {
    char *id, *text;
    UT_hash_handle hh;
} Entry;

struct Language {
    Entry *entries;
    char name[64];
};

Language *language_create(void)
{
    return NEW(Language);
}

static void free_entry(Entry *entry)
{
    free(entry->id);
    free(entry->text);
    free(entry);
}

void language_destroy(Language *language)
{
    if (!language)
        return;
    TABLE_FREE(Entry, language->entries, free_entry);
    free(language);
}

/* A translator may break and indent a long phrase; on screen each run of white space is one space. */
static char *join_lines(const char *written)
{
    char *text = text_copy(written);
    size_t size = 0;
    for (const char *at = written; *at; at++) {
        if (!strchr(" \t\r\n", *at))
            text[size++] = *at;
        else if (size && text[size - 1] != ' ')
            text[size++] = ' ';
    }
    text[size && text[size - 1] == ' ' ? size - 1 : size] = '\0';
    return text;
}

static void set_phrase(Language *language, const char *id, const char *written)
{
    char *text = join_lines(written);
    if (!*text) {
        free(text);
        return;
    }
    Entry *entry = NULL;
    HASH_FIND_STR(language->entries, id, entry);
    if (!entry) {
        entry = NEW(Entry);
        entry->id = text_copy(id);
        HASH_ADD_KEYPTR(hh, language->entries, entry->id, strlen(entry->id), entry);
    }
    free(entry->text);
    entry->text = text;
}

bool language_add(Language *language, Span xml, Error *error)
{
    XmlNode *root = xml_parse(xml, error);
    if (!root)
        return false;
    const XmlNode *top = xml_require(root, "Language", error);
    bool ok = top && xml_check_version(top, LANGUAGE_VERSION, error) &&
              xml_get_text(top, "Name", language->name, sizeof language->name, error);
    for (const XmlNode *node = ok ? top->children : NULL; ok && node; node = node->next) {
        if (!xml_is(node, "Text"))
            continue;
        const char *id = xml_attribute(node, "Id");
        if (id)
            set_phrase(language, id, node->text);
        else
            ok = xml_fail(node, error, "Text has no Id");
    }
    xml_free(root);
    return ok;
}

static bool add_file(Language *language, const char *folder, const char *tag)
{
    char *path = text_format("%s/%s.xml", folder, tag);
    Buffer bytes = {0};
    Error error;
    bool ok = fs_read(path, LANGUAGE_FILE_LIMIT, &bytes, &error) &&
              (language_add(language, buffer_span(&bytes), &error) || error_prefix(&error, "%s", path));
    if (!ok)
        log_warning("%s", error.text);
    buffer_free(&bytes);
    free(path);
    return ok;
}

Language *language_load(const char *folder, const char *tag)
{
    Language *language = language_create();
    add_file(language, folder, "en");
    if (!text_equal(tag, "en"))
        add_file(language, folder, tag);
    return language;
}

const char *language_text(const Language *language, const char *id)
{
    const Entry *entry = NULL;
    HASH_FIND_STR(language->entries, id, entry);
    return entry ? entry->text : id;
}

Phrase language_fill(const Language *language, const char *id, const char *const *arguments)
{
    int count = 0;
    while (arguments[count])
        count++;
    Buffer filled = {0};
    for (const char *at = language_text(language, id); *at; at++) {
        if (at[0] == '{' && at[1] >= '1' && at[1] < '1' + count && at[2] == '}') {
            buffer_printf(&filled, "%s", arguments[at[1] - '1']);
            at += 2;
        } else {
            buffer_append(&filled, at, 1);
        }
    }
    Phrase phrase;
    text_set(phrase.text, sizeof phrase.text, buffer_text(&filled));
    buffer_free(&filled);
    return phrase;
}

LanguageNames language_list(const char *folder)
{
    LanguageNames names = {0};
    FsNames files = {0};
    fs_list(folder, &files, NULL);
    for (size_t i = 0; i < files.count; i++) {
        if (files.items[i][0] == '.' || !text_ends_with_nocase(files.items[i], ".xml"))
            continue;
        char *tag = path_stem(files.items[i]);
        Language *language = language_create();
        LanguageName found;
        if (text_set(found.tag, sizeof found.tag, tag) && add_file(language, folder, tag)) {
            text_set(found.name, sizeof found.name, *language->name ? language->name : tag);
            array_push(&names, found);
        }
        language_destroy(language);
        free(tag);
    }
    fs_names_free(&files);
    return names;
}

/* "zh_CN.UTF-8" becomes "zh-CN", or without its region "zh". */
static ShortText plain_tag(const char *tag, bool with_region)
{
    ShortText plain;
    text_set(plain.text, sizeof plain.text, tag);
    plain.text[strcspn(plain.text, with_region ? ".@" : "-_.@")] = '\0';
    char *joint = strchr(plain.text, '_');
    if (joint)
        *joint = '-';
    return plain;
}

int language_match(const LanguageNames *names, const char *tag)
{
    int nearest = -1;
    for (int i = 0; i < (int)names->count; i++) {
        const char *own = names->items[i].tag;
        if (text_equal_nocase(plain_tag(own, true).text, plain_tag(tag, true).text))
            return i;
        if (nearest < 0 && text_equal_nocase(plain_tag(own, false).text, plain_tag(tag, false).text))
            nearest = i;
    }
    return nearest;
}
