/* Releases: updates, trust, bundles and the patch flow. */
#include "base/file.h"
#include "base/fs.h"
#include "base/text.h"
#include "delivery/fault_host.h"
#include "delivery/rig.h"

static FaultHost *host;

static PublishSummary serve_release(PublishDesc desc)
{
    sample_write_sprite(1, 10);
    sample_write_sprite(2, 20);
    sample_write_text("Game.xml", "first");
    host = fault_host_start(scratch_path("out"), 0);
    return sample_publish(desc);
}

static Rig *start(DeliveryDesc desc)
{
    desc.source = fault_host_url(host);
    return rig_start(desc);
}

static void stop(Rig *rig)
{
    rig_stop(rig);
    fault_host_stop(host);
}

static PatchStatus patch_of(Rig *rig)
{
    return rig_pump(rig).patch;
}

static void play_through(DeliveryDesc desc, int look)
{
    Rig *rig = start(desc);
    wait_until(patch_of(rig).step == PATCH_START);
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), look);
    rig_settle(rig);
    rig_stop(rig);
}

TEST(a_release_is_recognised_and_a_new_one_taken_up_while_running)
{
    PublishSummary first = serve_release((PublishDesc){0});
    Rig *rig = start((DeliveryDesc){.check_ms = 60});
    Wish *changing = rig_want_sprite(rig, 1);
    Wish *staying = rig_want_sprite(rig, 2);
    Wish *late = rig_want_sprite(rig, 3);
    Wish *rules = rig_want_file(rig, "Game.xml", PRIORITY_VIEW);
    Wish *info = rig_want_file(rig, "Sprite/2/Info.xml", PRIORITY_VIEW);
    rig_expect_all_clips(rig, changing, 10);
    rig_expect_text(rig, rules, "first");
    rig_expect_failure(rig, late, "Sprite/3: not in the release");
    rig_until(rig, staying->look == 20 && sample_look_of_info(buffer_span(&info->bytes)) == 20);
    assert_string_equal(rig_pump(rig).release, first.name.text);

    sample_write_sprite(1, 11);
    sample_write_sprite(3, 30);
    sample_write_text("Game.xml", "second");
    PublishSummary second = sample_publish((PublishDesc){0});
    rig_until(rig, changing->look == 11 && late->look == 30);
    rig_expect_text(rig, rules, "second");
    wait_until(text_equal(rig_pump(rig).release, second.name.text));
    Codes codes = {0};
    wait_until(delivery_poll_codes(rig->delivery, &codes));
    assert_int_equal(codes.count, 3);
    assert_int_equal(staying->results, 2);
    assert_int_equal(fault_host_traffic(host, "Sprite/").requests + fault_host_traffic(host, "?").requests,
                     0);
    array_free(&codes);
    stop(rig);
}

static void check_one_altered_frame(DeliveryDesc desc)
{
    sample_write("Sprite/1/Body.zip", sample_pack(10, &(FrameId){0, 0, 2}));
    sample_write_text("Game.xml", "an update that is never played");
    sample_publish((PublishDesc){0});
    fault_host_forget(host);
    Rig *rig = start(desc);
    wait_until(patch_of(rig).step == PATCH_START);
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_until(rig, sprite->look == 10);
    assert_int_equal(sprite->odd, 1);
    rig_settle(rig);
    assert_true(fault_host_traffic(host, "").bytes <
                fs_info(scratch_path("tree/Sprite/1/Body.zip")).size / 20);
    stop(rig);
}

TEST(one_altered_frame_costs_a_twentieth_of_its_pack)
{
    serve_release((PublishDesc){0});
    play_through((DeliveryDesc){0}, 10);
    sample_write_sprite(1, 99); /* a release in between, in which the sprite is not seen */
    sample_publish((PublishDesc){0});
    Rig *rig = start((DeliveryDesc){0});
    wait_until(patch_of(rig).step == PATCH_START);
    rig_stop(rig);
    sample_write_info(1, 10);
    check_one_altered_frame((DeliveryDesc){0});
}

TEST(what_is_bundled_is_not_downloaded_until_it_changes)
{
    serve_release((PublishDesc){.bundled = "Sprite/1", .required = "Sprite/1"});
    DeliveryDesc desc = {.bundle_folder = scratch_path("bundle"), .mode = MODE_OFFLINE};
    play_through(desc, 10);
    assert_int_equal(fault_host_traffic(host, "").requests, 0);
    desc.mode = MODE_HOST;
    play_through(desc, 10);
    assert_int_equal(fault_host_traffic(host, "Objects/").requests, 0);
    desc.cache_folder = scratch_path("fresh cache");
    check_one_altered_frame(desc);
}

/* Changes bytes all through every pack below a folder. */
static void tamper_with_packs(const char *folder)
{
    FsNames paths = {0};
    fs_walk(scratch_path("%s", folder), &paths, NULL);
    ARRAY_EACH (char *, path, &paths) {
        File *file = file_open(scratch_path("%s/%s", folder, *path), FILE_UPDATE, NULL);
        for (uint64_t at = 100; text_ends_with_nocase(*path, ".zip") && at + 8 < file_size(file); at += 2000)
            file_write(file, at, span_of_text("evil"), NULL);
        file_close(file);
    }
    fs_names_free(&paths);
}

TEST(a_damaged_bundle_gives_way_to_the_host)
{
    serve_release((PublishDesc){.bundled = "all"});
    tamper_with_packs("bundle");
    play_through((DeliveryDesc){.bundle_folder = scratch_path("bundle")}, 10);
    fault_host_stop(host);
}

TEST(bytes_that_the_release_does_not_name_are_never_shown)
{
    serve_release((PublishDesc){0});
    tamper_with_packs("out");
    Rig *rig = start((DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_expect_failure(rig, sprite, "SHA-256");
    fault_host_add(host, (Fault){FAULT_BODY, ".bin", .body = "wrong"});
    rig_expect_failure(rig, rig_want_file(rig, "Game.xml", PRIORITY_VIEW), "SHA-256");
    assert_int_equal(sprite->look, -1);
    fault_host_heal(host);
    assert_false(sample_publish((PublishDesc){0}).is_new); /* which repairs the objects */
    rig_expect_all_clips(rig, sprite, 10);
    stop(rig);
}

TEST(a_new_version_file_ahead_of_its_content_changes_nothing_yet)
{
    PublishSummary first = serve_release((PublishDesc){0});
    Rig *rig = start((DeliveryDesc){0});
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_until(rig, sprite->look == 10);
    rig_settle(rig);
    sample_write_sprite(1, 11);
    sample_publish((PublishDesc){0});
    const Fault faults[] = {{FAULT_STATUS, "Objects/", .status = 404},
                            {FAULT_BODY, "Objects/", .body = "old content"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        fault_host_add(host, faults[i]);
        rig_reload(rig);
        assert_true(patch_of(rig).failed && !patch_of(rig).blocks_play);
        assert_string_equal(rig_pump(rig).release, first.name.text);
        rig_expect_all_clips(rig, sprite, 10);
    }
    fault_host_heal(host);
    rig_until(rig, sprite->look == 11);
    stop(rig);
}

static void check_refusal(DeliveryDesc desc, const char *cause)
{
    Rig *rig = start(desc);
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_expect_failure(rig, sprite, cause);
    wait_until(patch_of(rig).blocks_play);
    assert_contains(patch_of(rig).error.text, cause);
    assert_false(patch_of(rig).can_play_offline);
    assert_int_equal(sprite->info_look, -1);
    rig_stop(rig);
}

TEST(a_trusting_client_takes_only_what_its_key_signed)
{
    SampleKeys keys = sample_keys(), other = sample_keys();
    DeliveryDesc desc = {.trusted_key = keys.public_text};
    serve_release((PublishDesc){0});
    play_through((DeliveryDesc){0}, 10); /* so that the cache holds it too */
    check_refusal(desc, "is not signed");
    sample_publish((PublishDesc){.key = &other.private_key});
    check_refusal(desc, "does not match the trusted key");
    sample_publish((PublishDesc){.key = &keys.private_key});
    char *text = text_from_span(scratch_read("out/Release.xml"));
    strstr(text, "Serial=\"")[8] = '9';
    scratch_write_text("out/Release.xml", text);
    free(text);
    check_refusal(desc, "does not match the trusted key");
    sample_publish((PublishDesc){.key = &keys.private_key});
    play_through(desc, 10);
    fault_host_stop(host);

    host = fault_host_start(sample_tree(), 0);
    play_through((DeliveryDesc){0}, 10);
    check_refusal(desc, "no signed release");
    fault_host_stop(host);
}

TEST(a_trusting_client_is_not_taken_back)
{
    SampleKeys keys = sample_keys();
    DeliveryDesc desc = {.trusted_key = keys.public_text};
    serve_release((PublishDesc){.key = &keys.private_key, .now_ms = 1000});
    Span old = scratch_read("out/Release.xml");
    sample_write_sprite(1, 11);
    sample_publish((PublishDesc){.key = &keys.private_key, .now_ms = 500}); /* by a clock that is behind */
    play_through(desc, 11);

    scratch_write("out/Release.xml", old);
    Rig *rig = start(desc);
    wait_until(patch_of(rig).failed);
    assert_false(patch_of(rig).blocks_play);
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 11);
    rig_stop(rig);
    fs_remove_tree(scratch_path("cache"), NULL);
    check_refusal(desc, "is older than");

    fs_remove_tree(scratch_path("out"), NULL);
    sample_write_sprite(1, 12);
    sample_publish((PublishDesc){.key = &keys.private_key, .now_ms = 2000});
    play_through(desc, 12);
    fault_host_stop(host);
}

TEST(a_client_that_is_too_old_is_told)
{
    serve_release((PublishDesc){.minimum_client = "999.1"});
    check_refusal((DeliveryDesc){0}, "needs version 999.1 of the client");
    sample_publish((PublishDesc){.minimum_client = THRONG_VERSION});
    play_through((DeliveryDesc){0}, 10);
    fault_host_stop(host);
}

TEST(required_files_come_before_play_after_a_question)
{
    PublishSummary summary = serve_release((PublishDesc){.required = "Sprite/1, Game.xml"});
    Rig *rig = start((DeliveryDesc){.ask_above = KIB(100), .retry_ms = 600000});
    Wish *streamed = rig_want_sprite(rig, 2);
    wait_until(patch_of(rig).asking);
    assert_true(patch_of(rig).blocks_play);
    assert_int_equal(patch_of(rig).total_bytes, summary.required_bytes);
    assert_int_equal(fault_host_traffic(host, ".zip").requests, 0);

    fault_host_add(host, (Fault){FAULT_STATUS, ".zip", .status = 500});
    delivery_answer(rig->delivery, PATCH_ACCEPT);
    wait_until(patch_of(rig).failed && rig_pump(rig).transferring == 0);
    PatchStatus status = patch_of(rig);
    assert_true(status.blocks_play && !status.can_play_offline && status.step == PATCH_DOWNLOAD);
    assert_contains(status.error.text, "(Sprite/1): HTTP 500");
    assert_int_equal(streamed->results, 0);

    fault_host_heal(host);
    delivery_answer(rig->delivery, PATCH_RETRY);
    wait_until(patch_of(rig).step == PATCH_START);
    assert_true(!patch_of(rig).blocks_play && patch_of(rig).done_bytes == summary.required_bytes);
    rig_until(rig, streamed->look == 20);
    rig_stop(rig);
    play_through((DeliveryDesc){.mode = MODE_OFFLINE}, 10);
    fault_host_stop(host);
}

TEST(an_interrupted_update_leaves_the_previous_release_playable)
{
    serve_release((PublishDesc){.required = "Sprite"});
    play_through((DeliveryDesc){0}, 10);
    sample_write_sprite(1, 11);
    sample_publish((PublishDesc){.required = "Sprite"});
    fault_host_add(host, (Fault){FAULT_HANG_HALFWAY, .match = ".zip"});
    Rig *rig = start((DeliveryDesc){0});
    wait_until(patch_of(rig).blocks_play && fault_host_traffic(host, ".zip").hanging > 0);
    rig_stop(rig);
    play_through((DeliveryDesc){.mode = MODE_OFFLINE}, 10);

    fault_host_heal(host);
    fault_host_add(host, (Fault){FAULT_STATUS, ".zip", .status = 503});
    rig = start((DeliveryDesc){0});
    wait_until(patch_of(rig).failed);
    assert_true(patch_of(rig).blocks_play && patch_of(rig).can_play_offline);
    delivery_answer(rig->delivery, PATCH_PLAY_OFFLINE);
    wait_until(!patch_of(rig).blocks_play);
    Wish *sprite = rig_want_sprite(rig, 1);
    rig_expect_all_clips(rig, sprite, 10);
    fault_host_heal(host);
    rig_until(rig, sprite->look == 11);
    rig_stop(rig);
    play_through((DeliveryDesc){.mode = MODE_OFFLINE}, 11);
    fault_host_stop(host);
}

TEST(required_files_come_first_also_from_a_host_that_was_down)
{
    serve_release((PublishDesc){.required = "all"});
    fault_host_add(host, (Fault){FAULT_STATUS, .status = 500});
    Rig *rig = start((DeliveryDesc){.ask_above = 1});
    wait_until(patch_of(rig).step == PATCH_START);
    fault_host_heal(host);
    wait_until(patch_of(rig).asking);
    assert_false(patch_of(rig).can_play_offline);
    fault_host_add(host, (Fault){FAULT_HANG, .match = ".zip"});
    delivery_answer(rig->delivery, PATCH_ACCEPT);
    wait_until(patch_of(rig).step == PATCH_DOWNLOAD);
    assert_true(patch_of(rig).blocks_play);
    stop(rig);
}

TEST(a_failure_that_lasts_is_told_from_one_that_passes)
{
    static const char *const failing[] = {"Release.xml", ".bin", ".zip"};
    serve_release((PublishDesc){0});
    for (size_t i = 0; i < COUNT_OF(failing); i++) {
        fault_host_add(host, (Fault){FAULT_STATUS, failing[i], .status = 500});
        Rig *patient = start((DeliveryDesc){.download_all = true});
        Rig *hasty = start((DeliveryDesc){.download_all = true, .stall_ms = 300});
        wait_until(patch_of(hasty).is_stuck && patch_of(patient).failed);
        assert_false(patch_of(patient).is_stuck);
        rig_stop(patient);
        rig_stop(hasty);
        fault_host_heal(host);
    }
    fault_host_stop(host);
}

TEST(a_frame_that_a_clip_repeats_is_fetched_once)
{
    Buffer png = sample_noise(1, KIB(50)), zip = {0};
    PackFrame frames[SAMPLE_FRAMES];
    for (int i = 0; i < SAMPLE_FRAMES; i++)
        frames[i] = (PackFrame){{0, 0, i}, buffer_span(&png)};
    assert_true(pack_write(frames, SAMPLE_FRAMES, &zip, NULL));
    sample_write_info(3, 30);
    sample_write("Sprite/3/Body.zip", zip);
    serve_release((PublishDesc){0});
    Rig *rig = start((DeliveryDesc){.disk_budget = KIB(100)}); /* too small for filling in */
    ClipRequest clip = {delivery_want_sprite(rig->delivery, "Sprite/3", PRIORITY_VIEW, NULL),
                        .frames = SAMPLE_FRAMES};
    DeliveryResult result;
    wait_until(delivery_poll(rig->delivery, &result));
    clip.edition = result.edition;
    delivery_result_free(&result);
    delivery_want_clip(rig->delivery, &clip, PRIORITY_VIEW, NULL);
    wait_until(delivery_poll(rig->delivery, &result));
    for (int i = 0; i < SAMPLE_FRAMES; i++)
        assert_true(span_equal(buffer_span(&result.frames.items[i]), buffer_span(&png)));
    assert_in_range(fault_host_traffic(host, ".zip").bytes, KIB(50), KIB(52));
    delivery_result_free(&result);
    buffer_free(&png);
    stop(rig);
}

TEST(play_goes_on_while_the_version_is_asked_for)
{
    serve_release((PublishDesc){0});
    play_through((DeliveryDesc){0}, 10);
    fault_host_add(host, (Fault){.kind = FAULT_HANG});
    Rig *rig = start((DeliveryDesc){0});
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 10);
    rig_expect_failure(rig, rig_want_file(rig, "Index.xml", PRIORITY_VIEW), "not in the release");
    assert_true(patch_of(rig).step == PATCH_REQUEST_VERSION && !patch_of(rig).blocks_play);
    stop(rig);
}

TEST(download_all_keeps_one_release_and_refuses_what_cannot_fit)
{
    serve_release((PublishDesc){0});
    for (int look = 11; look < 14; look++) {
        sample_write_sprite(1, look);
        sample_publish((PublishDesc){0});
        Rig *rig = start((DeliveryDesc){.download_all = true, .ask_above = 1});
        wait_until(!patch_of(rig).blocks_play);
        rig_stop(rig);
    }
    assert_true(sample_folder_bytes(scratch_path("cache")) < KIB(800));
    Rig *rig = start((DeliveryDesc){.mode = MODE_OFFLINE});
    rig_expect_all_clips(rig, rig_want_sprite(rig, 1), 13);
    rig_expect_all_clips(rig, rig_want_sprite(rig, 2), 20);
    rig_expect_text(rig, rig_want_file(rig, "Game.xml", PRIORITY_VIEW), "first");
    rig_stop(rig);

    rig = start((DeliveryDesc){.download_all = true, .disk_budget = KIB(500)});
    wait_until(patch_of(rig).failed);
    assert_contains(patch_of(rig).error.text, "the cache has room for");
    stop(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_release_is_recognised_and_a_new_one_taken_up_while_running),
        scratch_test(one_altered_frame_costs_a_twentieth_of_its_pack),
        scratch_test(what_is_bundled_is_not_downloaded_until_it_changes),
        scratch_test(a_damaged_bundle_gives_way_to_the_host),
        scratch_test(bytes_that_the_release_does_not_name_are_never_shown),
        scratch_test(a_new_version_file_ahead_of_its_content_changes_nothing_yet),
        scratch_test(a_trusting_client_takes_only_what_its_key_signed),
        scratch_test(a_trusting_client_is_not_taken_back),
        scratch_test(a_client_that_is_too_old_is_told),
        scratch_test(required_files_come_before_play_after_a_question),
        scratch_test(an_interrupted_update_leaves_the_previous_release_playable),
        scratch_test(required_files_come_first_also_from_a_host_that_was_down),
        scratch_test(a_failure_that_lasts_is_told_from_one_that_passes),
        scratch_test(a_frame_that_a_clip_repeats_is_fetched_once),
        scratch_test(play_goes_on_while_the_version_is_asked_for),
        scratch_test(download_all_keeps_one_release_and_refuses_what_cannot_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
