#include "base/log.h"
#include "base/options.h"
#include "base/path.h"
#include "base/system.h"
#include "base/text.h"
#include "res/dispatch.h"
#include "res/flare.h"
#include "res/picture.h"
#include "res/tiled.h"

static int conclude(bool ok, const Error *error)
{
    if (!ok)
        log_error("%s", error->text);
    return ok ? EXIT_DONE : EXIT_FAILED;
}

static int run_flare(int argc, char **argv)
{
    FlareImportDesc desc = {0};
    const Option options[] = {
        {"mods", "DIR", "Flare's mods folder (" FLARE_MODS_FOLDER ")", .text = &desc.mods},
        {"no-maps", NULL, "only sprites, spells and their sounds", .flag = &desc.no_maps},
        {"force", NULL, "write into a folder that is not empty, replacing files", .flag = &desc.force},
    };
    CommandLine line = {.program = "throng-res import flare",
                        .arguments = "TREE",
                        .about = "Makes a tree of the art, maps and music of the installed game Flare.",
                        .options = options,
                        .option_count = COUNT_OF(options),
                        .positional = &desc.tree,
                        .least = 1,
                        .most = 1};
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;
    Error error;
    return conclude(flare_import(&desc, &error), &error);
}

/* What importing a picture and importing a Tiled map have in common. */
typedef struct MapCall {
    const char *paths[2]; /* the source, then the tree */
    const char *given_name;
    char name[NAME_SIZE];
    int encoding; /* -1 unless it is given */
    bool force;
} MapCall;

static bool parse_map_call(CommandLine *line, int argc, char **argv, MapCall *call, int *status)
{
    line->positional = call->paths;
    line->least = line->most = (int)COUNT_OF(call->paths);
    if (!options_parse(line, argc, argv, status))
        return false;
    char *name = call->given_name ? text_copy(call->given_name) : path_stem(call->paths[0]);
    bool valid = index_name_is_valid(name) && !text_equal(name, SCENE_NONE);
    if (valid)
        text_set(call->name, sizeof call->name, name);
    else
        *status = options_wrong_call(line, "a scene cannot be called \"%s\": give another with --name", name);
    free(name);
    /* So that an interrupted import clears its files away. */
    system_catch_signals();
    return valid;
}

static int run_picture(int argc, char **argv)
{
    MapCall call = {.encoding = -1};
    PictureImportDesc desc = {0};
    const char *background = "#000000";
    const Option options[] = {
        {"mask", "FILE", "a picture that is dark where nobody can walk", .text = &desc.mask},
        {"invert", NULL, "the mask is light where nobody can walk", .flag = &desc.invert},
        {"name", "NAME", "of the scene (the picture's)", .text = &call.given_name},
        {"format", "jpg|png", "of the slices (the picture's)", .choice = &call.encoding},
        {"background", "#RRGGBB", "around the map and behind clear pixels (black)", .text = &background},
        {"force", NULL, "replace a map of that name", .flag = &call.force},
    };
    CommandLine line = {.program = "throng-res import picture",
                        .arguments = "PICTURE TREE",
                        .about = "Cuts one big PNG or JPEG into the ground of a scene.",
                        .options = options,
                        .option_count = COUNT_OF(options)};
    int status;
    if (!parse_map_call(&line, argc, argv, &call, &status))
        return status;
    if (!map_parse_color(background, &desc.background))
        return options_wrong_call(&line, "--background takes a colour like '#203040'");
    if (desc.invert && !desc.mask)
        return options_wrong_call(&line, "--invert needs --mask");

    desc.picture = call.paths[0];
    desc.tree = call.paths[1];
    desc.name = call.name;
    desc.has_encoding = call.encoding >= 0;
    desc.encoding = call.encoding == MAP_PNG ? MAP_PNG : MAP_JPEG;
    desc.force = call.force;
    Error error;
    return conclude(picture_import(&desc, &error), &error);
}

static int run_tiled(int argc, char **argv)
{
    MapCall call = {.encoding = MAP_PNG};
    TiledImportDesc desc = {0};
    const Option options[] = {
        {"collision", "LAYER", "marks obstacles, and is not drawn (Collision)", .text = &desc.collision},
        {"props", "LAYER", "its tiles stand, and one walks behind them (Props)", .text = &desc.props},
        {"name", "NAME", "of the scene (the map's)", .text = &call.given_name},
        {"format", "jpg|png", "of the slices (png)", .choice = &call.encoding},
        {"force", NULL, "replace a map and a scene of that name", .flag = &call.force},
    };
    CommandLine line = {.program = "throng-res import tiled",
                        .arguments = "MAP.tmx TREE",
                        .about = "Makes a scene of an orthogonal or isometric map from the Tiled editor.",
                        .options = options,
                        .option_count = COUNT_OF(options)};
    int status;
    if (!parse_map_call(&line, argc, argv, &call, &status))
        return status;

    desc.path = call.paths[0];
    desc.tree = call.paths[1];
    desc.name = call.name;
    desc.encoding = (MapEncoding)call.encoding;
    desc.force = call.force;
    Error error;
    return conclude(tiled_import(&desc, &error), &error);
}

static int run(int argc, char **argv)
{
    const Command *const commands[] = {
        &(Command){"flare", "sprites, spells, maps and music of the game Flare", run_flare},
        &(Command){"picture", "a map from one big picture and an obstacle mask", run_picture},
        &(Command){"tiled", "a map, props and portals from the Tiled editor", run_tiled},
    };
    CommandSet set = {"throng-res import", "Brings art and maps into a tree.", commands, COUNT_OF(commands)};
    return dispatch(&set, argc, argv);
}

const Command command_import = {"import", "bring in Flare's art, a big picture or a Tiled map", run};
