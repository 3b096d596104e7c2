#include "res/tiled_data.h"

#include "base/text.h"
#include "res/tiled_node.h"

#include <openssl/evp.h>
#define ZLIB_CONST
#include <zlib.h>

#define SPACES " \t\r\n"

typedef enum Encoding { CSV, BASE64, ELEMENTS } Encoding;

typedef struct Coding {
    int encoding;
    bool compressed;
} Coding;

static bool wrong_count(const XmlNode *node, bool too_many, size_t count, Error *error)
{
    return xml_fail(node, error, "the data has %s than the %zu tiles that its size calls for",
                    too_many ? "more" : "fewer", count);
}

static bool read_csv(const XmlNode *node, uint32_t *numbers, size_t count, Error *error)
{
    size_t taken = 0;
    for (const char *text = node->text + strspn(node->text, SPACES); *text;
         text += strspn(text, "," SPACES)) {
        char *end;
        unsigned long long number = strtoull(text, &end, 10);
        if (*text < '0' || *text > '9' || number > UINT32_MAX)
            return xml_fail(node, error, "\"%.*s\" is not a tile number",
                            (int)MIN_OF(strcspn(text, "," SPACES), 40), text);
        if (taken == count)
            return wrong_count(node, true, count, error);
        numbers[taken++] = (uint32_t)number;
        text = end;
    }
    return taken == count || wrong_count(node, false, count, error);
}

static bool read_elements(const XmlNode *node, uint32_t *numbers, size_t count, Error *error)
{
    size_t taken = 0;
    for (const XmlNode *tile = node->children; tile; tile = tile->next) {
        uint32_t gid = 0;
        if (!tiled_get_gid(tile, &gid, error))
            return false;
        if (taken == count)
            return wrong_count(node, true, count, error);
        numbers[taken++] = gid;
    }
    return taken == count || wrong_count(node, false, count, error);
}

static bool decode_base64(const char *text, Buffer *bytes)
{
    EVP_ENCODE_CTX *decoder = EVP_ENCODE_CTX_new();
    if (!decoder)
        return false;
    int size = 0, last_size = 0;
    buffer_reserve(bytes, strlen(text) + 4);
    EVP_DecodeInit(decoder);
    bool ok =
        EVP_DecodeUpdate(decoder, bytes->data, &size, (const unsigned char *)text, (int)strlen(text)) >= 0 &&
        EVP_DecodeFinal(decoder, bytes->data + size, &last_size) >= 0;
    bytes->size = ok ? (size_t)size + (size_t)last_size : 0;
    EVP_ENCODE_CTX_free(decoder);
    return ok;
}

static bool unpack(const XmlNode *node, Span packed, uint32_t *numbers, size_t count, Error *error)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = (Bytef *)numbers,
                       .avail_out = (uInt)(count * sizeof *numbers)};
    int status = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (status == Z_OK) {
        status = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    if (status == Z_STREAM_END)
        return stream.avail_out == 0 || wrong_count(node, false, count, error);
    if (status == Z_BUF_ERROR && stream.avail_in > 0)
        return wrong_count(node, true, count, error);
    return xml_fail(node, error, "the compressed data is damaged or cut short");
}

static bool read_base64(const XmlNode *node, bool compressed, uint32_t *numbers, size_t count, Error *error)
{
    Buffer bytes = {0};
    size_t size = count * sizeof *numbers;
    bool ok = decode_base64(node->text, &bytes) || xml_fail(node, error, "the data is not base64");
    if (ok && compressed)
        ok = unpack(node, buffer_span(&bytes), numbers, count, error);
    else if (ok && bytes.size != size)
        ok = wrong_count(node, bytes.size > size, count, error);
    else if (ok && bytes.data)
        memcpy(numbers, bytes.data, size);
    buffer_free(&bytes);
    for (size_t i = 0; ok && i < count; i++)
        numbers[i] = (uint32_t)bytes_load_le((const uint8_t *)&numbers[i], sizeof *numbers);
    return ok;
}

static bool read_numbers(const XmlNode *node, Coding coding, uint32_t *numbers, Rect area, Error *error)
{
    size_t count = (size_t)area.width * (size_t)area.height;
    if (coding.encoding == BASE64)
        return read_base64(node, coding.compressed, numbers, count, error);
    return (coding.encoding == CSV ? read_csv : read_elements)(node, numbers, count, error);
}

static bool read_coding(const XmlNode *data, Coding *coding, Error *error)
{
    static const char *const encodings[] = {[CSV] = "csv", [BASE64] = "base64", NULL};
    const char *compression = xml_attribute(data, "compression");
    *coding = (Coding){ELEMENTS, compression && compression[0]};
    if (coding->compressed && !text_equal(compression, "zlib") && !text_equal(compression, "gzip"))
        return xml_fail(data, error,
                        "%.40s compression is not read: in Tiled, set Map Properties > Tile Layer Format to "
                        "CSV, zlib or gzip",
                        compression);
    return xml_get_choice(data, "encoding", encodings, &coding->encoding, error);
}

static bool read_area(const XmlNode *node, Rect *area, Error *error)
{
    enum { LIMIT = TILED_CELL_PLACE_LIMIT };
    *area = (Rect){0};
    return xml_get_int(node, "x", -LIMIT, LIMIT, &area->x, error) &&
           xml_get_int(node, "y", -LIMIT, LIMIT, &area->y, error) &&
           xml_get_int(node, "width", 1, LIMIT, &area->width, error) &&
           xml_get_int(node, "height", 1, LIMIT, &area->height, error) &&
           (!rect_is_empty(*area) || xml_fail(node, error, "%s needs a width and a height", node->name));
}

static bool read_chunk(const XmlNode *chunk, Coding coding, TiledLayer *layer, Error *error)
{
    Rect area, bounds = layer->bounds;
    if (!read_area(chunk, &area, error))
        return false;
    size_t width = (size_t)area.width;
    uint32_t *numbers = NEW_ARRAY(uint32_t, width * (size_t)area.height);
    bool ok = read_numbers(chunk, coding, numbers, area, error);
    for (int row = 0; ok && row < area.height; row++)
        memcpy(layer->cells + (size_t)(area.y + row - bounds.y) * (size_t)bounds.width + (area.x - bounds.x),
               numbers + (size_t)row * width, width * sizeof *numbers);
    free(numbers);
    return ok;
}

bool tiled_data_read(const XmlNode *node, TiledLayer *layer, size_t *cells_left, Error *error)
{
    const XmlNode *data = tiled_child(node, "data");
    /* An infinite map's empty layer has no chunks. */
    if (!data || (!data->children && !data->text[strspn(data->text, SPACES)]))
        return true;
    const XmlNode *chunks = tiled_child(data, "chunk");
    Coding coding;
    Rect area, bounds = {0};
    if (!read_coding(data, &coding, error) || (!chunks && !read_area(node, &bounds, error)))
        return false;
    size_t in_chunks = 0;
    for (const XmlNode *chunk = chunks; chunk; chunk = chunk->next) {
        if (!read_area(chunk, &area, error))
            return false;
        bounds = rect_union(bounds, area);
        in_chunks += (size_t)area.width * (size_t)area.height;
    }

    size_t count = (size_t)bounds.width * (size_t)bounds.height;
    if (MAX_OF(count, in_chunks) > *cells_left)
        return xml_fail(node, error, "the layers have more than %d million cells", TILED_CELL_LIMIT >> 20);
    *cells_left -= MAX_OF(count, in_chunks);
    layer->bounds = bounds;
    layer->cells = NEW_ARRAY(TiledCell, count);
    for (const XmlNode *chunk = chunks; chunk; chunk = chunk->next) {
        if (!read_chunk(chunk, coding, layer, error))
            return false;
    }
    return chunks || read_numbers(data, coding, layer->cells, bounds, error);
}
