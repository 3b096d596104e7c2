#include "format/xml.h"

#include "base/charset.h"
#include "base/text.h"
#include "base/utf16.h"

#include <expat.h>

#if XML_MAJOR_VERSION == 2 && XML_MINOR_VERSION < 9
#define XML_GetCurrentLineNumber64 XML_GetCurrentLineNumber
#define XML_GetCurrentByteIndex64 XML_GetCurrentByteIndex
#endif

enum { CHUNK_SIZE = XML_TAG_LIMIT / 2 };

typedef struct Stream {
    XML_Parser parser;
    const XmlHandlers *handlers;
    void *context;
    Error *error;
    Buffer text;
    int depth;
    size_t held_back; /* bytes given to expat since it last had a tag or text to report */
    int skipped_lines;
    int failed_line;   /* expat may still call back after it is stopped */
    char encoding[32]; /* as declared, where it is not one of expat's own */
} Stream;

static int current_line(const Stream *stream)
{
    return stream->skipped_lines + (int)XML_GetCurrentLineNumber64(stream->parser);
}

static void stop(Stream *stream)
{
    stream->failed_line = current_line(stream);
    XML_StopParser(stream->parser, XML_FALSE);
}

static void on_start(void *user, const char *name, const char **attributes)
{
    Stream *stream = user;
    if (stream->failed_line)
        return;
    stream->text.size = stream->held_back = 0;
    if (stream->handlers->line)
        *stream->handlers->line = current_line(stream);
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
    stream->held_back = 0;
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
    Stream *stream = user;
    text_set(stream->encoding, sizeof stream->encoding, name);
    Charset *charset = text_equal_nocase(name, "UTF8") ? NULL : charset_open(name, encoding->map);
    if (!charset)
        return XML_STATUS_ERROR;
    encoding->data = charset;
    encoding->convert = decode_pair;
    encoding->release = close_charset;
    return XML_STATUS_OK;
}

static bool stopped_at_foreign_byte(const Stream *stream, Span bytes)
{
    int64_t offset = XML_GetCurrentByteIndex64(stream->parser);
    if (XML_GetErrorCode(stream->parser) != XML_ERROR_INVALID_TOKEN || offset < 0 ||
        (size_t)offset >= bytes.size || utf16_is_likely(bytes))
        return false;
    Span rest = {bytes.data + offset, bytes.size - (size_t)offset};
    return stream->encoding[0] ? rest.data[0] >= 0x80 : text_next_character(&rest) == TEXT_BAD_CHARACTER;
}

static bool explain(const Stream *stream, Span bytes)
{
    Error *error = stream->error;
    if (stream->failed_line)
        return error_prefix(error, "line %d", stream->failed_line);
    enum XML_Error code = XML_GetErrorCode(stream->parser);
    bool is_foreign = stopped_at_foreign_byte(stream, bytes);
    if (code == XML_ERROR_UNKNOWN_ENCODING)
        error_write(error, "the encoding %s is not supported: save the file as UTF-8", stream->encoding);
    else if (is_foreign && stream->encoding[0])
        error_write(error, "the text is not %s, which the first line declares", stream->encoding);
    else if (is_foreign)
        error_write(error,
                    "the text is not UTF-8: save it as UTF-8, or declare its encoding on the first line, "
                    "as in <?xml version=\"1.0\" encoding=\"GBK\"?>");
    else if (code == XML_ERROR_NO_ELEMENTS)
        error_write(error, "%s",
                    bytes.size ? "the file ends before its root element does" : "the file is empty");
    else
        error_write(error, "%s", XML_ErrorString(code));
    return error_prefix(error, "line %d", current_line(stream));
}

/* With an `encoding`, the one that the file declares counts for nothing. */
static bool parse(Stream *stream, Span bytes, const char *encoding)
{
    XML_ParserReset(stream->parser, encoding);
    XML_SetUserData(stream->parser, stream);
    XML_SetElementHandler(stream->parser, on_start, on_end);
    XML_SetCharacterDataHandler(stream->parser, on_text);
    XML_SetStartDoctypeDeclHandler(stream->parser, on_doctype);
    XML_SetUnknownEncodingHandler(stream->parser, on_unknown_encoding, stream);
    stream->encoding[0] = '\0';

    Reader reader = reader_of(bytes);
    bool ok;
    do {
        /* expat would take in millions of attributes before it called back. */
        if (stream->held_back >= XML_TAG_LIMIT) {
            stream->failed_line = current_line(stream);
            return error_set(stream->error, "a tag or a comment is over the limit of %s",
                             text_of_size(XML_TAG_LIMIT).text);
        }
        Span chunk = reader_take(&reader, MIN_OF(reader_left(&reader), CHUNK_SIZE));
        stream->held_back += chunk.size;
        ok = XML_Parse(stream->parser, (const char *)chunk.data, (int)chunk.size, !reader_left(&reader)) ==
             XML_STATUS_OK;
    } while (ok && reader_left(&reader));
    return ok;
}

/*
 * Returns the encoding that a byte order mark stands for, or NULL. An editor that changes a file's encoding
 * leaves its declaration alone, so the mark is the one to believe.
 */
static const char *read_mark(Span *bytes)
{
    if (utf16_is_likely(*bytes))
        return "UTF-16";
    Span unmarked = text_skip_mark(*bytes);
    bool is_marked = unmarked.size < bytes->size;
    *bytes = unmarked;
    return is_marked ? "UTF-8" : NULL;
}

/* XML allows none before its declaration, but people leave some. Returns how many lines they made. */
static int skip_blanks(Span *bytes)
{
    int lines = 0;
    for (; bytes->size > 0 && bytes->data[0] && strchr(" \t\r\n", bytes->data[0]);
         bytes->data++, bytes->size--)
        lines += bytes->data[0] == '\n';
    return lines;
}

/* .NET's StringWriter declares utf-16 for text that is then saved as UTF-8, and people drop the hyphen. */
static bool misdeclares_utf8(const Stream *stream)
{
    return XML_GetErrorCode(stream->parser) == XML_ERROR_INCORRECT_ENCODING ||
           text_equal_nocase(stream->encoding, "UTF8");
}

bool xml_stream(Span bytes, const XmlHandlers *handlers, void *context, Error *error)
{
    Stream stream = {
        .parser = XML_ParserCreate(NULL), .handlers = handlers, .context = context, .error = error};
    if (!stream.parser)
        return error_set(error, "out of memory");
    const char *encoding = read_mark(&bytes);
    if (!utf16_is_likely(bytes))
        stream.skipped_lines = skip_blanks(&bytes);
    bool ok = parse(&stream, bytes, encoding) ||
              (misdeclares_utf8(&stream) && parse(&stream, bytes, "UTF-8")) || explain(&stream, bytes);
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
