#include "res/intake.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/progress.h"
#include "base/text.h"

enum { BATCH = 64 }; /* files decoded between two looks at the limits */

typedef struct Loaded {
    const char *name;
    Cutout cutout;
    int width, height; /* 0 after a failure */
    Error error;
} Loaded;

typedef struct Batch {
    const char *folder;
    Loaded files[BATCH];
    size_t count;
} Batch;

static void load_file(void *context, size_t index)
{
    Batch *batch = context;
    Loaded *loaded = &batch->files[index];
    char *path = path_join(batch->folder, loaded->name);
    Buffer png = {0};
    Image image;
    if (fs_read(path, PACK_FRAME_SIZE_LIMIT, &png, &loaded->error) &&
        (image_decode(buffer_span(&png), SPRITE_SIDE_LIMIT, &image, &loaded->error) ||
         error_prefix(&loaded->error, "%s", path))) {
        loaded->cutout = cutout_of(&image, 0, 0);
        loaded->width = image.width;
        loaded->height = image.height;
        image_free(&image);
    }
    loaded->cutout.png = png;
    free(path);
}

static bool add_batch(Intake *intake, Batch *batch, Team *team, Error *error)
{
    team_run(team, batch->count, load_file, batch);
    bool added = true;
    for (Loaded *loaded = batch->files; loaded < batch->files + batch->count; loaded++) {
        if (added && loaded->width == 0)
            added = error_set(error, "%s", loaded->error.text);
        if (!added) {
            cutout_free(&loaded->cutout);
            continue;
        }
        added = intake_add_cutout(intake, loaded->cutout, loaded->width, loaded->height, error) &&
                intake_add_take(intake, loaded->name, pose_from_name(loaded->name),
                                intake->artwork.cutouts.count - 1, 0, error);
    }
    batch->count = 0;
    return added;
}

bool intake_folder(Intake *intake, const char *folder, Team *team, Error *error)
{
    FsNames names = {0};
    bool read = fs_walk(folder, &names, error);
    Batch *batch = NEW(Batch);
    batch->folder = folder;
    Progress *progress = progress_start("Reading", names.count);
    for (size_t i = 0; read && i < names.count; i++) {
        if (text_ends_with_nocase(names.items[i], ".png"))
            batch->files[batch->count++] = (Loaded){.name = names.items[i]};
        if (batch->count == BATCH || i + 1 == names.count)
            read = add_batch(intake, batch, team, error);
        progress_add(progress, 1);
    }
    progress_finish(progress);
    free(batch);
    fs_names_free(&names);
    return read && (intake->takes.count > 0 || error_set(error, "%s has no PNG files", folder));
}
