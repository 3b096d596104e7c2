/* What could be played stays playable through a host's mishaps and through updates. */
#include "base/file.h"
#include "base/fs.h"
#include "delivery/fault_host.h"
#include "delivery/rig.h"

static FaultHost *host;

static PublishSummary serve_release(PublishDesc desc)
{
    sample_write_sprite(1, 10);
    sample_write_text("Game.xml", "first");
    host = fault_host_start(scratch_path("out"), 0);
    return sample_publish(desc);
}

static Rig *start(DeliveryDesc desc)
{
    desc.source = fault_host_url(host);
    return rig_start(desc);
}

static void download_all(void)
{
    Rig *rig = start((DeliveryDesc){.download_all = true});
    wait_until(rig_pump(rig).patch.step == PATCH_START);
    rig_stop(rig);
}

static void expect_game(Rig *rig, const char *rules)
{
    rig_expect_text(rig, rig_want_file(rig, "Game.xml", PRIORITY_VIEW), rules);
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 10);
}

static void play_offline(const char *rules)
{
    Rig *rig = start((DeliveryDesc){.mode = MODE_OFFLINE});
    expect_game(rig, rules);
    rig_stop(rig);
}

TEST(a_host_that_has_lost_its_files_does_not_cost_the_release)
{
    PublishSummary first = serve_release((PublishDesc){0});
    download_all();
    fault_host_add(host, (Fault){FAULT_STATUS, .status = 404});
    log_start();
    Rig *rig = start((DeliveryDesc){0});
    wait_until(rig_pump(rig).patch.failed);
    rig_reload(rig);
    assert_int_equal(count_in(log_stop(), "Release.xml: HTTP 404"), 1);
    assert_false(rig_pump(rig).patch.blocks_play);
    assert_string_equal(rig_pump(rig).release, first.name.text);
    expect_game(rig, "first");
    rig_stop(rig);
    play_offline("first");

    rig = start((DeliveryDesc){.check_ms = 10 * PATIENCE_MS});
    wait_until(rig_pump(rig).patch.failed);
    fault_host_forget(host);
    fault_host_heal(host);
    wait_until(rig_pump(rig).patch.step == PATCH_START);
    expect_game(rig, "first");
    assert_int_equal(fault_host_traffic(host, "Objects/").requests, 0);
    rig_stop(rig);
    fault_host_stop(host);
}

TEST(a_plain_tree_takes_the_place_of_a_release_also_without_index_or_listing)
{
    serve_release((PublishDesc){0});
    download_all();
    sample_write_sprite(1, 11);
    assert_true(fs_remove_tree(scratch_path("out"), NULL));
    assert_true(fs_rename(sample_tree(), scratch_path("out"), NULL));
    fault_host_add(host, (Fault){FAULT_STATUS, "Sprite/ ", .status = 403});
    Rig *rig = start((DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_until(rig, sprite->look == 11);
    wait_until(rig_pump(rig).release[0] == '\0');
    rig_stop(rig);
    fault_host_stop(host);
}

TEST(a_host_that_has_lost_the_release_gives_way_to_the_fallback)
{
    SampleKeys keys = sample_keys();
    serve_release((PublishDesc){.key = &keys.private_key});
    FaultHost *mirror = fault_host_start(scratch_path("out"), 0);
    fault_host_add(host, (Fault){FAULT_STATUS, .status = 404});
    Rig *rig = start((DeliveryDesc){.fallback = fault_host_url(mirror), .trusted_key = keys.public_text});
    expect_game(rig, "first");
    rig_stop(rig);

    sample_write_text("Game.xml", "second");
    sample_publish((PublishDesc){.key = &keys.private_key});
    rig = start((DeliveryDesc){.fallback = fault_host_url(mirror)});
    expect_game(rig, "second");
    rig_stop(rig);
    fault_host_stop(mirror);
    fault_host_stop(host);
}

TEST(ranges_that_fail_together_all_go_to_the_fallback)
{
    serve_release((PublishDesc){0});
    FaultHost *mirror = fault_host_start(scratch_path("out"), 0);
    fault_host_add(host, (Fault){FAULT_STATUS, ".zip", .status = 404});
    log_start();
    Rig *rig = start((DeliveryDesc){.fallback = fault_host_url(mirror)});
    expect_game(rig, "first");
    rig_settle(rig);
    rig_stop(rig);
    assert_int_equal(count_in(log_stop(), "HTTP 404"), 0);
    fault_host_stop(mirror);
    fault_host_stop(host);
}

TEST(an_update_waits_behind_play_for_the_descriptions_that_it_replaces)
{
    PublishSummary first = serve_release((PublishDesc){0});
    download_all();
    sample_write_text("Game.xml", "second");
    sample_write_text("Prefab/Well.xml", "new");
    sample_publish((PublishDesc){0});
    Digest digest = digest_of(span_of_text("second"));
    DigestText object = digest_to_text(&digest);
    fault_host_add(host, (Fault){FAULT_STATUS, object.text, .status = 404});
    Rig *rig = start((DeliveryDesc){.ask_above = 1});
    wait_until(rig_pump(rig).patch.failed);
    assert_false(rig_pump(rig).patch.blocks_play);
    assert_string_equal(rig_pump(rig).release, first.name.text);
    expect_game(rig, "first");
    rig_stop(rig);
    play_offline("first");

    fault_host_heal(host);
    rig = start((DeliveryDesc){0});
    wait_until(rig_pump(rig).patch.step == PATCH_START);
    rig_stop(rig);
    rig = start((DeliveryDesc){.mode = MODE_OFFLINE});
    expect_game(rig, "second");
    rig_expect_text(rig, rig_want_file(rig, "Prefab/Well.xml", PRIORITY_VIEW), "new");
    rig_stop(rig);
    fault_host_stop(host);
}

/* Changes each file where neither its header nor its table of blocks shows it. */
static void damage_cache(void)
{
    FsNames paths = {0};
    fs_walk(scratch_path("cache"), &paths, NULL);
    ARRAY_EACH (char *, path, &paths) {
        File *file = file_open(scratch_path("cache/%s", *path), FILE_UPDATE, NULL);
        uint64_t size = file_size(file);
        file_write(file, size > KIB(100) ? size / 2 : size - 3, span_of_text("bad"), NULL);
        file_close(file);
    }
    fs_names_free(&paths);
}

static void check_mending(const char *folder)
{
    for (int code = 1; code < 40; code++) /* more than is checked at a time */
        sample_write_sprite(code, 9 + code);
    sample_write_text("Game.xml", "<Game/>");
    sample_publish((PublishDesc){0});
    host = fault_host_start(scratch_path("%s", folder), 0);
    download_all();
    fault_host_forget(host);
    download_all();
    assert_int_equal(fault_host_traffic(host, ".zip").bytes, 0);

    damage_cache();
    log_start();
    download_all();
    assert_contains(log_stop(), "this cache file is damaged");
    Rig *rig = start((DeliveryDesc){.mode = MODE_OFFLINE});
    expect_game(rig, "<Game/>");
    rig_expect_all_clips(rig, rig_want_sprite(rig, 39), 48);
    rig_stop(rig);
    fault_host_stop(host);
}

TEST(download_all_mends_a_damaged_cache_of_a_release)
{
    check_mending("out");
}

TEST(download_all_mends_a_damaged_cache_of_a_plain_tree)
{
    check_mending("tree");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_host_that_has_lost_its_files_does_not_cost_the_release),
        scratch_test(a_plain_tree_takes_the_place_of_a_release_also_without_index_or_listing),
        scratch_test(a_host_that_has_lost_the_release_gives_way_to_the_fallback),
        scratch_test(ranges_that_fail_together_all_go_to_the_fallback),
        scratch_test(an_update_waits_behind_play_for_the_descriptions_that_it_replaces),
        scratch_test(download_all_mends_a_damaged_cache_of_a_release),
        scratch_test(download_all_mends_a_damaged_cache_of_a_plain_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
