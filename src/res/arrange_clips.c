#include "res/arrange_clips.h"

#include "base/text.h"

#include <stdio.h>

/* The cutouts of one state in one direction; none where the source lacks it. */
typedef ARRAY(size_t) Clip;

typedef struct Clips {
    Intake *intake;
    const ClipsDesc *desc;
    Clip at[STATE_COUNT][SPRITE_DIRECTION_LIMIT];
} Clips;

static ShortText sector_name(const Clips *clips, int sector)
{
    ShortText name;
    if (clips->desc->sectors == COMPASS_POINTS)
        text_set(name.text, sizeof name.text, compass_name(sector));
    else
        snprintf(name.text, sizeof name.text, "direction %d", sector);
    return name;
}

static int counterpart(const Clips *clips, int sector)
{
    return (clips->desc->sectors - sector) % clips->desc->sectors;
}

static int compare_poses(const Take *a, const Take *b)
{
    return frame_id_compare((FrameId){a->pose.state, a->pose.compass, a->pose.frame},
                            (FrameId){b->pose.state, b->pose.compass, b->pose.frame});
}

static int compare_takes(const void *a, const void *b)
{
    int by_pose = compare_poses(a, b);
    return by_pose ? by_pose : strcmp(((const Take *)a)->name, ((const Take *)b)->name);
}

/* Where two frames of a clip are numbered one apart, they all should be. Renders often go in larger steps. */
static void report_gap(Intake *intake)
{
    const Take *after_gap = NULL;
    bool counts_by_one = false;
    for (size_t i = 1; i < intake->takes.count; i++) {
        const Take *take = &intake->takes.items[i];
        if (take[-1].pose.state != take->pose.state || take[-1].pose.compass != take->pose.compass ||
            take[-1].pose.frame == POSE_UNKNOWN)
            continue;
        if (take->pose.frame == take[-1].pose.frame + 1)
            counts_by_one = true;
        else if (!after_gap)
            after_gap = take;
    }
    if (after_gap && counts_by_one)
        findings_add(&intake->notes, SEVERITY_WARNING, after_gap->name, "it follows %s; is a frame missing?",
                     after_gap[-1].name);
}

static bool gather(Clips *clips, Error *error)
{
    array_sort(&clips->intake->takes, compare_takes);
    ARRAY_EACH (const Take, take, &clips->intake->takes) {
        if (take > clips->intake->takes.items && compare_poses(take - 1, take) == 0)
            return error_set(error,
                             "%s and %s read as the same frame of %s: name frames like run_north_3.png",
                             take[-1].name, take->name, sprite_state_name(take->pose.state));
        array_push(&clips->at[take->pose.state][take->pose.compass], take->cutout);
    }
    report_gap(clips->intake);
    return true;
}

static void mirror_clip(Clips *clips, const Clip *from, Clip *to)
{
    Artwork *artwork = &clips->intake->artwork;
    ARRAY_EACH (const size_t, index, from) {
        const Cutout *original = &artwork->cutouts.items[*index];
        const Image *image = &original->image;
        Cutout mirrored = {.x = clips->desc->axis - original->x - image->width, .y = original->y};
        if (image->pixels) {
            mirrored.image = image_crop(image, (Rect){0, 0, image->width, image->height});
            image_mirror(&mirrored.image);
        }
        size_t added = artwork_add(artwork, mirrored);
        array_push(to, added);
    }
}

static int count_views(const Clips *clips, SpriteState state)
{
    int views = 0;
    for (int sector = 0; sector < clips->desc->sectors; sector++)
        views += clips->at[state][sector].count > 0;
    return views;
}

/* Makes the state's clips the same to left and right, and sets its frame count. */
static bool complete_state(Clips *clips, SpriteState state, Error *error)
{
    Clip *views = clips->at[state];
    bool has_one_view = count_views(clips, state) == 1;
    int first = POSE_UNKNOWN;
    for (int sector = 0; sector < clips->desc->sectors; sector++) {
        if (views[sector].count == 0)
            continue;
        if (first == POSE_UNKNOWN)
            first = sector;
        if (views[sector].count != views[first].count)
            return error_set(error, "%s has %zu frames facing %s, but %zu facing %s",
                             sprite_state_name(state), views[first].count, sector_name(clips, first).text,
                             views[sector].count, sector_name(clips, sector).text);
        if (views[sector].count > SPRITE_FRAME_LIMIT)
            return error_set(error, "%s has %zu frames; the limit is %d", sprite_state_name(state),
                             views[sector].count, SPRITE_FRAME_LIMIT);

        int other = counterpart(clips, sector);
        if (views[other].count == 0 && clips->desc->mirror)
            mirror_clip(clips, &views[sector], &views[other]);
        else if (views[other].count == 0 && !has_one_view)
            return error_set(error, "%s has no frames facing %s; --mirror makes them from %s",
                             sprite_state_name(state), sector_name(clips, other).text,
                             sector_name(clips, sector).text);
    }
    clips->intake->artwork.info.states[state].frames = first == POSE_UNKNOWN ? 0 : (int)views[first].count;
    return true;
}

/* Every sprite stands: one with no such art holds the first frame of its first other state. */
static void borrow_stand(Clips *clips)
{
    Intake *intake = clips->intake;
    SpriteState lender = intake->takes.items[0].pose.state;
    if (lender == STATE_STAND)
        return;
    for (int sector = 0; sector < clips->desc->sectors; sector++)
        if (clips->at[lender][sector].count > 0)
            array_push(&clips->at[STATE_STAND][sector], clips->at[lender][sector].items[0]);
    intake->artwork.info.states[STATE_STAND].frames = 1;
}

/* The fewest directions that lose no view. */
static int count_directions(const Clips *clips)
{
    int sectors = clips->desc->sectors;
    int most_views = 0;
    bool has_diagonal = false;
    for (SpriteState state = 0; state < STATE_COUNT; state++) {
        most_views = MAX_OF(most_views, count_views(clips, state));
        for (int sector = 1; sector < sectors; sector += 2)
            has_diagonal = has_diagonal || clips->at[state][sector].count > 0;
    }
    if (most_views == 1)
        return 1;
    return sectors == COMPASS_POINTS && !has_diagonal ? COMPASS_POINTS / 2 : sectors;
}

/* Of two that are as near, the one that is more of a side view, so that left and right stay alike. */
static const Clip *nearest_clip(const Clips *clips, SpriteState state, int sector)
{
    int sectors = clips->desc->sectors;
    int sideways = sector * 4 / sectors % 2 == 0 ? 1 : -1;
    for (int step = 0;; step++) {
        int offset = (step + 1) / 2 * (step % 2 ? sideways : -sideways);
        const Clip *clip = &clips->at[state][(sector + offset + sectors) % sectors];
        if (clip->count > 0)
            return clip;
    }
}

static void add_frames(Clips *clips, SpriteState state)
{
    Artwork *artwork = &clips->intake->artwork;
    int directions = artwork->info.directions;
    int views = count_views(clips, state);
    if (views == 0)
        return;
    if (views < directions)
        findings_add(&clips->intake->notes, SEVERITY_WARNING, sprite_state_name(state),
                     "it has %d of %d directions; the others show the nearest", views, directions);
    for (int direction = 0; direction < directions; direction++) {
        const Clip *clip = nearest_clip(clips, state, direction * clips->desc->sectors / directions);
        for (size_t frame = 0; frame < clip->count; frame++)
            array_push(&artwork->frames,
                       (ArtworkFrame){{(int)state, direction, (int)frame}, clip->items[frame]});
    }
}

bool arrange_clips(Intake *intake, const ClipsDesc *desc, Error *error)
{
    Clips clips = {.intake = intake, .desc = desc};
    bool arranged = gather(&clips, error);
    for (SpriteState state = 0; arranged && state < STATE_COUNT; state++)
        arranged = complete_state(&clips, state, error);
    if (arranged) {
        borrow_stand(&clips);
        intake->artwork.info.directions = count_directions(&clips);
        for (SpriteState state = 0; state < STATE_COUNT; state++)
            add_frames(&clips, state);
    }
    for (SpriteState state = 0; state < STATE_COUNT; state++)
        for (int sector = 0; sector < desc->sectors; sector++)
            array_free(&clips.at[state][sector]);
    return arranged;
}
