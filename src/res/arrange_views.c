#include "res/arrange_views.h"

#include "base/text.h"

enum { FULL_TURN = 360, SOUTH = 4 };

/* How the numbers in the names stand for directions: (view - first) / step counts from 0. */
typedef struct Numbering {
    int first, step, count;
} Numbering;

bool arrange_parse_views(const char *text, ArrangeDesc *desc, Error *error)
{
    char *copy = text_copy(text);
    bool parsed = true;
    for (char *rest = copy; parsed && rest;) {
        const char *word = strsep(&rest, ",");
        int compass = pose_from_name(word).compass;
        if (compass == POSE_UNKNOWN)
            parsed = error_set(error, "\"%s\" is not a direction such as n, ne or down", word);
        for (int i = 0; parsed && i < desc->view_count; i++)
            if (desc->views[i] == compass)
                parsed = error_set(error, "%s is there twice", compass_name(compass));
        if (parsed)
            desc->views[desc->view_count++] = compass;
    }
    free(copy);
    return parsed;
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

static Numbering find_numbering(const Intake *intake)
{
    int lowest = INT32_MAX;
    int highest = POSE_UNKNOWN;
    int degrees = FULL_TURN;
    ARRAY_EACH (const Take, take, &intake->takes) {
        if (take->pose.view != POSE_UNKNOWN) {
            lowest = MIN_OF(lowest, take->pose.view);
            highest = MAX_OF(highest, take->pose.view);
            degrees = common_divisor(degrees, take->pose.view);
        }
    }
    if (lowest >= highest) /* a number that never changes is part of the character's name */
        return (Numbering){highest, 1, 1};
    if (highest > SPRITE_DIRECTION_LIMIT && highest < FULL_TURN)
        return (Numbering){0, degrees, highest / degrees + 1};
    int first = lowest == 1 ? 1 : 0;
    return (Numbering){first, 1, highest - first + 1};
}

/* Fills in the sector of each number, and returns how many sectors there are. */
static int usual_sectors(Numbering numbering, int *sector_of)
{
    /* Two views are left and right; three and five are half of four and of eight. */
    static const int few[][5] = {
        [1] = {SOUTH}, [2] = {2, 6}, [3] = {0, 2, 4}, [4] = {0, 2, 4, 6}, [5] = {0, 1, 2, 3, 4}};
    int sectors = numbering.step > 1 ? FULL_TURN / numbering.step : numbering.count;
    for (int i = 0; i < numbering.count; i++)
        sector_of[i] = sectors < (int)COUNT_OF(few) ? few[sectors][i] : i;
    return sectors < (int)COUNT_OF(few) ? COMPASS_POINTS : sectors;
}

int arrange_views(Intake *intake, const ArrangeDesc *desc, Error *error)
{
    Numbering numbering = find_numbering(intake);
    int sector_of[SPRITE_DIRECTION_LIMIT];
    int sectors = COMPASS_POINTS;
    if (numbering.count > SPRITE_DIRECTION_LIMIT ||
        (numbering.step > 1 && FULL_TURN / numbering.step > SPRITE_DIRECTION_LIMIT))
        return error_set(error, "the names number more than %d directions: name frames like run_north_3.png",
                         SPRITE_DIRECTION_LIMIT);
    if (desc->view_count && desc->view_count != numbering.count)
        return error_set(error, "--directions names %d, and the frames have %d numbered", desc->view_count,
                         numbering.count);
    if (desc->view_count)
        memcpy(sector_of, desc->views, sizeof desc->views);
    else
        sectors = usual_sectors(numbering, sector_of);

    ARRAY_EACH (Take, take, &intake->takes) {
        Pose *pose = &take->pose;
        if (pose->compass != POSE_UNKNOWN)
            pose->compass = pose->compass * sectors / COMPASS_POINTS;
        else
            pose->compass =
                sector_of[pose->view == POSE_UNKNOWN ? 0 : (pose->view - numbering.first) / numbering.step];
    }
    return sectors;
}
