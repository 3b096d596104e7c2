#include "resource/document.h"

struct Document {
    DocumentDesc desc;
    Want want;
    bool answered;
};

static void receive(void *owner, DeliveryResult *result)
{
    Document *document = owner;
    document->answered = true;
    if (result->outcome == TREE_FAILED)
        return;
    Span bytes = buffer_span(&result->bytes);
    Error error;
    if (!document->desc.read(document->desc.context, result->outcome == TREE_FOUND ? &bytes : NULL, &error))
        want_reject(&document->want, error.text);
}

Document *document_open(Loader *loader, const DocumentDesc *desc)
{
    Document *document = NEW(Document);
    document->desc = *desc;
    document->want = (Want){.delivery = loader_delivery(loader, ORIGIN_TREE), .receive = receive, .owner = document};
    want_file(&document->want, desc->path, desc->limit, desc->priority);
    return document;
}

void document_close(Document *document)
{
    if (document)
        want_drop(&document->want);
    free(document);
}

bool document_is_answered(const Document *document)
{
    return document->answered;
}
