/* Hash tables are uthash's, with the handle called `hh`. This adds what it lacks. */
#pragma once

#include <assert.h>
#include <uthash.h>

/* HASH_DEL, with what the path analyser cannot see: the table is its one item that has none before it. */
#define TABLE_REMOVE(table, item)                                   \
    do {                                                            \
        assert((table) && ((item) == (table)) == !(item)->hh.prev); \
        HASH_DEL(table, item);                                      \
    } while (0)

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
