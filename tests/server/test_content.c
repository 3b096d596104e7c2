/* A tree that changes, or is broken, under a world. */
#include "base/fs.h"
#include "base/text.h"
#include "net/message.h"
#include "net/rig.h"
#include "server/library.h"
#include "server/party.h"
#include "support/scratch.h"

static bool has_body(Connection *connection, int code, float speed)
{
    bool has = false;
    WireArena arena = {0};
    M_Body_toc body;
    for (WireFrame frame; !has && connection_receive(connection, &frame);)
        has = frame.id == M_BODY_TOC_ID && message_read(&frame, &body, &arena) && body.code == code &&
              body.speed == speed;
    wire_arena_free(&arena);
    return has;
}

TEST(a_code_can_be_worn_before_it_is_dropped_in_and_follows_its_file)
{
    LiveWorld world = live_world_start(tree_make(), NULL);
    Remote *remote = remote_of((RemoteDesc){.address = world.address});
    Connection *ann = dial_and_wait(remote);
    Digest secret = connection_secret(ann);
    message_send(
        ann, &(M_Hello_tos){PROTOCOL_VERSION, wire_string("Ann"), {secret.bytes, sizeof secret}, 77, true});
    connection_flush(ann);
    SpriteInfo unknown = sprite_info_default(KIND_SPRITE);
    wait_until(has_body(ann, 77, sprite_pixels_per_ms(&unknown)));

    tree_write_sprite(77, "2");
    wait_until(has_body(ann, 77, 0.5F));
    tree_write_sprite(77, "fast");
    wait_until(live_world_has_logged(&world, "Sprite/77/Info.xml: line 1: Speed"));
    tree_write_sprite(77, "4");
    wait_until(has_body(ann, 77, 0.25F));

    connection_close(ann, NULL);
    remote_destroy(remote);
    live_world_stop(&world);
}

TEST(new_rules_take_effect_and_broken_ones_change_nothing)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    scratch_write_text("tree/Game.xml", "<Game><Player Health='777' Wear='4'/></Game>");
    party_until(party, guest_self(ann->guest)->max_health == 777 && guest_self(ann->guest)->code == 4);

    scratch_write_text("tree/Game.xml", "<Game>\n<Player Health='lots'/></Game>");
    party_until(party, live_world_has_logged(&party->world, "Game.xml: line 2: Health"));
    Person *bob = party_join(party, "Bob");
    assert_int_equal(guest_self(bob->guest)->max_health, 777);
    assert_false(guest_may_wear(bob->guest, 3));
    party_end(party);
}

static size_t actors_seen(Person *person)
{
    size_t count;
    guest_actors(person->guest, &count);
    return count;
}

TEST(an_edited_scene_and_a_new_start_take_effect)
{
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    tree_write_scene("Town", ARGS("Start:0", "Rat:700", "Owl:-700"));
    party_until(party, actors_seen(ann) == 2);
    scratch_write_text("tree/Prefab/Owl.xml", "<Prefab><Monster Code='3'/></Prefab>");
    party_until(party, actors_seen(ann) == 3);

    scratch_write_text("tree/Index.xml", "<Index Start='Cave' Player='4'/>");
    party_until(party, strstr(process_errors(party->world.process), "start in Cave"));
    Person *bob = party_join(party, "Bob");
    party_until(party, text_equal(guest_scene(bob->guest), "Cave"));
    assert_int_equal(guest_self(bob->guest)->code, 4);
    assert_string_equal(guest_scene(ann->guest), "Town");
    party_end(party);
}

TEST(a_portal_to_a_broken_scene_says_why_and_works_once_that_is_mended)
{
    tree_make();
    assert_true(fs_remove(scratch_path("tree/Scene/Cave.xml"), NULL));
    assert_true(fs_make_folders(scratch_path("tree/Scene/Cave.xml"), NULL));
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    party_walk(party, ann, (Vec2){200, 0});
    party_until(party, person_has_heard(ann, "cannot be loaded. Scene/Cave.xml: "));
    assert_string_equal(guest_scene(ann->guest), "Town");

    assert_true(fs_remove(scratch_path("tree/Scene/Cave.xml"), NULL));
    tree_write_scene("Cave", ARGS("Start:1000"));
    party_walk(party, ann, (Vec2){100, 0});
    guest_walk_to(ann->guest, (Vec2){200, 0});
    party_until(party, text_equal(guest_scene(ann->guest), "Cave"));
    party_end(party);
}

static void expect_no_start(const char *tree, const char *cause)
{
    Outcome outcome = process_run(ARGS(THRONG_WORLD, tree, "--port=0"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.errors, cause);
    assert_false(fs_is_folder(live_world_file("")));
}

TEST(a_tree_that_cannot_be_played_is_refused_and_nothing_is_made)
{
    expect_no_start(scratch_path("typo"), "typo: there is no such folder");
    const char *tree = tree_make();
    scratch_write_text("tree/Scene/Town.xml", "<gameObjects>\n<scenes>");
    expect_no_start(tree, "Scene/Town.xml: line 2");
    scratch_write_text("tree/Index.xml", "<Index Version='99'/>");
    expect_no_start(tree, "Index.xml: line 1");
    scratch_write_text("tree/Game.xml", "<Game ViewRange='-1'/>");
    expect_no_start(tree, "Game.xml: line 1: ViewRange");
    scratch_write_text("tree/Release.xml", "<Release/>");
    expect_no_start(tree, "published release");
}

TEST(a_tree_of_only_sprites_is_flat_ground)
{
    tree_write_sprite(12, "6");
    Party *party = party_start(NULL);
    Person *ann = party_join(party, "Ann");
    assert_string_equal(guest_scene(ann->guest), SCENE_NONE);
    assert_int_equal(guest_self(ann->guest)->code, 12);
    party_end(party);
}

TEST(the_library_reads_only_what_has_changed_and_forgets_what_is_unused)
{
    Library *library = library_create(tree_make());
    const Need three = {NEED_SPRITE, .code = 3}, four = {NEED_SPRITE, .code = 4},
               town = {NEED_STAGE, .scene = "Town"};
    const Stage *stage = library_answer(library, &town)->stage;
    const Piece *kept = library_answer(library, &three);
    library_answer(library, &four);
    Pieces changed = {0};
    library_reread(library, &changed);
    assert_int_equal(changed.count, 0);
    assert_ptr_equal(library_answer(library, &town)->stage, stage);

    library_forget_unused(library);
    library_answer(library, &three);
    library_forget_unused(library);
    assert_true(fs_remove_tree(scratch_path("tree"), NULL));
    library_reread(library, &changed);
    assert_int_equal(changed.count, 1);
    assert_ptr_equal(changed.items[0], kept);
    assert_true(kept->has_value && kept->sprite.speed == 1);
    array_free(&changed);
    library_destroy(library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_code_can_be_worn_before_it_is_dropped_in_and_follows_its_file),
        scratch_test(new_rules_take_effect_and_broken_ones_change_nothing),
        scratch_test(an_edited_scene_and_a_new_start_take_effect),
        scratch_test(a_portal_to_a_broken_scene_says_why_and_works_once_that_is_mended),
        scratch_test(a_tree_that_cannot_be_played_is_refused_and_nothing_is_made),
        scratch_test(a_tree_of_only_sprites_is_flat_ground),
        scratch_test(the_library_reads_only_what_has_changed_and_forgets_what_is_unused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
