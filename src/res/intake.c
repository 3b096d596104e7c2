#include "res/intake.h"

#include "base/text.h"

Rect intake_frame_area(int width, int height)
{
    return (Rect){-(width / 2), -height, width, height};
}

bool intake_add_cutout(Intake *intake, Cutout cutout, int width, int height, Error *error)
{
    Rect area = intake_frame_area(width, height);
    cutout.x += area.x;
    cutout.y += area.y;
    cutout.png_area = area;
    artwork_add(&intake->artwork, cutout);
    intake->pixels += (size_t)cutout.image.width * (size_t)cutout.image.height;
    return intake->pixels <= INTAKE_PIXEL_LIMIT ||
           error_set(error, "the frames pass the limit of %d million pixels", INTAKE_PIXEL_LIMIT / 1000000);
}

bool intake_add_take(Intake *intake, const char *name, Pose pose, size_t cutout, int duration_ms,
                     Error *error)
{
    if (intake->takes.count == PACK_ENTRY_LIMIT)
        return error_set(error, "there are more than %d frames", PACK_ENTRY_LIMIT);
    array_push(&intake->takes, (Take){text_copy(name), pose, cutout, duration_ms});
    return true;
}

void intake_free(Intake *intake)
{
    ARRAY_EACH (Take, take, &intake->takes)
        free(take->name);
    array_free(&intake->takes);
    artwork_free(&intake->artwork);
    findings_free(&intake->notes);
}
