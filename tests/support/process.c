#include "support/process.h"

#include "base/array.h"
#include "base/fs.h"
#include "base/path.h"
#include "support/check.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Capture {
    const char *path;
    Buffer text;
} Capture;

struct Process {
    pid_t id;
    int input;
    bool ended;
    int status;
    Capture output, errors;
};

/* For atexit. */
static ARRAY(Process *) processes;

static void end_all(void)
{
    ARRAY_EACH (Process *, each, &processes) {
        Process *process = *each;
        if (!process->ended) {
            kill(process->id, SIGKILL);
            waitpid(process->id, NULL, 0);
        }
        buffer_free(&process->output.text);
        buffer_free(&process->errors.text);
        free(process);
    }
    array_free(&processes);
}

static int open_capture(Capture *capture, const char *program, const char *stream)
{
    capture->path = scratch_path(".%s-%zu.%s", path_name(program), processes.count, stream);
    int descriptor = open(capture->path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    assert_true(descriptor >= 0);
    return descriptor;
}

Process *process_start(const char *const *arguments)
{
    Process *process = NEW(Process);
    int input[2];
    assert_int_equal(pipe2(input, O_CLOEXEC), 0);
    int output = open_capture(&process->output, arguments[0], "out");
    int errors = open_capture(&process->errors, arguments[0], "err");
    if (processes.count == 0)
        atexit(end_all);
    signal(SIGPIPE, SIG_IGN);

    process->id = fork();
    if (process->id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        signal(SIGPIPE, SIG_DFL);
        dup2(input[0], STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        dup2(errors, STDERR_FILENO);
        execvp(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    assert_true(process->id > 0);
    close(input[0]);
    close(output);
    close(errors);
    process->input = input[1];
    array_push(&processes, process);
    return process;
}

int process_id(const Process *process)
{
    return process->id;
}

double process_figure(const Process *process, const char *name, const char *label)
{
    char path[64], text[8192] = "";
    snprintf(path, sizeof path, "/proc/%d/%s", process->id, name);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    assert_contains(text, label);
    return strtod(strstr(text, label) + strlen(label), NULL);
}

void process_send(Process *process, const char *text)
{
    if (write(process->input, text, strlen(text)) != (ssize_t)strlen(text))
        fail_msg("the program takes no more input. It said:\n%s", process_errors(process));
}

void process_close_input(Process *process)
{
    if (process->input >= 0)
        close(process->input);
    process->input = -1;
}

static const char *read_capture(Capture *capture)
{
    fs_read(capture->path, MIB(256), &capture->text, NULL);
    return buffer_text(&capture->text);
}

const char *process_output(Process *process)
{
    return read_capture(&process->output);
}

const char *process_errors(Process *process)
{
    return read_capture(&process->errors);
}

bool process_is_running(Process *process)
{
    int status;
    if (!process->ended && waitpid(process->id, &status, WNOHANG) == process->id) {
        process->ended = true;
        process->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        process_close_input(process);
        /* A sanitizer exits with 1, which a test may expect for reasons of its own. */
        const char *errors = process_errors(process);
        if (strstr(errors, "Sanitizer:") || strstr(errors, ": runtime error: "))
            fail_msg("%s", errors);
    }
    return !process->ended;
}

int process_wait(Process *process)
{
    double deadline = system_now_ms() + 3 * PATIENCE_MS;
    while (process_is_running(process)) {
        if (system_now_ms() > deadline)
            fail_msg("the program does not end. It said:\n%s", process_errors(process));
        system_sleep_ms(0.5);
    }
    return process->status;
}

int process_stop(Process *process, int signal_number)
{
    if (process_is_running(process))
        kill(process->id, signal_number);
    return process_wait(process);
}

Outcome process_run(const char *const *arguments)
{
    Process *process = process_start(arguments);
    process_close_input(process);
    int status = process_wait(process);
    return (Outcome){status, process_output(process), process_errors(process)};
}

Outcome process_run_ok(const char *const *arguments)
{
    Outcome outcome = process_run(arguments);
    if (outcome.status != 0)
        fail_msg("%s exited with %d:\n%s%s", arguments[0], outcome.status, outcome.output, outcome.errors);
    return outcome;
}
