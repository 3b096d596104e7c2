/* The process and its surroundings: clocks, standard folders, signals, the terminal. */
#pragma once

#include "base/bytes.h"
#include "base/memory.h"

/* Milliseconds since some moment; never goes back. */
double system_now_ms(void);
/* Milliseconds of processor time that this thread has used. */
double system_thread_time_ms(void);
/* The same, for all threads together. */
double system_process_time_ms(void);
/* Milliseconds since 1970. */
int64_t system_calendar_ms(void);
void system_sleep_ms(double duration);
/*
 * Has the C library read the time zone once. It would look at the file again for every date, and libzip
 * converts one for each entry of a pack. Call it before starting any thread.
 */
void system_pin_time_zone(void);
/*
 * Gives blocks as large as a slice of ground back to the system when they are freed. Left to itself glibc
 * moves them into its threads' heaps, where streaming a map strands tens of MiB between them.
 */
void system_map_large_blocks(void);

/* The processors that this process may run on. */
int system_processor_count(void);
uint64_t system_resident_bytes(void);
/* Allows as many open files as the system will, and returns how many that is. */
uint64_t system_raise_file_limit(void);

typedef enum SystemFolder {
    SYSTEM_SHARED, /* holds assets/ and config/; found from where the program is */
    SYSTEM_CONFIG, /* these three are Throng's folders of the XDG kind */
    SYSTEM_DATA,
    SYSTEM_CACHE,
} SystemFolder;

/* The path of `name` in one of those folders, which the caller frees. Nothing is created. */
char *system_path(SystemFolder folder, const char *name) ALLOCATES;

/* From now on SIGINT and SIGTERM only make system_quit_requested true, and a closed pipe is an error. */
void system_catch_signals(void);
bool system_quit_requested(void);

bool system_errors_go_to_terminal(void);
/* Appends what standard input has ready, without waiting. Returns false once it has ended. */
bool system_poll_input(Buffer *input);
