#include "res/flare.h"

#include "base/progress.h"
#include "base/text.h"
#include "format/prefab.h"
#include "res/flare_map.h"
#include "res/flare_sprite.h"
#include "res/output.h"

#include <stdio.h>

typedef struct Import {
    FlareMods mods;
    const char *tree;
    Progress *progress;
    Error *errors; /* one for each character, then each spell; empty where all went well */
} Import;

static void import_code(void *context, size_t index)
{
    Import *import = context;
    Error *error = &import->errors[index];
    bool is_spell = index >= flare_character_count;
    size_t code = is_spell ? index - flare_character_count : index;

    Artwork artwork;
    if (is_spell ? flare_spell_draw(&import->mods, &flare_spells[code], &artwork, error)
                 : flare_sprite_draw(&import->mods, &flare_characters[code], &artwork, error)) {
        char *folder = text_format("%s/%s/%zu", import->tree, sprite_kind_name(artwork.info.kind), code);
        artwork_write(&artwork, folder, NULL, error);
        free(folder);
    }
    artwork_free(&artwork);
    progress_add(import->progress, 1);
}

static bool import_codes(Import *import, Error *error)
{
    size_t count = flare_character_count + flare_spell_count;
    import->errors = NEW_ARRAY(Error, count);
    import->progress = progress_start("Sprites", count);
    Team *team = team_create(0);
    team_run(team, count, import_code, import);
    team_destroy(team);
    progress_finish(import->progress);

    bool imported = true;
    for (size_t i = 0; imported && i < count; i++)
        if (import->errors[i].text[0])
            imported = error_set(error, "%s", import->errors[i].text);
    free(import->errors);
    return imported;
}

static bool copy_sound(const Import *import, const char *sound, Error *error)
{
    if (!sound)
        return true;
    char path[TREE_PATH_SIZE];
    flare_sound_path(sound, path, sizeof path);
    char *name = text_format("soundfx/%s.ogg", sound);
    char *source = flare_mods_find(&import->mods, name, error);
    bool copied = source && output_copy(import->tree, path, source, error);
    free(source);
    free(name);
    return copied;
}

static bool copy_sounds(const Import *import, Error *error)
{
    for (size_t i = 0; i < flare_character_count; i++)
        for (int state = 0; flare_characters[i].voice && state < STATE_COUNT; state++)
            if (!copy_sound(import, flare_characters[i].voice->sounds[state], error))
                return false;
    for (size_t i = 0; i < flare_spell_count; i++)
        if (!copy_sound(import, flare_spells[i].sound, error))
            return false;
    return true;
}

static bool write_rules(const char *tree, Error *error)
{
    Rules rules = rules_default();
    rules.spell_count = (int)flare_spell_count;
    for (int i = 0; i < rules.spell_count; i++) {
        rules.hotbar[i] = flare_spells[i].rules;
        rules.hotbar[i].magic = i;
    }
    Buffer xml = {0};
    rules_write(&rules, &xml);
    bool written = output_write(tree, RULES_FILE, buffer_span(&xml), error);
    buffer_free(&xml);
    rules_free(&rules);
    return written;
}

static bool write_fractal(const char *tree, Error *error)
{
    Prefab prefab = prefab_default(FLARE_FRACTAL_PREFAB, PREFAB_FRACTAL);
    Buffer xml = {0};
    prefab_write(&prefab, &xml);
    char *path = prefab_path(prefab.name);
    bool written = output_write(tree, path, buffer_span(&xml), error);
    free(path);
    buffer_free(&xml);
    prefab_free(&prefab);
    return written;
}

/* The names come from the game's own closing credits, in which a wide gap ends a group. */
static void add_contributors(const FlareText *credits, Buffer *out)
{
    enum { WIDE_GAP = 32 };
    ARRAY_EACH (const FlareSection, section, credits) {
        ARRAY_EACH (const FlareEntry, entry, &section->entries) {
            int gap;
            if (text_equal(entry->key, "text"))
                buffer_printf(out, "%s\n", entry->value);
            else if (text_equal(entry->key, "separator") && flare_integers(entry->value, &gap, 1) &&
                     gap >= WIDE_GAP)
                buffer_printf(out, "\n");
        }
    }
}

static bool write_credits(const Import *import, Error *error)
{
    FlareText credits;
    if (!flare_text_load(&import->mods, "cutscenes/credits.txt", &credits, error))
        return false;
    Buffer text = {0};
    buffer_printf(&text, "The art, maps, music and sounds in this tree come from the game Flare,\n"
                         "by Clint Bellanger and others: https://flarerpg.org\n\n"
                         "They are licensed under Creative Commons Attribution-ShareAlike 3.0, or a later\n"
                         "version: https://creativecommons.org/licenses/by-sa/3.0/\n\n"
                         "throng-res has adapted them: it has stacked, cut and repacked the frames, and\n"
                         "redrawn the maps as pictures. The adaptation is under the same licence.\n"
                         "Keep this file with any copy.\n\n");
    add_contributors(&credits, &text);
    bool written = output_write(import->tree, "CREDITS.txt", buffer_span(&text), error);
    buffer_free(&text);
    flare_text_free(&credits);
    return written;
}

bool flare_import(const FlareImportDesc *desc, Error *error)
{
    if (!desc->force && !output_require_vacant(desc->tree, error))
        return false;
    Import import = {.tree = desc->tree};
    if (!flare_mods_open(desc->mods ? desc->mods : FLARE_MODS_FOLDER, &import.mods, error))
        return false;

    bool imported = write_credits(&import, error) && import_codes(&import, error) &&
                    copy_sounds(&import, error) && write_fractal(desc->tree, error) &&
                    write_rules(desc->tree, error) &&
                    (desc->no_maps || flare_import_maps(&import.mods, desc->tree, error)) &&
                    index_update(desc->tree, &(Index){.has_player_code = true}, error);
    flare_mods_free(&import.mods);
    if (imported)
        printf("Imported %zu sprites and %zu spells%s into %s\n"
               "The art is Flare's, under CC-BY-SA 3.0: keep CREDITS.txt with it.\n",
               flare_character_count, flare_spell_count, desc->no_maps ? "" : ", with maps,", desc->tree);
    return imported;
}
