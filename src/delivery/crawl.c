#include "delivery/crawl.h"

#include "base/path.h"
#include "base/table.h"
#include "delivery/url.h"
#include "format/map.h"
#include "format/pack.h"
#include "format/prefab.h"
#include "format/rules.h"
#include "format/scene.h"

/* Takes over the path. NULL where it is no new lead. */
static Lead *add(Crawl *crawl, LeadKind kind, char *path)
{
    Lead *lead;
    HASH_FIND_STR(crawl->leads, path, lead);
    if (lead || HASH_COUNT(crawl->leads) == CRAWL_FILE_LIMIT ||
        (kind != LEAD_LISTING && !path_is_safe(path))) {
        free(path);
        return NULL;
    }
    lead = NEW(Lead);
    *lead = (Lead){.kind = kind, .path = path};
    HASH_ADD_KEYPTR(hh, crawl->leads, path, strlen(path), lead);
    return lead;
}

static void add_media(Crawl *crawl, const char *path)
{
    add(crawl, LEAD_MEDIA, text_copy(path));
}

static void add_code(Crawl *crawl, SpriteKind kind, int code)
{
    if (code >= 0)
        add(crawl, LEAD_INFO, text_format("%s/%d/Info.xml", sprite_kind_name(kind), code));
}

static void add_prefab(Crawl *crawl, const char *name)
{
    if (index_name_is_valid(name))
        add(crawl, LEAD_PREFAB, prefab_path(name));
}

static void add_map(Crawl *crawl, const char *scene)
{
    if (index_name_is_valid(scene))
        add(crawl, LEAD_MAP, text_copy(map_path(scene).text));
}

/* `name` is as stage_load takes it. `file` may be empty. */
static void add_scene(Crawl *crawl, const char *name, const char *file)
{
    if (!name[0] || text_equal(name, SCENE_NONE))
        return;
    for (size_t i = 0; !file[0] && i < COUNT_OF(scene_extensions); i++)
        add(crawl, LEAD_SCENE,
            text_format("Scene/%.*s%s", (int)strcspn(name, "/"), name, scene_extensions[i]));
    add(crawl, LEAD_SCENE, text_copy(file));
    add_map(crawl, path_name(name));
}

void crawl_start(Crawl *crawl)
{
    static const char *const folders[] = {"Sprite/", "Magic/", "Scene/"};
    add(crawl, LEAD_INDEX, text_copy(INDEX_FILE));
    add(crawl, LEAD_RULES, text_copy(RULES_FILE));
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        add(crawl, LEAD_LISTING, text_copy(folders[i]));
}

static void free_lead(Lead *lead)
{
    free(lead->path);
    free(lead);
}

void crawl_free(Crawl *crawl)
{
    TABLE_FREE(Lead, crawl->leads, free_lead);
    *crawl = (Crawl){0};
}

const Lead *crawl_next(Crawl *crawl)
{
    const Lead *lead = crawl->taken ? crawl->taken->hh.next : crawl->leads;
    crawl->taken = lead ? lead : crawl->taken;
    return lead;
}

bool lead_names_others(const Lead *lead)
{
    return lead->kind != LEAD_MEDIA && lead->kind != LEAD_PACK;
}

static void follow_link(Crawl *crawl, const char *folder, char *name)
{
    int code;
    name[strcspn(name, "/")] = '\0';
    for (size_t i = 0; text_equal(folder, "Scene/") && i < COUNT_OF(scene_extensions); i++) {
        if (!text_ends_with_nocase(name, scene_extensions[i]))
            continue;
        char *stem = path_stem(name), *file = path_join(folder, name);
        add_scene(crawl, stem, file);
        free(file);
        free(stem);
    }
    if (!text_equal(folder, "Scene/") && sprite_code_parse(name, &code))
        add_code(crawl, sprite_kind_of_path(folder), code);
}

static void follow_listing(Crawl *crawl, const char *folder, Span page)
{
    FsNames names = {0};
    url_list_links(page, &names);
    ARRAY_EACH (char *, name, &names)
        follow_link(crawl, folder, *name);
    fs_names_free(&names);
    crawl->knows_codes |= text_starts_with(folder, sprite_kind_name(KIND_SPRITE));
}

static void follow_index(Crawl *crawl, Span bytes)
{
    Index index;
    if (!index_parse(bytes, &index, NULL))
        return;
    ARRAY_EACH (const IndexScene, scene, &index.scenes) {
        add_scene(crawl, scene->name, scene->file);
        add_media(crawl, scene->music);
    }
    if (!index_find_scene(&index, index.start))
        add_scene(crawl, index.start, "");
    for (SpriteKind kind = 0; kind < KIND_COUNT; kind++)
        ARRAY_EACH (const int, code, &index.codes[kind])
            add_code(crawl, kind, *code);
    index_free(&index);
    crawl->knows_codes = true;
}

static void follow_rules(Crawl *crawl, Span bytes)
{
    Rules rules = {0};
    if (rules_parse(bytes, &rules, NULL))
        for (int slot = 0; slot < rules.spell_count; slot++)
            add_code(crawl, KIND_MAGIC, rules.hotbar[slot].magic);
    rules_free(&rules);
}

static void follow_scenes(Crawl *crawl, Span bytes)
{
    SceneFile file = {0};
    if (!scene_file_parse(bytes, &file, NULL))
        return;
    ARRAY_EACH (const Scene, scene, &file.scenes) {
        char *scene_name = scene_short_name(scene);
        add_map(crawl, scene_name);
        free(scene_name);
        ARRAY_EACH (const SceneObject, object, &scene->objects) {
            char *name = text_copy(scene_object_name(scene, object));
            name[prefab_name_length(name)] = '\0';
            add_prefab(crawl, name);
            free(name);
        }
    }
    scene_file_free(&file);
}

static void follow_prefab(Crawl *crawl, Span bytes)
{
    Prefab prefab;
    if (!prefab_parse(bytes, "", &prefab, NULL))
        return;
    add_media(crawl, prefab.picture.file);
    if (prefab.kind == PREFAB_NPC || prefab.kind == PREFAB_MONSTER)
        add_code(crawl, KIND_SPRITE, prefab.actor.code);
    add_code(crawl, KIND_MAGIC, prefab.actor.spell);
    /* The index has added the maps of the scenes that it lists. */
    Lead *known;
    MapPath map = map_path(path_name(prefab.portal.scene));
    HASH_FIND_STR(crawl->leads, map.text, known);
    if (!known)
        add_scene(crawl, prefab.portal.scene, "");
    prefab_free(&prefab);
}

static void follow_map(Crawl *crawl, const char *folder, Span bytes)
{
    Map map;
    if (!map_parse(bytes, path_name(folder), &map, NULL))
        return;
    add_media(crawl, map_preview_path(&map).text);
    if (map.cell_size > 0)
        add_media(crawl, map_walk_path(map.name).text);
    Rect slices = map_slices_in(&map, map.area);
    for (int row = 0; row < slices.height; row++)
        for (int column = 0; column < slices.width; column++)
            if (!map_slice_is_void(&map, column, row))
                add_media(crawl, map_slice_path(&map, column, row).text);
    map_free(&map);
}

static void follow_info(Crawl *crawl, const char *folder, Span bytes)
{
    SpriteInfo info;
    if (!sprite_info_parse(bytes, sprite_kind_of_path(folder), &info, NULL))
        return;
    add_prefab(crawl, info.prefab);
    Lead *pack = info.prefab[0] ? NULL : add(crawl, LEAD_PACK, path_join(folder, "Body.zip"));
    for (SpriteState state = 0; state < STATE_COUNT; state++) {
        add_media(crawl, info.states[state].sound);
        if (pack) {
            pack->directions = info.directions;
            pack->frames[state] = info.states[state].frames;
        }
    }
}

void crawl_found(Crawl *crawl, const Lead *lead, Span bytes)
{
    char *folder = path_folder(lead->path);
    if (lead->kind == LEAD_LISTING)
        follow_listing(crawl, lead->path, bytes);
    else if (lead->kind == LEAD_INDEX)
        follow_index(crawl, bytes);
    else if (lead->kind == LEAD_RULES)
        follow_rules(crawl, bytes);
    else if (lead->kind == LEAD_SCENE)
        follow_scenes(crawl, bytes);
    else if (lead->kind == LEAD_PREFAB)
        follow_prefab(crawl, bytes);
    else if (lead->kind == LEAD_MAP)
        follow_map(crawl, folder, bytes);
    else if (lead->kind == LEAD_INFO)
        follow_info(crawl, folder, bytes);
    free(folder);
}

void crawl_missed(Crawl *crawl, const Lead *lead)
{
    char *folder = path_folder(lead->path);
    for (FrameId id = {0}; id.state < STATE_COUNT; id.state++)
        for (id.direction = 0; id.direction < lead->directions; id.direction++)
            for (id.frame = 0; id.frame < lead->frames[id.state]; id.frame++)
                add(crawl, LEAD_MEDIA, path_join(folder, frame_name(id).text));
    free(folder);
}
