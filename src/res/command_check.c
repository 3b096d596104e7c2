#include "base/fs.h"
#include "base/log.h"
#include "base/options.h"
#include "res/check.h"
#include "res/command.h"
#include "res/contact_sheet.h"
#include "res/sprite_folder.h"
#include "res/verdicts.h"

#include <jansson.h>

enum { REPORT_VERSION = 1 };

static void print_json(const Findings *findings)
{
    json_t *list = json_array();
    ARRAY_EACH (const Finding, finding, findings)
        json_array_append_new(list, json_pack("{ss ss ss}", "severity", severity_name(finding->severity),
                                              "file", finding->file, "cause", finding->cause));
    json_t *report = json_pack("{si si si so}", "version", REPORT_VERSION, "errors",
                               (int)findings_count(findings, SEVERITY_ERROR), "warnings",
                               (int)findings_count(findings, SEVERITY_WARNING), "findings", list);
    json_dumpf(report, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(report);
}

static void print_text(const Findings *findings)
{
    findings_print(findings, stdout);
    size_t errors = findings_count(findings, SEVERITY_ERROR);
    size_t warnings = findings_count(findings, SEVERITY_WARNING);
    printf("%zu error%s, %zu warning%s\n", errors, errors == 1 ? "" : "s", warnings,
           warnings == 1 ? "" : "s");
}

static bool save_sheet(const char *path, const char *file)
{
    Image sheet;
    Error error;
    bool saved = (folder_is_sprite(path) ? contact_sheet_of_sprite(path, &sheet, &error)
                                         : contact_sheet_of_tree(path, &sheet, &error)) &&
                 image_save_png(&sheet, file, &error);
    if (!saved)
        log_error("no contact sheet: %s", error.text);
    image_free(&sheet);
    return saved;
}

static bool check_what_changed(const char *path, Findings *findings)
{
    Verdicts *verdicts = verdicts_load(path);
    bool sound = check_path_except(path, verdicts_has_passed, verdicts, findings);
    verdicts_save(verdicts, findings);
    verdicts_free(verdicts);
    return sound;
}

static int run(int argc, char **argv)
{
    const char *path = NULL;
    const char *sheet = NULL;
    bool json = false;
    bool force = false;
    bool afresh = false;
    const Option options[] = {
        {"json", NULL, "print the findings as JSON", .flag = &json},
        {"sheet", "FILE", "also draw a contact sheet, as a PNG", .text = &sheet},
        {"force", NULL, "replace that file if it is there", .flag = &force},
        {"no-cache", NULL, "also decode the packs that have passed before", .flag = &afresh},
    };
    CommandLine line = {
        .program = "throng-res check",
        .arguments = "PATH",
        .about = "Reads a tree, or one sprite's folder, as the client would, and names every fault.\n"
                 "Exits with 1 if there is an error; warnings do not count.",
        .options = options,
        .option_count = COUNT_OF(options),
        .positional = &path,
        .least = 1,
        .most = 1};
    int status;
    if (!options_parse(&line, argc, argv, &status))
        return status;
    if (sheet && !force && fs_info(sheet).kind != FS_NONE) {
        log_error("%s is there already; --force replaces it", sheet);
        return EXIT_FAILED;
    }

    Findings findings = {0};
    bool sound = afresh ? check_path(path, &findings) : check_what_changed(path, &findings);
    if (json)
        print_json(&findings);
    else
        print_text(&findings);
    findings_free(&findings);
    if (sheet && !save_sheet(path, sheet))
        return EXIT_FAILED;
    return sound ? EXIT_DONE : EXIT_FAILED;
}

const Command command_check = {"check", "name every fault in a tree or a sprite", run};
