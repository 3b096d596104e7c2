#include "res/check.h"

#include "base/path.h"
#include "base/progress.h"
#include "base/team.h"
#include "base/text.h"
#include "format/index.h"
#include "format/rules.h"
#include "format/stage_check.h"
#include "res/check_sprite.h"
#include "res/sprite_folder.h"

enum { PICTURE_FILE_LIMIT = 32 << 20 };

/* What takes decoding, and so is shared out: a sprite's folder, or a picture. */
typedef struct Task {
    char *path;
    bool is_picture, is_exempt;
    SpriteKind kind;
    int width, height, side_limit; /* as in StageFile */
    Findings findings;
} Task;

typedef struct TreeCheck {
    Catalog catalog;
    ARRAY(Task) tasks;
    Findings *findings;
    CheckExemption *is_exempt;
    void *context;
    Progress *progress;
} TreeCheck;

static void check_picture(const Catalog *catalog, Task *task)
{
    Tree tree = tree_of_folder(catalog->root);
    Buffer bytes = {0};
    Image image;
    Error error;
    if (tree_read(&tree, task->path, PICTURE_FILE_LIMIT, &bytes, &error) != TREE_FOUND ||
        !image_decode(buffer_span(&bytes), task->side_limit, &image, &error)) {
        findings_add(&task->findings, SEVERITY_ERROR, task->path, "%s", error.text);
    } else {
        if (task->width && (image.width != task->width || image.height != task->height))
            findings_add(&task->findings, SEVERITY_WARNING, task->path,
                         "it is %d x %d, and should be %d x %d", image.width, image.height, task->width,
                         task->height);
        image_free(&image);
    }
    buffer_free(&bytes);
}

static void run_task(void *context, size_t index)
{
    TreeCheck *check = context;
    Task *task = &check->tasks.items[index];
    if (!task->is_picture)
        check_sprite(&check->catalog, task->path, task->kind, !task->is_exempt, &task->findings);
    else if (!task->is_exempt)
        check_picture(&check->catalog, task);
    progress_add(check->progress, 1);
}

static void run_tasks(TreeCheck *check)
{
    ARRAY_EACH (Task, task, &check->tasks)
        task->is_exempt = check->is_exempt && check->is_exempt(check->context, task->path);
    check->progress = progress_start("Checking", check->tasks.count);
    Team *team = team_create(0);
    team_run(team, check->tasks.count, run_task, check);
    team_destroy(team);
    progress_finish(check->progress);
    ARRAY_EACH (Task, task, &check->tasks) {
        findings_take(check->findings, &task->findings);
        free(task->path);
    }
    array_free(&check->tasks);
}

static void plan_codes(TreeCheck *check, SpriteKind kind)
{
    char *parent = path_join(check->catalog.root, sprite_kind_name(kind));
    FsNames names = {0};
    fs_list(parent, &names, NULL); /* a tree need not have the folder */
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(parent, names.items[i]);
        if (names.items[i][0] != '.' && fs_is_folder(path)) {
            char *folder = text_format("%s/%s/", sprite_kind_name(kind), names.items[i]);
            if (sprite_code_parse(names.items[i], &(int){0}))
                array_push(&check->tasks, (Task){.path = text_copy(folder), .kind = kind});
            else
                findings_add(check->findings, SEVERITY_WARNING, folder,
                             "no client will ask for it: a code is a whole number, with no leading zero");
            free(folder);
        }
        free(path);
    }
    fs_names_free(&names);
    free(parent);
}

static void on_stage_fault(void *context, bool is_error, const char *path, const char *cause)
{
    TreeCheck *check = context;
    findings_add(check->findings, is_error ? SEVERITY_ERROR : SEVERITY_WARNING, path, "%s", cause);
}

static void on_stage_file(void *context, const StageFile *file)
{
    TreeCheck *check = context;
    if (file->kind == STAGE_FILE_MUSIC)
        catalog_require_sound(&check->catalog, file->path, file->named_by, check->findings);
    else if (catalog_require(&check->catalog, file->path, file->named_by, check->findings))
        array_push(&check->tasks, (Task){.path = text_copy(file->path),
                                         .is_picture = true,
                                         .width = file->width,
                                         .height = file->height,
                                         .side_limit = file->side_limit});
}

static void check_rules(TreeCheck *check)
{
    if (!catalog_has(&check->catalog, RULES_FILE))
        return;
    Tree tree = tree_of_folder(check->catalog.root);
    Buffer bytes = {0};
    Rules rules = {0};
    Error error;
    if (tree_read(&tree, RULES_FILE, RULES_FILE_LIMIT, &bytes, &error) == TREE_FOUND &&
        rules_parse(buffer_span(&bytes), &rules, &error)) {
        for (int slot = 0; slot < rules.spell_count; slot++) {
            char *file = text_format("Magic/%d/Info.xml", rules.hotbar[slot].magic);
            /* Spell 0 has a built-in look, and is on the hotbar of a file that lists none. */
            if (rules.hotbar[slot].magic != 0)
                catalog_require(&check->catalog, file, RULES_FILE, check->findings);
            free(file);
        }
    } else {
        findings_add(check->findings, SEVERITY_ERROR, RULES_FILE, "%s", error.text);
    }
    rules_free(&rules);
    buffer_free(&bytes);
}

static void check_tree(const char *root, CheckExemption *is_exempt, void *context, Findings *findings)
{
    TreeCheck check = {.findings = findings, .is_exempt = is_exempt, .context = context};
    Error error;
    if (catalog_read(&check.catalog, root, &error)) {
        catalog_check_names(&check.catalog, findings);
        check_rules(&check);
        plan_codes(&check, KIND_SPRITE);
        plan_codes(&check, KIND_MAGIC);
        stage_check_tree(root, &(StageChecker){on_stage_fault, on_stage_file, &check});
        run_tasks(&check);
    } else {
        findings_add(findings, SEVERITY_ERROR, ".", "%s", error.text);
    }
    catalog_free(&check.catalog);
}

static void check_one(const char *path, Findings *findings)
{
    char *tree = sprite_folder_tree(path);
    SpriteKind kind = sprite_folder_kind(path);
    char *folder = tree ? text_format("%s/%s/", sprite_kind_name(kind), path_name(path)) : text_copy("");
    Catalog catalog;
    Error error;
    if (catalog_read(&catalog, tree ? tree : path, &error))
        check_sprite(&catalog, folder, kind, true, findings);
    else
        findings_add(findings, SEVERITY_ERROR, ".", "%s", error.text);
    catalog_free(&catalog);
    free(folder);
    free(tree);
}

bool check_path(const char *path, Findings *findings)
{
    return check_path_except(path, NULL, NULL, findings);
}

bool check_path_except(const char *path, CheckExemption *is_exempt, void *context, Findings *findings)
{
    char *real = fs_resolve(path);
    if (!real || !fs_is_folder(real))
        findings_add(findings, SEVERITY_ERROR, path, "it is not a folder");
    else if (folder_is_sprite(real))
        check_one(real, findings);
    else if (folder_is_tree(real))
        check_tree(real, is_exempt, context, findings);
    else
        findings_add(findings, SEVERITY_ERROR, path,
                     "it is neither a tree, which has Sprite/ or Scene/, nor a sprite, which has Info.xml");
    free(real);
    findings_sort(findings);
    return findings_count(findings, SEVERITY_ERROR) == 0;
}
