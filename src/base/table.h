/* Hash tables are uthash's, with the handle called `hh`. This adds what it lacks. */
#pragma once

#include <uthash.h>

/* Empties a table, and passes each of its items to `release`. */
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none
#define TABLE_FREE(type, table, release)  \
    do {                                  \
        type *item_ = (table);            \
        HASH_CLEAR(hh, table);            \
        while (item_) {                   \
            type *next_ = item_->hh.next; \
            release(item_);               \
            item_ = next_;                \
        }                                 \
    } while (0)
// NOLINTEND(bugprone-macro-parentheses)
