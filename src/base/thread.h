/* Threads, locks and conditions. A failure here is a bug or the end of memory, and ends the program. */
#pragma once

#include <pthread.h>

typedef struct Mutex {
    pthread_mutex_t handle;
} Mutex;

void mutex_init(Mutex *mutex);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

typedef struct Condition {
    pthread_cond_t handle;
} Condition;

void condition_init(Condition *condition);
void condition_destroy(Condition *condition);
/* Both may return early: wait in a loop. */
void condition_wait(Condition *condition, Mutex *mutex);
void condition_wait_ms(Condition *condition, Mutex *mutex, double timeout);
void condition_signal(Condition *condition);
void condition_broadcast(Condition *condition);

typedef struct Thread Thread;

/* `name` is a literal of at most 15 bytes, which debuggers show. */
Thread *thread_start(const char *name, void (*run)(void *context), void *context);
/* Waits for the thread to end and frees it. */
void thread_join(Thread *thread);
/* Makes the calling thread give way to those that draw. */
void thread_lower_priority(void);
