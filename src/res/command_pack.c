#include "base/fs.h"
#include "base/launch.h"
#include "base/log.h"
#include "base/options.h"
#include "base/path.h"
#include "base/text.h"
#include "format/index.h"
#include "res/arrange.h"
#include "res/command.h"
#include "res/destination.h"
#include "res/sprite_folder.h"

enum { UNSET = -1 };

typedef struct PackJob {
    const char *source;
    Destination destination;
    GridDesc grid;
    ArrangeDesc arrange;
    const char *name;
    double speed; /* 0 where not given */
    int interval_ms, model, place;
    bool force, play;
} PackJob;

static bool read_atlas(const char *path, Intake *intake, Error *error)
{
    Buffer json = {0};
    char *folder = path_folder(path);
    Tree beside = tree_of_folder(folder);
    bool read = fs_read(path, INTAKE_JSON_LIMIT, &json, error) &&
                (intake_atlas(intake, buffer_span(&json), &beside, error) || error_prefix(error, "%s", path));
    free(folder);
    buffer_free(&json);
    return read;
}

static bool read_source(const PackJob *job, Team *team, Intake *intake, Error *error)
{
    if (job->grid.cell_width)
        return intake_grid(intake, job->source, &job->grid, error);
    if (fs_is_folder(job->source))
        return intake_folder(intake, job->source, team, error);
    if (text_ends_with_nocase(job->source, ".png"))
        return error_set(error, "%s: give a sheet's cell size with --grid WxH, or name its JSON file",
                         job->source);
    return read_atlas(job->source, intake, error);
}

/* Fails only for an Info.xml that is there and cannot be read: what its maker wrote in it would be lost. */
static bool read_earlier(const char *folder, SpriteKind kind, SpriteInfo *info, ArrangeDesc *desc,
                         Error *error)
{
    char *path = path_join(folder, "Info.xml");
    bool read = true;
    if (!desc->earlier && fs_is_file(path)) {
        SpriteFolder sprite;
        read = sprite_folder_open(&sprite, folder, kind, error) || error_prefix(error, "%s", path);
        *info = sprite.info;
        desc->earlier = info;
        sprite_folder_close(&sprite);
    }
    free(path);
    return read;
}

static void apply_options(const PackJob *job, SpriteInfo *info)
{
    if (job->name || !info->name[0]) {
        char *real = fs_resolve(job->source);
        char *stem = path_stem(real ? real : job->source);
        text_set(info->name, sizeof info->name, job->name ? job->name : stem);
        text_make_printable(info->name);
        free(stem);
        free(real);
    }
    if (job->speed > 0)
        info->speed = (float)job->speed;
    if (job->model != UNSET)
        info->model_code = job->model;
    if (job->place != UNSET)
        info->place = (MagicPlace)job->place;
    for (int state = 0; job->interval_ms && state < STATE_COUNT; state++)
        info->states[state].interval_ms = job->interval_ms;
}

static void print_summary(const char *folder, const SpriteInfo *info)
{
    printf("%s: %s, %d x %d, feet at %d,%d, %d direction%s\n", folder, info->name, info->width, info->height,
           info->center_x, info->center_y, info->directions, info->directions == 1 ? "" : "s");
    for (SpriteState state = 0; state < STATE_COUNT; state++) {
        const Animation *animation = &info->states[state];
        if (animation->frames == 0)
            continue;
        printf("  %-6s %3d x %d ms", info->kind == KIND_MAGIC ? "spell" : sprite_state_name(state),
               animation->frames, animation->interval_ms);
        if (animation->effect_frame >= 0)
            printf(", effect on frame %d", animation->effect_frame);
        putchar('\n');
    }
}

static bool pack(const PackJob *job, Error *error)
{
    const Destination *destination = &job->destination;
    if (!job->force && destination_is_taken(destination))
        return error_set(error, "%s has a sprite already; --force replaces its frames", destination->folder);
    SpriteInfo earlier;
    ArrangeDesc desc = job->arrange;
    desc.kind = destination->kind;
    if (!read_earlier(destination->folder, desc.kind, &earlier, &desc, error) ||
        !read_earlier(job->source, desc.kind, &earlier, &desc, error))
        return false;

    Team *team = team_create(0);
    Intake intake = {0};
    bool packed = read_source(job, team, &intake, error) &&
                  (arrange(&intake, &desc, error) || error_prefix(error, "%s", job->source));
    findings_print(&intake.notes, stderr);
    if (packed) {
        apply_options(job, &intake.artwork.info);
        packed = artwork_write(&intake.artwork, destination->folder, team, error);
    }
    if (packed)
        print_summary(destination->folder, &intake.artwork.info);
    intake_free(&intake);
    team_destroy(team);
    return packed && (!destination->tree || index_update(destination->tree, NULL, error));
}

/* Returns only on failure. */
static bool play(const Destination *destination, Error *error)
{
    char *code = text_format("%d", destination->code);
    launch_sibling(
        (const char *[]){"throng", "--mode", "simulate", "--code", code, "--", destination->tree, NULL},
        error);
    free(code);
    return false;
}

/* "64x96" or "32,90" */
static bool parse_pair(const char *text, const char *separators, int low, int *first, int *second)
{
    char *copy = text_copy(text);
    char *rest = copy;
    int64_t numbers[2] = {0};
    bool parsed = text_to_integer(strsep(&rest, separators), low, SPRITE_SIDE_LIMIT, &numbers[0]) && rest &&
                  text_to_integer(rest, low, SPRITE_SIDE_LIMIT, &numbers[1]);
    *first = (int)numbers[0];
    *second = (int)numbers[1];
    free(copy);
    return parsed;
}

/* The options that base/options.h hands over as text. */
typedef struct PackTexts {
    const char *grid, *states, *directions, *feet, *speed;
} PackTexts;

static bool read_texts(const PackTexts *texts, PackJob *job, Error *error)
{
    if (texts->grid && !parse_pair(texts->grid, "xX", 1, &job->grid.cell_width, &job->grid.cell_height))
        return error_set(error, "--grid takes a cell's size in pixels, such as 64x96");
    if (texts->states && !texts->grid)
        return error_set(error, "--states goes with --grid");
    if (texts->states && !intake_parse_states(texts->states, &job->grid, error))
        return error_prefix(error, "--states");
    if (texts->directions && !arrange_parse_views(texts->directions, &job->arrange, error))
        return error_prefix(error, "--directions");
    job->arrange.has_feet = texts->feet;
    if (texts->feet && !parse_pair(texts->feet, ",", 0, &job->arrange.feet_x, &job->arrange.feet_y))
        return error_set(error, "--feet takes pixels from the frame's top left, such as 32,90");
    if (texts->speed && !(text_to_number(texts->speed, &job->speed) &&
                          (float)job->speed >= SPRITE_SPEED_LOW && job->speed <= SPRITE_SPEED_HIGH))
        return error_set(error, "--speed takes milliseconds a pixel, from %g to %g", SPRITE_SPEED_LOW,
                         SPRITE_SPEED_HIGH);
    if (job->play && (!job->destination.tree || job->destination.kind != KIND_SPRITE))
        return error_set(error, "--play needs a sprite in a tree");
    return true;
}

static int run(int argc, char **argv)
{
    PackJob job = {.model = UNSET, .place = UNSET};
    PackTexts texts = {0};
    const Option options[] = {
        {"grid", "WxH", "SOURCE is a sheet of such cells, a row a direction", .text = &texts.grid},
        {"states", "LIST", "its columns (stand:4,run:8) or blocks of rows (stand,run)",
         .text = &texts.states},
        {"directions", "LIST", "what rows or numbered directions face (s,w,e,n)", .text = &texts.directions},
        {"mirror", NULL, "make missing directions from their mirror images", .flag = &job.arrange.mirror},
        {"name", "TEXT", "the name shown; the source's by default", .text = &job.name},
        {"feet", "X,Y", "from the frame's top left; worked out by default", .text = &texts.feet},
        {"speed", "MS", "milliseconds to cover a pixel; lower is faster", .text = &texts.speed},
        {"interval", "MS", "milliseconds a frame, in every state", .integer = &job.interval_ms, .low = 1,
         .high = 60000},
        {"model", "N", "the placeholder: 0 humanoid, 1 beast", .integer = &job.model,
         .high = SPRITE_CODE_LIMIT},
        {"magic", "target|caster|flying", "make a spell, which shows there", .choice = &job.place},
        {"force", NULL, "replace the frames of a sprite that is there", .flag = &job.force},
        {"play", NULL, "then start the game as this sprite", .flag = &job.play},
    };
    const char *paths[2];
    CommandLine line = {
        .program = "throng-res pack",
        .arguments = "SOURCE DESTINATION",
        .about = "Makes Info.xml and Body.zip from a folder of PNG frames, a grid sheet, or the JSON\n"
                 "sheet of Aseprite or TexturePacker. DESTINATION is a tree, in which the sprite gets\n"
                 "the next code, or a code's own folder, such as TREE/Sprite/7.",
        .options = options,
        .option_count = COUNT_OF(options),
        .positional = paths,
        .least = 2,
        .most = 2};
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;

    job.source = paths[0];
    SpriteKind kind = job.place == UNSET ? KIND_SPRITE : KIND_MAGIC;
    Error error;
    if (!destination_choose(paths[1], kind, &job.destination, &error) || !read_texts(&texts, &job, &error)) {
        status = options_wrong_call(&line, "%s", error.text);
    } else if (!pack(&job, &error) || (job.play && !play(&job.destination, &error))) {
        log_error("%s", error.text);
        status = EXIT_FAILED;
    }
    array_free(&job.grid.states);
    destination_free(&job.destination);
    return status;
}

const Command command_pack = {"pack", "make a sprite from frames or a sheet", run};
