#include "base/fs.h"
#include "support/check.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static size_t count_entries(const char *name)
{
    FsNames names = {0};
    assert_true(fs_list(scratch_path("%s", name), &names, NULL));
    size_t count = names.count;
    fs_names_free(&names);
    return count;
}

TEST(a_write_that_fails_leaves_the_old_file)
{
    const char *path = scratch_write_text("a b/文件", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    Error error;
    bool written = fs_write(path, span_of_text("much too long"), FS_DURABLE, &error);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(written);
    assert_contains(error.text, "文件: File too large");
    assert_string_equal(scratch_read_text("a b/文件"), "old");
    assert_int_equal(count_entries("a b"), 1);
}

TEST(a_new_private_file_replaces_nothing)
{
    const char *path = scratch_path("keys/key");
    Error error;
    assert_ok(fs_write(path, span_of_text("first"), FS_NEW | FS_PRIVATE, &error), error);
    assert_false(fs_write(path, span_of_text("second"), FS_NEW | FS_PRIVATE, &error));
    assert_string_equal(scratch_read_text("keys/key"), "first");
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 077, 0);
}

TEST(reading_refuses_what_is_too_large_or_no_file)
{
    Buffer bytes = {0};
    Error error;
    assert_false(fs_read(scratch_write_text("large", "12345"), 4, &bytes, &error));
    assert_contains(error.text, "large: 5 B is over the limit");
    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    assert_false(fs_read(scratch_path("pipe"), 4, &bytes, &error));
    assert_contains(error.text, "pipe: not a file");
}

TEST(removing_a_tree_follows_no_link)
{
    scratch_write_text("kept/file", "kept");
    scratch_write_text("gone/deep/file", "gone");
    assert_int_equal(symlink("../kept", scratch_path("gone/link")), 0);
    assert_true(fs_remove_tree(scratch_path("gone"), NULL));
    assert_false(fs_is_folder(scratch_path("gone")));
    assert_int_equal(count_entries("kept"), 1);
}

TEST(a_walk_passes_over_dotfiles_and_refuses_a_loop)
{
    scratch_write_text("tree/b", "");
    scratch_write_text("tree/a/c", "");
    scratch_write_text("tree/.git/d", "");
    FsNames paths = {0};
    Error error;
    assert_ok(fs_walk(scratch_path("tree"), &paths, &error), error);
    assert_int_equal(paths.count, 2);
    assert_string_equal(paths.items[0], "a/c");
    assert_string_equal(paths.items[1], "b");

    assert_int_equal(symlink("..", scratch_path("tree/a/up")), 0);
    assert_false(fs_walk(scratch_path("tree"), &paths, &error));
    assert_contains(error.text, "loop");
    fs_names_free(&paths);
}

TEST(a_replaced_file_has_another_identity)
{
    const char *path = scratch_write_text("file", "same");
    uint64_t identity = fs_info(path).identity;
    assert_int_equal(fs_info(path).identity, identity);
    scratch_write_text("file", "same");
    assert_int_not_equal(fs_info(path).identity, identity);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_write_that_fails_leaves_the_old_file),
        scratch_test(a_new_private_file_replaces_nothing),
        scratch_test(reading_refuses_what_is_too_large_or_no_file),
        scratch_test(removing_a_tree_follows_no_link),
        scratch_test(a_walk_passes_over_dotfiles_and_refuses_a_loop),
        scratch_test(a_replaced_file_has_another_identity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
