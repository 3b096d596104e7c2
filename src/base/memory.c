#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static void *checked(void *memory)
{
    if (!memory) {
        fputs("error: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return checked(count && size ? calloc(count, size) : calloc(1, 1));
}

void *memory_resize(void *memory, size_t count, size_t size)
{
    return checked(count && size ? reallocarray(memory, count, size) : realloc(memory, 1));
}

void *memory_aligned(size_t alignment, size_t size)
{
    size_t whole_blocks = (size ? size + alignment - 1 : alignment) & ~(alignment - 1);
    return checked(aligned_alloc(alignment, whole_blocks));
}

void *memory_copy(const void *source, size_t size)
{
    void *copy = memory_resize(NULL, 1, size);
    return size ? memcpy(copy, source, size) : copy;
}
