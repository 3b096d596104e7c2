/*
 * A growable array of any type; all zeroes is an empty one. Growing moves the items. The macros take a
 * pointer to the array and evaluate it more than once. For hash tables and lists, use uthash.
 */
#pragma once

#include "base/memory.h"

#include <string.h>

#define ARRAY(type)             \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) ALLOCATES;

#define array_reserve(array, needed)                                                                  \
    ((size_t)(needed) > (array)->capacity                                                             \
         ? (void)((array)->items =                                                                    \
                      array_grow((array)->items, &(array)->capacity, needed, sizeof *(array)->items)) \
         : (void)0)

#define array_push(array, ...)                                                                 \
    (array_reserve(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__), \
     (void)(array)->count++)

#define array_last(array) (&(array)->items[(array)->count - 1])

/* Moves the last item into the gap. */
#define array_remove_unordered(array, index) \
    ((array)->items[index] = (array)->items[(array)->count - 1], (void)(array)->count--)

#define array_remove(array, index)                                                         \
    ((array)->count--, (void)memmove(&(array)->items[index], &(array)->items[(index) + 1], \
                                     ((array)->count - (index)) * sizeof *(array)->items))

#define array_sort(array, compare) \
    ((array)->count > 1 ? qsort((array)->items, (array)->count, sizeof *(array)->items, compare) : (void)0)

#define array_free(array) \
    (free((array)->items), (array)->items = NULL, (void)((array)->count = (array)->capacity = 0))

/* ARRAY_EACH (Actor, actor, &actors) points `actor` at each item in turn. */
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none
#define ARRAY_EACH(type, item, array) \
    for (type *item = (array)->items; item && item < (array)->items + (array)->count; item++)
// NOLINTEND(bugprone-macro-parentheses)
