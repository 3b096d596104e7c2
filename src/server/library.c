#include "server/library.h"

#include "base/fs.h"
#include "base/log.h"
#include "base/path.h"
#include "base/table.h"
#include "base/text.h"

#include <stdio.h>

/* A file that was read or found missing. */
typedef struct Source {
    char *path;
    uint64_t identity;
} Source;

typedef struct Record {
    Piece piece;
    char key[SCENE_NAME_SIZE + 16];
    const char *folder;
    ARRAY(Source) sources;
    bool is_used;
    UT_hash_handle hh;
} Record;

struct Library {
    char *folder;
    Record *records;
};

/* Before reading, so that a change in between is seen later. */
static const char *note_source(Record *record, const char *name)
{
    char *path = path_join(record->folder, name);
    array_push(&record->sources, (Source){path, fs_info(path).identity});
    return path;
}

static void forget_sources(Record *record)
{
    ARRAY_EACH (Source, source, &record->sources)
        free(source->path);
    array_free(&record->sources);
}

static bool has_changed(const Record *record)
{
    ARRAY_EACH (const Source, source, &record->sources)
        if (fs_info(source->path).identity != source->identity)
            return true;
    return false;
}

static TreeResult read_and_note(void *context, const char *name, size_t limit, Buffer *bytes, Error *error)
{
    Record *record = context;
    const char *path = note_source(record, name);
    Tree tree = tree_of_folder(record->folder);
    Error cause;
    TreeResult result = tree_read(&tree, name, limit, bytes, &cause);
    /* Players are shown these errors, and where the tree lies is none of their business. */
    if (result != TREE_FOUND)
        error_write(error, "%s",
                    cause.text + (text_starts_with(cause.text, path) ? strlen(path) - strlen(name) : 0));
    return result;
}

static bool read_rules(Piece *piece, const Tree *tree)
{
    Rules rules;
    bool ok = rules_load(tree, &rules, &piece->error);
    rules_free(ok ? &piece->rules : &rules);
    if (ok)
        piece->rules = rules;
    return ok;
}

static bool read_start(Record *record, const Tree *tree)
{
    Piece *piece = &record->piece;
    Index index;
    if (!index_load(tree, &index, &piece->error))
        return false;
    text_set(piece->scene, sizeof piece->scene, index_start_scene(&index));
    piece->code = index.player_code;
    if (!index.has_player_code) {
        Codes *codes = &index.codes[KIND_SPRITE];
        codes_add_folders(codes, note_source(record, sprite_kind_name(KIND_SPRITE)));
        piece->code = codes->count > 0 ? codes->items[0] : 0;
    }
    index_free(&index);
    return true;
}

static bool read_stage(Piece *piece, const Tree *tree)
{
    const Stage *stage = stage_load(tree, piece->scene, &piece->error);
    if (!stage)
        return false;
    stage_release(piece->stage);
    piece->stage = stage;
    return true;
}

/* Players may wear codes that are yet to be dropped in, so a missing one is no error. */
static bool read_sprite(Piece *piece, const Tree *tree)
{
    char *name = text_format("%s/%d/Info.xml", sprite_kind_name(piece->sprite_kind), piece->code);
    Buffer bytes = {0};
    SpriteInfo info;
    TreeResult result = tree_read(tree, name, SPRITE_INFO_LIMIT, &bytes, &piece->error);
    bool ok = result == TREE_FOUND &&
              (sprite_info_parse(buffer_span(&bytes), piece->sprite_kind, &info, &piece->error) ||
               error_prefix(&piece->error, "%s", name));
    if (ok)
        piece->sprite = info;
    if (result == TREE_MISSING)
        piece->error.text[0] = '\0';
    buffer_free(&bytes);
    free(name);
    return ok;
}

static void read_piece(Record *record)
{
    forget_sources(record);
    Piece *piece = &record->piece;
    Tree tree = {.read = read_and_note, .context = record};
    bool ok = piece->kind == PIECE_RULES   ? read_rules(piece, &tree)
              : piece->kind == PIECE_START ? read_start(record, &tree)
              : piece->kind == PIECE_STAGE ? read_stage(piece, &tree)
                                           : read_sprite(piece, &tree);
    piece->has_value |= ok;
    if (ok)
        piece->error.text[0] = '\0';
    else if (piece->error.text[0])
        log_warning("%s", piece->error.text);
}

/* `blank` says which piece. */
static const Piece *look_up(Library *library, const Piece *blank)
{
    char key[sizeof library->records->key];
    snprintf(key, sizeof key, "%d %d %d %s", blank->kind, blank->sprite_kind, blank->code, blank->scene);
    Record *record;
    HASH_FIND_STR(library->records, key, record);
    bool is_new = !record;
    if (is_new) {
        record = NEW(Record);
        *record = (Record){.piece = *blank, .folder = library->folder};
        memcpy(record->key, key, sizeof key);
        HASH_ADD_STR(library->records, key, record);
    }
    if (is_new || has_changed(record))
        read_piece(record);
    record->is_used = true;
    return &record->piece;
}

const Piece *library_rules(Library *library)
{
    return look_up(library, &(Piece){.kind = PIECE_RULES});
}

const Piece *library_start(Library *library)
{
    return look_up(library, &(Piece){.kind = PIECE_START});
}

const Piece *library_answer(Library *library, const Need *need)
{
    if (need->kind == NEED_SPRITE)
        return look_up(library, &(Piece){PIECE_SPRITE, .sprite_kind = need->sprite_kind, .code = need->code});
    Piece blank = {.kind = PIECE_STAGE};
    text_set(blank.scene, sizeof blank.scene, need->scene);
    return look_up(library, &blank);
}

void library_reread(Library *library, Pieces *changed)
{
    for (Record *record = library->records; record; record = record->hh.next) {
        if (has_changed(record)) {
            read_piece(record);
            array_push(changed, &record->piece);
        }
    }
}

static void forget(Library *library, Record *record)
{
    TABLE_REMOVE(library->records, record);
    forget_sources(record);
    rules_free(&record->piece.rules);
    stage_release(record->piece.stage);
    free(record);
}

void library_forget_unused(Library *library)
{
    Record *record, *next;
    HASH_ITER (hh, library->records, record, next) {
        if (record->is_used || record->piece.kind == PIECE_RULES || record->piece.kind == PIECE_START)
            record->is_used = false;
        else
            forget(library, record);
    }
}

Library *library_create(const char *folder)
{
    Library *library = NEW(Library);
    library->folder = text_copy(folder);
    return library;
}

void library_destroy(Library *library)
{
    Record *record, *next;
    HASH_ITER (hh, library->records, record, next)
        forget(library, record);
    free(library->folder);
    free(library);
}
