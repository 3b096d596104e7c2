#include "ui/editor.h"

#include "base/text.h"

#include <SDL_clipboard.h>
#include <SDL_version.h>

void editor_free(Editor *editor)
{
    for (int i = 0; i < EDITOR_HISTORY; i++)
        free(editor->history[i]);
    free(editor->draft);
    free(editor->undone);
    *editor = (Editor){0};
}

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static size_t skip_character(const char *text, size_t offset)
{
    if (text[offset])
        offset++;
    while (is_continuation(text[offset]))
        offset++;
    return offset;
}

static size_t previous(const Editor *editor, size_t offset)
{
    if (offset)
        offset--;
    while (offset && is_continuation(editor->text[offset]))
        offset--;
    return offset;
}

/* Punctuation ends a word too, so that the parts of a URL can be stepped through. */
static bool is_word(char byte)
{
    return !strchr(" /:.,;?!=&", byte);
}

static size_t word_start(const Editor *editor, size_t offset)
{
    while (offset && !is_word(editor->text[offset - 1]))
        offset--;
    while (offset && is_word(editor->text[offset - 1]))
        offset--;
    return offset;
}

static size_t word_end(const Editor *editor, size_t offset)
{
    while (editor->text[offset] && !is_word(editor->text[offset]))
        offset++;
    while (is_word(editor->text[offset]))
        offset++;
    return offset;
}

void editor_move(Editor *editor, size_t offset, bool select)
{
    editor->cursor = offset;
    editor->typing = false;
    if (!select)
        editor->anchor = offset;
}

void editor_select_word(Editor *editor)
{
    editor->cursor = word_end(editor, editor->cursor);
    editor->anchor = word_start(editor, editor->cursor);
}

static void delete_selection(Editor *editor)
{
    size_t start = MIN_OF(editor->cursor, editor->anchor);
    size_t end = MAX_OF(editor->cursor, editor->anchor);
    memmove(editor->text + start, editor->text + end, strlen(editor->text + end) + 1);
    editor_move(editor, start, false);
}

/* Replaces the selection with as much as fits. Line breaks become spaces, and what is not printable is
 * dropped. */
static void editor_insert(Editor *editor, const char *text)
{
    delete_selection(editor);
    size_t limit = editor->limit ? MIN_OF(editor->limit, EDITOR_SIZE - 1) : EDITOR_SIZE - 1;
    size_t size = strlen(editor->text);
    Span rest = span_of_text(text);
    while (rest.size && strchr("\r\n", rest.data[rest.size - 1]))
        rest.size--;
    while (rest.size) {
        Span character = rest;
        uint32_t value = text_next_character(&rest);
        character.size -= rest.size;
        if (value == '\n' || value == '\t')
            character = span_of_text(" ");
        if (!text_is_printable(character))
            continue;
        if (size + character.size > limit)
            break;
        char *at = editor->text + editor->cursor;
        memmove(at + character.size, at, size - editor->cursor + 1);
        memcpy(at, character.data, character.size);
        size += character.size;
        editor_move(editor, editor->cursor + character.size, false);
    }
}

void editor_set(Editor *editor, const char *text)
{
    editor->text[0] = editor->composition[0] = '\0';
    free(editor->undone);
    editor->undone = NULL;
    editor_move(editor, 0, false);
    editor_insert(editor, text);
}

void editor_commit(Editor *editor)
{
    char **history = editor->history;
    if (*editor->text && !(history[0] && text_equal(history[0], editor->text))) {
        free(history[EDITOR_HISTORY - 1]);
        memmove(history + 1, history, (EDITOR_HISTORY - 1) * sizeof *history);
        history[0] = text_copy(editor->text);
    }
    editor->recalled = 0;
    editor_set(editor, "");
}

static bool recall(Editor *editor, int step)
{
    int wanted = editor->recalled + step;
    if (wanted < 0 || wanted > EDITOR_HISTORY || (wanted && !editor->history[wanted - 1]))
        return false;
    if (editor->recalled == 0) {
        free(editor->draft);
        editor->draft = text_copy(editor->text);
    }
    editor->recalled = wanted;
    editor_set(editor, wanted ? editor->history[wanted - 1] : editor->draft);
    return true;
}

static void copy(const Editor *editor)
{
    size_t start = MIN_OF(editor->cursor, editor->anchor);
    size_t end = MAX_OF(editor->cursor, editor->anchor);
    if (start == end)
        return;
    char *selected = text_from_span((Span){(const uint8_t *)editor->text + start, end - start});
    SDL_SetClipboardText(selected);
    free(selected);
}

/* Replaces the selection, in a way that can be undone. */
static void change(Editor *editor, const char *text, bool typed)
{
    if (!*text && editor->cursor == editor->anchor)
        return;
    if (!typed || !editor->typing || editor->cursor != editor->anchor) {
        free(editor->undone);
        editor->undone = text_copy(editor->text);
    }
    editor_insert(editor, text);
    editor->typing = typed;
}

/* Undoing twice redoes. */
static void undo(Editor *editor)
{
    if (!editor->undone)
        return;
    char *earlier = text_copy(editor->undone);
    char *later = text_copy(editor->text);
    editor_set(editor, earlier);
    editor->undone = later;
    free(earlier);
}

static void paste(Editor *editor)
{
    char *text = SDL_GetClipboardText();
    if (text && *text)
        change(editor, text, false);
    SDL_free(text);
}

static bool handle_shortcut(Editor *editor, SDL_Keycode key)
{
    switch (key) {
    case SDLK_a:
        editor->anchor = 0;
        editor->cursor = strlen(editor->text);
        return true;
    case SDLK_c:
    case SDLK_INSERT:
        copy(editor);
        return true;
    case SDLK_x:
        copy(editor);
        change(editor, "", false);
        return true;
    case SDLK_z:
        undo(editor);
        return true;
    case SDLK_v:
        paste(editor);
        return true;
    default:
        return false;
    }
}

static bool handle_key(Editor *editor, SDL_Keysym key)
{
    bool control = key.mod & (KMOD_CTRL | KMOD_GUI);
    bool shift = key.mod & KMOD_SHIFT;
    bool selected = editor->cursor != editor->anchor;
    size_t back = control ? word_start(editor, editor->cursor) : previous(editor, editor->cursor);
    size_t ahead = control ? word_end(editor, editor->cursor) : skip_character(editor->text, editor->cursor);
    switch (key.sym) {
    case SDLK_LEFT:
        editor_move(editor, selected && !shift ? MIN_OF(editor->cursor, editor->anchor) : back, shift);
        return true;
    case SDLK_RIGHT:
        editor_move(editor, selected && !shift ? MAX_OF(editor->cursor, editor->anchor) : ahead, shift);
        return true;
    case SDLK_HOME:
    case SDLK_END:
        editor_move(editor, key.sym == SDLK_HOME ? 0 : strlen(editor->text), shift);
        return true;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        if (selected && shift && key.sym == SDLK_DELETE)
            copy(editor);
        if (!selected)
            editor_move(editor, key.sym == SDLK_BACKSPACE ? back : ahead, true);
        change(editor, "", false);
        return true;
    case SDLK_UP:
    case SDLK_DOWN:
        return recall(editor, key.sym == SDLK_UP ? 1 : -1);
    default:
        if (shift && key.sym == SDLK_INSERT)
            return handle_shortcut(editor, SDLK_v);
        return control && handle_shortcut(editor, key.sym);
    }
}

/* SDL counts the composition's cursor in characters. */
static void compose(Editor *editor, const char *text, int cursor)
{
    text_set(editor->composition, sizeof editor->composition, text);
    text_make_printable(editor->composition);
    editor->composition_cursor = 0;
    for (int i = 0; i < cursor && editor->composition[editor->composition_cursor]; i++)
        editor->composition_cursor = skip_character(editor->composition, editor->composition_cursor);
    if (*text)
        change(editor, "", true);
}

bool editor_handle(Editor *editor, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_TEXTINPUT:
        compose(editor, "", 0);
        change(editor, event->text.text, true);
        return true;
    case SDL_TEXTEDITING:
        compose(editor, event->edit.text, event->edit.start);
        return true;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        compose(editor, event->editExt.text, event->editExt.start);
        return true;
#endif
    case SDL_KEYDOWN:
        /* While an input method composes, every key is its own: Enter picks a candidate and sends nothing. */
        return *editor->composition || handle_key(editor, event->key.keysym);
    default:
        return false;
    }
}
