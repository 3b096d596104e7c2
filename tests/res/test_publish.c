/* throng-res keygen and publish, as a studio runs them. */
#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"
#include "format/release_table.h"
#include "format/sprite_info.h"
#include "image/image.h"
#include "res/publish.h"
#include "res/publish_folder.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <sys/stat.h>
#include <unistd.h>

static const char program[] = THRONG_BIN "/throng-res";

#define PUBLISH(...) process_run(ARGS(program, "publish", scratch_path("tree"), __VA_ARGS__))
#define OUT scratch_path("out")

static void write_sprite(int code, Color color)
{
    SpriteInfo info = sprite_info_default(KIND_SPRITE);
    info.directions = 1;
    memset(info.states, 0, sizeof info.states);
    info.states[STATE_STAND] = (Animation){1, -1, 100, ""};
    Image image = image_create(info.width, info.height);
    image_fill(&image, (Rect){1, 1, 9, 9}, color | 0xFF000000);
    Buffer png = {0}, xml = {0};
    image_encode_png(&image, &png);
    sprite_info_write(&info, &xml);
    assert_true(fs_write(scratch_path("tree/Sprite/%d/0-0-0.png", code), buffer_span(&png), 0, NULL));
    assert_true(fs_write(scratch_path("tree/Sprite/%d/Info.xml", code), buffer_span(&xml), 0, NULL));
    buffer_free(&xml);
    buffer_free(&png);
    image_free(&image);
}

static void assert_says(Outcome outcome, int status, const char *message)
{
    assert_contains(status == 0 ? outcome.output : outcome.errors, message);
    assert_int_equal(outcome.status, status);
}

static FolderRelease release_in(const char *folder)
{
    FolderRelease found;
    Error error;
    assert_ok(publish_folder_read(folder, &found, &error), error);
    assert_true(found.exists);
    return found;
}

static size_t count_files(const char *folder)
{
    FsNames paths = {0};
    fs_walk(folder, &paths, NULL);
    size_t count = paths.count;
    fs_names_free(&paths);
    return count;
}

static const char *pack_path(const char *folder, const char *sprite)
{
    FolderRelease found = release_in(folder);
    ReleaseObject pack = {0};
    assert_true(publish_folder_find_pack(folder, manifest_find(&found.manifest, sprite), &pack));
    folder_release_free(&found);
    return scratch_path("%s/%s", path_name(folder), release_object_path(&pack, true).text);
}

TEST(keygen_makes_a_pair_that_openssl_reads_and_replaces_nothing)
{
    const char *private = scratch_path("private.pem"), *public = scratch_path("public.pem");
    process_run_ok(ARGS(program, "keygen", private, public));
    struct stat status;
    assert_int_equal(stat(private, &status), 0);
    assert_int_equal(status.st_mode & 077, 0);
    assert_string_equal(process_run_ok(ARGS("openssl", "pkey", "-in", private, "-pubout")).output,
                        scratch_read_text("public.pem"));

    Span before = scratch_read("private.pem");
    assert_says(process_run(ARGS(program, "keygen", private, scratch_path("other"))), 1, "private.pem");
    assert_says(process_run(ARGS(program, "keygen", scratch_path("other"), public)), 1, "public.pem");
    assert_true(span_equal(before, scratch_read("private.pem")));
    assert_false(fs_is_file(scratch_path("other")));
}

TEST(objects_are_named_by_content_and_packs_are_ordinary_zips)
{
    assert_int_equal(symlink(THRONG_SOURCE "/assets/starter", scratch_path("tree")), 0);
    assert_says(PUBLISH(OUT), 0, "Published unsigned release");
    FsNames paths = {0};
    fs_walk(OUT, &paths, NULL);
    assert_string_equal(*array_last(&paths), RELEASE_FILE);
    for (size_t i = 0; i + 1 < paths.count; i++) {
        char *name = path_join("out", paths.items[i]);
        ReleaseObject object = release_object_of(scratch_read(name));
        assert_string_equal(release_object_path(&object, text_ends_with_nocase(name, ".zip")).text,
                            paths.items[i]);
        free(name);
    }
    fs_names_free(&paths);
    assert_contains(process_run_ok(ARGS("python3", "-m", "zipfile", "-l", pack_path(OUT, "Sprite/0"))).output,
                    "0-0-0.png");
}

TEST(only_resources_are_published)
{
    static const char *const others[] = {
        "tree/.env",         "tree/.git/config",         "tree/private.pem",       "tree/Sprite/1/hero.psd",
        "tree/Art/hero.png", "tree/Sprite/1/sketch.png", "tree/Prefab/.draft.xml", "tree/Sound/unused.wav",
    };
    write_sprite(1, 10);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        scratch_write_text(others[i], "top secret");
    scratch_write_text("tree/CREDITS.txt", "thanks");
    assert_says(PUBLISH(OUT), 0, "1 sprites and 1 files");
    assert_int_equal(process_run(ARGS("grep", "-r", "top secret", OUT)).status, 1);

    process_run_ok(ARGS(program, "keygen", scratch_path("tree/LICENSE.txt"), scratch_path("public")));
    assert_says(PUBLISH(OUT), 1, "LICENSE.txt holds a private key");
    assert_int_equal(process_run(ARGS("grep", "-r", "PRIVATE", OUT)).status, 1);
}

TEST(a_tree_with_errors_leaves_the_last_release_as_it_was)
{
    write_sprite(1, 10);
    assert_says(PUBLISH(OUT), 0, "Published");
    Span version = scratch_read("out/Release.xml");
    scratch_write_text("tree/Sprite/1/0-0-0.png", "not a picture");
    Outcome outcome = PUBLISH(OUT);
    assert_says(outcome, 1, "0-0-0.png");
    assert_says(outcome, 1, "nothing was published");
    assert_true(span_equal(version, scratch_read("out/Release.xml")));
    assert_int_equal(count_files(OUT), 4);
}

TEST(publishing_again_adds_what_changed_and_pruning_spares_the_previous_release)
{
    write_sprite(1, 10);
    write_sprite(2, 20);
    PUBLISH(OUT);
    const char *first = pack_path(OUT, "Sprite/1"), *other = pack_path(OUT, "Sprite/2");
    uint64_t version = fs_info(scratch_path("out/Release.xml")).identity, identity = fs_info(other).identity;
    assert_says(PUBLISH(OUT), 0, "No change");
    assert_int_equal(fs_info(scratch_path("out/Release.xml")).identity, version);

    write_sprite(1, 11);
    assert_says(PUBLISH(OUT, "--prune"), 0, "1 of them new or changed");
    const char *second = pack_path(OUT, "Sprite/1");
    assert_true(fs_is_file(first));
    const char *theirs = scratch_write_text("out/Objects/notes.txt", "mine");
    write_sprite(1, 12);
    assert_says(PUBLISH(OUT, "--prune"), 0, "removed 3 objects");
    assert_true(!fs_is_file(first) && fs_is_file(second) && fs_is_file(theirs));
    assert_int_equal(fs_info(other).identity, identity);
}

/* Returns whether Sprite/1 did not have to be read. */
static bool publish_with_memo(int64_t now_ms)
{
    PublishDesc desc = {scratch_path("tree"), OUT, .memo = scratch_path("memo"), .now_ms = now_ms};
    Error error;
    Publication *publication = publication_plan(&desc, &error);
    assert_ok(publication && publication_write(publication, &(PublishSummary){0}, &error), error);
    bool is_untouched = publication_is_untouched(publication, "Sprite/1");
    publication_free(publication);
    return is_untouched;
}

TEST(what_nobody_touched_is_not_read_again)
{
    int64_t began_ms = system_calendar_ms(), later_ms = began_ms + 10 * (int64_t)PATIENCE_MS;
    write_sprite(1, 10);
    assert_false(publish_with_memo(began_ms));
    assert_false(publish_with_memo(later_ms)); /* it was too young to be remembered */
    Span version = scratch_read("out/Release.xml");
    assert_true(publish_with_memo(later_ms));
    assert_true(span_equal(version, scratch_read("out/Release.xml")));

    const char *pack = pack_path(OUT, "Sprite/1");
    fs_remove(pack, NULL);
    assert_false(publish_with_memo(later_ms));
    assert_true(fs_is_file(pack));
    write_sprite(1, 11);
    assert_false(publish_with_memo(later_ms));
    assert_string_not_equal(pack, pack_path(OUT, "Sprite/1"));
    scratch_write_text("memo", "damaged");
    assert_false(publish_with_memo(later_ms));
}

TEST(a_file_that_changes_after_its_check_is_not_published)
{
    write_sprite(1, 10);
    Error error;
    Publication *publication =
        publication_plan(&(PublishDesc){.tree = scratch_path("tree"), .out = OUT}, &error);
    write_sprite(1, 11);
    assert_false(publication_write(publication, &(PublishSummary){0}, &error));
    assert_contains(error.text, "Sprite/1 changed while");
    assert_false(fs_is_file(scratch_path("out/Release.xml")));
    publication_free(publication);
}

TEST(a_signed_release_stays_signed_and_a_fresh_folder_is_newer)
{
    const char *private = scratch_path("private"), *public = scratch_path("public");
    write_sprite(1, 10);
    process_run_ok(ARGS(program, "keygen", private, public));
    assert_says(PUBLISH(OUT, "--key", public), 1, "not an Ed25519 private key");
    assert_says(PUBLISH(OUT, "--key", private, "--minimum-client", "0.1"), 0, "Published signed");
    assert_says(PUBLISH(OUT), 1, "give --key");
    assert_says(PUBLISH(scratch_path("fresh"), "--key", private), 0, "Published signed");

    FolderRelease first = release_in(OUT), second = release_in(scratch_path("fresh"));
    PublicKey key;
    Error error;
    assert_ok(key_parse_public(scratch_read_text("public"), &key, &error), error);
    assert_ok(release_verify(&first.release, &key, &error), error);
    assert_string_equal(first.release.minimum_client, "0.1");
    assert_true(second.release.serial > first.release.serial);
    folder_release_free(&first);
    folder_release_free(&second);
}

TEST(picks_mark_what_is_required_and_fill_the_bundle)
{
    for (int code = 1; code <= 4; code++)
        write_sprite(code, (Color)code);
    assert_says(PUBLISH(OUT, "--require", "Sprite/2-3", "--bundle", "Sprite/1,Sprite/4"), 0, "bundled in");
    FolderRelease found = release_in(OUT);
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(found.manifest.items[i].required, i == 1 || i == 2);
    folder_release_free(&found);
    assert_true(fs_is_file(pack_path(scratch_path("out-bundle"), "Sprite/4")));
    assert_int_equal(count_files(scratch_path("out-bundle")), 2 + 2 * 2);
    assert_says(PUBLISH(OUT, "--bundle", "Sprite/2"), 0, "bundled in");
    assert_int_equal(count_files(scratch_path("out-bundle")), 2 + 2);
}

TEST(wrong_calls_are_explained)
{
    write_sprite(1, 10);
    assert_says(PUBLISH(scratch_path("tree")), 1, "a folder of its own");
    assert_says(PUBLISH(OUT, "--require", "Sprite/9"), 1, "'Sprite/9' names nothing");
    assert_says(PUBLISH(OUT, "--minimum-client", "new"), 1, "not a version");
    assert_says(PUBLISH(OUT, "--bundle-out", "x"), 2, "needs --bundle");
    assert_false(fs_is_folder(OUT));
    scratch_write_text("out/Release.xml", "<Something/>");
    assert_says(PUBLISH(OUT), 1, "Release.xml");
    assert_string_equal(scratch_read_text("out/Release.xml"), "<Something/>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(keygen_makes_a_pair_that_openssl_reads_and_replaces_nothing),
        scratch_test(objects_are_named_by_content_and_packs_are_ordinary_zips),
        scratch_test(only_resources_are_published),
        scratch_test(a_tree_with_errors_leaves_the_last_release_as_it_was),
        scratch_test(publishing_again_adds_what_changed_and_pruning_spares_the_previous_release),
        scratch_test(what_nobody_touched_is_not_read_again),
        scratch_test(a_file_that_changes_after_its_check_is_not_published),
        scratch_test(a_signed_release_stays_signed_and_a_fresh_folder_is_newer),
        scratch_test(picks_mark_what_is_required_and_fill_the_bundle),
        scratch_test(wrong_calls_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
