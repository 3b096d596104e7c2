/* Plain trees on a host that behaves, and in folders. */
#include "base/fs.h"
#include "base/text.h"
#include "base/thread.h"
#include "delivery/fault_host.h"
#include "delivery/rig.h"
#include "format/map.h"
#include "format/prefab.h"

static FaultHost *host;

static Rig *start(DeliveryDesc desc)
{
    host = fault_host_start(sample_tree(), 0);
    desc.source = fault_host_url(host);
    return rig_start(desc);
}

static void stop(Rig *rig)
{
    rig_stop(rig);
    fault_host_stop(host);
}

TEST(delivers_files_and_names_what_is_missing)
{
    sample_write_text("Prefab/老 橡树 #1.xml", "oak");
    sample_write_text("empty.txt", "");
    Rig *rig = start((DeliveryDesc){0});
    rig_expect_text(rig, rig_want_file(rig, "Prefab/老 橡树 #1.xml", PRIORITY_VIEW), "oak");
    rig_expect_text(rig, rig_want_file(rig, "empty.txt", PRIORITY_BACKGROUND), "");
    Wish *missing = rig_want_file(rig, "Game.xml", PRIORITY_VIEW);
    rig_expect_failure(rig, missing, "/Game.xml: HTTP 404");
    assert_int_equal(missing->outcome, TREE_MISSING);
    rig_expect_failure(rig, rig_want_file(rig, "../secret", PRIORITY_VIEW), "not a path inside");
    assert_int_equal(fault_host_traffic(host, "secret").requests, 0);
    assert_string_equal(rig_pump(rig).release, "");
    stop(rig);
}

TEST(a_clip_comes_before_the_rest_of_its_pack)
{
    sample_write_sprite(1, 10);
    Rig *rig = start((DeliveryDesc){.disk_budget = KIB(200)}); /* too small for filling in */
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_until(rig, sprite->look == 10);
    rig_settle(rig);
    assert_in_range(fault_host_traffic(host, "Body.zip").bytes, 1, KIB(32));
    stop(rig);
}

TEST(the_rest_fills_in_and_no_byte_comes_twice)
{
    sample_write_sprite(1, 10);
    Rig *rig = start((DeliveryDesc){0});
    Wish *first = rig_want_sprite(rig, 1);
    Wish *second = rig_want_sprite(rig, 1);
    rig_until(rig, first->look == 10 && second->look == 10);
    rig_settle(rig);
    size_t size = fs_info(scratch_path("tree/Sprite/1/Body.zip")).size;
    assert_in_range(fault_host_traffic(host, "Body.zip").bytes, size, size + KIB(1));
    assert_int_equal(first->clip.edition, second->clip.edition);

    fault_host_forget(host);
    rig_expect_all_clips(rig, first, 10);
    assert_int_equal(fault_host_traffic(host, "").requests, 0);
    stop(rig);
}

TEST(a_restart_downloads_nothing_and_plays_with_the_host_gone)
{
    sample_write_sprite(1, 10);
    DeliveryDesc desc = {.cache_folder = scratch_path("我的 cache")};
    Rig *rig = start(desc);
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_expect_failure(rig, rig_want_file(rig, "Game.xml", PRIORITY_VIEW), "404");
    rig_expect_all_clips(rig, sprite, 10);
    uint64_t edition = sprite->clip.edition;
    rig_settle(rig);
    rig_stop(rig);

    char *url = text_copy(fault_host_url(host));
    desc.source = url;
    rig = rig_start(desc);
    sprite = rig_want_sprite(rig, 1);
    rig_expect_all_clips(rig, sprite, 10);
    rig_settle(rig);
    assert_int_equal(rig_pump(rig).downloaded_bytes, 0);
    assert_int_equal(sprite->clip.edition, edition);
    stop(rig);

    for (desc.mode = MODE_HOST; desc.mode <= MODE_OFFLINE; desc.mode += MODE_OFFLINE) {
        rig = rig_start(desc);
        rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 10);
        Wish *optional = rig_want_file(rig, "Game.xml", PRIORITY_VIEW);
        rig_until(rig, optional->results > 0);
        assert_int_equal(optional->outcome, TREE_MISSING);
        assert_true(desc.mode == MODE_HOST || rig_pump(rig).requests == 0);
        rig_stop(rig);
    }
    free(url);
}

TEST(a_host_that_hangs_holds_up_nothing_that_the_cache_knows)
{
    sample_write_sprite(1, 10);
    Rig *rig = start((DeliveryDesc){0});
    rig_expect_failure(rig, rig_want_file(rig, "Game.xml", PRIORITY_VIEW), "404");
    rig_expect_failure(rig, rig_want_file(rig, "Index.xml", PRIORITY_VIEW), "404");
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 10);
    rig_stop(rig);

    fault_host_add(host, (Fault){.kind = FAULT_HANG});
    sample_write_text("Game.xml", "new");
    rig = rig_start((DeliveryDesc){.source = fault_host_url(host)});
    Wish *rules = rig_want_file(rig, "Game.xml", PRIORITY_VIEW);
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 10);
    rig_expect_failure(rig, rules, "was missing");
    rig_expect_failure(rig, rig_want_file(rig, "Index.xml", PRIORITY_VIEW), "was missing");
    fault_host_heal(host);
    rig_expect_text(rig, rules, "new");
    stop(rig);
}

TEST(the_player_goes_first_and_connections_are_reused)
{
    for (int i = 0; i < 60; i++)
        assert_true(fs_write(scratch_path("tree/Sound/%d.ogg", i), span_of_text("sound"), 0, NULL));
    sample_write_text("player", "me");
    sample_write_text("dropped", "no");
    host = fault_host_start(sample_tree(), 0);
    fault_host_add(host, (Fault){FAULT_HANG, .match = "/Sound/"});
    Rig *rig = rig_start((DeliveryDesc){.source = fault_host_url(host)});
    Wish *last = NULL;
    for (int i = 0; i < 60; i++) {
        char *path = text_format("Sound/%d.ogg", i);
        last = rig_want_file(rig, path, PRIORITY_VIEW);
        free(path);
    }
    rig_drop(rig, rig_want_file(rig, "dropped", PRIORITY_VIEW));
    wait_until(fault_host_traffic(host, "/Sound/").hanging > 1);
    rig_expect_text(rig, rig_want_file(rig, "player", PRIORITY_PLAYER), "me");

    DeliveryItem items[4];
    wait_until(delivery_list(rig->delivery, items, 4) == 4);
    assert_true(items[0].transferring && !items[0].failed);
    fault_host_heal(host);
    rig_expect_text(rig, last, "sound");
    assert_int_equal(fault_host_traffic(host, "dropped").requests, 0);
    assert_in_range(fault_host_connections(host), 2, 20);
    stop(rig);
}

static void check_slow_copy(Rig *rig)
{
    Wish *sprite = rig_want_sprite(rig, 7);
    rig_expect_failure(rig, sprite, "Sprite/7/Info.xml");
    sample_write_text("Sprite/7/Info.xml", "<Sprite FullName=");
    rig_until(rig, sprite->outcome == TREE_FAILED);
    sample_write_info(7, 10);
    rig_until(rig, sprite->info_look == 10 && strstr(sprite->error.text, "there is no Body.zip"));
    Buffer half = sample_pack(10, NULL);
    half.size /= 2;
    sample_write("Sprite/7/Body.zip", half);
    DeliveryItem item;
    rig_until(rig, delivery_list(rig->delivery, &item, 1) == 1 && strstr(item.error.text, "cut short"));
    sample_write_pack(7, 10);
    rig_until(rig, sprite->look == 10);
    rig_until(rig, rig_pump(rig).failing == 0);
}

TEST(a_code_that_is_copied_slowly_appears)
{
    Rig *rig = start((DeliveryDesc){0});
    check_slow_copy(rig);
    stop(rig);
}

TEST(a_code_that_is_copied_slowly_into_a_folder_appears)
{
    Rig *rig = rig_start((DeliveryDesc){.source = sample_tree(), .check_ms = 20});
    check_slow_copy(rig);
    rig_stop(rig);
}

TEST(a_replaced_code_changes_whole_by_itself_or_on_reload)
{
    sample_write_sprite(1, 10);
    Rig *rig = start((DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_until(rig, sprite->look == 10);
    rig_settle(rig);
    sample_write_sprite(1, 20);
    rig_reload(rig);
    assert_int_equal(sprite->info_look, 20);
    rig_expect_all_clips(rig, sprite, 20);
    assert_false(sprite->ever_mismatched);
    rig_stop(rig);

    rig = rig_start((DeliveryDesc){.source = fault_host_url(host), .check_ms = 50});
    sprite = rig_want_sprite(rig, 1);
    rig_until(rig, sprite->look == 20);
    sample_write_sprite(1, 30);
    rig_until(rig, sprite->look == 30 && sprite->info_look == 30);
    fs_remove_tree(scratch_path("tree/Sprite/1"), NULL);
    rig_until(rig, sprite->outcome == TREE_MISSING);
    stop(rig);
}

TEST(a_file_that_is_only_touched_is_not_delivered_again)
{
    sample_write_text("Index.xml", "one");
    Rig *rig = start((DeliveryDesc){0});
    Wish *file = rig_want_file(rig, "Index.xml", PRIORITY_VIEW);
    rig_expect_text(rig, file, "one");
    sample_write_text("Index.xml", "one");
    rig_reload(rig);
    assert_int_equal(file->results, 1);
    sample_write_text("Index.xml", "two");
    rig_reload(rig);
    assert_string_equal(buffer_text(&file->bytes), "two");
    stop(rig);
}

TEST(loose_frames_play_and_a_late_one_is_picked_up)
{
    sample_write_info(1, 10);
    sample_write_frames("tree/Sprite/1", 10);
    fs_remove(scratch_path("tree/Sprite/1/0-0-2.png"), NULL);
    Rig *rig = start((DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_until(rig, sprite->look == 10);
    assert_int_equal(sprite->lacking, 1);
    sample_write("Sprite/1/0-0-2.png", sample_frame(10, (FrameId){0, 0, 2}));
    rig_until(rig, sprite->lacking == 0);
    rig_expect_all_clips(rig, sprite, 10);
    sample_write_pack(1, 20);
    rig_until(rig, sprite->look == 20);
    stop(rig);
}

TEST(faults_are_logged_once_and_retried_ever_more_slowly)
{
    sample_write_text("Sprite/2/Info.xml", "<Sprite Speed='fast'/>");
    sample_write_text("picture.png", "not a picture");
    log_start();
    Rig *rig = start((DeliveryDesc){.retry_ms = 160});
    rig_want_sprite(rig, 1);
    rig_want_sprite(rig, 2);
    rig_want_file(rig, "Game.xml", PRIORITY_VIEW);
    Wish optional = {0};
    delivery_want_optional_sprite(rig->delivery, "Magic/0", PRIORITY_VIEW, &optional);
    rig_until(rig, optional.failures > 0);
    Wish *picture = rig_want_file(rig, "picture.png", PRIORITY_VIEW);
    for (int round = 1; round <= 3; round++) {
        rig_until(rig, picture->results == round);
        delivery_reject(rig->delivery, picture->ticket, "it cannot be decoded");
    }
    rig_until(rig, fault_host_traffic(host, "Sprite/1/Info").requests >= 5);
    rig_until(rig, fault_host_traffic(host, "Sprite/2/Info").requests >= 5);
    Traffic polls = fault_host_traffic(host, "Sprite/1/Info");
    stop(rig);
    const char *log = log_stop();
    assert_true(polls.last_ms - polls.first_ms >= 0.7 * (20 + 40 + 80 + 160));
    assert_int_equal(count_in(log, "/Sprite/1/Info.xml: HTTP 404"), 1);
    assert_int_equal(count_in(log, "/Sprite/2/Info.xml: line 1"), 1);
    assert_int_equal(count_in(log, "/picture.png: it cannot be decoded"), 1);
    assert_int_equal(count_in(log, "\n"), 3);
}

TEST(a_rejected_clip_comes_again)
{
    sample_write_sprite(1, 10);
    Rig *rig = start((DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_until(rig, sprite->look == 10);
    sprite->look = -1;
    delivery_reject(rig->delivery, sprite->clip_ticket, "0-0-1.png is no PNG");
    rig_until(rig, sprite->look == 10);
    delivery_reject(rig->delivery, sprite->ticket, "too odd");
    sprite->look = -1;
    rig_until(rig, sprite->look == 10);
    stop(rig);
}

TEST(simulate_reads_in_place_and_web_writes_nothing)
{
    sample_write_sprite(1, 10);
    Rig *rig = rig_start((DeliveryDesc){.source = sample_tree(), .mode = MODE_SIMULATE});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_expect_all_clips(rig, sprite, 10);
    sample_write_pack(1, 20);
    rig_until(rig, sprite->look == 20);
    Codes codes = {0};
    wait_until(delivery_poll_codes(rig->delivery, &codes));
    sample_write_sprite(5, 10);
    wait_until(delivery_poll_codes(rig->delivery, &codes) && codes.count == 2);
    array_free(&codes);
    rig_stop(rig);

    rig = start((DeliveryDesc){.mode = MODE_WEB, .memory_budget = KIB(64)});
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 20);
    rig_expect_all_clips(rig, rig_want_sprite(rig, 5), 10);
    stop(rig);
    assert_false(fs_is_folder(scratch_path("cache")) || fs_is_folder(scratch_path("data")));
}

static void read_hanging_file(void *reader)
{
    Tree tree = delivery_reader_tree(reader);
    Buffer bytes = {0};
    Error error;
    assert_int_equal(tree_read(&tree, "hangs", 100, &bytes, &error), TREE_FAILED);
}

TEST(a_reader_blocks_notices_change_and_can_be_cancelled)
{
    sample_write_text("a", "first");
    Rig *rig = start((DeliveryDesc){0});
    DeliveryReader *reader = delivery_reader_open(rig->delivery, PRIORITY_VIEW);
    Tree tree = delivery_reader_tree(reader);
    Buffer bytes = {0};
    Error error;
    tree_expect(&tree, "a", 100);
    assert_int_equal(tree_read(&tree, "b", 100, &bytes, &error), TREE_MISSING);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(tree_read(&tree, "a", 100, &bytes, &error), TREE_FOUND);
        assert_string_equal(buffer_text(&bytes), "first");
    }
    rig_reload(rig);
    assert_false(delivery_reader_is_stale(reader));
    sample_write_text("b", "new");
    wait_until(delivery_reader_is_stale(reader));

    fault_host_add(host, (Fault){FAULT_HANG, .match = "hangs"});
    Thread *thread = thread_start("reader", read_hanging_file, reader);
    wait_until(fault_host_traffic(host, "hangs").hanging == 1);
    delivery_reader_cancel(reader);
    thread_join(thread);
    delivery_reader_close(reader);
    wait_until(fault_host_traffic(host, "hangs").hanging == 0);
    buffer_free(&bytes);
    stop(rig);
}

static void write_small_game(void)
{
    sample_write_sprite(1, 10);
    sample_write_info(2, 20);
    sample_write_frames("tree/Sprite/2", 20);
    sample_write_text("Scene/Town.xml", "<gameObjects><scenes name='Town'><gameObjects name='Oak (2)'/>"
                                        "<gameObjects name='Main Camera'/></scenes></gameObjects>");
    Prefab oak = prefab_default("Oak", PREFAB_PICTURE);
    text_set(oak.picture.file, sizeof oak.picture.file, "Art/oak.png");
    Map map = map_default("Town", (Rect){0, 0, 600, 100});
    Buffer oak_text = {0}, map_text = {0};
    prefab_write(&oak, &oak_text);
    map_write(&map, &map_text);
    sample_write("Prefab/Oak.xml", oak_text);
    sample_write("Map/Town/Map.xml", map_text);
    sample_write_text(map_slice_path(&map, 1, 0).text, "ground");
    sample_write_text("Art/oak.png", "oak");
    sample_write_text("Map/Town/source.png", "layers");
}

static void check_download_all(const char *cache)
{
    DeliveryDesc desc = {.source = fault_host_url(host), .cache_folder = scratch_path("%s", cache)};
    desc.download_all = true;
    Rig *rig = rig_start(desc);
    wait_until(!rig_pump(rig).patch.blocks_play);
    assert_int_equal(fault_host_traffic(host, "source").requests, 0);
    rig_stop(rig);

    desc.mode = MODE_OFFLINE;
    rig = rig_start(desc);
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 10);
    rig_expect_all_clips(rig, rig_want_sprite(rig, 2), 20);
    rig_expect_text(rig, rig_want_file(rig, "Map/Town/1-0.jpg", PRIORITY_VIEW), "ground");
    rig_expect_text(rig, rig_want_file(rig, "Art/oak.png", PRIORITY_VIEW), "oak");
    rig_stop(rig);
}

TEST(download_all_goes_by_the_listings_or_by_the_index)
{
    write_small_game();
    host = fault_host_start(sample_tree(), 0);
    check_download_all("by listings");

    fault_host_add(host, (Fault){FAULT_STATUS, "/ HTTP", .status = 403});
    Rig *rig = rig_start((DeliveryDesc){.source = fault_host_url(host), .download_all = true});
    wait_until(rig_pump(rig).patch.is_stuck);
    assert_contains(rig_pump(rig).patch.error.text, "lists no folders and has no Index.xml");
    rig_stop(rig);

    Error error;
    assert_ok(index_update(sample_tree(), NULL, &error), error);
    check_download_all("by index");
    fault_host_stop(host);
}

TEST(descriptions_that_cannot_work_are_explained)
{
    const struct {
        DeliveryDesc desc;
        const char *cause;
    } cases[] = {
        {{.source = "ftp://127.0.0.1/"}, "not an http or https URL"},
        {{.source = "http://"}, "not an http or https URL"},
        {{.source = "http://127.0.0.1/?a=b"}, "with no '?'"},
        {{.source = scratch_path("absent")}, "neither a folder nor"},
        {{.source = "http://127.0.0.1/", .fallback = "file:///etc"}, "not an http or https URL"},
        {{.source = "http://127.0.0.1/", .mode = MODE_SIMULATE}, "reads a folder"},
        {{.source = "http://127.0.0.1/", .mode = MODE_WEB, .download_all = true}, "keeps nothing"},
        {{.source = sample_tree(), .trusted_key = "nonsense"}, "not an Ed25519 public key"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(delivery_create(&cases[i].desc, &error));
        assert_contains(error.text, cases[i].cause);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(delivers_files_and_names_what_is_missing),
        scratch_test(a_clip_comes_before_the_rest_of_its_pack),
        scratch_test(the_rest_fills_in_and_no_byte_comes_twice),
        scratch_test(a_restart_downloads_nothing_and_plays_with_the_host_gone),
        scratch_test(a_host_that_hangs_holds_up_nothing_that_the_cache_knows),
        scratch_test(the_player_goes_first_and_connections_are_reused),
        scratch_test(a_code_that_is_copied_slowly_appears),
        scratch_test(a_code_that_is_copied_slowly_into_a_folder_appears),
        scratch_test(a_replaced_code_changes_whole_by_itself_or_on_reload),
        scratch_test(a_file_that_is_only_touched_is_not_delivered_again),
        scratch_test(loose_frames_play_and_a_late_one_is_picked_up),
        scratch_test(faults_are_logged_once_and_retried_ever_more_slowly),
        scratch_test(a_rejected_clip_comes_again),
        scratch_test(simulate_reads_in_place_and_web_writes_nothing),
        scratch_test(a_reader_blocks_notices_change_and_can_be_cancelled),
        scratch_test(download_all_goes_by_the_listings_or_by_the_index),
        scratch_test(descriptions_that_cannot_work_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
