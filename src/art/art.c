#include "art/art.h"

#include "art/cast.h"
#include "art/spells.h"
#include "art/sprite.h"
#include "base/progress.h"
#include "base/team.h"
#include "base/text.h"
#include "format/index.h"

#include <stdio.h>

/* A file or a folder that can be drawn on its own. */
typedef struct Piece {
    char path[TREE_PATH_SIZE];
    void (*save)(int index, Output *output, const char *path);
    int index;
    Output output;
} Piece;

typedef struct Work {
    const ArtDesc *desc;
    ARRAY(Piece) pieces;
    Progress *progress;
} Work;

static void save_stand_in(int index, Output *output, const char *path)
{
    sprite_save_character(&cast_stand_ins[index], output, path);
}

static void save_role(int index, Output *output, const char *path)
{
    sprite_save_character(&cast_roles[index], output, path);
}

static void save_spell(int index, Output *output, const char *path)
{
    spell_save(index, output, path);
}

static bool is_at_or_below(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return length > 0 && text_starts_with(path, folder) &&
           (path[length] == '\0' || path[length] == '/' || folder[length - 1] == '/');
}

static void plan(Work *work, void (*save)(int, Output *, const char *), int index, const char *path)
{
    const ArtDesc *desc = work->desc;
    if (desc->only && !is_at_or_below(path, desc->only))
        return;
    Piece piece = {
        .save = save, .index = index, .output = {.folder = desc->folder, .overwrite = desc->overwrite}};
    text_set(piece.path, sizeof piece.path, path);
    array_push(&work->pieces, piece);
}

static void plan_codes(Work *work, void (*save)(int, Output *, const char *), int count, const char *folder)
{
    for (int code = 0; code < count; code++) {
        char path[TREE_PATH_SIZE];
        snprintf(path, sizeof path, "%s/%d", folder, code);
        plan(work, save, code, path);
    }
}

static void draw_piece(void *context, size_t index)
{
    Work *work = context;
    Piece *piece = &work->pieces.items[index];
    piece->save(piece->index, &piece->output, piece->path);
    progress_add(work->progress, 1);
}

bool art_draw(const ArtDesc *desc, Error *error)
{
    Work work = {.desc = desc};
    plan_codes(&work, save_stand_in, STAND_IN_COUNT, "Model/Sprite");
    plan_codes(&work, save_role, ROLE_COUNT, "starter/Sprite");
    plan_codes(&work, save_spell, SPELL_PLACEHOLDER, "starter/Magic");
    plan(&work, save_spell, SPELL_PLACEHOLDER, "Model/Magic/0");
    if (work.pieces.count == 0)
        return error_set(error, "%s: no piece of the art is there", desc->only);

    Team *team = team_create(0);
    work.progress = progress_start("Drawing", work.pieces.count);
    team_run(team, work.pieces.count, draw_piece, &work);
    progress_finish(work.progress);
    team_destroy(team);

    bool ok = true;
    ARRAY_EACH (const Piece, piece, &work.pieces) {
        if (ok && piece->output.failed)
            ok = error_set(error, "%s", piece->output.error.text);
    }
    array_free(&work.pieces);
    return ok;
}
