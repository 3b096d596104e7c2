#include "base/fs.h"
#include "workshop.h"

#include <jansson.h>
#include <stdio.h>
#include <sys/time.h>

#define INFO(attributes) \
    "<Sprite BodyWidth='16' BodyHeight='24' CenterX='8' DirectionNum='1' " attributes "/>"

/* Three frames of Stand, in one direction. */
static void pack_sprite(const char *folder)
{
    for (int frame = 0; frame < 3; frame++)
        drawing_save(frame + 1, "frames/0-0-%d.png", frame);
    RES_OK("pack", "frames", folder);
}

static void assert_finds(int status, const char *line)
{
    Outcome outcome = RES("check", "tree");
    assert_contains(outcome.output, line);
    assert_string_equal(outcome.errors, "");
    assert_int_equal(outcome.status, status);
}

TEST(missing_frames_are_named)
{
    pack_sprite("tree/Sprite/7");
    assert_finds(0, "0 errors, 0 warnings");
    scratch_write_text("tree/Sprite/7/Info.xml", INFO("StandEndFrame='4' RunEndFrame='99'"));
    assert_finds(1, "Sprite/7/Body.zip: error: missing from stand: 0-0-3.png, 0-0-4.png\n");
    assert_finds(1, "1-0-23.png and 76 more\n");

    Outcome alone = RES("check", "tree/Sprite/7/");
    assert_contains(alone.output, "0-0-3.png");
    assert_int_equal(alone.status, 1);
}

TEST(what_only_looks_wrong_is_a_warning)
{
    pack_sprite("tree/Sprite/7");
    scratch_write_text(
        "tree/Sprite/7/Info.xml",
        "<Sprite BodyWidth='20' BodyHeight='24' CenterY='90' DirectionNum='1' StandEndFrame='1'/>");
    scratch_write_text("tree/Sprite/knight/Info.xml", "");
    assert_finds(0,
                 "warning: another size than Info.xml's 20 x 24: 0-0-0.png (16 x 24), 0-0-1.png (16 x 24)");
    assert_finds(0, "warning: never shown, going by Info.xml's EndFrame and DirectionNum: 0-0-2.png");
    assert_finds(0, "Sprite/7/Info.xml: warning: the feet, at CenterX 10 and CenterY 90, are outside");
    assert_finds(0, "Sprite/knight/: warning: no client will ask for it");
}

TEST(every_broken_file_is_named_in_one_run)
{
    pack_sprite("tree/Sprite/1");
    Span zip = scratch_read("tree/Sprite/1/Body.zip");
    for (int code = 2; code <= 6; code++)
        assert_true(fs_write(scratch_path("tree/Sprite/%d/Info.xml", code),
                             span_of_text(INFO("StandEndFrame='2'")), 0, NULL));
    scratch_write_text("tree/Sprite/1/Info.xml", "<Sprite\nSpeed='fast'/>");
    scratch_write("tree/Sprite/2/Body.zip", (Span){zip.data, zip.size / 2});
    *(uint8_t *)memmem(zip.data, zip.size, "IDAT", 4) ^= 1;
    scratch_write("tree/Sprite/3/Body.zip", zip);
    scratch_write_text("tree/Sprite/5/0-0-0.png", "<html>");
    sheet_save(image_create(16, 24), "tree/Sprite/6/0-0-0.png");
    scratch_write("tree/Sprite/10/Body.zip", zip);

    const char *output = RES("check", "tree").output;
    assert_contains(output, "Sprite/1/Info.xml: error: line 1: Speed=\"fast\" is not a number");
    assert_contains(output, "Sprite/2/Body.zip: error: not a zip archive, or one cut short");
    assert_contains(output, "Sprite/3/Body.zip: error: 0-0-0.png: CRC error");
    assert_contains(output, "Sprite/4/Body.zip: error: it is missing, and so is a loose 0-0-0.png");
    assert_contains(output, "Sprite/5/: error: 0-0-0.png: not a PNG");
    assert_contains(output, "Sprite/6/: warning: every frame is clear");
    assert_contains(strstr(output, "Sprite/6/"), "Sprite/10/Info.xml is missing");
}

TEST(a_pack_with_no_frames_says_so)
{
    scratch_write_text("tree/Sprite/1/Info.xml", INFO("StandEndFrame='0'"));
    drawing_save(1, "idle.png");
    process_run_ok(ARGS("zip", "-q", "tree/Sprite/1/Body.zip", "idle.png"));
    assert_finds(1, "Sprite/1/Body.zip: error: it holds no frames");
}

TEST(packs_from_real_archivers_pass)
{
    pack_sprite("tree/Sprite/1");
    const char *const pack = "tree/Sprite/1/Body.zip";
    const char *const *const archivers[] = {
        ARGS("zip", "-qr", "-0", pack, "frames"),
        ARGS("zip", "-qr", "-fz", pack, "frames"),
        ARGS("zip", "-qr", "-fd", pack, "frames"),
        ARGS("7z", "a", "-mx=9", pack, "frames"),
        ARGS("python3", "-m", "zipfile", "-c", pack, "frames"),
    };
    for (size_t i = 0; i < COUNT_OF(archivers); i++) {
        fs_remove(pack, NULL);
        process_run_ok(archivers[i]);
        assert_finds(0, "0 errors, 0 warnings");
    }
}

TEST(letter_case_that_fails_on_linux_is_an_error)
{
    pack_sprite("tree/Sprite/1");
    pack_sprite("tree/Sprite/2");
    assert_int_equal(rename("tree/Sprite/1/Info.xml", "tree/Sprite/1/info.xml"), 0);
    assert_int_equal(rename("tree/Sprite/2/Body.zip", "tree/Sprite/2/Body.ZIP"), 0);
    scratch_write_text("tree/Sprite/3/Info.xml", INFO("StandEndFrame='0' StandSound='Sound/step.ogg'"));
    drawing_save(1, "tree/Sprite/3/0-0-0.PNG");
    scratch_write_text("tree/Sound/Step.ogg", "OggS");
    scratch_write_text("tree/Sound/STEP.ogg", "OggS");
    scratch_write_text("tree/magic/0/Info.xml", "");

    const char *output = RES("check", "tree").output;
    assert_contains(output,
                    "error: Sprite/1/Info.xml is there as Sprite/1/info.xml: the letter case differs");
    assert_contains(output, "error: Sprite/2/Body.zip is there as Sprite/2/Body.ZIP");
    assert_contains(output, "error: Sprite/3/0-0-0.png is there as Sprite/3/0-0-0.PNG");
    assert_contains(output, "error: Sound/step.ogg is there as Sound/S");
    assert_contains(output, "magic/: error: it must be spelled Magic/");
    assert_contains(output, "warning: only letter case tells it from Sound/STEP.ogg");
}

TEST(whatever_leads_nowhere_is_named)
{
    pack_sprite("tree/Sprite/1");
    scratch_write_text("tree/Sprite/1/Info.xml", INFO("StandEndFrame='2' StandSound='Sound/none.ogg'"));
    scratch_write_text("tree/Scene/Town.xml", "<gameObjects><scenes name='Town'><gameObjects name='Gate'/>"
                                              "<gameObjects name='Elm (2)'/></scenes></gameObjects>");
    scratch_write_text("tree/Prefab/Gate.xml", "<Prefab><Portal Scene='Cave'/></Prefab>");
    scratch_write_text("tree/Prefab/Wolf.xml", "<Prefab><Monster Code='55'/></Prefab>");
    scratch_write_text("tree/Prefab/Oak.xml", "<Prefab><Picture File='Prefab/Oak.png'/></Prefab>");
    scratch_write_text("tree/Prefab/Ash.xml", "<Prefab><Picture File='Prefab/Ash.png'/></Prefab>");
    scratch_write_text("tree/Prefab/Ash.png", "no picture");
    scratch_write_text("tree/Magic/2/Info.xml", "<Magic Prefab='Wolf'/>");
    scratch_write_text("tree/Game.xml", "<Game><Hotbar><Spell Magic='9'/></Hotbar></Game>");

    const char *output = RES("check", "tree").output;
    assert_contains(output, "Sprite/1/Info.xml: error: Sound/none.ogg is missing");
    assert_contains(output, "Prefab/Gate.xml: error: the portal leads to the scene \"Cave\"");
    assert_contains(output, "Prefab/Wolf.xml: error: it names Sprite/55");
    assert_contains(output, "Prefab/Oak.xml: error: Prefab/Oak.png is missing");
    assert_contains(output, "Prefab/Ash.png: error: not a PNG");
    assert_contains(output, "has no Prefab/Elm.xml");
    assert_contains(output, "Magic/2/Info.xml: error: Prefab/Wolf.xml is not a fractal");
    assert_contains(output, "Game.xml: error: Magic/9/Info.xml is missing");
}

TEST(what_is_no_tree_is_an_error)
{
    assert_finds(1, "tree: error: it is not a folder");
    scratch_write_text("tree/notes.txt", "");
    assert_finds(1, "tree: error: it is neither a tree");
}

TEST(json_holds_the_same_findings_whatever_the_names)
{
    scratch_write_text("tree/Sprite/1/Info.xml", "");
    scratch_write_text("tree/Sprite/\"\xcb\xff\n/Info.xml", "");
    Outcome outcome = RES("check", "tree", "--json");
    assert_int_equal(outcome.status, 1);

    json_t *report = json_loads(outcome.output, 0, NULL);
    int version, errors, warnings;
    json_t *findings;
    assert_int_equal(json_unpack(report, "{si si si so}", "version", &version, "errors", &errors, "warnings",
                                 &warnings, "findings", &findings),
                     0);
    assert_true(version == 1 && errors == 1 && warnings == 1 && json_array_size(findings) == 2);
    const char *severity, *file, *cause;
    assert_int_equal(json_unpack(json_array_get(findings, 1), "{ss ss ss}", "severity", &severity, "file",
                                 &file, "cause", &cause),
                     0);
    assert_string_equal(severity, "error");
    assert_string_equal(file, "Sprite/1/Info.xml");
    assert_string_equal(cause, "line 1: the file is empty");
    json_decref(report);
}

TEST(a_report_that_cannot_be_written_is_a_failure)
{
    pack_sprite("tree/Sprite/1");
    assert_refusal(process_run(ARGS("sh", "-c", "exec \"$0\" check tree --json >/dev/full", res_program)), 1,
                   "could not be written");
}

static int count_pixels(const char *file, Color color)
{
    Image image;
    Error error;
    assert_ok(image_load(file, SPRITE_SIDE_LIMIT, &image, &error), error);
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++)
        count += image.pixels[i] == color;
    image_free(&image);
    return count;
}

TEST(a_contact_sheet_shows_every_frame_and_marks_the_missing)
{
    static const Color red = 0xFFB03030, first_drawing = 0xFF800001;
    pack_sprite("tree/Sprite/1");
    pack_sprite("tree/Sprite/2");
    RES_OK("check", "tree/Sprite/1", "--sheet", "sprite.png");
    int figure = count_pixels("sprite.png", first_drawing);
    assert_true(figure > 0 && count_pixels("sprite.png", first_drawing + 2) == figure);
    assert_int_equal(count_pixels("sprite.png", red), 0);
    RES_OK("check", "tree", "--sheet", "tree.png");
    assert_int_equal(count_pixels("tree.png", first_drawing), 2 * figure);

    scratch_write_text("tree/Sprite/1/Info.xml", INFO("StandEndFrame='3'"));
    assert_refusal(RES("check", "tree/Sprite/1", "--sheet", "sprite.png"), 1, "--force replaces it");
    assert_int_equal(count_pixels("sprite.png", red), 0);
    assert_int_equal(RES("check", "tree/Sprite/1", "--sheet", "sprite.png", "--force").status, 1);
    assert_true(count_pixels("sprite.png", red) > 0);
}

static void make_old(const char *path)
{
    assert_int_equal(utimes(path, (struct timeval[]){{.tv_sec = 1000}, {.tv_sec = 1000}}), 0);
}

TEST(a_pack_that_has_passed_is_checked_again_once_it_changes)
{
    pack_sprite("tree/Sprite/1");
    make_old("tree/Sprite/1/Info.xml");
    make_old("tree/Sprite/1/Body.zip");
    RES_OK("check", "tree", "--no-cache");
    assert_false(fs_is_folder("home/cache/throng/checked"));
    RES_OK("check", "tree");
    assert_true(fs_is_folder("home/cache/throng/checked"));

    Span zip = scratch_read("tree/Sprite/1/Body.zip");
    *(uint8_t *)memmem(zip.data, zip.size, "IDAT", 4) ^= 1;
    scratch_write("tree/Sprite/1/Body.zip", zip);
    make_old("tree/Sprite/1/Body.zip"); /* the same size and date */
    assert_finds(1, "CRC error");
    assert_finds(1, "CRC error");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        workshop_test(missing_frames_are_named),
        workshop_test(what_only_looks_wrong_is_a_warning),
        workshop_test(every_broken_file_is_named_in_one_run),
        workshop_test(a_pack_with_no_frames_says_so),
        workshop_test(packs_from_real_archivers_pass),
        workshop_test(letter_case_that_fails_on_linux_is_an_error),
        workshop_test(whatever_leads_nowhere_is_named),
        workshop_test(what_is_no_tree_is_an_error),
        workshop_test(json_holds_the_same_findings_whatever_the_names),
        workshop_test(a_report_that_cannot_be_written_is_a_failure),
        workshop_test(a_contact_sheet_shows_every_frame_and_marks_the_missing),
        workshop_test(a_pack_that_has_passed_is_checked_again_once_it_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
