/*
 * Allocation that never returns NULL: sizes from input are checked against limits before they get here, so
 * running out of memory ends the program with a message. Release everything with free().
 */
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define ALLOCATES __attribute__((returns_nonnull, warn_unused_result))

/* Zeroed. */
void *memory_new(size_t count, size_t size) ALLOCATES;
/* Like realloc; with NULL it gives memory that is not zeroed. */
void *memory_resize(void *memory, size_t count, size_t size) ALLOCATES;
/* Not zeroed. `alignment` is a power of two. */
void *memory_aligned(size_t alignment, size_t size) ALLOCATES;
void *memory_copy(const void *source, size_t size) ALLOCATES;

#define NEW(type) ((type *)memory_new(1, sizeof(type)))
#define NEW_ARRAY(type, count) ((type *)memory_new(count, sizeof(type)))
