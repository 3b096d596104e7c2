#include "base/random.h"
#include "base/text.h"
#include "format/rules.h"
#include "format/sprite_info.h"
#include "support/check.h"
#include "support/scratch.h"

static Rules parsed(const char *text)
{
    Rules rules;
    Error error;
    assert_ok(rules_parse(span_of_text(text), &rules, &error), error);
    return rules;
}

static void assert_same_rules(const Rules *a, const Rules *b)
{
    assert_memory_equal(&a->player, &b->player, sizeof a->player);
    assert_memory_equal(&a->monster, &b->monster, sizeof a->monster);
    assert_int_equal(a->players_fight, b->players_fight);
    assert_true(a->damage_spread == b->damage_spread);
    assert_true(a->view_range == b->view_range && a->chat_range == b->chat_range &&
                a->talk_range == b->talk_range);
    assert_int_equal(a->spell_count, b->spell_count);
    assert_memory_equal(a->hotbar, b->hotbar, (size_t)a->spell_count * sizeof(Spell));
    assert_int_equal(a->wearable.count, b->wearable.count);
    for (size_t i = 0; i < a->wearable.count; i++)
        assert_int_equal(a->wearable.items[i], b->wearable.items[i]);
}

TEST(what_is_left_out_keeps_its_default)
{
    Rules expected = rules_default(), empty = parsed("<Game/>");
    assert_same_rules(&empty, &expected);

    Rules rules = parsed("<Game><Monster Aggression='0' Health='7'/></Game>");
    expected.monster.aggression = 0;
    expected.monster.fighter.health = 7;
    assert_same_rules(&rules, &expected);
}

TEST(it_is_read_as_people_write_it)
{
    Rules rules = parsed("\xef\xbb\xbf<Export>\r\n<!-- ours --><game playersfight='False' Weather='rain'>\r\n"
                         "<player health=' 150.0 ' Regeneration='2,5' Wear=' '/><Loot/></game></Export>");
    assert_false(rules.players_fight);
    assert_int_equal(rules.player.health, 150);
    assert_true(rules.player.regeneration == 2.5F);
    assert_true(rules_allow_code(&rules, 12345));
}

TEST(a_hotbar_replaces_the_default_one)
{
    Rules rules = parsed("<Game><Hotbar><Spell Magic='3' Name='火球' Radius='50'/><Spell Magic='4' Heal='9'/>"
                         "</Hotbar></Game>");
    assert_int_equal(rules.spell_count, 2);
    assert_string_equal(rules.hotbar[0].name, "火球");
    assert_int_equal(rules.hotbar[0].damage, rules_default_spell(3).damage);
    assert_int_equal(rules.hotbar[1].heal, 9);
    assert_int_equal(rules.hotbar[1].damage, 0);
    assert_int_equal(parsed("<Game><Hotbar/></Game>").spell_count, 0);
}

TEST(wear_limits_the_codes)
{
    Rules rules = parsed("<Game><Player Wear='1,10-12'/></Game>"), copy = rules_copy(&rules);
    rules_free(&rules);
    assert_true(rules_allow_code(&copy, 1) && rules_allow_code(&copy, 12));
    assert_false(rules_allow_code(&copy, 0) || rules_allow_code(&copy, 13));
    rules_free(&copy);

    Rules any = rules_default();
    assert_false(rules_allow_code(&any, -1) || rules_allow_code(&any, SPRITE_CODE_LIMIT + 1));
}

TEST(a_fault_names_line_and_cause_and_leaves_the_defaults)
{
#define FOUR_SPELLS "<Spell Magic='1'/><Spell Magic='1'/><Spell Magic='1'/><Spell Magic='1'/>"
    static const char *const faults[][2] = {
        {"<Game>\n<Player Wear='1' Health='0'/></Game>", "Health"},
        {"<Game>\n<Player Wear='hats'/></Game>", "Wear"},
        {"<Game>\n<Monster Respawn='soon'/></Game>", "Respawn"},
        {"<Game><Hotbar>\n<Spell Damage='1'/></Hotbar></Game>", "needs Magic"},
        {"<Game>\n<Spell Magic='1'/></Game>", "inside Hotbar"},
        {"<Game><Hotbar>\n" FOUR_SPELLS FOUR_SPELLS FOUR_SPELLS "</Hotbar></Game>", "at most 10"},
        {"\n<Game Version='2'/>", "newer"},
    };
    Rules defaults = rules_default();
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        Rules rules;
        Error error;
        assert_false(rules_parse(span_of_text(faults[i][0]), &rules, &error));
        assert_contains(error.text, "line 2");
        assert_contains(error.text, faults[i][1]);
        assert_same_rules(&rules, &defaults);
    }
}

TEST(a_tree_needs_no_file_but_a_broken_one_is_named)
{
    Tree tree = tree_of_folder(scratch_path("."));
    Rules rules, defaults = rules_default();
    Error error;
    assert_ok(rules_load(&tree, &rules, &error), error);
    assert_same_rules(&rules, &defaults);

    scratch_write_text(RULES_FILE, "<Game>");
    assert_false(rules_load(&tree, &rules, &error));
    assert_contains(error.text, "Game.xml: line 1");
}

static float random_percent(Random *random)
{
    return (float)(random_below(random, 100001) / 1000.0);
}

static int random_range(Random *random)
{
    return 100 + random_below(random, RULES_RANGE_LIMIT - 100);
}

static FighterRules random_fighter(Random *random)
{
    FighterRules fighter = {.health = 1 + random_below(random, RULES_HEALTH_LIMIT)};
    fighter.damage = random_below(random, RULES_HEALTH_LIMIT);
    fighter.range = random_range(random);
    fighter.cooldown_ms = random_below(random, RULES_TIME_LIMIT);
    fighter.respawn_ms = RULES_SHORTEST_RESPAWN_MS + random_below(random, 100000);
    fighter.regeneration = random_percent(random);
    return fighter;
}

static Rules random_rules(Random *random)
{
    static const char *const names[] = {"", "火球", "<Salt & \"pepper\">"};
    Rules rules = {.player = random_fighter(random)};
    rules.monster.fighter = random_fighter(random);
    int *ranges[] = {&rules.monster.aggression, &rules.monster.wander, &rules.monster.leash,
                     &rules.view_range,         &rules.chat_range,     &rules.talk_range};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        *ranges[i] = random_range(random);
    rules.players_fight = random_below(random, 2);
    rules.damage_spread = random_percent(random);
    rules.spell_count = random_below(random, HOTBAR_SLOTS + 1);
    for (Spell *spell = rules.hotbar; spell < rules.hotbar + rules.spell_count; spell++) {
        *spell = rules_default_spell(random_below(random, SPRITE_CODE_LIMIT));
        text_set(spell->name, sizeof spell->name, names[random_below(random, COUNT_OF(names))]);
        spell->heal = random_below(random, 3);
        spell->radius = random_range(random);
    }
    for (int left = random_below(random, 20); left > 0; left--)
        codes_add(&rules.wearable, random_below(random, 40));
    return rules;
}

TEST(what_is_written_reads_back_the_same)
{
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        Rules rules = random_rules(&random);
        Buffer text = {0};
        rules_write(&rules, &text);
        Rules again = parsed(buffer_text(&text));
        assert_same_rules(&rules, &again);
        buffer_free(&text);
        rules_free(&rules);
        rules_free(&again);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_left_out_keeps_its_default),
        cmocka_unit_test(it_is_read_as_people_write_it),
        cmocka_unit_test(a_hotbar_replaces_the_default_one),
        cmocka_unit_test(wear_limits_the_codes),
        cmocka_unit_test(a_fault_names_line_and_cause_and_leaves_the_defaults),
        scratch_test(a_tree_needs_no_file_but_a_broken_one_is_named),
        cmocka_unit_test(what_is_written_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
