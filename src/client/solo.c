#include "client/solo.h"

#include "base/system.h"
#include "base/text.h"
#include "client/bookmark.h"
#include "resource/document.h"

enum { SAVE_MS = 2000, SPRITE_PATIENCE_MS = 30000 };

typedef struct Pending {
    Need need;
    double since_ms;
} Pending;

struct Solo {
    Host *host;
    const char *name;
    Resources *resources;
    const Catalog *catalog;
    Document *rules;
    ARRAY(Pending) pending;
    const Stage *supplied; /* of the player's scene, to notice when it is loaded anew */

    Bookmark *bookmark; /* NULL where nothing is saved */
    double saved_ms;
    Profile start; /* from the flags, else the bookmark; an empty scene and a negative code are the tree's */
    bool start_is_optional, seeks_start, start_failed;
    int default_code; /* that the player wears for want of a choice; negative once they have made one */
};

static bool read_rules(void *context, const Span *bytes, Error *error)
{
    Solo *solo = context;
    Rules rules = rules_default();
    bool ok = !bytes || rules_parse(*bytes, &rules, error);
    if (ok)
        host_set_rules(solo->host, &rules);
    rules_free(&rules);
    return ok;
}

static void choose_start(Solo *solo, const Settings *settings)
{
    solo->start.code = -1;
    if (settings->mode != MODE_WEB && !text_equal(settings->scene, SCENE_NONE)) {
        char *source = settings_source(settings);
        solo->bookmark = bookmark_open(source);
        solo->start = *bookmark_profile(solo->bookmark);
        free(source);
    }
    solo->start_is_optional = !settings->scene[0];
    if (settings->scene[0]) {
        text_set(solo->start.scene, sizeof solo->start.scene, settings->scene);
        solo->start.has_position = false;
    }
    if (settings->code >= 0)
        solo->start.code = settings->code;
    solo->seeks_start = !text_equal(settings->scene, SCENE_NONE);
    solo->default_code = solo->start.code < 0 ? 0 : -1;
}

Solo *solo_create(const Settings *settings, const char *name, Resources *resources, const Catalog *catalog)
{
    Solo *solo = NEW(Solo);
    *solo = (Solo){.name = name, .resources = resources, .catalog = catalog};
    solo->host = host_create(&(HostDesc){.alone = true, .seed = (uint64_t)system_calendar_ms()});
    solo->rules = document_open(
        resources->loader, &(DocumentDesc){RULES_FILE, RULES_FILE_LIMIT, PRIORITY_VIEW, read_rules, solo});
    choose_start(solo, settings);
    host_set_start(solo->host, SCENE_NONE, MAX_OF(solo->start.code, 0));
    return solo;
}

void solo_save(Solo *solo, const Guest *guest)
{
    Profile now;
    if (!solo->bookmark || !host_profile(solo->host, solo->name, &now))
        return;
    const GuestActor *self = guest_self(guest);
    if (self && text_equal(guest_scene(guest), now.scene))
        now.position = self->position; /* as the player saw it, which is a little ahead of the world */
    bool is_somewhere = now.has_position && !text_equal(now.scene, SCENE_NONE);
    Profile profile = is_somewhere ? now : *bookmark_profile(solo->bookmark);
    profile.code = solo->default_code < 0 ? now.code : -1;
    bookmark_set(solo->bookmark, &profile);
}

void solo_destroy(Solo *solo)
{
    if (!solo)
        return;
    bookmark_close(solo->bookmark);
    document_close(solo->rules);
    host_destroy(solo->host);
    stage_release(solo->supplied);
    array_free(&solo->pending);
    free(solo);
}

Dialer solo_dialer(Solo *solo)
{
    return host_dialer(solo->host);
}

/* Returns whether the need is dealt with. */
static bool meet(Solo *solo, const Pending *pending, double now_ms)
{
    const Need *need = &pending->need;
    if (need->kind == NEED_SPRITE) {
        const SpriteInfo *info =
            sprites_info(solo->resources->sprites, need->sprite_kind, need->code, PRIORITY_NEAR);
        if (info)
            host_supply_sprite(solo->host, need->code, info);
        return info || now_ms - pending->since_ms > SPRITE_PATIENCE_MS;
    }
    StageAnswer answer = stages_get(solo->resources->stages, need->scene);
    if (answer.loading)
        return false;
    if (answer.error)
        host_fail_stage(solo->host, need->scene, answer.error);
    else
        host_supply_stage(solo->host, need->scene, answer.stage);
    return true;
}

static void feed_world(Solo *solo, const char *scene, double now_ms)
{
    for (Need need; host_next_need(solo->host, &need);)
        array_push(&solo->pending, (Pending){need, now_ms});
    for (size_t i = solo->pending.count; i-- > 0;)
        if (meet(solo, &solo->pending.items[i], now_ms))
            array_remove_unordered(&solo->pending, i);

    const Stage *stage =
        scene[0] && !text_equal(scene, SCENE_NONE) ? stages_get(solo->resources->stages, scene).stage : NULL;
    if (stage && stage != solo->supplied) {
        stage_release(solo->supplied);
        solo->supplied = stage_retain(stage);
        host_supply_stage(solo->host, scene, stage);
    }
}

/* Until the start is there the player runs on bare ground. It may come late: a host recovers, a file is
 * mended. */
static void seek_start(Solo *solo)
{
    const Index *index = catalog_index(solo->catalog);
    if (!index && solo->start_is_optional)
        return;
    const char *scene = solo->start.scene[0] || !index ? solo->start.scene : index_start_scene(index);
    if (text_equal(scene, SCENE_NONE))
        return;
    StageAnswer answer = stages_get(solo->resources->stages, scene);
    if (answer.loading || (answer.error && solo->start_failed))
        return;
    if (answer.error && solo->start_is_optional && solo->start.scene[0]) {
        solo->start = (Profile){0}; /* the saved scene is gone */
        return;
    }
    /* With an error too, so that the world tells the player why they stay. */
    if (host_send(solo->host, solo->name, scene, solo->start.has_position ? &solo->start.position : NULL)) {
        solo->start_failed = answer.error;
        solo->seeks_start = answer.error;
    }
}

static void wear_default(Solo *solo, Guest *guest)
{
    const Index *index = catalog_index(solo->catalog);
    const Codes *codes = catalog_codes(solo->catalog);
    int code = index && index->has_player_code ? index->player_code : codes->count > 0 ? codes->items[0] : 0;
    if (code != solo->default_code)
        guest_wear(guest, code);
    solo->default_code = code;
}

void solo_update(Solo *solo, Guest *guest, double now_ms)
{
    if (solo->default_code >= 0)
        wear_default(solo, guest);
    if (solo->seeks_start)
        seek_start(solo);
    feed_world(solo, guest_scene(guest), now_ms);
    host_update(solo->host, now_ms);
    if (now_ms - solo->saved_ms > SAVE_MS) {
        solo->saved_ms = now_ms;
        solo_save(solo, guest);
    }
}

void solo_supply_sprite(Solo *solo, int code, const SpriteInfo *info)
{
    host_supply_sprite(solo->host, code, info);
}

void solo_keep_scene(Solo *solo)
{
    solo->seeks_start = false;
}

void solo_keep_code(Solo *solo)
{
    solo->default_code = -1;
}

static bool has_no_start(const Solo *solo)
{
    const Index *index = catalog_index(solo->catalog);
    if (!solo->start_is_optional || !catalog_is_answered(solo->catalog))
        return false;
    return !index || (!solo->start.scene[0] && text_equal(index_start_scene(index), SCENE_NONE));
}

bool solo_is_settled(const Solo *solo, const Guest *guest)
{
    Profile going;
    if (!host_profile(solo->host, solo->name, &going) || !text_equal(going.scene, guest_scene(guest)))
        return false;
    if (!document_is_answered(solo->rules) ||
        (solo->default_code >= 0 && !catalog_is_answered(solo->catalog)))
        return false;
    return !solo->seeks_start || solo->start_failed || has_no_start(solo);
}
