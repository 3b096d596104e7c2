#include "base/fs.h"
#include "base/options.h"
#include "base/random.h"
#include "base/text.h"
#include "client/settings.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <SDL_scancode.h>
#include <unistd.h>

/* Returns the exit status, or -1 where the client would go on. */
static int try_load(Settings *settings, const char *const *arguments)
{
    int count = 0, status = 0;
    while (arguments[count])
        count++;
    return settings_load(settings, count, (char **)arguments, &status) ? -1 : status;
}

#define load(settings, ...) assert_int_equal(try_load(settings, ARGS(__VA_ARGS__)), -1)

static void write_user_file(const char *text)
{
    char *path = system_path(SYSTEM_CONFIG, "client.xml");
    assert_true(fs_write(path, span_of_text(text), 0, NULL));
    free(path);
}

static void save(Settings *settings)
{
    Error error;
    assert_ok(settings_save(settings, &error), error);
}

static const char *text_of(const char *name)
{
    return scratch_read_text(name);
}

static void assert_same_preferences(const Preferences *a, const Preferences *b)
{
    assert_true(a->master_volume == b->master_volume && a->music_volume == b->music_volume &&
                a->effects_volume == b->effects_volume);
    assert_true(a->fullscreen == b->fullscreen && a->zoom == b->zoom &&
                a->interface_scale == b->interface_scale);
    assert_memory_equal(a->keys, b->keys, sizeof a->keys);
    assert_string_equal(a->language, b->language);
    assert_string_equal(a->last_joined.name, b->last_joined.name);
}

TEST(the_shipped_file_states_the_defaults)
{
    Settings shipped, built_in;
    settings_init(&built_in);
    load(&shipped, "throng");
    assert_same_preferences(&shipped.preferences, &built_in.preferences);
    assert_true(shipped.disk_budget_mib == built_in.disk_budget_mib && shipped.fps == built_in.fps &&
                shipped.texture_budget_mib == built_in.texture_budget_mib);
    assert_true(shipped.starts_at_join_screen);
}

TEST(files_lie_in_the_xdg_folders)
{
    Settings settings;
    setenv("XDG_CONFIG_HOME", scratch_path("my config"), 1);
    unsetenv("XDG_CACHE_HOME");
    setenv("HOME", scratch_path("家"), 1);
    load(&settings, "throng");
    assert_string_equal(settings.user_file, scratch_path("my config/throng/client.xml"));
    assert_string_equal(settings.cache_folder, scratch_path("家/.cache/throng/resources"));
}

TEST(flags_beat_the_users_file_which_beats_the_shipped_one)
{
    Settings settings;
    write_user_file(
        "<Client><Display Fps='30' Width='900' Threads='3'/><Resources Url='http://user/'/></Client>");
    load(&settings, "throng", "--fps", "0", "--size", "800x600", "http://flag/");
    assert_true(settings.fps == 0 && settings.width == 800 && settings.threads == 3);
    assert_int_equal(settings.texture_budget_mib, 256);
    assert_string_equal(settings.destination.source, "http://flag/");
    assert_false(settings.starts_at_join_screen);
}

TEST(another_server_does_not_inherit_the_fallback_or_the_pin_but_keeps_the_key)
{
    Settings settings;
    write_user_file("<Client><Resources Url='http://a/' Fallback='http://b/' TrustedKey='key'/>"
                    "<Resources TrustedKey=''/><World Address='a:1' Pin='pin'/></Client>");
    load(&settings, "throng", "http://a/", "--world", "a:1");
    assert_true(*settings.fallback && *settings.world_pin);
    load(&settings, "throng", "http://c/", "--world", "c:1");
    assert_false(*settings.fallback || *settings.world_pin);
    assert_string_equal(settings.trusted_key, "key");
}

TEST(paths_start_at_the_file_that_names_them)
{
    Settings settings;
    scratch_write_text("studio/game.pub", "the key\n");
    const char *file = scratch_write_text(
        "studio/client.xml",
        "<Client><Game Font='a.ttf'/><Resources Url='tree' TrustedKeyFile='game.pub'/></Client>");
    load(&settings, "throng", "--config", file);
    assert_string_equal(settings.font, scratch_path("studio/a.ttf"));
    assert_string_equal(settings.destination.source, scratch_path("studio/tree"));
    assert_string_equal(settings.trusted_key, "the key");
}

static void assert_reads_as_clean(Span xml)
{
    Settings settings;
    Error error;
    settings_init(&settings);
    assert_ok(settings_apply(&settings, xml, ".", &error), error);
    assert_string_equal(settings.title, "双");
    assert_int_equal(settings.preferences.zoom, 150);
}

TEST(files_are_read_as_people_save_them)
{
    static const char *const files[] = {
        "\xEF\xBB\xBF<Client>\r\n<!-- mine -->\r\n<Game Title='双'/>\r\n<Display "
        "Zoom='150'/>\r\n</Client>\r\n",
        "<config><CLIENT><game TITLE=' 双 ' Colour='red'/><Extra/><display zoom=' 150.0 "
        "'/></CLIENT></config>",
        "<?xml version='1.0' encoding='GB2312'?><Client><Game Title='\xCB\xAB'/><Display "
        "Zoom='150,0'/></Client>",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_reads_as_clean(span_of_text(files[i]));
    static const uint16_t wide[] = u"\uFEFF<Client><Game Title='双'/><Display Zoom='150'/></Client>";
    assert_reads_as_clean((Span){(const uint8_t *)wide, sizeof wide - sizeof *wide});
}

TEST(a_wrong_file_names_line_and_cause_and_changes_nothing)
{
    static const char *const faults[][2] = {
        {"<Display Zoom='9000'/>", "Zoom"},
        {"<Resources Mode='fast'/>", "Mode"},
        {"<Keys Up='Jump'/>", "Up names no key: \"Jump\""},
        {"<Resources TrustedKeyFile='absent.pub'/>", "absent.pub"},
        {"<Game Title='a & b'/>", "line 2"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        Settings settings;
        Error error;
        settings_init(&settings);
        char *xml = text_format("<Client><Display Fps='30'/>\n%s</Client>", faults[i][0]);
        assert_false(settings_apply(&settings, span_of_text(xml), scratch_path("."), &error));
        assert_contains(error.text, "line 2");
        assert_contains(error.text, faults[i][1]);
        assert_int_equal(settings.fps, 60);
        free(xml);
    }
}

TEST(a_wrong_call_and_a_wrong_file_have_their_own_statuses)
{
    Settings settings;
    assert_int_equal(try_load(&settings, ARGS("throng", "--size", "800")), EXIT_WRONG_CALL);
    assert_int_equal(try_load(&settings, ARGS("throng", "--mode", "fast")), EXIT_WRONG_CALL);
    assert_int_equal(try_load(&settings, ARGS("throng", "--config", scratch_path("absent.xml"))),
                     EXIT_FAILED);
    assert_int_equal(try_load(&settings, ARGS("throng", "--trust", scratch_write_text("blank", "\n"))),
                     EXIT_FAILED);
}

TEST(only_what_the_player_changed_is_saved)
{
    Settings settings;
    const char *file = scratch_write_text("client.xml", "");
    load(&settings, "throng", "--config", file, "--language", "zh-CN", "--fps", "30", "http://flag/");
    save(&settings);
    assert_string_equal(text_of("client.xml"), "");
    settings.preferences.music_volume = 5;
    save(&settings);
    assert_string_equal(strstr(text_of("client.xml"), "<Client"),
                        "<Client Version=\"1\">\n  <Sound Music=\"5\"/>\n</Client>\n");
    assert_false(fs_is_file(scratch_path("client.xml.bak")));
}

TEST(saving_keeps_the_rest_of_the_file_and_a_copy_of_handiwork)
{
    const char *handiwork = "<Client><!-- mine --><sound music='1' Master='2'/><Mod Own='x'/></Client>";
    Settings settings;
    assert_int_equal(symlink(scratch_write_text("dotfiles/client.xml", handiwork), scratch_path("link.xml")),
                     0);
    load(&settings, "throng", "--config", scratch_path("link.xml"));
    for (settings.preferences.music_volume = 5; settings.preferences.music_volume < 7;
         settings.preferences.music_volume++)
        save(&settings);
    assert_contains(text_of("dotfiles/client.xml"), "<sound Master=\"2\" Music=\"6\"/>\n  <Mod Own=\"x\"/>");
    assert_string_equal(text_of("dotfiles/client.xml.bak"), handiwork);
    assert_true(fs_info(scratch_path("link.xml")).is_link);
}

TEST(two_clients_keep_each_others_changes)
{
    Settings first, second;
    load(&first, "throng");
    load(&second, "throng");
    first.preferences.zoom = 200;
    second.preferences.master_volume = 0;
    save(&first);
    save(&second);
    load(&first, "throng");
    assert_true(first.preferences.zoom == 200 && first.preferences.master_volume == 0);
}

TEST(a_file_broken_meanwhile_is_left_alone)
{
    Settings settings;
    Error error;
    load(&settings, "throng", "--config", scratch_write_text("client.xml", ""));
    scratch_write_text("client.xml", "<Client><half");
    settings.preferences.zoom = 200;
    assert_false(settings_save(&settings, &error));
    assert_contains(error.text, "client.xml: line 1");
    assert_string_equal(text_of("client.xml"), "<Client><half");
}

TEST(any_preferences_survive_a_restart)
{
    static const char *const names[] = {"", "双刀", "<a & \"b\" 'c'>", "x y"};
    Random random = {1};
    Settings settings, again;
    load(&settings, "throng");
    for (int round = 0; round < 100; round++) {
        Preferences *preferences = &settings.preferences;
        preferences->effects_volume = random_below(&random, 101);
        preferences->fullscreen = random_below(&random, 2);
        preferences->interface_scale = INTERFACE_SCALE_LOWEST + random_below(&random, 126);
        int key =
            round % 10 ? SDL_SCANCODE_A + random_below(&random, SDL_SCANCODE_KP_PERIOD - SDL_SCANCODE_A) : 0;
        preferences->keys[random_below(&random, ACTION_COUNT)] = key;
        text_set(preferences->last_joined.name, SETTINGS_WORD_SIZE, names[random_below(&random, 4)]);
        save(&settings);
        load(&again, "throng");
        assert_same_preferences(&again.preferences, preferences);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_shipped_file_states_the_defaults),
        scratch_test(files_lie_in_the_xdg_folders),
        scratch_test(flags_beat_the_users_file_which_beats_the_shipped_one),
        scratch_test(another_server_does_not_inherit_the_fallback_or_the_pin_but_keeps_the_key),
        scratch_test(paths_start_at_the_file_that_names_them),
        scratch_test(files_are_read_as_people_save_them),
        scratch_test(a_wrong_file_names_line_and_cause_and_changes_nothing),
        scratch_test(a_wrong_call_and_a_wrong_file_have_their_own_statuses),
        scratch_test(only_what_the_player_changed_is_saved),
        scratch_test(saving_keeps_the_rest_of_the_file_and_a_copy_of_handiwork),
        scratch_test(two_clients_keep_each_others_changes),
        scratch_test(a_file_broken_meanwhile_is_left_alone),
        scratch_test(any_preferences_survive_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
