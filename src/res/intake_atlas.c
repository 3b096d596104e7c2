#include "res/intake.h"

#include "base/path.h"
#include "base/text.h"

#include <jansson.h>

enum { DURATION_LIMIT_MS = 600000 };

/* A number that is absent or out of range reads as `otherwise`. */
static int integer_in(const json_t *object, const char *key, int low, int high, int otherwise)
{
    const json_t *value = json_object_get(object, key);
    double number = json_number_value(value);
    return json_is_number(value) && number >= low && number <= high ? (int)number : otherwise;
}

static const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* Parts that are absent or absurd read as -1. */
static Rect rect_in(const json_t *object, const char *key)
{
    const json_t *rect = json_object_get(object, key);
    return (Rect){integer_in(rect, "x", 0, INTAKE_SHEET_SIDE_LIMIT, -1),
                  integer_in(rect, "y", 0, INTAKE_SHEET_SIDE_LIMIT, -1),
                  integer_in(rect, "w", 0, SPRITE_SIDE_LIMIT, -1),
                  integer_in(rect, "h", 0, SPRITE_SIDE_LIMIT, -1)};
}

static bool load_sheet(const Tree *beside, const char *named, Image *sheet, Error *error)
{
    if (!named[0])
        return error_set(error, "it names no image");
    /* Aseprite writes the path on the artist's own disk. */
    const char *backslash = strrchr(named, '\\');
    const char *name = path_is_safe(named) ? named : path_name(backslash ? backslash + 1 : named);
    Buffer bytes = {0};
    bool loaded = tree_read(beside, name, INTAKE_FILE_LIMIT, &bytes, error) == TREE_FOUND &&
                  (image_decode(buffer_span(&bytes), INTAKE_SHEET_SIDE_LIMIT, sheet, error) ||
                   error_prefix(error, "%s", name));
    buffer_free(&bytes);
    return loaded;
}

/* A turned frame lies a quarter clockwise on the sheet, and `part` has the size that it has upright. */
static Image cut_turned(const Image *sheet, Rect part)
{
    Image image = image_create(part.width, part.height);
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            image.pixels[y * part.width + x] =
                sheet->pixels[(part.y + x) * sheet->width + part.x + part.height - 1 - y];
    return image;
}

/* TexturePacker gives every frame a pivot, which says nothing while it is still in the middle. */
static void read_pivot(Intake *intake, const json_t *frame, Rect area)
{
    const json_t *pivot = json_object_get(frame, "pivot");
    double x = json_number_value(json_object_get(pivot, "x"));
    double y = json_number_value(json_object_get(pivot, "y"));
    if (intake->has_pivot || x <= 0 || x > 1 || y <= 0 || y > 1 || (x == 0.5 && y == 0.5))
        return;
    intake->has_pivot = true;
    intake->pivot_x = area.x + (int)lround(x * area.width);
    intake->pivot_y = area.y + (int)lround(y * area.height);
}

static bool add_frame(Intake *intake, const Image *sheet, const char *name, const json_t *frame, Error *error)
{
    Rect part = rect_in(frame, "frame");
    bool turned = json_is_true(json_object_get(frame, "rotated"));
    if (part.x < 0 || part.y < 0 || rect_is_empty(part) ||
        part.x + (turned ? part.height : part.width) > sheet->width ||
        part.y + (turned ? part.width : part.height) > sheet->height)
        return error_set(error, "frame \"%s\" is not within its image of %d x %d", name, sheet->width,
                         sheet->height);

    Rect trim = rect_in(frame, "spriteSourceSize");
    Rect whole = rect_in(frame, "sourceSize");
    if (rect_is_empty(whole))
        whole = part;
    Image image = turned ? cut_turned(sheet, part) : image_crop(sheet, part);
    Cutout cutout = cutout_of(&image, MAX_OF(trim.x, 0), MAX_OF(trim.y, 0));
    image_free(&image);
    read_pivot(intake, frame, intake_frame_area(whole.width, whole.height));
    return intake_add_cutout(intake, cutout, whole.width, whole.height, error) &&
           intake_add_take(intake, name, pose_from_name(name), intake->artwork.cutouts.count - 1,
                           integer_in(frame, "duration", 1, DURATION_LIMIT_MS, 0), error);
}

static bool add_page(Intake *intake, const Tree *beside, const char *image, json_t *frames, Error *error)
{
    if (json_array_size(frames) + json_object_size(frames) == 0)
        return error_set(error, "it has no \"frames\": is it a JSON sheet from Aseprite or TexturePacker?");
    Image sheet;
    if (!load_sheet(beside, image, &sheet, error))
        return false;
    bool added = true;
    const char *name;
    size_t index;
    json_t *frame;
    json_object_foreach (frames, name, frame)
        added = added && add_frame(intake, &sheet, name, frame, error);
    json_array_foreach (frames, index, frame)
        added = added && add_frame(intake, &sheet, text_in(frame, "filename"), frame, error);
    image_free(&sheet);
    return added;
}

/* Adds, behind the first `frame_count` takes, those that one of Aseprite's tags plays. */
static bool add_tag(Intake *intake, size_t frame_count, const json_t *tag, Error *error)
{
    int last = (int)frame_count - 1;
    int from = integer_in(tag, "from", 0, last, -1);
    int to = integer_in(tag, "to", from, last, -1);
    if (from < 0 || to < 0)
        return error_set(error, "tag \"%s\" is not within the %zu frames", text_in(tag, "name"), frame_count);

    const char *direction = text_in(tag, "direction");
    int length = to - from + 1;
    int steps = text_starts_with(direction, "pingpong") ? MAX_OF(2 * length - 2, 1) : length;
    bool added = true;
    for (int step = 0; added && step < steps; step++) {
        int along = step < length ? step : steps - step;
        Take shown = intake->takes.items[strstr(direction, "reverse") ? to - along : from + along];
        char *name = text_format("%s/%d", text_in(tag, "name"), step);
        added = intake_add_take(intake, name, pose_from_name(name), shown.cutout, shown.duration_ms, error);
        free(name);
    }
    return added;
}

/* Tags replace the frames' own names, unless they say less: "walk" against "walk_north 3". */
static bool apply_tags(Intake *intake, const json_t *tags, Error *error)
{
    size_t frame_count = intake->takes.count;
    Pose first = intake->takes.items[0].pose;
    if (json_array_size(tags) == 0 ||
        (first.state != POSE_UNKNOWN && first.compass != POSE_UNKNOWN &&
         pose_from_name(text_in(json_array_get(tags, 0), "name")).compass == POSE_UNKNOWN))
        return true;
    for (size_t i = 0; i < json_array_size(tags); i++)
        if (!add_tag(intake, frame_count, json_array_get(tags, i), error))
            return false;

    for (size_t i = 0; i < frame_count; i++)
        free(intake->takes.items[i].name);
    intake->takes.count -= frame_count;
    memmove(intake->takes.items, intake->takes.items + frame_count, intake->takes.count * sizeof(Take));
    return true;
}

/* In Aseprite the feet are marked with a slice that has a pivot. */
static void read_slices(Intake *intake, const json_t *slices)
{
    for (size_t i = 0; !intake->has_pivot && i < json_array_size(slices); i++) {
        const json_t *key = json_array_get(json_object_get(json_array_get(slices, i), "keys"), 0);
        const json_t *pivot = json_object_get(key, "pivot");
        Rect bounds = rect_in(key, "bounds");
        Rect area = intake->artwork.cutouts.items[0].png_area;
        intake->has_pivot = pivot != NULL;
        intake->pivot_x =
            area.x + bounds.x + integer_in(pivot, "x", -SPRITE_SIDE_LIMIT, SPRITE_SIDE_LIMIT, 0);
        intake->pivot_y =
            area.y + bounds.y + integer_in(pivot, "y", -SPRITE_SIDE_LIMIT, SPRITE_SIDE_LIMIT, 0);
    }
}

static bool add_pages(Intake *intake, const json_t *root, const Tree *beside, Error *error)
{
    const json_t *pages = json_object_get(root, "textures"); /* TexturePacker's form for several sheets */
    if (json_array_size(pages) == 0)
        return add_page(intake, beside, text_in(json_object_get(root, "meta"), "image"),
                        json_object_get(root, "frames"), error);
    for (size_t i = 0; i < json_array_size(pages); i++) {
        const json_t *page = json_array_get(pages, i);
        if (!add_page(intake, beside, text_in(page, "image"), json_object_get(page, "frames"), error))
            return false;
    }
    return true;
}

static bool parse_json(Span json, json_t **root, Error *error)
{
    json = text_skip_mark(json);
    if (json.size == 0)
        return error_set(error, "it is empty");
    json_error_t fault;
    *root = json_loadb((const char *)json.data, json.size, JSON_REJECT_DUPLICATES, &fault);
    return *root || error_set(error, "line %d: %s", fault.line, fault.text);
}

/* Its other form for several sheets: each has a JSON file, which names the others. */
static bool add_related(Intake *intake, const json_t *names, const Tree *beside, Error *error)
{
    Buffer json = {0};
    bool added = true;
    for (size_t i = 0; added && i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        json_t *root = NULL;
        added = !name ||
                (tree_read(beside, name, INTAKE_JSON_LIMIT, &json, error) == TREE_FOUND &&
                 ((parse_json(buffer_span(&json), &root, error) && add_pages(intake, root, beside, error)) ||
                  error_prefix(error, "%s", name)));
        json_decref(root);
    }
    buffer_free(&json);
    return added;
}

bool intake_atlas(Intake *intake, Span json, const Tree *beside, Error *error)
{
    json_t *root = NULL;
    if (!parse_json(json, &root, error))
        return false;
    const json_t *meta = json_object_get(root, "meta");
    bool read = add_pages(intake, root, beside, error) &&
                add_related(intake, json_object_get(meta, "related_multi_packs"), beside, error);
    if (read) {
        read_slices(intake, json_object_get(meta, "slices"));
        read = apply_tags(intake, json_object_get(meta, "frameTags"), error);
    }
    json_decref(root);
    return read;
}
