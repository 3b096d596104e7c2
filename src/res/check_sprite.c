#include "res/check_sprite.h"

#include "base/path.h"
#include "base/text.h"
#include "format/prefab.h"
#include "res/sprite_folder.h"

enum { NAMES_SHOWN = 24 };

/* Frames with the same fault. */
typedef struct FrameList {
    Buffer names;
    size_t count;
} FrameList;

typedef struct SpriteCheck {
    const Catalog *catalog;
    const char *folder;
    char *info_file, *pack_file;
    SpriteFolder sprite;
    Findings *findings;
    FrameList odd_sizes;
    bool any_visible, any_decoded;
} SpriteCheck;

/* Returns whether the name is one of those shown, so that the caller may add to it. */
static bool list_add(FrameList *list, FrameId id)
{
    if (++list->count <= NAMES_SHOWN)
        buffer_printf(&list->names, "%s%s", list->count > 1 ? ", " : "", frame_name(id).text);
    return list->count <= NAMES_SHOWN;
}

static const char *frames_file(const SpriteCheck *check)
{
    if (check->sprite.pack)
        return check->pack_file;
    return check->folder[0] ? check->folder : ".";
}

static void list_report(SpriteCheck *check, FrameList *list, Severity severity, const char *fault)
{
    if (list->count > NAMES_SHOWN)
        buffer_printf(&list->names, " and %zu more", list->count - NAMES_SHOWN);
    if (list->count > 0)
        findings_add(check->findings, severity, frames_file(check), "%s: %s", fault,
                     buffer_text(&list->names));
    buffer_free(&list->names);
}

static void check_frame(SpriteCheck *check, FrameId id)
{
    Image image;
    Error error;
    if (!sprite_folder_decode(&check->sprite, id, &image, &error)) {
        findings_add(check->findings, SEVERITY_ERROR, frames_file(check), "%s", error.text);
        return;
    }
    const SpriteInfo *info = &check->sprite.info;
    if ((image.width != info->width || image.height != info->height) && list_add(&check->odd_sizes, id))
        buffer_printf(&check->odd_sizes.names, " (%d x %d)", image.width, image.height);
    check->any_decoded = true;
    check->any_visible = check->any_visible || !rect_is_empty(image_visible_bounds(&image));
    image_free(&image);
}

/* A loose frame is fetched by its exact name. */
static bool is_misspelled(SpriteCheck *check, FrameId id)
{
    if (check->sprite.pack)
        return false;
    char *file = text_format("%s%s", check->folder, frame_name(id).text);
    bool misspelled = catalog_spelling(check->catalog, file) &&
                      !catalog_require(check->catalog, file, frames_file(check), check->findings);
    free(file);
    return misspelled;
}

static void check_state(SpriteCheck *check, SpriteState state)
{
    const SpriteInfo *info = &check->sprite.info;
    FrameList missing = {0};
    for (int direction = 0; direction < info->directions; direction++) {
        for (int frame = 0; frame < info->states[state].frames; frame++) {
            FrameId id = {(int)state, direction, frame};
            if (is_misspelled(check, id))
                continue;
            if (sprite_folder_has(&check->sprite, id))
                check_frame(check, id);
            else
                list_add(&missing, id);
        }
    }
    char *fault =
        text_format("missing from %s", info->kind == KIND_MAGIC ? "the spell" : sprite_state_name(state));
    list_report(check, &missing, SEVERITY_ERROR, fault);
    free(fault);
}

static void check_unused(SpriteCheck *check)
{
    const SpriteInfo *info = &check->sprite.info;
    FrameList unused = {0};
    for (size_t i = 0; i < pack_frame_count(check->sprite.pack); i++) {
        FrameId id = pack_frame_at(check->sprite.pack, i);
        if (id.state >= STATE_COUNT || id.direction >= info->directions ||
            id.frame >= info->states[id.state].frames)
            list_add(&unused, id);
    }
    list_report(check, &unused, SEVERITY_WARNING,
                "never shown, going by Info.xml's EndFrame and DirectionNum");
}

static void check_frames(SpriteCheck *check)
{
    if (catalog_spelling(check->catalog, check->pack_file) &&
        !catalog_require(check->catalog, check->pack_file, check->info_file, check->findings))
        return;
    Error error;
    if (!sprite_folder_open_pack(&check->sprite, &error)) {
        findings_add(check->findings, SEVERITY_ERROR, check->pack_file, "%s", error.text);
        return;
    }
    if (check->sprite.pack && pack_frame_count(check->sprite.pack) == 0)
        findings_add(check->findings, SEVERITY_ERROR, check->pack_file,
                     "it holds no frames, which are PNGs named <state>-<direction>-<frame>.png");
    if (!check->sprite.pack && !sprite_folder_has(&check->sprite, (FrameId){0}))
        findings_add(check->findings, SEVERITY_ERROR, check->pack_file,
                     "it is missing, and so is a loose 0-0-0.png");

    for (SpriteState state = 0; state < STATE_COUNT; state++)
        check_state(check, state);
    if (check->sprite.pack)
        check_unused(check);

    const SpriteInfo *info = &check->sprite.info;
    char *fault = text_format("another size than Info.xml's %d x %d", info->width, info->height);
    list_report(check, &check->odd_sizes, SEVERITY_WARNING, fault);
    free(fault);
    if (check->any_decoded && !check->any_visible)
        findings_add(check->findings, SEVERITY_WARNING, frames_file(check), "every frame is clear");
}

static void check_fractal(SpriteCheck *check, const char *name)
{
    char *file = prefab_path(name);
    Tree tree = tree_of_folder(check->catalog->root);
    Prefab prefab;
    /* A prefab that cannot be read is reported with the scenes. */
    if (catalog_require(check->catalog, file, check->info_file, check->findings) &&
        prefab_load(&tree, name, &prefab, &(Error){0}) == TREE_FOUND) {
        if (prefab.kind != PREFAB_FRACTAL)
            findings_add(check->findings, SEVERITY_ERROR, check->info_file, "%s is not a fractal", file);
        prefab_free(&prefab);
    }
    free(file);
}

static void check_info(SpriteCheck *check)
{
    const SpriteInfo *info = &check->sprite.info;
    if (info->kind == KIND_SPRITE &&
        !rect_contains(rect_grow((Rect){0, 0, info->width, info->height}, 1), info->center_x, info->center_y))
        findings_add(check->findings, SEVERITY_WARNING, check->info_file,
                     "the feet, at CenterX %d and CenterY %d, are outside the frame", info->center_x,
                     info->center_y);
    if (!check->folder[0])
        return;
    for (int state = 0; state < STATE_COUNT; state++)
        if (info->states[state].sound[0])
            catalog_require_sound(check->catalog, info->states[state].sound, check->info_file,
                                  check->findings);
    if (info->prefab[0])
        check_fractal(check, info->prefab);
}

void check_sprite(const Catalog *catalog, const char *folder, SpriteKind kind, bool with_frames,
                  Findings *findings)
{
    SpriteCheck check = {.catalog = catalog,
                         .folder = folder,
                         .info_file = text_format("%sInfo.xml", folder),
                         .pack_file = text_format("%sBody.zip", folder),
                         .findings = findings};
    char *path = path_join(catalog->root, folder);
    Error error;
    if (catalog_require(catalog, check.info_file, frames_file(&check), findings)) {
        if (sprite_folder_open(&check.sprite, path, kind, &error)) {
            check_info(&check);
            if (with_frames && !check.sprite.info.prefab[0])
                check_frames(&check);
        } else {
            findings_add(findings, SEVERITY_ERROR, check.info_file, "%s", error.text);
        }
        sprite_folder_close(&check.sprite);
    }
    free(path);
    free(check.pack_file);
    free(check.info_file);
}
