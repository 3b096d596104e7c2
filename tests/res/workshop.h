/* A maker at a terminal: the real throng-res, run in the scratch folder, and drawings that all differ. */
#pragma once

#include "format/pack.h"
#include "format/sprite_info.h"
#include "image/image.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

/* Makes a new scratch folder the current one. */
int workshop_setup(void **state);
#define workshop_test(name) cmocka_unit_test_setup(name, workshop_setup)

extern const char *const res_program;

#define RES(...) process_run(ARGS(res_program, __VA_ARGS__))
#define RES_OK(...) process_run_ok(ARGS(res_program, __VA_ARGS__))

/* It exited with `status`, and explained itself on standard error alone. */
void assert_refusal(Outcome outcome, int status, const char *message);
void assert_same_files(const char *name, const char *other_name);

enum { DRAWING_WIDTH = 16, DRAWING_HEIGHT = 24, DRAWING_FEET_X = 8, DRAWING_FEET_Y = 20 };

/* A figure in the colour of its number, with one arm out to the right, over a faint shadow. */
Image drawing_create(int number);
void drawing_save(int number, const char *format, ...) PRINTF_LIKE(2, 3);
/* With its frame's top left at x, y. */
void drawing_paste(int number, Image *sheet, int x, int y);
/* Takes over the image. */
void sheet_save(Image sheet, const char *name);

SpriteInfo packed_info(const char *folder);
/* The frame shows exactly that drawing, standing on the sprite's feet. A negative number asks for its mirror
 * image. */
void assert_shows(const char *folder, FrameId id, int number);
