#include "protoc/protoc.h"

#include "base/fs.h"
#include "base/log.h"
#include "base/options.h"
#include "base/path.h"
#include "base/text.h"
#include "protoc/generate.h"

enum { GENERATED_SIZE_LIMIT = 256 << 20 };

typedef struct Request {
    const char *schema, *folder, *name, *package;
    int language;
    bool force;
} Request;

static bool is_package(const char *package)
{
    char *copy = text_copy(package);
    bool valid = strlen(package) <= 4 * SCHEMA_NAME_LIMIT;
    for (char *rest = copy; valid && rest;)
        valid = schema_is_identifier(strsep(&rest, "."));
    free(copy);
    return valid;
}

/* Whether the name would stay clear of the runtime, the protos, and the classes that Java's and C#'s refer
 * to. */
static bool is_schema_name(const char *name)
{
    static const char *const taken[] = {"wire",   "string",           "override", "float",
                                        "double", "runtimeException", "system",   "exception"};
    for (size_t i = 0; i < COUNT_OF(taken); i++)
        if (text_equal_nocase(name, taken[i]))
            return false;
    bool is_like_proto = name[0] && name[1] == '_' && strchr("PpMm", name[0]);
    return schema_is_identifier(name) && !is_like_proto;
}

/* The file's stem as far as it makes an identifier: "game-v2.xml" gives game_v2. */
static char *name_after_file(const char *path)
{
    char *name = path_stem(path);
    for (char *at = name; (at = strpbrk(at, "-. ")); at++)
        *at = '_';
    if (is_schema_name(name))
        return name;
    free(name);
    return text_copy("messages");
}

static bool may_replace(const char *path, Error *error)
{
    if (fs_info(path).kind == FS_NONE)
        return true;
    Buffer old = {0};
    bool replaceable = fs_read(path, GENERATED_SIZE_LIMIT, &old, error);
    if (replaceable && !text_starts_with(buffer_text(&old), GENERATED_MARK))
        replaceable =
            error_set(error, "%s: throng-protoc did not write this file; --force replaces it", path);
    buffer_free(&old);
    return replaceable;
}

/* Looks at every file before it writes the first, so that a refusal leaves the folder as it was. */
static bool write_files(const Request *request, const SourceFiles *files, Error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && !request->force && i < files->count; i++) {
        char *path = path_join(request->folder, files->items[i].name);
        ok = may_replace(path, error);
        free(path);
    }
    for (size_t i = 0; ok && i < files->count; i++) {
        char *path = path_join(request->folder, files->items[i].name);
        ok = fs_write(path, buffer_span(&files->items[i].text), 0, error);
        free(path);
    }
    return ok;
}

static bool compile(const Request *request, Error *error)
{
    Buffer xml = {0};
    Schema schema;
    bool ok = fs_read(request->schema, SCHEMA_SIZE_LIMIT, &xml, error) &&
              (schema_parse(buffer_span(&xml), &schema, error) || error_prefix(error, "%s", request->schema));
    buffer_free(&xml);
    if (!ok)
        return false;

    char *name = request->name ? text_copy(request->name) : name_after_file(request->schema);
    GenerateDesc desc = {&schema, (Language)request->language, name, request->package};
    SourceFiles files = {0};
    if (desc.language == LANGUAGE_C)
        generate_c(&desc, &files);
    else
        generate_classes(&desc, &files);
    ok = write_files(request, &files, error);
    source_files_free(&files);
    free(name);
    schema_free(&schema);
    return ok;
}

int protoc_main(int argc, char **argv)
{
    Request request = {.language = -1};
    const Option options[] = {
        {"lang", "c|java|csharp", "the language to write", .choice = &request.language},
        {"out", "DIR", "the folder to write to", .text = &request.folder},
        {"name", "NAME", "names the C files, or the class that finds messages (default: after SCHEMA)",
         .text = &request.name},
        {"package", "A.B", "the Java package or C# namespace (default: none)", .text = &request.package},
        {"force", NULL, "also replace files that throng-protoc did not write", .flag = &request.force},
    };
    const CommandLine line = {
        .program = "throng-protoc",
        .arguments = "SCHEMA",
        .about = "Writes self-contained code that encodes and decodes the messages of an XML schema.",
        .options = options,
        .option_count = COUNT_OF(options),
        .positional = &request.schema,
        .least = 1,
        .most = 1,
    };
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;
    if (request.language < 0 || !request.folder || !request.folder[0])
        return options_wrong_call(&line, "both --lang and --out are needed");
    if (request.name && !is_schema_name(request.name))
        return options_wrong_call(&line, "--name takes an identifier that the generated code does not use");
    if (request.package && (request.language == LANGUAGE_C || !is_package(request.package)))
        return options_wrong_call(&line, "--package takes identifiers with dots between, for Java or C#");

    Error error;
    if (compile(&request, &error))
        return EXIT_DONE;
    log_error("%s", error.text);
    return EXIT_FAILED;
}
