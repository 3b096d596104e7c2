/* A small file of the tree that is followed as it changes, such as Index.xml. */
#pragma once

#include "resource/loader.h"

typedef struct DocumentDesc {
    const char *path;
    size_t limit;
    Priority priority;
    /*
     * Called from loader_update with each version, and with NULL where the tree has no such file. A failure
     * is reported, and the file fetched again later.
     */
    bool (*read)(void *context, const Span *bytes, Error *error);
    void *context;
} DocumentDesc;

typedef struct Document Document;

Document *document_open(Loader *loader, const DocumentDesc *desc);
/* Takes NULL. */
void document_close(Document *document);
/* Whether there has been an answer, good or bad. */
bool document_is_answered(const Document *document);
