/*
 * The window, or none, with the back end that draws to it and the texture cache. One thread, the render
 * thread, makes all of these calls. Sizes and positions are in real pixels unless they are said to be in
 * points, which are the window system's units and may be larger.
 */
#pragma once

#include "gfx/draw.h"
#include "gfx/textures.h"
#include "gfx/view.h"

typedef struct Display Display;
union SDL_Event;

/* In the order of "auto|gpu|cpu". */
typedef enum Renderer { RENDERER_AUTO, RENDERER_GPU, RENDERER_CPU } Renderer;

enum {
    DISPLAY_SIDE_LIMIT = 8192,
    DISPLAY_THREAD_LIMIT = 64,
    DISPLAY_BUDGET_LEAST_MIB = 1,
    DISPLAY_BUDGET_DEFAULT_MIB = 256,
};

typedef struct DisplayDesc {
    const char *title;
    int width, height; /* in points; 1280 x 720 */
    bool headless;     /* needs no video driver, and still draws everything */
    bool fullscreen;
    bool vsync;
    Renderer renderer;     /* auto is gpu only for a window on a real GPU */
    int threads;           /* that draw on the cpu back end; one a processor, up to 8 */
    size_t texture_budget; /* in bytes */
} DisplayDesc;

/* Starts SDL's video subsystem unless headless. */
Display *display_create(const DisplayDesc *desc, Error *error);
/* Takes the texture cache with it. */
void display_destroy(Display *display);

Textures *display_textures(Display *display);

/* Pass every event. Those that matter here are a change of size and the loss of the device. */
void display_handle_event(Display *display, const union SDL_Event *event);

typedef struct Frame {
    DrawList *world;     /* of the view's size */
    DrawList *interface; /* of the screen's size, over the world */
    View view;
} Frame;

/* Starts a frame with empty lists, which are the display's. Whole zooms are sharp, the others smooth. */
Frame display_begin(Display *display, float zoom, Color background);
/* Draws the lists and shows them. */
void display_present(Display *display);
/* What the lists hold now, opaque: after display_present, that frame. The caller frees it. */
bool display_screenshot(Display *display, Image *image, Error *error);

typedef struct DisplayInfo {
    int width, height;
    float density;     /* pixels to a point: multiply the mouse's position by it */
    Renderer renderer; /* never auto */
    int threads;
    int refresh_rate; /* 60 where it is unknown */
    bool paced;       /* display_present waits for the monitor, or so the driver says */
    bool fullscreen;
    bool hidden;    /* minimised: there is no need to draw */
    int draw_calls; /* in the last frame: batches given to the GPU, or items that the cpu drew */
} DisplayInfo;

DisplayInfo display_info(const Display *display);

/* In points. Takes effect from the next frame, or for a window once the window system agrees. */
void display_resize(Display *display, int width, int height);

/* These do nothing when headless. */
void display_set_icon(Display *display, const Image *icon);
void display_set_fullscreen(Display *display, bool fullscreen);
/* Where text is being typed, so that an input method can put its candidates beside it. */
void display_set_typing_area(Display *display, Rect area);
