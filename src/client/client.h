/* The program `throng`: the display, the frame loop, and what lasts longer than one game. */
#pragma once

/* Returns the exit status. */
int client_main(int argc, char **argv);
