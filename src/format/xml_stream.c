#include "format/xml.h"

#include "base/charset.h"
#include "base/text.h"

#include <expat.h>

enum { CHUNK_SIZE = 4 << 20 };

typedef struct Stream {
    XML_Parser parser;
    const XmlHandlers *handlers;
    void *context;
    Error *error;
    Buffer text;
    int depth;
    int failed_line; /* expat may still call back after it is stopped */
} Stream;

static void stop(Stream *stream)
{
    stream->failed_line = (int)XML_GetCurrentLineNumber(stream->parser);
    XML_StopParser(stream->parser, XML_FALSE);
}

static void on_start(void *user, const char *name, const char **attributes)
{
    Stream *stream = user;
    if (stream->failed_line)
        return;
    stream->text.size = 0;
    if (stream->handlers->line)
        *stream->handlers->line = (int)XML_GetCurrentLineNumber(stream->parser);
    bool ok = ++stream->depth <= XML_DEPTH_LIMIT
                  ? stream->handlers->start(stream->context, name, attributes, stream->error)
                  : error_set(stream->error, "elements nest more than %d deep", XML_DEPTH_LIMIT);
    if (!ok)
        stop(stream);
}

static void on_end(void *user, const char *name)
{
    Stream *stream = user;
    if (stream->failed_line)
        return;
    stream->depth--;
    if (stream->handlers->end &&
        !stream->handlers->end(stream->context, name, buffer_text(&stream->text), stream->error))
        stop(stream);
    stream->text.size = 0;
}

static void on_text(void *user, const char *text, int length)
{
    Stream *stream = user;
    memcpy(buffer_extend(&stream->text, (size_t)length), text, (size_t)length);
}

/* Entities are how a small file becomes a huge one, and none of our formats needs them. */
static void on_doctype(void *user, const char *name, const char *system, const char *public, int has_subset)
{
    Stream *stream = user;
    (void)system;
    (void)public;
    if (text_equal_nocase(name, "html"))
        error_write(stream->error, "this is a web page, not the XML that was expected");
    else if (has_subset)
        error_write(stream->error, "a DOCTYPE that declares entities or defaults is not allowed");
    else
        return;
    stop(stream);
}

static int decode_pair(void *charset, const char *pair)
{
    return charset_decode_pair(charset, pair);
}

static void close_charset(void *charset)
{
    charset_close(charset);
}

static int on_unknown_encoding(void *user, const char *name, XML_Encoding *encoding)
{
    (void)user;
    Charset *charset = charset_open(name, encoding->map);
    if (!charset)
        return XML_STATUS_ERROR;
    encoding->data = charset;
    encoding->convert = decode_pair;
    encoding->release = close_charset;
    return XML_STATUS_OK;
}

static bool explain(const Stream *stream, Span bytes)
{
    if (stream->failed_line)
        return error_prefix(stream->error, "line %d", stream->failed_line);
    enum XML_Error code = XML_GetErrorCode(stream->parser);
    const char *cause = XML_ErrorString(code);
    size_t offset = (size_t)XML_GetCurrentByteIndex(stream->parser);
    if (code == XML_ERROR_INVALID_TOKEN && offset < bytes.size) {
        Span rest = {bytes.data + offset, bytes.size - offset};
        if (text_next_character(&rest) == TEXT_BAD_CHARACTER)
            cause = "the text is not UTF-8: save it as UTF-8, or declare its encoding on the first line, "
                    "as in <?xml version=\"1.0\" encoding=\"GBK\"?>";
    } else if (code == XML_ERROR_NO_ELEMENTS) {
        cause = bytes.size ? "the file ends before its root element does" : "the file is empty";
    }
    return error_set(stream->error, "line %lu: %s", XML_GetCurrentLineNumber(stream->parser), cause);
}

bool xml_stream(Span bytes, const XmlHandlers *handlers, void *context, Error *error)
{
    Stream stream = {
        .parser = XML_ParserCreate(NULL), .handlers = handlers, .context = context, .error = error};
    if (!stream.parser)
        return error_set(error, "out of memory");
    XML_SetUserData(stream.parser, &stream);
    XML_SetElementHandler(stream.parser, on_start, on_end);
    XML_SetCharacterDataHandler(stream.parser, on_text);
    XML_SetStartDoctypeDeclHandler(stream.parser, on_doctype);
    XML_SetUnknownEncodingHandler(stream.parser, on_unknown_encoding, NULL);

    Reader reader = reader_of(bytes);
    bool ok;
    do {
        Span chunk = reader_take(&reader, MIN_OF(reader_left(&reader), CHUNK_SIZE));
        ok = XML_Parse(stream.parser, (const char *)chunk.data, (int)chunk.size, !reader_left(&reader)) ==
                 XML_STATUS_OK ||
             explain(&stream, bytes);
    } while (ok && reader_left(&reader));
    XML_ParserFree(stream.parser);
    buffer_free(&stream.text);
    return ok;
}

const char *xml_attribute_in(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (text_equal_nocase(attributes[0], name))
            return attributes[1];
    return NULL;
}
