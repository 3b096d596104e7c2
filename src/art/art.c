#include "art/art.h"

#include "art/cast.h"
#include "art/icon.h"
#include "art/prefabs.h"
#include "art/sounds.h"
#include "art/spells.h"
#include "art/sprite.h"
#include "art/starter.h"
#include "base/progress.h"
#include "base/team.h"
#include "base/text.h"
#include "format/index.h"
#include "format/rules.h"

#include <stdarg.h>
#include <stdio.h>

#define STARTER "starter/"

typedef enum PieceKind {
    PIECE_STAND_IN,
    PIECE_ROLE,
    PIECE_SPELL,
    PIECE_PREFABS,
    PIECE_MAP,
    PIECE_SCENE,
    PIECE_INDEX,
    PIECE_RULES,
    PIECE_EFFECTS,
    PIECE_MUSIC,
    PIECE_ICON,
} PieceKind;

/* A file or a folder that can be drawn on its own. */
typedef struct Piece {
    PieceKind kind;
    int index; /* among those of its kind */
    char path[TREE_PATH_SIZE];
    Output output;
} Piece;

typedef struct Work {
    const ArtDesc *desc;
    ARRAY(Piece) pieces;
    Progress *progress;
} Work;

static bool is_at_or_below(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return length > 0 && text_starts_with(path, folder) &&
           (path[length] == '\0' || path[length] == '/' || folder[length - 1] == '/');
}

PRINTF_LIKE(4, 5) static void plan(Work *work, PieceKind kind, int index, const char *format, ...)
{
    const ArtDesc *desc = work->desc;
    Piece piece = {
        .kind = kind, .index = index, .output = {.folder = desc->folder, .overwrite = desc->overwrite}};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece.path, sizeof piece.path, format, arguments);
    va_end(arguments);
    piece.output.tree = text_starts_with(piece.path, STARTER) ? STARTER : "";
    if (!desc->only || is_at_or_below(piece.path, desc->only))
        array_push(&work->pieces, piece);
}

/* The slowest come first, so that the threads finish together. */
static void plan_all(Work *work)
{
    plan(work, PIECE_PREFABS, 0, STARTER "Prefab");
    for (int code = 0; code < ROLE_COUNT; code++)
        plan(work, PIECE_ROLE, code, STARTER "Sprite/%d", code);
    for (int code = 0; code < STAND_IN_COUNT; code++)
        plan(work, PIECE_STAND_IN, code, "Model/Sprite/%d", code);
    for (int place = 0; place < PLACE_COUNT; place++) {
        plan(work, PIECE_MAP, place, STARTER "Map/%s", places[place].name);
        plan(work, PIECE_SCENE, place, STARTER "Scene/%s.xml", places[place].name);
    }
    for (int code = 0; code < SPELL_PLACEHOLDER; code++)
        plan(work, PIECE_SPELL, code, STARTER "Magic/%d", code);
    plan(work, PIECE_SPELL, SPELL_PLACEHOLDER, "Model/Magic/0");
    plan(work, PIECE_INDEX, 0, STARTER INDEX_FILE);
    plan(work, PIECE_RULES, 0, STARTER RULES_FILE);
    plan(work, PIECE_EFFECTS, 0, STARTER "Sound");
    plan(work, PIECE_MUSIC, 0, STARTER SOUNDS_MUSIC);
    plan(work, PIECE_ICON, 0, "icon.png");
}

static void draw_piece(void *context, size_t index)
{
    Work *work = context;
    Piece *piece = &work->pieces.items[index];
    Output *output = &piece->output;
    const char *path = piece->path + strlen(output->tree);
    switch (piece->kind) {
    case PIECE_STAND_IN:
        sprite_save_character(&cast_stand_ins[piece->index], output, path);
        break;
    case PIECE_ROLE:
        sprite_save_character(&cast_roles[piece->index], output, path);
        break;
    case PIECE_SPELL:
        spell_save(piece->index, output, path);
        break;
    case PIECE_PREFABS:
        prefabs_save(output, path);
        break;
    case PIECE_MAP:
        starter_save_map(&places[piece->index], output);
        break;
    case PIECE_SCENE:
        starter_save_scene(&places[piece->index], output);
        break;
    case PIECE_INDEX:
        starter_save_index(output);
        break;
    case PIECE_RULES:
        starter_save_rules(output);
        break;
    case PIECE_EFFECTS:
        sounds_save_effects(output, path);
        break;
    case PIECE_MUSIC:
        sounds_save_music(output, path);
        break;
    case PIECE_ICON:
        icon_save(output, path);
        break;
    }
    progress_add(work->progress, 1);
}

bool art_draw(const ArtDesc *desc, Error *error)
{
    Work work = {.desc = desc};
    plan_all(&work);
    if (work.pieces.count == 0)
        return error_set(error, "%s: no piece of the art is at or below this path", desc->only);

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
