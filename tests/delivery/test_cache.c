/* The disk cache under kills, damage, want of room and a second client. */
#include "base/file.h"
#include "base/fs.h"
#include "base/random.h"
#include "base/text.h"
#include "delivery/fault_host.h"
#include "delivery/rig.h"
#include "support/hosts.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { CODES = 6 };

static FaultHost *host;

static void serve_codes(void)
{
    for (int code = 0; code < CODES; code++)
        sample_write_sprite(code, 10 + code);
    host = fault_host_start(sample_tree(), 0);
}

static Rig *start(DeliveryDesc desc)
{
    desc.source = desc.source ? desc.source : fault_host_url(host);
    return rig_start(desc);
}

static void play(DeliveryDesc desc, int first_code, int last_code)
{
    Rig *rig = start(desc);
    for (int code = first_code; code <= last_code; code++) {
        Wish *sprite = rig_want_sprite(rig, code);
        rig_expect_all_clips(rig, sprite, 10 + code);
        rig_settle(rig);
        rig_drop(rig, sprite);
    }
    rig_stop(rig);
}

static void damage(const char *path, Random *random)
{
    File *file = file_open(path, FILE_UPDATE, NULL);
    int size = (int)file_size(file);
    int kind = random_below(random, 4);
    if (kind == 0)
        assert_int_equal(truncate(path, random_below(random, size)), 0);
    else
        file_write(file, (uint64_t)random_below(random, kind == 1 ? MIN_OF(size, 1500) : size),
                   span_of_text("damage"), NULL);
    file_close(file);
}

static void check_damage(const char *folder)
{
    sample_write_sprite(0, 10);
    sample_publish((PublishDesc){0});
    host = fault_host_start(scratch_path("%s", folder), 0);
    log_start();
    for (uint64_t seed = 0; seed < 6; seed++) {
        play((DeliveryDesc){0}, 0, 0);
        Random chance = {seed};
        FsNames paths = {0};
        fs_walk(scratch_path("cache"), &paths, NULL);
        ARRAY_EACH (char *, path, &paths)
            damage(scratch_path("cache/%s", *path), &chance);
        fs_names_free(&paths);
    }
    assert_contains(log_stop(), "this cache file is damaged");
    fault_host_stop(host);
}

TEST(damaged_files_of_a_plain_tree_are_fetched_again)
{
    check_damage("tree");
}

TEST(damaged_files_of_a_release_are_fetched_again)
{
    check_damage("out");
}

TEST(a_cache_that_is_emptied_under_a_running_client_fills_again)
{
    serve_codes();
    Rig *rig = start((DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 0);
    rig_expect_all_clips(rig, sprite, 10);
    rig_settle(rig);
    fs_remove_tree(scratch_path("cache"), NULL);
    rig_expect_all_clips(rig, sprite, 10);
    assert_int_equal(sprite->failures, 0);
    rig_stop(rig);
    fault_host_stop(host);
}

TEST(a_cache_that_cannot_be_made_leaves_downloads_in_memory)
{
    serve_codes();
    const char *obstacle = scratch_write_text("read-only", "a file, as permissions do not stop root");
    log_start();
    play((DeliveryDesc){.cache_folder = obstacle}, 0, 1);
    assert_int_equal(count_in(log_stop(), "the cache cannot be written"), 1);
    fault_host_stop(host);
}

TEST(a_disk_that_fills_up_is_used_again_once_it_has_room)
{
    serve_codes();
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    log_start();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){KIB(100), usual.rlim_max});
    Rig *rig = start((DeliveryDesc){0});
    rig_expect_all_clips(rig, rig_want_sprite(rig, 0), 10);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(log_stop(), "the cache cannot be written");
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 11);
    rig_settle(rig);
    rig_stop(rig);
    play((DeliveryDesc){.mode = MODE_OFFLINE}, 1, 1);
    play((DeliveryDesc){0}, 0, 0);
    fault_host_stop(host);
}

TEST(the_budget_evicts_the_least_recently_used_and_only_our_files)
{
    serve_codes();
    play((DeliveryDesc){0}, 0, 2);
    FsNames servers = {0};
    fs_list(scratch_path("cache/store-1"), &servers, NULL);
    const char *const theirs[] = {scratch_path("cache/notes.txt"),
                                  scratch_path("cache/store-1/%s/photo.bytes", servers.items[0])};
    fs_names_free(&servers);
    for (size_t i = 0; i < COUNT_OF(theirs); i++)
        assert_true(fs_write(theirs[i], span_of_text("precious"), 0, NULL));

    DeliveryDesc tight = {.disk_budget = KIB(1300)};
    play(tight, 0, 0);
    play(tight, 3, 3);
    assert_true(sample_folder_bytes(scratch_path("cache")) <= tight.disk_budget);
    for (size_t i = 0; i < COUNT_OF(theirs); i++)
        assert_true(fs_is_file(theirs[i]));
    fault_host_forget(host);
    play((DeliveryDesc){0}, 0, 3);
    assert_int_equal(
        fault_host_traffic(host, "0/Body.zip").bytes + fault_host_traffic(host, "3/Body.zip").bytes, 0);
    assert_true(fault_host_traffic(host, "1/Body.zip").bytes > 0);
    fault_host_stop(host);
}

TEST(two_clients_share_a_cache_while_the_tree_changes)
{
    serve_codes();
    Rig *rigs[] = {start((DeliveryDesc){0}), start((DeliveryDesc){0})};
    Wish *sprites[2][CODES];
    for (int code = 0; code < CODES; code++)
        for (int i = 0; i < 2; i++)
            sprites[i][code] = rig_want_sprite(rigs[i], code);
    for (int code = 0; code < CODES; code++)
        wait_until((rig_pump(rigs[0]), rig_pump(rigs[1]),
                    sprites[0][code]->look >= 0 && sprites[1][code]->look >= 0));

    sample_write_sprite(0, 50);
    rig_settle(rigs[0]);
    rig_turn(rigs[1], sprites[1][0], 2, 2); /* whose file the other has just replaced */
    rig_until(rigs[1], sprites[1][0]->look == 50);
    for (int i = 0; i < 2; i++) {
        rig_expect_all_clips(rigs[i], sprites[i][0], 50);
        rig_settle(rigs[i]);
        rig_stop(rigs[i]);
    }
    play((DeliveryDesc){.mode = MODE_OFFLINE}, 1, CODES - 1);
    fault_host_stop(host);
}

static int download_until_killed(const char *url, const char *cache)
{
    Rig *rig = start(
        (DeliveryDesc){.source = url, .cache_folder = cache, .data_folder = cache, .download_all = true});
    for (double end = system_now_ms() + PATIENCE_MS; system_now_ms() < end; system_sleep_ms(10))
        rig_pump(rig);
    rig_stop(rig);
    return 1;
}

TEST(a_kill_at_any_moment_loses_nothing_but_time)
{
    serve_codes();
    sample_publish((PublishDesc){0});
    for (int is_release = 0; is_release < 2; is_release++) {
        WebHost slow =
            web_host_throng(scratch_path(is_release ? "out" : "tree"), ARGS("--limit-rate", "60000"));
        const char *cache = scratch_path("cache-%d", is_release);
        for (uint64_t enough = 1; enough < KIB(1800); enough += KIB(170)) {
            Process *child = process_start(ARGS("/proc/self/exe", slow.url, cache));
            wait_until(sample_folder_bytes(cache) >= enough);
            assert_int_equal(process_stop(child, SIGKILL), 128 + SIGKILL);
            assert_string_equal(process_errors(child), "");
        }
        Rig *rig = start((DeliveryDesc){.source = slow.url, .cache_folder = cache, .download_all = true});
        wait_until(!rig_pump(rig).patch.blocks_play);
        assert_true(rig_pump(rig).downloaded_bytes < KIB(800));
        rig_stop(rig);
        play((DeliveryDesc){.source = slow.url, .cache_folder = cache, .mode = MODE_OFFLINE}, 0, CODES - 1);
        web_host_stop(&slow);
    }
    fault_host_stop(host);
}

static size_t count_open_files(void)
{
    FsNames names = {0};
    fs_list("/proc/self/fd", &names, NULL);
    size_t count = names.count;
    fs_names_free(&names);
    return count;
}

TEST(hundreds_of_held_codes_keep_no_files_open_and_still_serve)
{
    enum { MANY = 300 };
    sample_write_sprite(0, 10);
    for (int code = 1; code < MANY; code++)
        assert_int_equal(symlink("0", scratch_path("tree/Sprite/%d", code)), 0);
    WebHost web = web_host_nginx(sample_tree(), NULL);
    size_t before = count_open_files();
    Rig *rig = start((DeliveryDesc){.source = web.url, .disk_budget = MIB(16)});
    for (int code = 0; code < MANY; code++)
        rig_want_sprite(rig, code);
    for (int round = 0; round < 2; round++) {
        ARRAY_EACH (Wish *, sprite, &rig->wishes)
            rig_turn(rig, *sprite, round, round);
        ARRAY_EACH (Wish *, sprite, &rig->wishes)
            rig_until(rig, (*sprite)->look == 10);
    }
    assert_true(count_open_files() < before + 40);
    rig_stop(rig);
    web_host_stop(&web);
}

/* With a URL and a cache, it is the client that gets killed. */
int main(int argc, char **argv)
{
    if (argc == 3)
        return download_until_killed(argv[1], argv[2]);
    const struct CMUnitTest tests[] = {
        scratch_test(damaged_files_of_a_plain_tree_are_fetched_again),
        scratch_test(damaged_files_of_a_release_are_fetched_again),
        scratch_test(a_cache_that_is_emptied_under_a_running_client_fills_again),
        scratch_test(a_cache_that_cannot_be_made_leaves_downloads_in_memory),
        scratch_test(a_disk_that_fills_up_is_used_again_once_it_has_room),
        scratch_test(the_budget_evicts_the_least_recently_used_and_only_our_files),
        scratch_test(two_clients_share_a_cache_while_the_tree_changes),
        scratch_test(a_kill_at_any_moment_loses_nothing_but_time),
        scratch_test(hundreds_of_held_codes_keep_no_files_open_and_still_serve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
