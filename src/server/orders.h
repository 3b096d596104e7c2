/* What an operator can have a world do. */
#pragma once

#include "host/host.h"
#include "server/registry.h"

typedef struct OperatorOrder {
    Host *host;
    Registry *registry;
    const char *name, *reason; /* empty where there is none */

    void (*print)(void *context, const char *line);
    void *context;
    Change change; /* set by an order that is done only once this is on disk */
} OperatorOrder;

typedef enum VerbArguments { VERB_ALONE, VERB_NAME, VERB_NAME_AND_REASON } VerbArguments;

typedef struct Verb {
    const char *word, *about;
    VerbArguments arguments;
    bool (*carry_out)(OperatorOrder *order, Error *error);
} Verb;

/* NULL past the last, and for an unknown word. */
const Verb *verb_at(size_t index);
const Verb *verb_named(const char *word);
