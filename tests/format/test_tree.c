#include "format/tree.h"
#include "support/check.h"
#include "support/scratch.h"

#include <sys/stat.h>

TEST(a_missing_file_is_told_from_one_that_fails)
{
    scratch_write_text("tree/Map/双刀.xml", "four");
    assert_int_equal(mkfifo(scratch_path("tree/pipe"), 0600), 0);
    Tree tree = tree_of_folder(scratch_path("tree"));
    Buffer bytes = {0};
    Error error;
    assert_int_equal(tree_read(&tree, "Map/双刀.xml", 4, &bytes, &error), TREE_FOUND);
    assert_string_equal(buffer_text(&bytes), "four");
    assert_int_equal(tree_read(&tree, "Map/双刀.xml", 3, &bytes, &error), TREE_FAILED);
    assert_contains(error.text, "over the limit");
    assert_int_equal(tree_read(&tree, "Map/other.xml", 4, &bytes, &error), TREE_MISSING);
    assert_contains(error.text, "Map/other.xml");
    assert_int_equal(tree_read(&tree, "Map", 4, &bytes, &error), TREE_FAILED);
    assert_int_equal(tree_read(&tree, "pipe", 4, &bytes, &error), TREE_FAILED);
    buffer_free(&bytes);
}

TEST(no_name_leaves_the_tree)
{
    scratch_write_text("tree/.hidden", "");
    scratch_write_text("tree/a/b", "");
    const char *const names[] = {
        scratch_write_text("beside", ""), "../beside", "a/../../beside", "..\\beside", ".hidden", ""};
    Tree tree = tree_of_folder(scratch_path("tree"));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Error error;
        assert_int_equal(tree_read(&tree, names[i], 9, &(Buffer){0}, &error), TREE_MISSING);
        assert_contains(error.text, "not a path inside the tree");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_missing_file_is_told_from_one_that_fails),
        scratch_test(no_name_leaves_the_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
