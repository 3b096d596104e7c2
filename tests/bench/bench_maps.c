/* The imports of maps, and what a map of 30,000 pixels a side costs the importer and the client. */
#include "base/random.h"
#include "base/text.h"
#include "e2e/player.h"
#include "e2e/swatch.h"
#include "report.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdio.h>
#include <sys/resource.h>

#include <jpeglib.h>

#define IMPORT(...) ARGS(THRONG_BIN "/throng-res", "import", __VA_ARGS__)

enum { SMALL_SIDE = 6000, HUGE_SIDE = 30000, TILED_SIDE = 256 };

static double seconds_of(const char *const *arguments)
{
    double began_ms = system_now_ms();
    process_run_ok(arguments);
    return (system_now_ms() - began_ms) / 1000;
}

/* A row at a time: the whole of it would be gigabytes. */
static const char *write_picture(int side)
{
    enum { SHIFTS = 251 };
    const char *path = scratch_path("Side%d.jpg", side);
    uint8_t *pattern = NEW_ARRAY(uint8_t, 3 * (size_t)(side + SHIFTS));
    for (int i = 0; i < 3 * (side + SHIFTS); i++)
        pattern[i] = (uint8_t)(60 + i % 3 * 20 + i / 3 % 97);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = jpeg.image_height = (JDIMENSION)side;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    for (int y = 0; y < side; y++)
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){pattern + 3 * (y % SHIFTS)}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    fclose(file);
    free(pattern);
    return path;
}

static void measure_picture_import(void)
{
    double seconds = seconds_of(IMPORT("picture", write_picture(HUGE_SIDE), swatch_tree(), "--name", "Huge"));
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    report_row("importing a JPEG of 30,000 pixels a side", NULL, false, "%.1f s, in %ld MiB of memory",
               seconds, usage.ru_maxrss >> 10);
    process_run_ok(IMPORT("picture", write_picture(SMALL_SIDE), swatch_tree(), "--name", "Small"));
}

/* MiB, at the most, while a very fast player runs diagonally, turning at its edges. */
static double memory_on(const char *scene, int side)
{
    Player *player =
        player_start(ARGS(swatch_tree(), "--scene", scene, "--size", "1280x720", "--texture-budget", "64"));
    player_do(player, "wait ready");
    enum { STRIDE = 1000, STRIDES = 12 };
    double most = 0;
    for (int i = 0; i < STRIDES; i++) {
        int step = side == HUGE_SIDE || (i + 2) / 4 % 2 == 0 ? STRIDE : -STRIDE;
        double x = player_last_number(player, "player.x");
        player_do(player, "walk %d %d\nwait still\nwait ready", step, step);
        assert_true(fabs(player_last_number(player, "player.x") - x - step) < 16);
        most = fmax(most, player_last_number(player, "resident_bytes"));
    }
    player_quit(player);
    return most / (double)MIB(1);
}

static void measure_client(void)
{
    SpriteInfo runner = swatch_info((Swatch){0});
    runner.speed = 0.25F;
    swatch_write_frames(0, (Swatch){0});
    swatch_write_info(0, &runner);
    double small = memory_on("Small", SMALL_SIDE), huge = memory_on("Huge", HUGE_SIDE);
    report_row(
        "the client's memory, running 17,000 pixels on that map and on one of 6,000, with 64 MiB of textures",
        "the same", huge < small * 1.1, "%.0f MiB against %.0f MiB", huge, small);
}

static void measure_tiled_import(void)
{
    Image sheet = image_create(256, 256);
    Random random = {1};
    for (int i = 0; i < 256 * 256; i++)
        sheet.pixels[i] =
            (random_below(&random, 4) ? 0xFF305020 : 0) + (Color)random_below(&random, 16) * 0x020301;
    assert_true(image_save_png(&sheet, scratch_path("sheet.png"), NULL));
    image_free(&sheet);

    Buffer tmx = {0};
    buffer_printf(&tmx,
                  "<map width='%d' height='%d' tilewidth='32' tileheight='32'><tileset firstgid='1' "
                  "tilewidth='32' tileheight='32'><image source='sheet.png'/></tileset>",
                  TILED_SIDE, TILED_SIDE);
    for (int layer = 0; layer < 3; layer++) {
        buffer_printf(&tmx, "<layer width='%d' height='%d'><data encoding='csv'>1", TILED_SIDE, TILED_SIDE);
        for (int i = 1; i < TILED_SIDE * TILED_SIDE; i++)
            buffer_printf(&tmx, ",%d", random_below(&random, 65));
        buffer_printf(&tmx, "</data></layer>");
    }
    buffer_printf(&tmx, "</map>");
    report_row("importing a Tiled map of 256 x 256 tiles of 32 pixels, in three layers", NULL, false,
               "%.1f s",
               seconds_of(IMPORT("tiled", scratch_write("Tiled.tmx", buffer_span(&tmx)), swatch_tree())));
    buffer_free(&tmx);
}

int main(void)
{
    scratch_setup(NULL);
    measure_picture_import(); /* first, so that the peak of the children's memory is its own */
    measure_client();
    measure_tiled_import();
    double seconds = seconds_of(IMPORT("flare", scratch_path("flare")));
    report_row("importing Flare: sprites, spells, maps, music and sounds", "under 60 s", seconds < 60,
               "%.1f s", seconds);
    return 0;
}
