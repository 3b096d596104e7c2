#include "base/array.h"

#include "base/attributes.h"

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    size_t doubled = MAX_OF(2 * *capacity, 8);
    *capacity = MAX_OF(doubled, needed);
    return memory_resize(items, *capacity, item_size);
}
