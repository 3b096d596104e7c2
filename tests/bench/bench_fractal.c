/* Whole frames of the fullest fractal of depth 6, on the cpu back end at 1280 x 720. */
#include "base/log.h"
#include "base/system.h"
#include "client/fractal.h"
#include "gfx/display.h"
#include "report.h"

#include <stdio.h>

enum { FRAMES = 120, GROWN_MS = 20000 };

#define FRAME_MS (1000.0 / 60)

typedef struct Shape {
    const char *what;
    float size, child_scale;
} Shape;

static const Shape shapes[] = {
    {"of the default size", 48, 0.5F},
    {"as tall as the window", 200, 0.5F},
    {"as tall as the window, ChildScale 0.7", 120, 0.7F},
};

static void measure(Display *display, const Shape *shape)
{
    PrefabFractal desc = prefab_default("Fractal", PREFAB_FRACTAL).fractal;
    desc.max_depth = 6;
    desc.spawn_probability = 1;
    desc.size = shape->size;
    desc.child_scale = shape->child_scale;
    Fractal *fractal = fractal_create(&desc, 1, NULL);

    double frame_ms[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        double start = system_now_ms();
        Frame frame = display_begin(display, 1, 0xFF304828U);
        fractal_draw(fractal, frame.world, display_textures(display), (Vec2){640, 500}, 1,
                     GROWN_MS + FRAME_MS * i);
        display_present(display);
        frame_ms[i] = system_now_ms() - start;
    }
    fractal_destroy(fractal);

    char what[128];
    snprintf(what, sizeof what, "fractal of 19,531 nodes, %s", shape->what);
    double p50 = report_percentile(frame_ms, FRAMES, 0.5);
    double p99 = report_percentile(frame_ms, FRAMES, 0.99);
    report_row(what, "60 frames a second", p99 < FRAME_MS, "%.1f ms a frame, p99 %.1f ms, %d threads", p50,
               p99, display_info(display).threads);
}

int main(void)
{
    Error error;
    Display *display = display_create(&(DisplayDesc){.headless = true, .renderer = RENDERER_CPU}, &error);
    if (!display) {
        log_error("%s", error.text);
        return 1;
    }
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        measure(display, &shapes[i]);
    display_destroy(display);
    return 0;
}
