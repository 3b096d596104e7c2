/* The mouse pointer's shape. They are the desktop's own, so they follow its theme and its size. */
#pragma once

typedef enum Cursor { CURSOR_ARROW, CURSOR_HAND, CURSOR_TEXT, CURSOR_AIM, CURSOR_COUNT } Cursor;

/* All zeroes shows the arrow. Free it before the display. */
typedef struct Cursors {
    struct SDL_Cursor *shapes[CURSOR_COUNT];
    Cursor shown;
} Cursors;

void cursors_free(Cursors *cursors);
/* Does nothing where there is no window. */
void cursors_show(Cursors *cursors, Cursor cursor);
