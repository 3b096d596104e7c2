#include "host/host.h"

#include "host/news.h"
#include "host/report.h"
#include "host/request.h"

enum {
    CATCH_UP_TICKS = 6, /* after a longer stall the world has simply stood still */
    SAVE_TICKS = 1500 / WORLD_TICK_MS,
};

Host *host_create(const HostDesc *desc)
{
    Host *host = NEW(Host);
    host->desc = *desc;
    if (desc->player_limit <= 0 || desc->player_limit > HOST_PLAYER_LIMIT)
        host->desc.player_limit = HOST_PLAYER_LIMIT;
    host->world = world_create(desc->seed);
    news_revise_rules(host);
    return host;
}

void host_destroy(Host *host)
{
    if (!host)
        return;
    ARRAY_EACH (Member *, member, &host->members) {
        if ((*member)->connection)
            member_part(host, *member, PARTING_SHUTDOWN, NULL);
        free(*member);
    }
    array_free(&host->members);
    array_free(&host->players);
    world_destroy(host->world);
    wire_arena_free(&host->arena);
    buffer_free(&host->rules_message);
    report_free(host);
    free(host);
}

void host_accept(Host *host, Connection *connection)
{
    Member *member = NEW(Member);
    member->connection = connection;
    array_push(&host->members, member);
}

static Connection *dial(void *context)
{
    Connection *client, *server;
    connection_pair(&client, &server);
    host_accept(context, server);
    return client;
}

Dialer host_dialer(Host *host)
{
    return (Dialer){dial, host};
}

static void tick(Host *host)
{
    world_tick(host->world);
    news_deliver(host);
    report_tick(host);
    int64_t count = world_time_ms(host->world) / WORLD_TICK_MS;
    ARRAY_EACH (Member *, member, &host->players)
        if ((count + (*member)->id) % SAVE_TICKS == 0)
            member_save(host, *member);
}

static void flush_and_sweep(Host *host)
{
    size_t kept = 0;
    ARRAY_EACH (Member *, member, &host->members) {
        if (!(*member)->connection) {
            free(*member);
            continue;
        }
        connection_flush((*member)->connection);
        host->members.items[kept++] = *member;
    }
    host->members.count = kept;
}

int host_update(Host *host, double now_ms)
{
    ARRAY_EACH (Member *, member, &host->members)
        request_read_all(host, *member);
    news_deliver(host);

    double earliest_ms = host->started ? now_ms - (CATCH_UP_TICKS - 1) * WORLD_TICK_MS : now_ms;
    host->next_tick_ms = fmax(host->next_tick_ms, earliest_ms);
    host->started = true;
    int ticks = 0;
    for (; host->next_tick_ms <= now_ms; ticks++) {
        tick(host);
        host->next_tick_ms += WORLD_TICK_MS;
    }
    flush_and_sweep(host);
    return ticks;
}

double host_next_tick_ms(const Host *host)
{
    return host->next_tick_ms;
}

bool host_next_need(Host *host, Need *need)
{
    return world_next_need(host->world, need);
}

void host_refresh(Host *host)
{
    world_refresh(host->world);
}

void host_supply_stage(Host *host, const char *scene, const Stage *stage)
{
    world_supply_stage(host->world, scene, stage);
    news_deliver(host);
}

void host_fail_stage(Host *host, const char *scene, const char *cause)
{
    world_fail_stage(host->world, scene, cause);
    news_deliver(host);
}

void host_supply_sprite(Host *host, int code, const SpriteInfo *info)
{
    world_supply_sprite(host->world, code, info);
    if (info->kind == KIND_MAGIC)
        news_revise_rules(host);
    news_deliver(host);
}

void host_set_rules(Host *host, const Rules *rules)
{
    world_set_rules(host->world, rules);
    news_revise_rules(host);
    news_deliver(host);
}

void host_set_start(Host *host, const char *scene, int code)
{
    world_set_start(host->world, scene, code);
    if (!host->desc.alone)
        world_fetch_stranded(host->world);
    news_deliver(host);
}

bool host_send(Host *host, const char *name, const char *scene, const Vec2 *position)
{
    Member *member = member_named(host, name);
    if (!member)
        return false;
    world_send(host->world, member->actor, scene, position);
    news_deliver(host);
    return true;
}

bool host_profile(const Host *host, const char *name, Profile *profile)
{
    const Member *member = member_named(host, name);
    if (member)
        *profile = world_profile(member->actor);
    return member != NULL;
}

bool host_dismiss(Host *host, const char *name, Parting parting, const char *detail)
{
    Member *member = member_named(host, name);
    if (member)
        member_part(host, member, parting, detail);
    return member != NULL;
}

bool host_mute(Host *host, const char *name, bool muted)
{
    Member *member = member_named(host, name);
    if (member)
        member->muted = muted;
    return member != NULL;
}

size_t host_player_count(const Host *host)
{
    return host->players.count;
}

HostPlayer host_player_at(const Host *host, size_t index)
{
    const Member *member = host->players.items[index];
    return (HostPlayer){.name = member->name,
                        .scene = member->actor->area->name,
                        .address = connection_address(member->connection),
                        .position = member->actor->position,
                        .code = member->actor->body->code,
                        .visitor = member->visitor,
                        .muted = member->muted};
}

size_t host_scene_count(const Host *host)
{
    return world_area_count(host->world);
}

HostScene host_scene_at(const Host *host, size_t index)
{
    const Area *area = world_area_at(host->world, index);
    return (HostScene){area->name, area->player_count};
}
