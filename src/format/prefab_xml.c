/* Reads and writes Prefab/<name>.xml. */
#include "format/prefab.h"
#include "format/scene.h"
#include "format/xml.h"

enum { PREFAB_VERSION = 1, AMOUNT_LIMIT = 1000000000, DISTANCE_LIMIT = 2000, DURATION_LIMIT = 86400000 };

static const char *const shape_words[] = {
    [FOOTPRINT_BOX] = "box", [FOOTPRINT_ELLIPSE] = "ellipse", [FOOTPRINT_DIAMOND] = "diamond", NULL};

/* The element that makes a prefab of each kind. */
static const char *const kind_elements[] = {
    [PREFAB_PICTURE] = "Picture", [PREFAB_NPC] = "Npc",     [PREFAB_MONSTER] = "Monster",
    [PREFAB_PORTAL] = "Portal",   [PREFAB_START] = "Start", [PREFAB_FRACTAL] = "Fractal",
    [PREFAB_OBSTACLE] = "Block",
};

typedef struct MonsterStat {
    const char *name;
    size_t offset; /* of an int in PrefabActor */
    int low, high;
} MonsterStat;

static const MonsterStat monster_stats[] = {
    {"Health", offsetof(PrefabActor, health), 1, AMOUNT_LIMIT},
    {"Damage", offsetof(PrefabActor, damage), 0, AMOUNT_LIMIT},
    {"Range", offsetof(PrefabActor, range), 1, DISTANCE_LIMIT},
    {"Cooldown", offsetof(PrefabActor, cooldown_ms), 0, DURATION_LIMIT},
    {"Respawn", offsetof(PrefabActor, respawn_ms), 0, DURATION_LIMIT},
    {"Aggression", offsetof(PrefabActor, aggression), 0, DISTANCE_LIMIT},
    {"Wander", offsetof(PrefabActor, wander), 0, DISTANCE_LIMIT},
    {"Spell", offsetof(PrefabActor, spell), 0, SPRITE_CODE_LIMIT},
};

static bool get_offset(const XmlNode *node, const char *name, float *value, Error *error)
{
    return xml_get_float(node, name, -PREFAB_SIDE_LIMIT, PREFAB_SIDE_LIMIT, value, error);
}

static bool read_footprint(const XmlNode *node, Footprint *footprint, Error *error)
{
    int shape = (int)footprint->shape;
    bool ok = xml_get_choice(node, "Shape", shape_words, &shape, error) &&
              get_offset(node, "X", &footprint->center.x, error) &&
              get_offset(node, "Y", &footprint->center.y, error) &&
              xml_get_float(node, "Width", 1, PREFAB_SIDE_LIMIT, &footprint->size.x, error) &&
              xml_get_float(node, "Height", 1, PREFAB_SIDE_LIMIT, &footprint->size.y, error);
    footprint->shape = (FootprintShape)shape;
    return ok;
}

static bool read_block(const XmlNode *node, Prefab *prefab, Error *error)
{
    Footprint block = {0};
    if (!read_footprint(node, &block, error))
        return false;
    if (block.size.x == 0 || block.size.y == 0)
        return xml_fail(node, error, "Block needs a Width and a Height");
    if (prefab->blocks.count == PREFAB_BLOCK_LIMIT)
        return xml_fail(node, error, "more than %d Block elements", PREFAB_BLOCK_LIMIT);
    array_push(&prefab->blocks, block);
    return true;
}

static bool read_picture(const XmlNode *node, PrefabPicture *picture, Error *error)
{
    if (picture->file[0])
        return xml_fail(node, error, "a prefab has only one Picture");
    Vec2 anchor = {NAN, NAN};
    if (!xml_get_path(node, "File", picture->file, sizeof picture->file, error) ||
        !xml_get_int(node, "Width", 1, PREFAB_SIDE_LIMIT, &picture->width, error) ||
        !xml_get_int(node, "Height", 1, PREFAB_SIDE_LIMIT, &picture->height, error) ||
        !get_offset(node, "AnchorX", &anchor.x, error) || !get_offset(node, "AnchorY", &anchor.y, error) ||
        !xml_get_bool(node, "Flat", &picture->flat, error))
        return false;
    if (!picture->file[0])
        return xml_fail(node, error, "Picture needs a File, such as \"Prefab/Oak.png\"");
    picture->has_anchor = !isnan(anchor.x) || !isnan(anchor.y);
    if (picture->has_anchor && (isnan(anchor.x) || isnan(anchor.y)))
        return xml_fail(node, error, "AnchorX and AnchorY go together");
    picture->anchor = picture->has_anchor ? anchor : (Vec2){0};
    return true;
}

/* A line may be wrapped in the file: each run of white space becomes one space. */
static char *unwrap(const char *text)
{
    static const char spaces[] = " \t\r\n";
    Buffer line = {0};
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        size_t word = strcspn(text, spaces);
        buffer_printf(&line, "%s%.*s", line.size > 0 ? " " : "", (int)word, text);
        text += word;
    }
    return buffer_text(&line);
}

static bool read_lines(const XmlNode *npc, PrefabActor *actor, Error *error)
{
    for (const XmlNode *node = npc->children; node; node = node->next) {
        if (!xml_is(node, "Line"))
            continue;
        if (actor->lines.count == PREFAB_LINE_LIMIT)
            return xml_fail(node, error, "more than %d lines", PREFAB_LINE_LIMIT);
        char *line = unwrap(node->text);
        array_push(&actor->lines, line);
        if (!line[0] || strlen(line) > PREFAB_LINE_SIZE_LIMIT)
            return xml_fail(node, error, "a Line must have from 1 to %d bytes of text",
                            PREFAB_LINE_SIZE_LIMIT);
        text_make_printable(line);
    }
    return true;
}

static bool read_actor(const XmlNode *node, Prefab *prefab, Error *error)
{
    PrefabActor *actor = &prefab->actor;
    actor->code = PREFAB_UNSET;
    if (!xml_get_int(node, "Code", 0, SPRITE_CODE_LIMIT, &actor->code, error) ||
        !xml_get_text(node, "Name", actor->name, sizeof actor->name, error))
        return false;
    if (actor->code == PREFAB_UNSET)
        return xml_fail(node, error, "%s needs the Code of a sprite", node->name);
    text_make_printable(actor->name);
    if (prefab->kind == PREFAB_NPC)
        return read_lines(node, actor, error);

    for (const MonsterStat *stat = monster_stats; stat < monster_stats + COUNT_OF(monster_stats); stat++) {
        if (!xml_get_int(node, stat->name, stat->low, stat->high, (int *)((char *)actor + stat->offset),
                         error))
            return false;
    }
    return true;
}

static bool read_portal(const XmlNode *node, PrefabPortal *portal, Error *error)
{
    return xml_get_text(node, "Scene", portal->scene, sizeof portal->scene, error) &&
           xml_get_text(node, "Arrival", portal->arrival, sizeof portal->arrival, error) &&
           xml_get_text(node, "Label", portal->label, sizeof portal->label, error) &&
           read_footprint(node, &portal->area, error) &&
           (portal->scene[0] || xml_fail(node, error, "Portal needs the Scene that it leads to"));
}

static bool read_fractal(const XmlNode *node, PrefabFractal *fractal, Error *error)
{
    return xml_get_int(node, "MaxDepth", 0, FRACTAL_DEPTH_LIMIT, &fractal->max_depth, error) &&
           xml_get_float(node, "ChildScale", 0.05F, 1, &fractal->child_scale, error) &&
           xml_get_float(node, "SpawnProbability", 0, 1, &fractal->spawn_probability, error) &&
           xml_get_float(node, "MaxTwist", 0, 180, &fractal->max_twist, error) &&
           xml_get_float(node, "MaxRotationSpeed", 0, 3600, &fractal->max_rotation_speed, error) &&
           xml_get_float(node, "Size", 1, 512, &fractal->size, error) &&
           xml_get_int(node, "Seed", 0, INT32_MAX, &fractal->seed, error);
}

/* Passes over an element that names no kind. */
static bool read_role(const XmlNode *node, Prefab *prefab, Error *error)
{
    PrefabKind kind = PREFAB_NPC;
    while (kind < PREFAB_OBSTACLE && !xml_is(node, kind_elements[kind]))
        kind++;
    if (kind == PREFAB_OBSTACLE)
        return true;
    if (prefab->kind != PREFAB_OBSTACLE)
        return xml_fail(node, error, "%s cannot follow %s: a prefab is one thing", node->name,
                        kind_elements[prefab->kind]);
    prefab->kind = kind;
    switch (kind) {
    case PREFAB_PORTAL:
        return read_portal(node, &prefab->portal, error);
    case PREFAB_START:
        return xml_get_text(node, "Name", prefab->start, sizeof prefab->start, error);
    case PREFAB_FRACTAL:
        return read_fractal(node, &prefab->fractal, error);
    default:
        return read_actor(node, prefab, error);
    }
}

static bool read_prefab(const XmlNode *root, Prefab *prefab, Error *error)
{
    if (!xml_check_version(root, PREFAB_VERSION, error))
        return false;
    for (const XmlNode *node = root->children; node; node = node->next) {
        bool ok = xml_is(node, "Block")     ? read_block(node, prefab, error)
                  : xml_is(node, "Picture") ? read_picture(node, &prefab->picture, error)
                                            : read_role(node, prefab, error);
        if (!ok)
            return false;
    }
    bool has_picture = prefab->picture.file[0] != '\0';
    if (has_picture && prefab->kind == PREFAB_OBSTACLE)
        prefab->kind = PREFAB_PICTURE;
    if (has_picture && prefab->kind != PREFAB_PICTURE && prefab->kind != PREFAB_PORTAL &&
        prefab->kind != PREFAB_START)
        return xml_fail(root, error, "a prefab with %s cannot have a Picture too",
                        kind_elements[prefab->kind]);
    if (prefab->kind == PREFAB_OBSTACLE && prefab->blocks.count == 0)
        return xml_fail(root, error,
                        "Prefab holds none of Picture, Npc, Monster, Portal, Start, Fractal and Block");
    return true;
}

bool prefab_parse(Span bytes, const char *name, Prefab *prefab, Error *error)
{
    *prefab = prefab_default(name, PREFAB_OBSTACLE);
    XmlNode *root = xml_parse(bytes, error);
    const XmlNode *node = root ? xml_require(root, "Prefab", error) : NULL;
    bool ok = node && read_prefab(node, prefab, error);
    if (!ok)
        prefab_free(prefab);
    xml_free(root);
    return ok;
}

TreeResult prefab_load(const Tree *tree, const char *name, Prefab *prefab, Error *error)
{
    Buffer bytes = {0};
    char *path = prefab_path(name);
    TreeResult result = tree_read(tree, path, PREFAB_FILE_LIMIT, &bytes, error);
    if (result == TREE_FOUND && !prefab_parse(buffer_span(&bytes), name, prefab, error)) {
        error_write_prefix(error, "%s", path);
        result = TREE_FAILED;
    }
    free(path);
    buffer_free(&bytes);
    return result;
}

static void put_number(Buffer *out, const char *name, float number)
{
    xml_put_attribute(out, name, scene_number_text(number).text);
}

static void put_text(Buffer *out, const char *name, const char *text)
{
    if (text[0])
        xml_put_attribute(out, name, text);
}

static void put_footprint(Buffer *out, const Footprint *footprint)
{
    xml_put_attribute(out, "Shape", shape_words[footprint->shape]);
    if (footprint->center.x != 0 || footprint->center.y != 0) {
        put_number(out, "X", footprint->center.x);
        put_number(out, "Y", footprint->center.y);
    }
    put_number(out, "Width", footprint->size.x);
    put_number(out, "Height", footprint->size.y);
}

static void write_picture(const PrefabPicture *picture, Buffer *out)
{
    buffer_printf(out, "  <Picture");
    xml_put_attribute(out, "File", picture->file);
    if (picture->width > 0)
        buffer_printf(out, " Width=\"%d\"", picture->width);
    if (picture->height > 0)
        buffer_printf(out, " Height=\"%d\"", picture->height);
    if (picture->has_anchor) {
        put_number(out, "AnchorX", picture->anchor.x);
        put_number(out, "AnchorY", picture->anchor.y);
    }
    buffer_printf(out, "%s/>\n", picture->flat ? " Flat=\"true\"" : "");
}

static void put_actor(Buffer *out, const PrefabActor *actor)
{
    buffer_printf(out, " Code=\"%d\"", actor->code);
    put_text(out, "Name", actor->name);
    for (const MonsterStat *stat = monster_stats; stat < monster_stats + COUNT_OF(monster_stats); stat++) {
        int value = *(const int *)((const char *)actor + stat->offset);
        if (value != PREFAB_UNSET)
            buffer_printf(out, " %s=\"%d\"", stat->name, value);
    }
}

static void put_fractal(Buffer *out, const PrefabFractal *fractal)
{
    buffer_printf(out, " MaxDepth=\"%d\"", fractal->max_depth);
    put_number(out, "ChildScale", fractal->child_scale);
    put_number(out, "SpawnProbability", fractal->spawn_probability);
    put_number(out, "MaxTwist", fractal->max_twist);
    put_number(out, "MaxRotationSpeed", fractal->max_rotation_speed);
    put_number(out, "Size", fractal->size);
    buffer_printf(out, " Seed=\"%d\"", fractal->seed);
}

static void write_line(const char *line, Buffer *out)
{
    buffer_printf(out, "    <Line>");
    xml_put_text(out, line);
    buffer_printf(out, "</Line>\n");
}

static void write_role(const Prefab *prefab, Buffer *out)
{
    buffer_printf(out, "  <%s", kind_elements[prefab->kind]);
    if (prefab->kind == PREFAB_PORTAL) {
        put_text(out, "Scene", prefab->portal.scene);
        put_text(out, "Arrival", prefab->portal.arrival);
        put_text(out, "Label", prefab->portal.label);
        put_footprint(out, &prefab->portal.area);
    } else if (prefab->kind == PREFAB_START) {
        put_text(out, "Name", prefab->start);
    } else if (prefab->kind == PREFAB_FRACTAL) {
        put_fractal(out, &prefab->fractal);
    } else {
        put_actor(out, &prefab->actor);
    }

    if (prefab->actor.lines.count == 0) {
        buffer_printf(out, "/>\n");
        return;
    }
    buffer_printf(out, ">\n");
    ARRAY_EACH (char *, line, &prefab->actor.lines)
        write_line(*line, out);
    buffer_printf(out, "  </%s>\n", kind_elements[prefab->kind]);
}

void prefab_write(const Prefab *prefab, Buffer *out)
{
    buffer_printf(out, "<Prefab Version=\"%d\">\n", PREFAB_VERSION);
    if (prefab->kind != PREFAB_PICTURE && prefab->kind != PREFAB_OBSTACLE)
        write_role(prefab, out);
    if (prefab->picture.file[0])
        write_picture(&prefab->picture, out);
    ARRAY_EACH (const Footprint, block, &prefab->blocks) {
        buffer_printf(out, "  <Block");
        put_footprint(out, block);
        buffer_printf(out, "/>\n");
    }
    buffer_printf(out, "</Prefab>\n");
}
