#include "resource/document.h"

struct Document {
    DocumentDesc desc;
    Order order;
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
        order_reject(&document->order, error.text);
}

Document *document_open(Loader *loader, const DocumentDesc *desc)
{
    Document *document = NEW(Document);
    document->desc = *desc;
    document->order =
        (Order){.delivery = loader_delivery(loader, ORIGIN_TREE), .receive = receive, .owner = document};
    order_file(&document->order, desc->path, desc->limit, desc->priority);
    return document;
}

void document_close(Document *document)
{
    if (document)
        order_drop(&document->order);
    free(document);
}

bool document_is_answered(const Document *document)
{
    return document->answered;
}
