#include "format/rules.h"

#include "format/sprite_info.h"
#include "format/xml.h"

enum { RULES_VERSION = 1, SHORTEST_VIEW = 100 };

Spell rules_default_spell(int magic)
{
    return (Spell){.magic = magic, .damage = 25, .range = 420, .cooldown_ms = 2000};
}

Rules rules_default(void)
{
    return (Rules){
        .player = {.health = 100,
                   .damage = 14,
                   .range = 64,
                   .cooldown_ms = 800,
                   .respawn_ms = 4000,
                   .regeneration = 4},
        .monster = {.fighter = {.health = 50,
                                .damage = 5,
                                .range = 52,
                                .cooldown_ms = 1600,
                                .respawn_ms = 20000,
                                .regeneration = 10},
                    .aggression = 180,
                    .wander = 120,
                    .leash = 640},
        .players_fight = true,
        .damage_spread = 20,
        .view_range = 1400,
        .chat_range = 800,
        .talk_range = 110,
        .hotbar = {rules_default_spell(0)},
        .spell_count = 1,
    };
}

Rules rules_copy(const Rules *rules)
{
    Rules copy = *rules;
    copy.wearable = (Codes){0};
    ARRAY_EACH (const int, code, &rules->wearable)
        array_push(&copy.wearable, *code);
    return copy;
}

void rules_free(Rules *rules)
{
    array_free(&rules->wearable);
}

bool rules_allow_code(const Rules *rules, int code)
{
    if (code < 0 || code > SPRITE_CODE_LIMIT)
        return false;
    return rules->wearable.count == 0 || codes_contain(&rules->wearable, code);
}

static bool parse_fighter(const XmlNode *node, FighterRules *fighter, Error *error)
{
    return xml_get_int(node, "Health", 1, RULES_HEALTH_LIMIT, &fighter->health, error) &&
           xml_get_int(node, "Damage", 0, RULES_HEALTH_LIMIT, &fighter->damage, error) &&
           xml_get_int(node, "Range", 1, RULES_RANGE_LIMIT, &fighter->range, error) &&
           xml_get_int(node, "Cooldown", 0, RULES_TIME_LIMIT, &fighter->cooldown_ms, error) &&
           xml_get_int(node, "Respawn", RULES_SHORTEST_RESPAWN_MS, RULES_TIME_LIMIT, &fighter->respawn_ms,
                       error) &&
           xml_get_float(node, "Regeneration", 0, 100, &fighter->regeneration, error);
}

static bool parse_player(const XmlNode *node, Rules *rules, Error *error)
{
    const char *wearable = xml_attribute(node, "Wear");
    Error cause;
    if (wearable && wearable[strspn(wearable, " ")] && !codes_parse(wearable, &rules->wearable, &cause))
        return xml_fail(node, error, "Wear: %s", cause.text);
    return parse_fighter(node, &rules->player, error);
}

static bool parse_monster(const XmlNode *node, MonsterRules *monster, Error *error)
{
    return parse_fighter(node, &monster->fighter, error) &&
           xml_get_int(node, "Aggression", 0, RULES_RANGE_LIMIT, &monster->aggression, error) &&
           xml_get_int(node, "Wander", 0, RULES_RANGE_LIMIT, &monster->wander, error) &&
           xml_get_int(node, "Leash", 1, RULES_RANGE_LIMIT, &monster->leash, error);
}

static bool parse_spell(const XmlNode *node, Spell *spell, Error *error)
{
    *spell = rules_default_spell(-1);
    if (!xml_get_int(node, "Heal", 0, RULES_HEALTH_LIMIT, &spell->heal, error))
        return false;
    if (spell->heal > 0)
        spell->damage = 0;
    if (!xml_get_int(node, "Magic", 0, SPRITE_CODE_LIMIT, &spell->magic, error) ||
        !xml_get_text(node, "Name", spell->name, sizeof spell->name, error) ||
        !xml_get_int(node, "Damage", 0, RULES_HEALTH_LIMIT, &spell->damage, error) ||
        !xml_get_int(node, "Range", 1, RULES_RANGE_LIMIT, &spell->range, error) ||
        !xml_get_int(node, "Cooldown", 0, RULES_TIME_LIMIT, &spell->cooldown_ms, error) ||
        !xml_get_int(node, "Radius", 0, RULES_RANGE_LIMIT, &spell->radius, error))
        return false;
    return spell->magic >= 0 || xml_fail(node, error, "Spell needs Magic, a code under Magic/");
}

static bool parse_hotbar(const XmlNode *hotbar, Rules *rules, Error *error)
{
    rules->spell_count = 0;
    for (const XmlNode *node = hotbar->children; node; node = node->next) {
        if (!xml_is(node, "Spell"))
            continue;
        if (rules->spell_count == HOTBAR_SLOTS)
            return xml_fail(node, error, "the hotbar holds at most %d spells", HOTBAR_SLOTS);
        if (!parse_spell(node, &rules->hotbar[rules->spell_count++], error))
            return false;
    }
    return true;
}

static bool parse_section(const XmlNode *node, Rules *rules, Error *error)
{
    if (xml_is(node, "Player"))
        return parse_player(node, rules, error);
    if (xml_is(node, "Monster"))
        return parse_monster(node, &rules->monster, error);
    if (xml_is(node, "Hotbar"))
        return parse_hotbar(node, rules, error);
    if (xml_is(node, "Spell"))
        return xml_fail(node, error, "a Spell belongs inside Hotbar");
    return true;
}

static bool parse_game(const XmlNode *game, Rules *rules, Error *error)
{
    if (!xml_check_version(game, RULES_VERSION, error) ||
        !xml_get_bool(game, "PlayersFight", &rules->players_fight, error) ||
        !xml_get_float(game, "DamageSpread", 0, 100, &rules->damage_spread, error) ||
        !xml_get_int(game, "ViewRange", SHORTEST_VIEW, RULES_RANGE_LIMIT, &rules->view_range, error) ||
        !xml_get_int(game, "ChatRange", 1, RULES_RANGE_LIMIT, &rules->chat_range, error) ||
        !xml_get_int(game, "TalkRange", 1, RULES_RANGE_LIMIT, &rules->talk_range, error))
        return false;
    for (const XmlNode *node = game->children; node; node = node->next)
        if (!parse_section(node, rules, error))
            return false;
    return true;
}

bool rules_parse(Span bytes, Rules *rules, Error *error)
{
    *rules = rules_default();
    XmlNode *root = xml_parse(bytes, error);
    if (!root)
        return false;
    const XmlNode *game = xml_require(root, "Game", error);
    bool parsed = game && parse_game(game, rules, error);
    xml_free(root);
    if (!parsed) {
        rules_free(rules);
        *rules = rules_default();
    }
    return parsed;
}

bool rules_load(const Tree *tree, Rules *rules, Error *error)
{
    *rules = rules_default();
    Buffer bytes = {0};
    TreeResult result = tree_read(tree, RULES_FILE, RULES_FILE_LIMIT, &bytes, error);
    bool loaded = result == TREE_MISSING;
    if (result == TREE_FOUND)
        loaded = rules_parse(buffer_span(&bytes), rules, error) || error_prefix(error, RULES_FILE);
    buffer_free(&bytes);
    return loaded;
}

/* In thousandths, by hand, because printf's decimal point follows the locale. */
static void write_percent(Buffer *out, const char *name, float percent)
{
    long thousandths = lroundf(percent * 1000);
    buffer_printf(out, " %s=\"%ld", name, thousandths / 1000);
    if (thousandths % 1000)
        buffer_printf(out, ".%03ld", thousandths % 1000);
    buffer_printf(out, "\"");
}

static void write_fighter(Buffer *out, const char *element, const FighterRules *fighter)
{
    buffer_printf(out, "  <%s Health=\"%d\" Damage=\"%d\" Range=\"%d\" Cooldown=\"%d\" Respawn=\"%d\"",
                  element, fighter->health, fighter->damage, fighter->range, fighter->cooldown_ms,
                  fighter->respawn_ms);
    write_percent(out, "Regeneration", fighter->regeneration);
}

static void write_spell(Buffer *out, const Spell *spell)
{
    buffer_printf(out, "    <Spell Magic=\"%d\"", spell->magic);
    if (spell->name[0])
        xml_put_attribute(out, "Name", spell->name);
    buffer_printf(out, " Damage=\"%d\" Heal=\"%d\" Range=\"%d\" Radius=\"%d\" Cooldown=\"%d\"/>\n",
                  spell->damage, spell->heal, spell->range, spell->radius, spell->cooldown_ms);
}

void rules_write(const Rules *rules, Buffer *out)
{
    buffer_printf(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Game Version=\"%d\" PlayersFight=\"%s\"",
                  RULES_VERSION, rules->players_fight ? "true" : "false");
    write_percent(out, "DamageSpread", rules->damage_spread);
    buffer_printf(out, " ViewRange=\"%d\" ChatRange=\"%d\" TalkRange=\"%d\">\n", rules->view_range,
                  rules->chat_range, rules->talk_range);

    write_fighter(out, "Player", &rules->player);
    if (rules->wearable.count > 0) {
        buffer_printf(out, " Wear=\"");
        codes_write(&rules->wearable, out);
        buffer_printf(out, "\"");
    }
    buffer_printf(out, "/>\n");

    const MonsterRules *monster = &rules->monster;
    write_fighter(out, "Monster", &monster->fighter);
    buffer_printf(out, " Aggression=\"%d\" Wander=\"%d\" Leash=\"%d\"/>\n", monster->aggression,
                  monster->wander, monster->leash);

    buffer_printf(out, "  <Hotbar>\n");
    for (int slot = 0; slot < rules->spell_count; slot++)
        write_spell(out, &rules->hotbar[slot]);
    buffer_printf(out, "  </Hotbar>\n</Game>\n");
}
