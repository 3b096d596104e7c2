#include "res/destination.h"

#include "base/fs.h"
#include "base/path.h"
#include "base/system.h"
#include "base/text.h"
#include "format/codes.h"
#include "res/sprite_folder.h"

static int next_code(const char *tree, SpriteKind kind)
{
    char *parent = path_join(tree, sprite_kind_name(kind));
    Codes codes = {0};
    codes_add_folders(&codes, parent);
    int code = codes.count ? *array_last(&codes) + 1 : 0;
    if (code > SPRITE_CODE_LIMIT)
        for (code = 0; codes_contain(&codes, code); code++)
            ;
    array_free(&codes);
    free(parent);
    return code;
}

/* With no slash at its end, and with a name of its own, which "." lacks. */
static char *tidy_path(const char *path)
{
    char *tidy = text_copy(path);
    for (size_t length = strlen(tidy); length > 1 && tidy[length - 1] == '/'; length--)
        tidy[length - 1] = '\0';
    char *real = fs_resolve(tidy);
    bool keeps_spelling = !real || (path_name(tidy)[0] != '.' && !sprite_code_parse(tidy, &(int){0}));
    free(keeps_spelling ? real : tidy);
    return keeps_spelling ? tidy : real;
}

static void choose_next(Destination *destination, char *tree)
{
    destination->tree = tree;
    destination->code = next_code(tree, destination->kind);
    destination->folder =
        text_format("%s/%s/%d", tree, sprite_kind_name(destination->kind), destination->code);
}

static File *wait_for_turn(void)
{
    char *folder = system_path(SYSTEM_CACHE, "");
    char *path = path_join(folder, "pack.lock");
    File *lock = fs_make_folders(folder, NULL) ? file_open(path, FILE_UPDATE, NULL) : NULL;
    if (lock)
        file_lock(lock, FILE_EXCLUSIVE, true);
    free(path);
    free(folder);
    return lock;
}

bool destination_choose(const char *path, SpriteKind kind, Destination *destination, Error *error)
{
    *destination = (Destination){.kind = kind, .turn = wait_for_turn()};
    char *tidy = tidy_path(path);
    char *tree_above = sprite_folder_tree(tidy);
    bool is_code = sprite_code_parse(path_name(tidy), &destination->code);
    if (tree_above || folder_is_sprite(tidy) || (is_code && !folder_is_tree(tidy))) {
        destination->folder = tidy;
        destination->tree = tree_above;
        if (tree_above)
            destination->kind = sprite_folder_kind(tidy);
    } else if (text_equal(path_name(tidy), sprite_kind_name(kind))) {
        choose_next(destination, path_folder(tidy));
        free(tidy);
    } else {
        choose_next(destination, tidy);
    }
    if (tree_above && !is_code)
        return error_set(error, "%s: a code is a whole number, with no leading zero", path);
    return kind == KIND_SPRITE || destination->kind == kind ||
           error_set(error, "%s: a spell belongs under Magic/", path);
}

void destination_free(Destination *destination)
{
    file_close(destination->turn);
    free(destination->folder);
    free(destination->tree);
}

bool destination_is_taken(const Destination *destination)
{
    char *info = path_join(destination->folder, "Info.xml");
    char *pack = path_join(destination->folder, "Body.zip");
    bool taken = fs_info(info).kind != FS_NONE || fs_info(pack).kind != FS_NONE;
    free(pack);
    free(info);
    return taken;
}
