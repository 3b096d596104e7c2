/* The one table of commands, which serves scripts and the chat box. Never give it text from a server. */
#pragma once

#include "client/frame_times.h"
#include "client/game.h"

typedef enum ConsoleResult { CONSOLE_DONE, CONSOLE_FAILED, CONSOLE_WAITING } ConsoleResult;

enum { CONSOLE_LINE_LIMIT = 4096 };

/* What commands act on. */
typedef struct ConsoleTarget {
    Game *game; /* NULL on the join screen */
    Display *display;
    FrameTimes *frame_times;
    bool hud;  /* `hud on|off` */
    bool quit; /* `quit` */
} ConsoleTarget;

/* One line being carried out. */
typedef struct ConsoleCall {
    char line[CONSOLE_LINE_LIMIT];
    double began_ms;
    int frames_waited;
    bool begun;    /* what it had to wait for before it could act is there */
    Buffer output; /* what it prints, in whole lines */
    Error error;
} ConsoleCall;

/* A line that is too long fails when it is run. Release the call with console_call_free. */
void console_call_init(ConsoleCall *call, const char *line, double now_ms);
void console_call_free(ConsoleCall *call);

/* Call it after a frame is presented, and after each later one for as long as it answers CONSOLE_WAITING. */
ConsoleResult console_run(ConsoleTarget *target, ConsoleCall *call, double now_ms);
