#include "base/system.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/text.h"

#include <errno.h>
#include <malloc.h>
#include <poll.h>
#include <pwd.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static double read_clock_ms(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

double system_now_ms(void)
{
    return read_clock_ms(CLOCK_MONOTONIC);
}

double system_thread_time_ms(void)
{
    return read_clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

double system_process_time_ms(void)
{
    return read_clock_ms(CLOCK_PROCESS_CPUTIME_ID);
}

int64_t system_calendar_ms(void)
{
    return (int64_t)read_clock_ms(CLOCK_REALTIME);
}

void system_sleep_ms(double duration)
{
    if (duration <= 0)
        return;
    int64_t nanoseconds = (int64_t)(duration * 1e6);
    struct timespec left = {nanoseconds / 1000000000, nanoseconds % 1000000000};
    while (nanosleep(&left, &left) != 0 && errno == EINTR && !system_quit_requested())
        continue;
}

void system_pin_time_zone(void)
{
    setenv("TZ", ":/etc/localtime", 0);
}

void system_map_large_blocks(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, KIB(768));
    mallopt(M_TRIM_THRESHOLD, MIB(4)); /* or it stays so low that heaps shrink and grow all the time */
#endif
}

int system_processor_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

uint64_t system_resident_bytes(void)
{
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file)
        return 0;
    char line[128];
    const char *second = fgets(line, sizeof line, file) ? strchr(line, ' ') : NULL;
    fclose(file);
    return second ? strtoull(second, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE) : 0;
}

uint64_t system_raise_file_limit(void)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    struct rlimit raised = {limit.rlim_max, limit.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

static char *shared_path(const char *name)
{
    char *program = fs_resolve("/proc/self/exe");
    char *bin = path_folder(program ? program : "");
    char *prefix = path_folder(bin);
    char *path = text_format("%s/share/throng/%s", prefix, name);
    free(prefix);
    free(bin);
    free(program);
    return path;
}

static char *user_path(const char *variable, const char *usual, const char *name)
{
    const char *folder = getenv(variable);
    if (folder && folder[0] == '/') /* the XDG specification has relative paths ignored */
        return text_format("%s/throng/%s", folder, name);
    const char *home = getenv("HOME");
    if (!home || !*home) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : ".";
    }
    return text_format("%s/%s/throng/%s", home, usual, name);
}

char *system_path(SystemFolder folder, const char *name)
{
    switch (folder) {
    case SYSTEM_CONFIG:
        return user_path("XDG_CONFIG_HOME", ".config", name);
    case SYSTEM_DATA:
        return user_path("XDG_DATA_HOME", ".local/share", name);
    case SYSTEM_CACHE:
        return user_path("XDG_CACHE_HOME", ".cache", name);
    default:
        return shared_path(name);
    }
}

/* A signal handler can reach nothing but a global. */
static atomic_bool quit_requested;

static void note_quit(int signal_number)
{
    (void)signal_number;
    quit_requested = true;
}

void system_catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_quit, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool system_quit_requested(void)
{
    return quit_requested;
}

bool system_errors_go_to_terminal(void)
{
    return isatty(STDERR_FILENO);
}

bool system_poll_input(Buffer *input)
{
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) <= 0)
        return true;
    char chunk[4096];
    ssize_t count = read(STDIN_FILENO, chunk, sizeof chunk);
    if (count > 0)
        buffer_append(input, chunk, (size_t)count);
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}
