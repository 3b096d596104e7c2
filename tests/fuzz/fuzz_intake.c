/* A maker's JSON sheet, or lines of frame names, is refused or becomes a sprite that lacks no frame. */
#include "base/text.h"
#include "fuzz.h"
#include "res/arrange.h"

static TreeResult read_sheet(void *context, const char *path, size_t limit, Buffer *bytes, Error *error)
{
    (void)context, (void)path, (void)limit, (void)error;
    Image sheet = image_create(32, 32);
    image_fill(&sheet, (Rect){3, 3, 20, 26}, 0xFF336699);
    bytes->size = 0;
    image_encode_png(&sheet, bytes);
    image_free(&sheet);
    return TREE_FOUND;
}

/* The first line is also tried as --directions and --states. */
static bool take_names(Intake *intake, Span bytes, ArrangeDesc *desc, Error *error)
{
    char *text = text_from_span(bytes), *rest = text;
    const char *name = strsep(&rest, "\n");
    GridDesc grid = {0};
    intake_parse_states(name, &grid, error);
    array_free(&grid.states);
    if (!arrange_parse_views(name, desc, error))
        desc->view_count = 0;
    bool taken = intake_add_cutout(intake, (Cutout){0}, 8, 8, error);
    for (; taken && name; name = strsep(&rest, "\n"))
        taken = intake_add_take(intake, name, pose_from_name(name), 0, 0, error);
    free(text);
    return taken;
}

static void check_complete(const Artwork *artwork)
{
    size_t frames = 0;
    for (int state = 0; state < STATE_COUNT; state++)
        frames += (size_t)(artwork->info.states[state].frames * artwork->info.directions);
    if (frames != artwork->frames.count || artwork->info.states[STATE_STAND].frames == 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span bytes = {data, size};
    Intake intake = {0};
    ArrangeDesc desc = {.mirror = size % 4 != 0, .kind = size % 7 ? KIND_SPRITE : KIND_MAGIC};
    Error error;
    bool taken = size > 0 && data[0] == '{'
                     ? intake_atlas(&intake, bytes, &(Tree){.read = read_sheet}, &error)
                     : take_names(&intake, bytes, &desc, &error);
    if (taken && arrange(&intake, &desc, &error))
        check_complete(&intake.artwork);
    intake_free(&intake);
    return 0;
}
