#include "base/fs.h"
#include "base/log.h"
#include "base/options.h"
#include "format/scene.h"
#include "res/dispatch.h"

#include <stdio.h>

/* A tab or a line break in a name would add a column or a row. */
static void print_name(const char *name)
{
    char *printable = text_copy(name);
    text_make_printable(printable);
    fputs(printable, stdout);
    free(printable);
}

static void print_vector(SceneVector vector)
{
    printf("\t%s\t%s\t%s", scene_number_text(vector.x).text, scene_number_text(vector.y).text,
           scene_number_text(vector.z).text);
}

static int run_list(int argc, char **argv)
{
    const char *path = NULL;
    CommandLine line = {
        .program = "throng-res scene list",
        .arguments = "FILE",
        .about = "Prints a line for each object, with 11 columns between tabs: scene, name, and x, y\n"
                 "and z of position, rotation and scale.",
        .positional = &path,
        .least = 1,
        .most = 1};
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;

    SceneFile file;
    Error error;
    if (!scene_file_load(path, &file, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILED;
    }
    ARRAY_EACH (const Scene, scene, &file.scenes) {
        ARRAY_EACH (const SceneObject, object, &scene->objects) {
            print_name(scene->name);
            putchar('\t');
            print_name(scene_object_name(scene, object));
            print_vector(object->transform.position);
            print_vector(object->transform.rotation);
            print_vector(object->transform.scale);
            putchar('\n');
        }
    }
    scene_file_free(&file);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_DONE;
    log_error("the list could not be written in full");
    return EXIT_FAILED;
}

static bool convert(const char *from, const char *to, SceneFormat format, bool force, Error *error)
{
    if (!force && fs_info(to).kind != FS_NONE)
        return error_set(error, "%s already exists: --force replaces it", to);
    SceneFile file;
    Buffer bytes = {0};
    bool ok = scene_file_load(from, &file, error) &&
              (scene_file_write(&file, format, &bytes, error) || error_prefix(error, "%s", from)) &&
              fs_write(to, buffer_span(&bytes), force ? 0 : FS_NEW, error);
    ARRAY_EACH (const Scene, scene, &file.scenes) {
        if (ok && format == SCENE_BINARY && scene->objects.count == 0)
            log_warning("the scene \"%s\" has no objects, so the binary format leaves it out", scene->name);
    }
    scene_file_free(&file);
    buffer_free(&bytes);
    return ok;
}

static int run_convert(int argc, char **argv)
{
    const char *paths[2] = {0};
    int format = -1;
    bool force = false;
    const Option options[] = {
        {"to", "xml|json|binary", "the format to write", .choice = &format},
        {"force", NULL, "replace OUT if it exists", .flag = &force},
    };
    CommandLine line = {.program = "throng-res scene convert",
                        .arguments = "IN OUT",
                        .about = "Writes a scene file in another format. Binary rounds to hundredths.",
                        .options = options,
                        .option_count = COUNT_OF(options),
                        .positional = paths,
                        .least = 2,
                        .most = 2};
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;
    if (format < 0)
        return options_wrong_call(&line, "--to must say which format to write");

    Error error;
    if (convert(paths[0], paths[1], (SceneFormat)format, force, &error))
        return EXIT_DONE;
    log_error("%s", error.text);
    return EXIT_FAILED;
}

static int run(int argc, char **argv)
{
    const Command *const commands[] = {
        &(Command){"list", "print the objects of a scene file", run_list},
        &(Command){"convert", "write it as XML, JSON or binary", run_convert},
    };
    CommandSet set = {"throng-res scene", "Reads the scenes that Unity projects export.", commands,
                      COUNT_OF(commands)};
    return dispatch(&set, argc, argv);
}

const Command command_scene = {"scene", "list or convert scene files", run};
