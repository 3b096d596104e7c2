#include "base/random.h"
#include "base/text.h"
#include "support/check.h"
#include "ui/editor.h"

#include <SDL.h>

/* The dummy driver keeps a clipboard of its own. */
static int open_editor(void **state)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    *state = NEW(Editor);
    return SDL_InitSubSystem(SDL_INIT_VIDEO);
}

static int close_editor(void **state)
{
    editor_free(*state);
    free(*state);
    SDL_Quit();
    return 0;
}

static bool press(Editor *editor, SDL_Keycode key, Uint16 modifiers)
{
    return editor_handle(editor,
                         &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

static void type(Editor *editor, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_set(event.text.text, sizeof event.text.text, text);
    assert_true(editor_handle(editor, &event));
}

static void compose(Editor *editor, const char *text, int cursor)
{
    SDL_Event event = {.edit = {SDL_TEXTEDITING, .start = cursor}};
    text_set(event.edit.text, sizeof event.edit.text, text);
    assert_true(editor_handle(editor, &event));
}

TEST(cursor_keys_move_by_whole_characters)
{
    Editor *editor = *state;
    type(editor, "a双😀b");
    press(editor, SDLK_LEFT, 0);
    press(editor, SDLK_BACKSPACE, 0);
    assert_string_equal(editor->text, "a双b");
    press(editor, SDLK_LEFT, 0);
    type(editor, "é");
    press(editor, SDLK_DELETE, 0);
    assert_string_equal(editor->text, "aéb");
    press(editor, SDLK_HOME, 0);
    press(editor, SDLK_BACKSPACE, 0);
    type(editor, "<");
    press(editor, SDLK_END, 0);
    press(editor, SDLK_DELETE, 0);
    type(editor, ">");
    assert_string_equal(editor->text, "<aéb>");
}

TEST(control_steps_through_the_parts_of_a_url)
{
    Editor *editor = *state;
    editor_set(editor, "http://example.com/game/");
    press(editor, SDLK_BACKSPACE, KMOD_LCTRL);
    assert_string_equal(editor->text, "http://example.com/");
    press(editor, SDLK_LEFT, KMOD_LCTRL);
    press(editor, SDLK_RIGHT, KMOD_LCTRL | KMOD_LSHIFT);
    type(editor, "org");
    assert_string_equal(editor->text, "http://example.org/");
}

TEST(cut_copy_and_paste_go_through_the_clipboard)
{
    Editor *editor = *state;
    editor_set(editor, "one 双刀");
    press(editor, SDLK_LEFT, KMOD_LSHIFT | KMOD_LCTRL);
    press(editor, SDLK_x, KMOD_LCTRL);
    press(editor, SDLK_HOME, 0);
    press(editor, SDLK_v, KMOD_LCTRL);
    assert_string_equal(editor->text, "双刀one ");
    press(editor, SDLK_a, KMOD_LCTRL);
    press(editor, SDLK_c, KMOD_LCTRL);
    press(editor, SDLK_RIGHT, 0);
    press(editor, SDLK_INSERT, KMOD_LSHIFT);
    assert_string_equal(editor->text, "双刀one 双刀one ");
    press(editor, SDLK_LEFT, KMOD_LSHIFT | KMOD_LCTRL);
    press(editor, SDLK_DELETE, KMOD_LSHIFT);
    press(editor, SDLK_a, KMOD_LCTRL);
    press(editor, SDLK_v, KMOD_LCTRL);
    assert_string_equal(editor->text, "双刀one ");
}

TEST(a_paste_becomes_one_printable_line)
{
    Editor *editor = *state;
    SDL_SetClipboardText("two\r\nlines\twith \x1b\xff"
                         "junk\r\n");
    press(editor, SDLK_v, KMOD_LCTRL);
    assert_string_equal(editor->text, "two lines with junk");
}

TEST(the_limit_never_splits_a_character)
{
    Editor *editor = *state;
    editor->limit = 8;
    type(editor, "双刀勇士");
    assert_string_equal(editor->text, "双刀");
    type(editor, "abc");
    assert_string_equal(editor->text, "双刀ab");
}

TEST(undo_takes_back_a_run_of_typing_or_one_other_change)
{
    Editor *editor = *state;
    editor_set(editor, "http://long.example/");
    press(editor, SDLK_a, KMOD_LCTRL);
    type(editor, "o");
    type(editor, "h");
    press(editor, SDLK_z, KMOD_LCTRL);
    assert_string_equal(editor->text, "http://long.example/");
    press(editor, SDLK_z, KMOD_LCTRL);
    assert_string_equal(editor->text, "oh");
    press(editor, SDLK_BACKSPACE, KMOD_LCTRL);
    press(editor, SDLK_z, KMOD_LCTRL);
    assert_string_equal(editor->text, "oh");
}

TEST(a_composition_is_not_text_until_it_is_committed)
{
    Editor *editor = *state;
    editor_set(editor, "[]");
    press(editor, SDLK_LEFT, 0);
    compose(editor, "你hao", 2);
    assert_string_equal(editor->text, "[]");
    assert_string_equal(editor->composition, "你hao");
    assert_int_equal(editor->composition_cursor, strlen("你h"));

    assert_true(press(editor, SDLK_RETURN, 0));
    assert_true(press(editor, SDLK_BACKSPACE, 0));
    type(editor, "你好");
    assert_string_equal(editor->text, "[你好]");
    assert_string_equal(editor->composition, "");
    assert_false(press(editor, SDLK_RETURN, 0));
}

TEST(a_cancelled_composition_leaves_the_text)
{
    Editor *editor = *state;
    editor_set(editor, "kept");
    compose(editor, "ni", 99);
    assert_int_equal(editor->composition_cursor, 2);
    compose(editor, "", 0);
    assert_string_equal(editor->text, "kept");
    assert_false(press(editor, SDLK_ESCAPE, 0));
}

TEST(history_goes_back_and_returns_to_the_draft)
{
    Editor *editor = *state;
    static const char *const lines[] = {"first", "second", "second", ""};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        editor_set(editor, lines[i]);
        editor_commit(editor);
    }
    type(editor, "draft");
    press(editor, SDLK_UP, 0);
    assert_string_equal(editor->text, "second");
    press(editor, SDLK_UP, 0);
    assert_false(press(editor, SDLK_UP, 0));
    assert_string_equal(editor->text, "first");
    press(editor, SDLK_DOWN, 0);
    press(editor, SDLK_DOWN, 0);
    assert_string_equal(editor->text, "draft");
}

TEST(history_keeps_the_newest_lines)
{
    Editor *editor = *state;
    for (int i = 0; i < EDITOR_HISTORY + 10; i++) {
        char *line = text_format("%d", i);
        editor_set(editor, line);
        editor_commit(editor);
        free(line);
    }
    while (press(editor, SDLK_UP, 0))
        continue;
    assert_string_equal(editor->text, "10");
}

TEST(any_keys_leave_printable_text_and_offsets_between_characters)
{
    static const SDL_Keycode keys[] = {SDLK_LEFT,      SDLK_RIGHT,  SDLK_HOME, SDLK_END,
                                       SDLK_BACKSPACE, SDLK_DELETE, SDLK_UP,   SDLK_DOWN,
                                       SDLK_a,         SDLK_x,      SDLK_v,    SDLK_z};
    static const char *const texts[] = {"a", " ", "双刀", "😀/", "é.", "\xe5\x8f", ""};
    static const Uint16 modifiers[] = {0, KMOD_LSHIFT, KMOD_LCTRL, KMOD_LSHIFT | KMOD_LCTRL};
    Editor *editor = *state;
    Random random = {1};
    editor->limit = 40;
    for (int i = 0; i < 50000; i++) {
        int choice = random_below(&random, 40);
        const char *text = texts[random_below(&random, COUNT_OF(texts))];
        if (choice == 0)
            editor_commit(editor);
        else if (choice == 1)
            compose(editor, text, random_below(&random, 4));
        else if (choice == 2)
            editor_select_word(editor);
        else if (choice < 18)
            type(editor, text);
        else
            press(editor, keys[random_below(&random, COUNT_OF(keys))], modifiers[random_below(&random, 4)]);
        size_t size = strlen(editor->text);
        assert_true(size <= editor->limit && editor->cursor <= size && editor->anchor <= size);
        assert_true(text_is_printable(span_of_text(editor->text + editor->cursor)));
        assert_true(text_is_printable(span_of_text(editor->text + editor->anchor)));
        assert_true(text_is_printable(span_of_text(editor->text)));
    }
}

#define editor_test(name) cmocka_unit_test_setup_teardown(name, open_editor, close_editor)

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(cursor_keys_move_by_whole_characters),
        editor_test(control_steps_through_the_parts_of_a_url),
        editor_test(cut_copy_and_paste_go_through_the_clipboard),
        editor_test(a_paste_becomes_one_printable_line),
        editor_test(the_limit_never_splits_a_character),
        editor_test(undo_takes_back_a_run_of_typing_or_one_other_change),
        editor_test(a_composition_is_not_text_until_it_is_committed),
        editor_test(a_cancelled_composition_leaves_the_text),
        editor_test(history_goes_back_and_returns_to_the_draft),
        editor_test(history_keeps_the_newest_lines),
        editor_test(any_keys_leave_printable_text_and_offsets_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
