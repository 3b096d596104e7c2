/* Any attribute that is read can be written, and reads back the same. */
#include "base/text.h"
#include "format/xml.h"
#include "fuzz.h"

static void check_attributes(const XmlNode *node)
{
    for (const char **attribute = node->attributes; *attribute; attribute += 2) {
        Buffer xml = {0};
        buffer_printf(&xml, "<a");
        xml_put_attribute(&xml, "b", attribute[1]);
        buffer_printf(&xml, "/>");
        XmlNode *again = xml_parse(buffer_span(&xml), NULL);
        if (!again || !text_equal(xml_attribute(again, "b"), attribute[1]))
            abort();
        xml_free(again);
        buffer_free(&xml);
    }
    for (const XmlNode *child = node->children; child; child = child->next)
        check_attributes(child);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    XmlNode *root = xml_parse((Span){data, size}, &error);
    if (root)
        check_attributes(root);
    xml_free(root);
    return 0;
}
