/* The packages, unpacked far from the checkout and played. */
#include "base/fs.h"
#include "image/image.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <unistd.h>

static void make_package(const char *generator)
{
    const char *config = THRONG_BIN "/../CPackConfig.cmake";
    assert_int_equal(chdir(scratch_path(".")), 0);
    process_run_ok(ARGS("cpack", "--config", config, "-G", generator, "-B", "packages"));
}

/* The installation is given a window size and a file of its own, which the checkout cannot supply. */
static void assert_plays(const char *prefix)
{
    const char *config = scratch_path("%s/share/throng/config/client.xml", prefix);
    assert_true(fs_is_file(config));
    assert_true(
        fs_write(config, span_of_text("<Client><Display Width='804' Height='602'/></Client>"), 0, NULL));
    assert_true(
        fs_write(scratch_path("%s/share/throng/assets/starter/mark", prefix), span_of_text("!"), 0, NULL));

    const char *script = scratch_write_text("script", "wait ready 120\nscreenshot shot.png\nstats\n");
    Outcome played =
        process_run_ok(ARGS(scratch_path("%s/bin/throng", prefix), "--headless", "--script", script));
    assert_contains(played.output, "\"placeholders\":0");
    Image shot;
    Error error;
    assert_ok(image_load("shot.png", 4096, &shot, &error), error);
    assert_true(shot.width == 804 && shot.height == 602);
    image_free(&shot);

    /* As from a folder on the PATH. */
    assert_int_equal(symlink(scratch_path("%s/bin/throng-res", prefix), "link"), 0);
    process_run_ok(ARGS("./link", "init", "game"));
    assert_true(fs_is_file("game/mark"));
}

TEST(the_tarball_plays_wherever_it_is_unpacked)
{
    make_package("TGZ");
    process_run_ok(ARGS("sh", "-c", "tar -xzf packages/throng-*.tar.gz && mv throng-* '我的 games'"));
    assert_plays("我的 games");
}

TEST(the_deb_has_its_parts_and_names_what_it_needs)
{
    if (!fs_is_file("/etc/debian_version"))
        skip();
    make_package("DEB");
    const char *depends = process_run_ok(ARGS("sh", "-c", "dpkg-deb --field packages/*.deb Depends")).output;
    static const char *const needed[] = {
        "libsdl2-2.0-0", "libsdl2-image",   "libcurl",           "libzip",
        "libsqlite3",    "ca-certificates", "fonts-dejavu-core", "fonts-wqy-microhei"};
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        assert_contains(depends, needed[i]);

    process_run_ok(ARGS("sh", "-c", "dpkg-deb --extract packages/*.deb root"));
    static const char *const parts[] = {
        "bin/throng-world",
        "bin/throng-protoc",
        "share/man/man6/throng.6.gz",
        "share/man/man1/throng-res.1.gz",
        "share/man/man1/throng-world.1.gz",
        "share/man/man1/throng-protoc.1.gz",
        "share/applications/throng.desktop",
        "share/icons/hicolor/256x256/apps/throng.png",
        "share/doc/throng/copyright",
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!fs_is_file(scratch_path("root/usr/%s", parts[i])))
            fail_msg("the package lacks %s", parts[i]);
    assert_plays("root/usr");
}

static Outcome run_studio_script(void)
{
    assert_int_equal(chdir(scratch_path(".")), 0);
    const char *script = THRONG_SOURCE "/scripts/packaging/studio.cmake";
    return process_run(ARGS("cmake", "-DSOURCE=.", "-DENTRY=game.desktop", "-P", script));
}

TEST(the_desktop_entry_takes_the_studios_title)
{
    scratch_write_text("config/client.xml", "<Client><!-- <Game Title='Old'/> -->\n"
                                            "<Game Font=''\n Title=\"Elm &amp; 橡树's\"/></Client>");
    assert_int_equal(run_studio_script().status, 0);
    assert_contains(process_run_ok(ARGS("cat", "game.desktop")).output, "\nName=Elm & 橡树's\n");

    scratch_write_text("config/client.xml", "<Client><Game Title=''/></Client>");
    assert_int_equal(run_studio_script().status, 0);
    assert_contains(process_run_ok(ARGS("cat", "game.desktop")).output, "\nName=Throng\n");
}

TEST(a_private_key_among_what_ships_stops_the_packaging)
{
    scratch_write_text("config/client.xml", "<Client/>");
    process_run_ok(ARGS(THRONG_BIN "/throng-res", "keygen", scratch_path("config/signing"),
                        scratch_path("config/public.pem")));
    Outcome refused = run_studio_script();
    assert_int_not_equal(refused.status, 0);
    assert_contains(refused.errors, "config/signing");
    assert_int_equal(unlink("config/signing"), 0);
    assert_int_equal(run_studio_script().status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_tarball_plays_wherever_it_is_unpacked),
        scratch_test(the_deb_has_its_parts_and_names_what_it_needs),
        scratch_test(the_desktop_entry_takes_the_studios_title),
        scratch_test(a_private_key_among_what_ships_stops_the_packaging),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
