/* The configuration file: one table of fields drives both reading and saving. */
#include "client/settings.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"
#include "format/xml.h"

#include <SDL_keyboard.h>

enum { SETTINGS_VERSION = 1 };

typedef enum FieldKind {
    FIELD_INT,
    FIELD_BOOL,
    FIELD_CHOICE,
    FIELD_KEY,
    FIELD_TEXT,        /* a blank one clears the setting */
    FIELD_STICKY_TEXT, /* a blank one leaves it, so that copying a template never turns off a check */
    FIELD_PLACE,       /* a URL, or a path from the file's folder */
} FieldKind;

typedef struct Field {
    const char *element, *attribute;
    FieldKind kind;
    size_t offset, size; /* in Settings */
    int low, high;
    const char *const *words;
} Field;

#define AT(member) .offset = offsetof(Settings, member), .size = sizeof((Settings *)0)->member

static const char *const modes[] = {"host", "web", "offline", "simulate", NULL};
static const char *const renderers[] = {"auto", "gpu", "cpu", NULL};

static const Field fields[] = {
    {"Game", "Title", FIELD_STICKY_TEXT, AT(title)},
    {"Game", "Font", FIELD_PLACE, AT(font)},
    {"Game", "Backdrop", FIELD_PLACE, AT(backdrop)},
    {"Game", "ChooseServer", FIELD_BOOL, AT(choose_server)},
    {"Resources", "Url", FIELD_PLACE, AT(destination.source)},
    {"Resources", "Fallback", FIELD_PLACE, AT(fallback)},
    {"Resources", "Mode", FIELD_CHOICE, AT(mode), .words = modes},
    {"Resources", "TrustedKey", FIELD_STICKY_TEXT, AT(trusted_key)},
    {"Resources", "CacheDir", FIELD_PLACE, AT(cache_folder)},
    {"Resources", "DiskBudget", FIELD_INT, AT(disk_budget_mib), 1, BUDGET_LIMIT_MIB},
    {"World", "Address", FIELD_TEXT, AT(destination.world)},
    {"World", "Name", FIELD_TEXT, AT(destination.name)},
    {"World", "Pin", FIELD_STICKY_TEXT, AT(world_pin)},
    {"Display", "Width", FIELD_INT, AT(width), WINDOW_SIDE_LOWEST, WINDOW_SIDE_HIGHEST},
    {"Display", "Height", FIELD_INT, AT(height), WINDOW_SIDE_LOWEST, WINDOW_SIDE_HIGHEST},
    {"Display", "Fullscreen", FIELD_BOOL, AT(preferences.fullscreen)},
    {"Display", "Fps", FIELD_INT, AT(fps), 0, FPS_HIGHEST},
    {"Display", "Renderer", FIELD_CHOICE, AT(renderer), .words = renderers},
    {"Display", "Threads", FIELD_INT, AT(threads), 0, THREADS_HIGHEST},
    {"Display", "TextureBudget", FIELD_INT, AT(texture_budget_mib), 1, BUDGET_LIMIT_MIB},
    {"Display", "Zoom", FIELD_INT, AT(preferences.zoom), ZOOM_LOWEST, ZOOM_HIGHEST},
    {"Interface", "Language", FIELD_TEXT, AT(preferences.language)},
    {"Interface", "Scale", FIELD_INT, AT(preferences.interface_scale), INTERFACE_SCALE_LOWEST,
     INTERFACE_SCALE_HIGHEST},
    {"Sound", "Master", FIELD_INT, AT(preferences.master_volume), 0, 100},
    {"Sound", "Music", FIELD_INT, AT(preferences.music_volume), 0, 100},
    {"Sound", "Effects", FIELD_INT, AT(preferences.effects_volume), 0, 100},
    {"LastJoined", "Url", FIELD_TEXT, AT(preferences.last_joined.source)},
    {"LastJoined", "World", FIELD_TEXT, AT(preferences.last_joined.world)},
    {"LastJoined", "Name", FIELD_TEXT, AT(preferences.last_joined.name)},
};

enum { FIELD_COUNT = COUNT_OF(fields) + ACTION_COUNT };

/* The table's fields, then one for each action. */
static Field field_at(size_t index)
{
    if (index < COUNT_OF(fields))
        return fields[index];
    size_t action = index - COUNT_OF(fields);
    return (Field){"Keys", action_name((Action)action), FIELD_KEY,
                   .offset = offsetof(Settings, preferences.keys) + action * sizeof(int),
                   .size = sizeof(int)};
}

static bool read_key(const XmlNode *node, const Field *field, const char *name, int *key, Error *error)
{
    *key = (int)SDL_GetScancodeFromName(name);
    if (*name && *key == SDL_SCANCODE_UNKNOWN)
        return xml_fail(node, error, "%s names no key: \"%s\"", field->attribute, name);
    return true;
}

static bool read_text(const XmlNode *node, const Field *field, const char *text, const char *folder,
                      char *target, Error *error)
{
    if (!*text && field->kind == FIELD_STICKY_TEXT)
        return true;
    bool relative = field->kind == FIELD_PLACE && *text && *text != '/' && !strstr(text, "://");
    char *whole = relative ? path_join(folder, text) : text_copy(text);
    bool fits = text_set(target, field->size, whole);
    free(whole);
    return fits || xml_fail(node, error, "%s is longer than %zu bytes", field->attribute, field->size - 1);
}

static bool read_field(const XmlNode *node, const Field *field, const char *folder, Settings *settings,
                       Error *error)
{
    void *target = (char *)settings + field->offset;
    const char *written = xml_attribute(node, field->attribute);
    if (!written)
        return true;
    if (field->kind == FIELD_INT)
        return xml_get_int(node, field->attribute, field->low, field->high, target, error);
    if (field->kind == FIELD_BOOL)
        return xml_get_bool(node, field->attribute, target, error);
    if (field->kind == FIELD_CHOICE)
        return xml_get_choice(node, field->attribute, field->words, target, error);

    char *copy = text_copy(written);
    const char *text = text_trim(copy);
    bool ok = field->kind == FIELD_KEY ? read_key(node, field, text, target, error)
                                       : read_text(node, field, text, folder, target, error);
    free(copy);
    return ok;
}

static bool read_key_file(const XmlNode *node, const char *folder, Settings *settings, Error *error)
{
    char name[SETTINGS_PATH_SIZE] = "";
    if (!xml_get_text(node, "TrustedKeyFile", name, sizeof name, error))
        return false;
    if (!*name)
        return true;
    char *path = *name == '/' ? text_copy(name) : path_join(folder, name);
    Error cause;
    bool ok = settings_trust(settings, path, &cause) || xml_fail(node, error, "%s", cause.text);
    free(path);
    return ok;
}

static bool read_element(const XmlNode *node, const char *folder, Settings *settings, Error *error)
{
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        Field field = field_at(i);
        if (xml_is(node, field.element) && !read_field(node, &field, folder, settings, error))
            return false;
    }
    return !xml_is(node, "Resources") || read_key_file(node, folder, settings, error);
}

/* An empty file, as `touch` leaves it, says nothing. */
static XmlNode *parse_document(Span xml, Error *error)
{
    XmlNode *root = xml_parse(xml.size ? xml : span_of_text("<Client Version=\"1\"/>"), error);
    const XmlNode *client = root ? xml_require(root, "Client", error) : NULL;
    if (client && xml_check_version(client, SETTINGS_VERSION, error))
        return root;
    if (root)
        xml_free(root);
    return NULL;
}

bool settings_apply(Settings *settings, Span xml, const char *folder, Error *error)
{
    XmlNode *root = parse_document(xml, error);
    if (!root)
        return false;
    Settings changed = *settings;
    bool ok = true;
    for (const XmlNode *node = xml_find(root, "Client")->children; ok && node; node = node->next)
        ok = read_element(node, folder, &changed, error);
    xml_free(root);
    if (ok)
        *settings = changed;
    return ok;
}

bool settings_trust(Settings *settings, const char *path, Error *error)
{
    Buffer bytes = {0};
    bool ok = fs_read(path, sizeof settings->trusted_key - 1, &bytes, error);
    if (ok) {
        const char *key = text_trim(buffer_text(&bytes));
        if (*key)
            text_set(settings->trusted_key, sizeof settings->trusted_key, key);
        else
            ok = error_set(error, "%s: holds no key", path);
    }
    buffer_free(&bytes);
    return ok;
}

/* What a save has to write: a preference whose value is not the saved one. */
typedef struct Change {
    Field field;
    char *value;
    bool written;
} Change;

typedef ARRAY(Change) Changes;

static char *field_value(const Field *field, const void *value)
{
    if (field->kind == FIELD_INT)
        return text_format("%d", *(const int *)value);
    if (field->kind == FIELD_BOOL)
        return text_copy(*(const bool *)value ? "true" : "false");
    if (field->kind == FIELD_KEY)
        return text_copy(SDL_GetScancodeName((SDL_Scancode) * (const int *)value));
    return text_copy(value);
}

static Changes find_changes(const Settings *settings)
{
    Changes changes = {0};
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        Field field = field_at(i);
        size_t inside = field.offset - offsetof(Settings, preferences);
        if (field.offset < offsetof(Settings, preferences) || inside >= sizeof(Preferences))
            continue;
        char *value = field_value(&field, (const char *)&settings->preferences + inside);
        char *saved = field_value(&field, (const char *)&settings->saved + inside);
        if (text_equal(value, saved))
            free(value);
        else
            array_push(&changes, (Change){field, value, false});
        free(saved);
    }
    return changes;
}

static bool is_changed(const Changes *changes, const char *element, const char *attribute)
{
    ARRAY_EACH (const Change, change, changes)
        if (text_equal_nocase(change->field.element, element) &&
            text_equal_nocase(change->field.attribute, attribute))
            return true;
    return false;
}

static void write_changes(Changes *changes, const char *element, Buffer *out)
{
    ARRAY_EACH (Change, change, changes) {
        if (!change->written && text_equal_nocase(change->field.element, element)) {
            xml_put_attribute(out, change->field.attribute, change->value);
            change->written = true;
        }
    }
}

/* Writes the Client element with its children, and the changes in place of what they replace. */
static void write_document(const XmlNode *client, Changes *changes, Buffer *out)
{
    buffer_printf(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Client Version=\"%d\">\n",
                  SETTINGS_VERSION);
    for (const XmlNode *node = client->children; node; node = node->next) {
        buffer_printf(out, "  <%s", node->name);
        for (const char **pair = node->attributes; *pair; pair += 2)
            if (!is_changed(changes, node->name, pair[0]))
                xml_put_attribute(out, pair[0], pair[1]);
        write_changes(changes, node->name, out);
        buffer_printf(out, "/>\n");
    }
    ARRAY_EACH (Change, change, changes) {
        if (change->written)
            continue;
        buffer_printf(out, "  <%s", change->field.element);
        write_changes(changes, change->field.element, out);
        buffer_printf(out, "/>\n");
    }
    buffer_printf(out, "</Client>\n");
}

/* Rewriting drops comments and layout, so a file that is not exactly as we would write it is copied first. */
static bool keep_handiwork(const char *path, const XmlNode *client, Span original, Error *error)
{
    Buffer plain = {0};
    write_document(client, &(Changes){0}, &plain);
    char *backup = text_format("%s.bak", path);
    bool ok = original.size == 0 || span_equal(original, buffer_span(&plain)) ||
              fs_write(backup, original, FS_DURABLE, error);
    free(backup);
    buffer_free(&plain);
    return ok;
}

static bool rewrite(const char *path, Changes *changes, Error *error)
{
    Buffer original = {0};
    Buffer out = {0};
    bool ok = fs_info(path).kind == FS_NONE || fs_read(path, SETTINGS_FILE_LIMIT, &original, error);
    XmlNode *root = ok ? parse_document(buffer_span(&original), error) : NULL;
    if (root) {
        const XmlNode *client = xml_find(root, "Client");
        write_document(client, changes, &out);
        ok = keep_handiwork(path, client, buffer_span(&original), error) &&
             fs_write(path, buffer_span(&out), 0, error);
        xml_free(root);
    } else if (ok) {
        ok = error_prefix(error, "%s", path);
    }
    buffer_free(&original);
    buffer_free(&out);
    return ok;
}

bool settings_save(Settings *settings, Error *error)
{
    Changes changes = find_changes(settings);
    bool ok = true;
    if (changes.count) {
        /* Through a link, as dotfile managers make them, rather than over it. */
        char *target = fs_resolve(settings->user_file);
        ok = rewrite(target ? target : settings->user_file, &changes, error);
        free(target);
    }
    if (ok)
        settings->saved = settings->preferences;
    ARRAY_EACH (Change, change, &changes)
        free(change->value);
    array_free(&changes);
    return ok;
}
