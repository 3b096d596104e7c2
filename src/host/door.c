#include "host/door.h"

#include "base/text.h"
#include "host/news.h"

#include <stdio.h>

bool door_greet(Host *host, Member *member, const WireFrame *frame)
{
    /* The rest of another version's greeting may be anything. */
    Reader reader = reader_of(frame->body);
    int32_t version = (int32_t)reader_be(&reader, sizeof version);
    if (reader.failed || member->greeted)
        return false;
    if (version != PROTOCOL_VERSION) {
        char detail[128];
        snprintf(detail, sizeof detail, "The world speaks protocol %d and this client %d: update the %s.",
                 PROTOCOL_VERSION, (int)version, version < PROTOCOL_VERSION ? "client" : "world");
        member_part(host, member, PARTING_VERSION, detail);
        return true;
    }

    M_Hello_tos hello;
    if (!message_read(frame, &hello, &host->arena) || hello.secret.count != sizeof(Digest))
        return false;
    if (strlen(hello.name.text) != hello.name.size || !terms_name_is_valid(hello.name.text)) {
        member_part(host, member, PARTING_BAD_NAME, NULL);
        return true;
    }
    member->greeted = true;
    text_set(member->name, sizeof member->name, hello.name.text);
    member->secret_hash = digest_of((Span){hello.secret.items, hello.secret.count});
    member->visitor = hello.visitor;
    member->wished_code = hello.code;
    door_consider(host, member);
    return true;
}

/* `holder` is who has the name in the world now. */
static Admission judge(Host *host, const Member *member, const Member *holder)
{
    Admission admission = {.profile.code = -1};
    const Accounts *accounts = &host->desc.accounts;
    Applicant applicant = {member->name, member->secret_hash, connection_address(member->connection),
                           member->visitor};
    if (holder && !digest_equal(&holder->secret_hash, &member->secret_hash))
        admission.refusal = PARTING_NAME_TAKEN;
    else if (!holder && host->players.count >= (size_t)host->desc.player_limit)
        admission.refusal = PARTING_FULL;
    else if (accounts->admit)
        accounts->admit(accounts->context, &applicant, &admission);
    return admission;
}

void door_consider(Host *host, Member *member)
{
    Member *holder = member_named(host, member->name);
    Admission admission = judge(host, member, holder);
    if (admission.pending)
        return;
    if (admission.refusal != PARTING_NONE) {
        member_part(host, member, admission.refusal, admission.detail);
        return;
    }
    /* Usually the same client, back before its old connection was found dead. */
    if (holder) {
        admission.profile = world_profile(holder->actor);
        admission.muted |= holder->muted;
        member_part(host, holder, PARTING_REPLACED, NULL);
    }

    bool allowed = rules_allow_code(world_rules(host->world), member->wished_code);
    if (allowed)
        admission.profile.code = member->wished_code;
    member->muted = admission.muted;
    member_join(host, member, &admission.profile);
    news_send_rules(host, member);
    news_send_body(member);
    news_deliver(host);
    if (!allowed && member->wished_code >= 0)
        news_refuse_code(member);
}
