/* One line being edited: cursor, selection, clipboard, undo, history and an input method's composition. */
#pragma once

#include <SDL_events.h>
#include <stdbool.h>

enum { EDITOR_SIZE = 2048, EDITOR_HISTORY = 50 };

/* All zeroes is an empty editor. Its text is always printable UTF-8, and offsets lie between characters. */
typedef struct Editor {
    char text[EDITOR_SIZE];
    size_t limit;          /* bytes; 0 for as many as fit */
    size_t cursor, anchor; /* the selection lies between them */
    char composition[256]; /* shown at the cursor, and not yet part of the text */
    size_t composition_cursor;
    int scroll; /* pixels that its field has moved to keep the cursor in sight */

    char *undone; /* the text before the last change; may be NULL */
    bool typing;  /* the last change was typed, and undo takes back more typing along with it */

    char *history[EDITOR_HISTORY]; /* newest first */
    int recalled;                  /* how many lines back the text is from; 0 while it is a new one */
    char *draft;                   /* the new line, while an old one is shown */
} Editor;

void editor_free(Editor *editor);

/* Replaces the text and puts the cursor at its end. It cannot be undone. */
void editor_set(Editor *editor, const char *text);
/* With `select`, the anchor stays behind. */
void editor_move(Editor *editor, size_t offset, bool select);
void editor_select_word(Editor *editor);

/* Adds the text to the history, where Up finds it, and starts an empty line. */
void editor_commit(Editor *editor);

/* Takes keys, text and composition. Returns false for an event that is the owner's: Enter, Escape, Tab. */
bool editor_handle(Editor *editor, const SDL_Event *event);
