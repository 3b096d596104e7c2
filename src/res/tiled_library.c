#include "res/tiled_library.h"

#include "base/path.h"
#include "base/text.h"
#include "res/tiled_node.h"

typedef struct Holding {
    char *path;
    XmlNode *document; /* or */
    Image *picture;
    Color clear; /* the colour that was made transparent in it; 0 for none */
} Holding;

struct TiledLibrary {
    const Tree *files;
    ARRAY(Holding) holdings;
    size_t pixels;
};

TiledLibrary *tiled_library_create(const Tree *files)
{
    TiledLibrary *library = NEW(TiledLibrary);
    library->files = files;
    return library;
}

void tiled_library_destroy(TiledLibrary *library)
{
    ARRAY_EACH (Holding, holding, &library->holdings) {
        free(holding->path);
        xml_free(holding->document);
        if (holding->picture)
            image_free(holding->picture);
        free(holding->picture);
    }
    array_free(&library->holdings);
    free(library);
}

static char *resolve(const TiledDocument *from, const char *source)
{
    if (!from || source[0] == '/')
        return text_copy(source);
    char *path = text_format("%.*s%s", (int)(path_name(from->path) - from->path), from->path, source);
    for (char *backslash = path + strlen(path) - strlen(source); (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    return path;
}

static bool read_file(const TiledLibrary *library, const char *path, Buffer *bytes, Error *error)
{
    const Tree *files = library->files;
    return files->read(files->context, path, TILED_FILE_LIMIT, bytes, error) == TREE_FOUND;
}

static bool parse_document(TiledLibrary *library, Holding *holding, Span bytes, Error *error)
{
    (void)library;
    if (bytes.size > 0 && bytes.data[0] == '{')
        return error_set(error, "it is in Tiled's JSON format: save it as .tmx, .tsx or .tx");
    holding->document = xml_parse(bytes, error);
    return holding->document != NULL;
}

static bool parse_picture(TiledLibrary *library, Holding *holding, Span bytes, Error *error)
{
    Image image;
    if (!image_decode(bytes, TILED_PICTURE_SIDE_LIMIT, &image, error))
        return false;
    size_t count = (size_t)image.width * (size_t)image.height;
    library->pixels += count;
    if (library->pixels > TILED_PIXEL_LIMIT) {
        image_free(&image);
        return error_set(error, "the map's pictures have more than %d million pixels",
                         TILED_PIXEL_LIMIT >> 20);
    }
    for (size_t i = 0; holding->clear && i < count; i++) {
        if (image.pixels[i] == holding->clear)
            image.pixels[i] = 0;
    }
    holding->picture = memory_copy(&image, sizeof image);
    return true;
}

typedef bool Parse(TiledLibrary *library, Holding *holding, Span bytes, Error *error);

/* Takes `wanted.path`. The answer is valid until the next call. */
static const Holding *fetch(TiledLibrary *library, Holding wanted, Parse *parse, Error *error)
{
    ARRAY_EACH (const Holding, holding, &library->holdings) {
        if (text_equal(holding->path, wanted.path) && holding->clear == wanted.clear &&
            (holding->picture != NULL) == (parse == parse_picture)) {
            free(wanted.path);
            return holding;
        }
    }
    Buffer bytes = {0};
    bool ok = read_file(library, wanted.path, &bytes, error) &&
              (parse(library, &wanted, buffer_span(&bytes), error) || error_prefix(error, "%s", wanted.path));
    buffer_free(&bytes);
    if (!ok) {
        free(wanted.path);
        return NULL;
    }
    array_push(&library->holdings, wanted);
    return array_last(&library->holdings);
}

bool tiled_library_document(TiledLibrary *library, const TiledDocument *from, const char *source,
                            const char *element, TiledDocument *document, Error *error)
{
    const Holding *holding = fetch(library, (Holding){.path = resolve(from, source)}, parse_document, error);
    if (!holding)
        return false;
    *document = (TiledDocument){holding->path, xml_require(holding->document, element, error)};
    return document->root || error_prefix(error, "%s", holding->path);
}

const Image *tiled_library_picture(TiledLibrary *library, const TiledDocument *from, const XmlNode *image,
                                   Error *error)
{
    const char *source = xml_attribute(image, "source");
    Color clear = 0;
    if (!source || !source[0]) {
        xml_fail(image, error, "the image has no source");
        return NULL;
    }
    if (!tiled_get_color(image, "trans", &clear, error))
        return NULL;
    const Holding *holding =
        fetch(library, (Holding){.path = resolve(from, source), .clear = clear}, parse_picture, error);
    if (!holding)
        error_write_prefix(error, "line %d", image->line);
    return holding ? holding->picture : NULL;
}
