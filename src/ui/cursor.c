#include "ui/cursor.h"

#include <SDL.h>

void cursors_free(Cursors *cursors)
{
    for (int i = 0; i < CURSOR_COUNT; i++)
        if (cursors->shapes[i])
            SDL_FreeCursor(cursors->shapes[i]);
    *cursors = (Cursors){0};
}

void cursors_show(Cursors *cursors, Cursor cursor)
{
    static const SDL_SystemCursor system_shapes[CURSOR_COUNT] = {
        [CURSOR_ARROW] = SDL_SYSTEM_CURSOR_ARROW,
        [CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
        [CURSOR_TEXT] = SDL_SYSTEM_CURSOR_IBEAM,
        [CURSOR_AIM] = SDL_SYSTEM_CURSOR_CROSSHAIR,
    };
    if (cursor == cursors->shown || !SDL_WasInit(SDL_INIT_VIDEO))
        return;
    cursors->shown = cursor;
    if (!cursors->shapes[cursor])
        cursors->shapes[cursor] = SDL_CreateSystemCursor(system_shapes[cursor]);
    if (cursors->shapes[cursor])
        SDL_SetCursor(cursors->shapes[cursor]);
}
