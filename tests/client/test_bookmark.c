#include "base/fs.h"
#include "client/bookmark.h"
#include "support/check.h"
#include "support/scratch.h"

#define SOURCE "http://127.0.0.1/game"

static void save(const Profile *profile)
{
    Bookmark *bookmark = bookmark_open(SOURCE);
    bookmark_set(bookmark, profile);
    bookmark_close(bookmark);
}

static Profile load(const char *source)
{
    Bookmark *bookmark = bookmark_open(source);
    Profile profile = *bookmark_profile(bookmark);
    bookmark_close(bookmark);
    return profile;
}

/* Its name is part of the format. */
static const char *store(const char *text)
{
    char *path = system_path(SYSTEM_DATA, "bookmarks/22768cad477dcf1d.xml");
    assert_true(fs_write(path, span_of_text(text), 0, NULL));
    const char *name = scratch_path("%s", path + strlen(scratch_path("%s", "")));
    free(path);
    return name;
}

TEST(each_tree_has_its_own_place)
{
    save(&(Profile){.scene = "城 & <Town>", .position = {-3.5F, 70}, .has_position = true, .code = 7});
    Profile profile = load(SOURCE "/");
    assert_string_equal(profile.scene, "城 & <Town>");
    assert_true(profile.position.x == -3.5F && profile.position.y == 70 && profile.code == 7);
    assert_int_equal(load(SOURCE "2").code, -1);
}

TEST(version_1_opens)
{
    store("<Bookmark Version=\"1\" Scene=\"Town\" X=\"1.00\" Y=\"2.00\" Code=\"3\"/>\n");
    Profile profile = load(SOURCE);
    assert_string_equal(profile.scene, "Town");
    assert_true(profile.has_position && profile.position.y == 2 && profile.code == 3);
}

TEST(one_from_a_later_release_is_left_alone)
{
    const char *later = "<Bookmark Version=\"2\" Scene=\"Town\"/>";
    const char *path = store(later);
    save(&(Profile){.scene = "Field", .code = 1});
    Buffer bytes = {0};
    assert_true(fs_read(path, KIB(1), &bytes, NULL));
    assert_string_equal(buffer_text(&bytes), later);
    buffer_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_tree_has_its_own_place),
        scratch_test(version_1_opens),
        scratch_test(one_from_a_later_release_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
