/* Spells on screen, and what comes out of the sound device. */
#include "base/text.h"
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "support/check.h"
#include "support/hosts.h"
#include "support/scratch.h"
#include "support/sound.h"
#include "support/xvfb.h"

enum { SPELL_LOOK = 50, AIM = 200, LEVEL = 16000 };

static void write_spell(MagicPlace place)
{
    swatch_write(1, (Swatch){.look = 11});
    Swatch spell = {.look = SPELL_LOOK, .kind = KIND_MAGIC, .place = place, .interval_ms = 15000};
    swatch_write_frames(4, spell);
    SpriteInfo info = swatch_info(spell);
    info.speed = 30;
    swatch_write_info(4, &info);
    scratch_write_text("tree/Game.xml",
                       "<Game><Hotbar><Spell Magic=\"4\" Range=\"400\" Radius=\"50\"/></Hotbar></Game>");
}

static Rect find_spell(Player *player)
{
    return screen_find(player_look(player), swatch_color(SPELL_LOOK, (FrameId){0}), SWATCH_LOOK_MASK);
}

/* Returns how far right of the player it first shows. */
static int cast(Player *player)
{
    player_do(player, "wait ready\ncast 1 %d 0", AIM);
    Rect box;
    wait_until(!rect_is_empty(box = find_spell(player)));
    return box.x + box.width / 2;
}

TEST(a_spell_shows_at_its_target)
{
    write_spell(MAGIC_AT_TARGET);
    WebHost host = web_host_throng(swatch_tree(), NULL);
    Player *player = player_start_bare(host.url);
    assert_int_equal(cast(player), AIM);
    player_quit(player);
    web_host_stop(&host);
}

TEST(a_spell_shows_at_its_caster)
{
    write_spell(MAGIC_AT_CASTER);
    Player *player = player_start_bare(swatch_tree());
    assert_int_equal(cast(player), 0);
    player_quit(player);
}

TEST(a_spell_flies_and_ends)
{
    write_spell(MAGIC_FLYING);
    Player *player = player_start_bare(swatch_tree());
    int first = cast(player), last = first;
    for (Rect box = find_spell(player); !rect_is_empty(box); box = find_spell(player)) {
        assert_in_range(box.x + box.width / 2, last, AIM);
        last = box.x + box.width / 2;
    }
    assert_true(last > first);
    player_quit(player);
}

TEST(a_spell_with_no_art_has_a_placeholder)
{
    write_spell(MAGIC_AT_TARGET);
    scratch_write_text("tree/Magic/4/Body.zip", "not yet");
    Player *player = player_start_bare(swatch_tree());
    Color ground = player_pixel(player, AIM, -20);
    player_do(player, "wait ready\ncast 1 %d 0", AIM);
    wait_until(player_pixel(player, AIM, -20) != ground || player_pixel(player, AIM, 0) != ground);
    player_quit(player);
}

static void write_sound(const char *name, int16_t level)
{
    Buffer wav = sound_of_level(level);
    scratch_write(name, buffer_span(&wav));
    buffer_free(&wav);
}

static bool is_heard_attacking(Player *player)
{
    player_do(player, "attack\nwait still");
    return sound_peak(1).left > 0;
}

TEST(a_scene_has_music_and_a_blow_its_sound)
{
    swatch_write(0, (Swatch){.look = 10});
    SpriteInfo info = swatch_info((Swatch){.look = 10});
    text_set(info.states[STATE_ATTACK].sound, sizeof info.states->sound, "Sound/hit.wav");
    swatch_write_info(0, &info);
    write_sound("tree/Sound/hit.wav", LEVEL);
    write_sound("tree/Music/tune.wav", -LEVEL / 4);
    scratch_write_text("tree/Scene/Hall.xml", "<gameObjects><scenes name=\"Hall\"/></gameObjects>");
    scratch_write_text("tree/Index.xml", "<Index><Scene Name=\"Hall\" Music=\"Music/tune.wav\"/></Index>");

    sound_record();
    Xvfb xvfb = xvfb_start(PLAYER_WIDTH, PLAYER_HEIGHT);
    WebHost host = web_host_throng(swatch_tree(), NULL);
    Player *player = player_start_in_window(ARGS(host.url));
    player_do(player, "wait ready");
    wait_until(sound_peak(-1).left > 0);
    assert_int_equal(sound_peak(1).left, 0);
    wait_until(is_heard_attacking(player));
    player_quit(player);
    web_host_stop(&host);
    xvfb_stop(&xvfb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_spell_shows_at_its_target),
        scratch_test(a_spell_shows_at_its_caster),
        scratch_test(a_spell_flies_and_ends),
        scratch_test(a_spell_with_no_art_has_a_placeholder),
        scratch_test(a_scene_has_music_and_a_blow_its_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
