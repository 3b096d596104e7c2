/* Real programs under test. Those still running are killed when the test program ends, however it ends. */
#pragma once

#include <stdbool.h>

/* ARGS(THRONG_BIN "/throng-res", "check", tree) */
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Process Process;

/* Looks the program up on PATH. Its output is collected in the scratch folder. */
Process *process_start(const char *const *arguments);
int process_id(const Process *process);
/* The number after `label` in one of the files in which Linux describes it, such as "status". */
double process_figure(const Process *process, const char *name, const char *label);

/* To its standard input. */
void process_send(Process *process, const char *text);
void process_close_input(Process *process);

/* All that it has written so far. Valid until the next such call for this process. */
const char *process_output(Process *process);
const char *process_errors(Process *process);

bool process_is_running(Process *process);
/* Waits for its end. Returns the exit status, or 128 plus the signal that ended it. */
int process_wait(Process *process);
/* Sends a signal, then waits. */
int process_stop(Process *process, int signal_number);

typedef struct Outcome {
    int status;
    const char *output, *errors; /* valid until the program ends */
} Outcome;

/* Runs a program to its end, with nothing on its standard input. */
Outcome process_run(const char *const *arguments);
/* The same, and fails the test with what it said unless it exits with 0. */
Outcome process_run_ok(const char *const *arguments);
