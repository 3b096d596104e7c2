#include "support/xvfb.h"

#include "base/file.h"
#include "base/text.h"
#include "support/check.h"
#include "support/scratch.h"

#include <signal.h>

Xvfb xvfb_start(int width, int height)
{
    char *screen = text_format("%dx%dx24", width, height);
    Xvfb xvfb = {
        .process = process_start(ARGS("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
                                      "-screen", "0", screen, "-fbdir", scratch_path("."))),
        .screen_file = scratch_path("Xvfb_screen0"),
    };
    free(screen);
    wait_until(strchr(process_output(xvfb.process), '\n') || !process_is_running(xvfb.process));
    if (!process_is_running(xvfb.process))
        fail_msg("Xvfb did not start:\n%s", process_errors(xvfb.process));

    char *display = text_format(":%s", process_output(xvfb.process));
    setenv("DISPLAY", text_trim(display), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    free(display);
    return xvfb;
}

void xvfb_stop(Xvfb *xvfb)
{
    process_stop(xvfb->process, SIGTERM);
    unsetenv("DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
}

uint32_t xvfb_pixel(const Xvfb *xvfb, int x, int y)
{
    /* The file is in the format of xwd: a header, a colour map, then the rows. */
    enum { HEADER_SIZE_AT = 0, ROW_SIZE_AT = 48, COLOR_COUNT_AT = 76, COLOR_SIZE = 12 };
    Error error;
    File *file = file_open(xvfb->screen_file, FILE_READ, &error);
    assert_ok(file, error);
    uint8_t header[80];
    assert_ok(file_read(file, 0, header, sizeof header, &error), error);
    uint64_t rows =
        bytes_load_be(header + HEADER_SIZE_AT, 4) + bytes_load_be(header + COLOR_COUNT_AT, 4) * COLOR_SIZE;
    uint64_t row_size = bytes_load_be(header + ROW_SIZE_AT, 4);
    uint32_t pixel = 0;
    assert_ok(file_read(file, rows + (uint64_t)y * row_size + (uint64_t)x * sizeof pixel, &pixel,
                        sizeof pixel, &error),
              error);
    file_close(file);
    return pixel | 0xFF000000U;
}
