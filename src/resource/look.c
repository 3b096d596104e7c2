#include "resource/look.h"

#include <limits.h>

/* Sprites are mostly clear pixels, which cost nothing. The guess counts only until a clip is decoded. */
enum { LIKELY_BYTES_A_PIXEL = 1 };

typedef struct Clip Clip;
struct Clip {
    /* What it shows in `frame`, worked out once for a whole crowd. */
    uint64_t frame;
    const Picture *const *pictures;
    bool animates, settled;

    SpriteState state;
    int direction;
    Asset *asset; /* NULL until it is first wanted */
};

struct Look {
    Shelf *shelf;
    uint64_t shown_frame;
    Clip *clips; /* state after state */
    int clip_count;
    Clip *pioneer; /* while it has nothing, the one clip that is fetched, whichever way its actors turn */
    int height;
    bool height_is_standing;

    Delivery *delivery;
    Ticket sprite;
    uint64_t edition;
    SpriteInfo info;
};

Look *look_create(Shelf *shelf, Delivery *delivery, const SpriteInfo *info, uint64_t edition)
{
    Look *look = NEW(Look);
    *look = (Look){.shelf = shelf, .delivery = delivery, .edition = edition, .info = *info};
    look->clip_count = STATE_COUNT * info->directions;
    look->clips = NEW_ARRAY(Clip, look->clip_count);
    for (int i = 0; i < look->clip_count; i++)
        look->clips[i] =
            (Clip){.state = (SpriteState)(i / info->directions), .direction = i % info->directions};
    return look;
}

void look_destroy(Look *look)
{
    if (!look)
        return;
    for (int i = 0; i < look->clip_count; i++)
        asset_destroy(look->clips[i].asset);
    free(look->clips);
    free(look);
}

const SpriteInfo *look_info(const Look *look)
{
    return &look->info;
}

uint64_t look_edition(const Look *look)
{
    return look->edition;
}

void look_set_sprite(Look *look, Ticket sprite)
{
    look->sprite = sprite;
    for (int i = 0; i < look->clip_count; i++)
        if (look->clips[i].asset)
            asset_set_sprite(look->clips[i].asset, sprite);
}

static bool is_there(const Clip *clip)
{
    return clip->asset && asset_has_pictures(clip->asset);
}

bool look_has_pictures(const Look *look)
{
    for (int i = 0; i < look->clip_count; i++)
        if (is_there(&look->clips[i]))
            return true;
    return false;
}

static Asset *asset_of(Look *look, Clip *clip)
{
    const SpriteInfo *info = &look->info;
    if (!clip->asset) {
        AssetDesc desc = {
            .delivery = look->delivery,
            .clip = {look->sprite, look->edition, (int)clip->state, clip->direction,
                     info->states[clip->state].frames},
            .shape = {.has_anchor = true, .anchor = {(float)info->center_x, (float)info->center_y}},
            .likely_cost = MIN_OF((size_t)info->width * (size_t)info->height * LIKELY_BYTES_A_PIXEL, KIB(16)),
            .shown_frame = &look->shown_frame,
        };
        clip->asset = asset_create(look->shelf, &desc);
    }
    return clip->asset;
}

/* A slight turn is less jarring than another state, and that less than facing the wrong way. */
static int difference(const Look *look, const Clip *wanted, const Clip *other)
{
    int directions = look->info.directions;
    int turn = abs(wanted->direction - other->direction);
    int eighths = MIN_OF(turn, directions - turn) * COMPASS_POINTS / directions;
    int state_cost = other->state == wanted->state ? 0 : other->state == STATE_STAND ? 3 : 4;
    return 2 * eighths + (state_cost && other->state == STATE_DEATH ? 100 : state_cost);
}

static Clip *find_nearest(Look *look, const Clip *wanted)
{
    Clip *nearest = NULL;
    int least = INT_MAX;
    for (Clip *clip = look->clips; clip < look->clips + look->clip_count; clip++) {
        if (is_there(clip) && difference(look, wanted, clip) < least) {
            least = difference(look, wanted, clip);
            nearest = clip;
        }
    }
    return nearest;
}

static void note_height(Look *look, const Clip *clip, const Picture *picture)
{
    if (look->height_is_standing || (look->height > 0 && clip->state != STATE_STAND))
        return;
    look->height = -picture_bounds(picture).y;
    look->height_is_standing = clip->state == STATE_STAND;
}

static void resolve(Look *look, Clip *clip, AssetNeed first_need, Priority priority)
{
    Clip *shown = is_there(clip) ? clip : find_nearest(look, clip);
    if (!shown) {
        if (!look->pioneer || asset_progress(look->pioneer->asset) != ASSET_COMING)
            look->pioneer = clip;
        asset_use(asset_of(look, look->pioneer), first_need, priority);
        clip->pictures = NULL;
        clip->settled = asset_progress(look->pioneer->asset) != ASSET_COMING;
        return;
    }

    /* Whoever has something to show can wait behind those who have nothing. */
    bool is_player = priority == PRIORITY_PLAYER;
    Priority patient = is_player ? priority : MAX_OF(priority, PRIORITY_NEAR);
    asset_use(asset_of(look, clip), is_player ? NEED_ESSENTIAL : NEED_BETTER, patient);
    look->pioneer = NULL;
    clip->pictures = asset_use(shown->asset, NEED_NOTHING, patient);
    clip->animates = shown->state == clip->state;
    clip->settled = asset_progress(clip->asset) != ASSET_COMING;
    if (clip->pictures)
        note_height(look, shown, clip->pictures[0]);
}

Glimpse look_show(Look *look, const Pose *pose, AssetNeed first_need, Priority priority)
{
    const SpriteInfo *info = &look->info;
    SpriteState state = sprite_shown_state(info, pose->state);
    Clip *clip = &look->clips[(int)state * info->directions + sprite_shown_direction(info, pose->compass)];
    look->shown_frame = shelf_frame(look->shelf);
    if (clip->frame != look->shown_frame) {
        clip->frame = look->shown_frame;
        resolve(look, clip, first_need, priority);
    }
    if (!clip->pictures)
        return (Glimpse){.settled = clip->settled};
    bool loop = pose->loop || state != pose->state;
    int frame = clip->animates ? animation_frame_at(&info->states[state], pose->elapsed_ms, loop) : 0;
    return (Glimpse){clip->pictures[frame], look->height, clip->settled};
}
