#include "res/artwork.h"

#include "base/progress.h"
#include "res/output.h"

Cutout cutout_of(const Image *image, int x, int y)
{
    Rect visible = image_visible_bounds(image);
    if (rect_is_empty(visible))
        return (Cutout){0};
    return (Cutout){.image = image_crop(image, visible), .x = x + visible.x, .y = y + visible.y};
}

void cutout_free(Cutout *cutout)
{
    image_free(&cutout->image);
    buffer_free(&cutout->png);
}

size_t artwork_add(Artwork *artwork, Cutout cutout)
{
    array_push(&artwork->cutouts, cutout);
    return artwork->cutouts.count - 1;
}

bool artwork_fit(Artwork *artwork, Rect canvas, Error *error)
{
    ARRAY_EACH (const ArtworkFrame, frame, &artwork->frames) {
        const Cutout *cutout = &artwork->cutouts.items[frame->cutout];
        canvas = rect_union(canvas, (Rect){cutout->x, cutout->y, cutout->image.width, cutout->image.height});
    }
    if (rect_is_empty(canvas))
        canvas = (Rect){0, 0, 1, 1};
    if (canvas.width > SPRITE_SIDE_LIMIT || canvas.height > SPRITE_SIDE_LIMIT)
        return error_set(error, "the frames need %d x %d pixels; the limit is %d a side", canvas.width,
                         canvas.height, SPRITE_SIDE_LIMIT);
    artwork->info.width = canvas.width;
    artwork->info.height = canvas.height;
    artwork->info.center_x = -canvas.x;
    artwork->info.center_y = -canvas.y;
    return true;
}

typedef struct Encoding {
    const Artwork *artwork;
    bool *shown; /* these two have an item for each cutout */
    Buffer *pngs;
    Progress *progress;
} Encoding;

static void encode_cutout(void *context, size_t index)
{
    Encoding *encoding = context;
    if (encoding->progress)
        progress_add(encoding->progress, 1);
    if (!encoding->shown[index])
        return;

    const SpriteInfo *info = &encoding->artwork->info;
    const Cutout *cutout = &encoding->artwork->cutouts.items[index];
    Rect canvas = {-info->center_x, -info->center_y, info->width, info->height};
    if (cutout->png.size > 0 && memcmp(&canvas, &cutout->png_area, sizeof canvas) == 0) {
        buffer_append(&encoding->pngs[index], cutout->png.data, cutout->png.size);
        return;
    }
    Rect around = {canvas.x - cutout->x, canvas.y - cutout->y, canvas.width, canvas.height};
    Image frame = image_crop(&cutout->image, around);
    image_encode_png(&frame, &encoding->pngs[index]);
    image_free(&frame);
}

static bool make_pack(const Artwork *artwork, Team *team, Buffer *zip, Error *error)
{
    size_t count = artwork->cutouts.count;
    Encoding encoding = {artwork, NEW_ARRAY(bool, count), NEW_ARRAY(Buffer, count), NULL};
    ARRAY_EACH (const ArtworkFrame, frame, &artwork->frames)
        encoding.shown[frame->cutout] = true;
    if (team) {
        encoding.progress = progress_start("Packing", count);
        team_run(team, count, encode_cutout, &encoding);
        progress_finish(encoding.progress);
    } else {
        for (size_t i = 0; i < count; i++)
            encode_cutout(&encoding, i);
    }

    ARRAY(PackFrame) frames = {0};
    ARRAY_EACH (const ArtworkFrame, frame, &artwork->frames)
        array_push(&frames, (PackFrame){frame->id, buffer_span(&encoding.pngs[frame->cutout])});
    bool made = pack_write(frames.items, frames.count, zip, error);
    if (made && zip->size > PACK_SIZE_LIMIT)
        made = error_set(error, "the pack would pass the limit of %d MiB", PACK_SIZE_LIMIT >> 20);

    array_free(&frames);
    for (size_t i = 0; i < count; i++)
        buffer_free(&encoding.pngs[i]);
    free(encoding.pngs);
    free(encoding.shown);
    return made;
}

bool artwork_write(const Artwork *artwork, const char *folder, Team *team, Error *error)
{
    Buffer zip = {0};
    Buffer xml = {0};
    sprite_info_write(&artwork->info, &xml);

    /* Nothing is written that the client would refuse. Info.xml comes last: it is what clients watch for. */
    bool written = sprite_info_parse(buffer_span(&xml), artwork->info.kind, &(SpriteInfo){0}, error);
    if (written && artwork->frames.count > 0)
        written = make_pack(artwork, team, &zip, error) &&
                  output_write(folder, "Body.zip", buffer_span(&zip), error);
    written = written && output_write(folder, "Info.xml", buffer_span(&xml), error);
    buffer_free(&xml);
    buffer_free(&zip);
    return written;
}

void artwork_free(Artwork *artwork)
{
    ARRAY_EACH (Cutout, cutout, &artwork->cutouts)
        cutout_free(cutout);
    array_free(&artwork->cutouts);
    array_free(&artwork->frames);
}
