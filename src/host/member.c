#include "host/member.h"

#include "base/log.h"
#include "base/text.h"
#include "world/ground.h"

/* False for a name that is too long to be anybody's. */
static bool make_key(const char *name, char key[ACTOR_NAME_SIZE])
{
    bool fits = text_set(key, ACTOR_NAME_SIZE, name);
    text_make_lower_case(key);
    return fits;
}

Member *member_named(const Host *host, const char *name)
{
    char key[ACTOR_NAME_SIZE] = "";
    Member *member = NULL;
    if (make_key(name, key))
        HASH_FIND(by_key, host->by_key, key, strlen(key), member);
    return member;
}

Member *member_of_actor(const Host *host, ActorId id)
{
    Member *member = NULL;
    HASH_FIND(by_id, host->by_id, &id, sizeof id, member);
    return member;
}

static bool is_logged(const Host *host, const Member *member)
{
    return !host->desc.alone && !member->visitor;
}

void member_join(Host *host, Member *member, const Profile *profile)
{
    member->actor = world_join(host->world, member->name, profile);
    member->id = member->actor->id;
    member->index = host->players.count;
    member->lines_told = host->first_line + host->lines.count;
    array_push(&host->players, member);
    make_key(member->name, member->key);
    HASH_ADD(by_key, host->by_key, key, strlen(member->key), member);
    HASH_ADD(by_id, host->by_id, id, sizeof member->id, member);
    connection_admit(member->connection);
    if (is_logged(host, member))
        log_info("%s joined from %s", member->name, connection_address(member->connection));
}

static bool profiles_equal(const Profile *a, const Profile *b)
{
    return a->code == b->code && a->has_position == b->has_position &&
           ground_same(a->position, b->position) && text_equal(a->scene, b->scene);
}

void member_save(Host *host, Member *member)
{
    const Accounts *accounts = &host->desc.accounts;
    if (member->visitor || !accounts->save)
        return;
    Profile profile = world_profile(member->actor);
    if (profiles_equal(&profile, &member->saved))
        return;
    member->saved = profile;
    accounts->save(accounts->context, member->name, &profile);
}

static void leave(Host *host, Member *member)
{
    if (member->wishes)
        world_wear(host->world, member->actor, member->wished_code);
    member_save(host, member);
    world_leave(host->world, member->actor);
    member->actor = NULL;
    (*array_last(&host->players))->index = member->index;
    array_remove_unordered(&host->players, member->index);
    HASH_DELETE(by_key, host->by_key, member);
    HASH_DELETE(by_id, host->by_id, member);
}

static void log_parting(const Host *host, const Member *member, Parting parting, const char *detail)
{
    const char *address = connection_address(member->connection), *why = terms_parting_text(parting);
    const char *gap = detail[0] ? " " : "";
    if (!member->actor) {
        if (parting != PARTING_NONE && parting != PARTING_SHUTDOWN && !host->desc.alone)
            log_info("turned away %s from %s: %s%s%s", member->name[0] ? member->name : "a client", address,
                     why, gap, detail);
    } else if (is_logged(host, member) || parting == PARTING_NONSENSE) {
        log_info("%s left%s%s%s%s", member->name, why[0] ? ": " : "", why, gap, detail);
    }
}

void member_part(Host *host, Member *member, Parting parting, const char *detail)
{
    detail = detail ? detail : "";
    log_parting(host, member, parting, detail);
    if (member->actor)
        leave(host, member);
    if (parting != PARTING_NONE)
        message_send(member->connection, &(M_Parting_toc){(uint8_t)parting, wire_string(detail)});
    connection_close(member->connection, terms_parting_text(parting));
    member->connection = NULL;
}

void member_notify(Member *member, Notice notice, const char *detail)
{
    message_send(member->connection, &(M_Notice_toc){(uint8_t)notice, wire_string(detail)});
}
