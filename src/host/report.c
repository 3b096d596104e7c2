#include "host/report.h"

#include "host/news.h"

enum { FEW_PLAYERS = 64, MOVE_LIMIT = 127, UNSEEN = -1 };

static int16_t hundredths(float scale)
{
    return (int16_t)lrintf(CLAMP(scale * 100, INT16_MIN, INT16_MAX));
}

static void show(Draft *draft, uint8_t slot, const Actor *actor, Told told)
{
    Vec2 scale = actor->origin ? actor->origin->scale : (Vec2){1, 1};
    array_push(&draft->shown, (P_Actor){.slot = slot,
                                        .id = (int32_t)actor->id,
                                        .kind = (uint8_t)actor->kind,
                                        .name = wire_string(actor_name(actor)),
                                        .code = actor->body->code,
                                        .x = told.x,
                                        .y = told.y,
                                        .direction = (uint8_t)actor->direction,
                                        .scale_x = hundredths(scale.x),
                                        .scale_y = hundredths(scale.y),
                                        .health = actor->health,
                                        .max_health = actor->fighter.health});
}

/* One that does not fit a byte takes several. */
static void move(Draft *draft, uint8_t slot, int dx, int dy)
{
    while (dx || dy) {
        int x = CLAMP(dx, -MOVE_LIMIT, MOVE_LIMIT), y = CLAMP(dy, -MOVE_LIMIT, MOVE_LIMIT);
        array_push(&draft->moves, (P_Move){slot, (uint8_t)(x + MOVE_BIAS), (uint8_t)(y + MOVE_BIAS)});
        dx -= x;
        dy -= y;
    }
}

/* NULL for an actor who is gone. */
static inline Sighting *sight(Host *host, ActorId id)
{
    Draft *draft = &host->draft;
    while (draft->sightings.count <= actor_index(id))
        array_push(&draft->sightings, (Sighting){0});
    Sighting *sighting = &draft->sightings.items[actor_index(id)];
    if (sighting->tick == draft->tick && sighting->now.id == id)
        return sighting;
    const Actor *actor = world_actor(host->world, id);
    if (!actor)
        return NULL;
    sighting->now =
        (Told){id, actor->revision, (int)lrintf(actor->position.x), (int)lrintf(actor->position.y)};
    sighting->area = actor->area;
    sighting->tick = draft->tick;
    return sighting;
}

static int slot_of(const Draft *draft, const Member *member, ActorId id)
{
    if (id == 0 || actor_index(id) >= draft->sightings.count)
        return UNSEEN;
    uint8_t slot = draft->sightings.items[actor_index(id)].slot;
    return member->told[slot].id == id ? slot : UNSEEN;
}

/* Returns how many are in view. */
static size_t draft_actors(Host *host, Member *member)
{
    Draft *draft = &host->draft;
    const ActorId *view = member->actor->player->view;
    const Area *area = member->actor->area;
    size_t count = 0;
    for (size_t at = 0; at < VIEW_LIMIT; at++) {
        uint8_t slot = (uint8_t)at;
        Told *told = &member->told[slot];
        Sighting *sighting = view[slot] ? sight(host, view[slot]) : NULL;
        if (!sighting || sighting->area != area) {
            if (told->id)
                array_push(&draft->gone, slot);
            told->id = 0;
            continue;
        }
        Told now = sighting->now;
        if (told->id != now.id || told->revision != now.revision)
            show(draft, slot, world_actor(host->world, now.id), now);
        else if (slot != 0)
            move(draft, slot, now.x - told->x, now.y - told->y);
        *told = now;
        sighting->slot = slot;
        count++;
    }
    return count;
}

static void draft_event(Draft *draft, const Member *member, const WorldEvent *event)
{
    int seen = slot_of(draft, member, event->actor);
    if (seen == UNSEEN)
        return;
    int other_seen = slot_of(draft, member, event->other);
    uint8_t slot = (uint8_t)seen, other = (uint8_t)(other_seen == UNSEEN ? seen : other_seen);

    if (event->kind == WORLD_HEALTH)
        array_push(&draft->healths, (P_Health){slot, other, event->damage, event->health});
    else if (event->kind == WORLD_RELEASE)
        array_push(&draft->releases, (P_Release){slot, other, event->magic, news_point(event->to),
                                                 (int16_t)event->flight_ms, (int32_t)event->seed});
    else if (slot != 0 || event->state == STATE_INJURE) /* the rest the client has foreseen */
        array_push(&draft->acts, (P_Act){slot, (uint8_t)event->state, (uint8_t)event->direction,
                                         news_timing(event->timing)});
}

/* In a crowd too large to see, one hears only those whom one sees. */
static bool hears(const Host *host, const Member *member, const Line *line, size_t in_view)
{
    if (line->channel == CHAT_WORLD || line->speaker == member->id)
        return true;
    const Actor *actor = member->actor;
    return line->area == actor->area &&
           (in_view < VIEW_LIMIT * 7 / 8 || slot_of(&host->draft, member, line->speaker) != UNSEEN) &&
           vec2_distance(line->position, actor->position) <= (float)world_rules(host->world)->chat_range;
}

static void send_lines(const Host *host, Member *member, size_t in_view)
{
    for (; member->lines_told < host->first_line + host->lines.count; member->lines_told++) {
        const Line *line = &host->lines.items[member->lines_told - host->first_line];
        if (!hears(host, member, line, in_view))
            continue;
        M_Chat_toc chat = {(uint8_t)line->channel, (int32_t)line->speaker, wire_string(line->name),
                           wire_string(line->text)};
        message_send(member->connection, &chat);
    }
}

static void report(Host *host, Member *member)
{
    Draft *draft = &host->draft;
    draft->gone.count = draft->shown.count = draft->moves.count = 0;
    draft->acts.count = draft->releases.count = draft->healths.count = 0;
    size_t in_view = draft_actors(host, member);
    for (; member->events_told < host->first_event + host->events.count; member->events_told++)
        draft_event(draft, member, &host->events.items[member->events_told - host->first_event]);

    M_Tick_toc tick = {.time_ms = world_time_ms(host->world),
                       .gone = {draft->gone.items, draft->gone.count},
                       .shown = {draft->shown.items, draft->shown.count},
                       .moves = {draft->moves.items, draft->moves.count},
                       .acts = {draft->acts.items, draft->acts.count},
                       .releases = {draft->releases.items, draft->releases.count},
                       .healths = {draft->healths.items, draft->healths.count}};
    message_send(member->connection, &tick);
    send_lines(host, member, in_view);
}

/* Drops the first `old` entries of an array, and returns how many are left. */
static size_t drop_entries(void *items, size_t count, size_t old, size_t size)
{
    if (old > 0)
        memmove(items, (uint8_t *)items + old * size, (count - old) * size);
    return count - old;
}

/* Everybody has had a turn since the end of the last tick. */
static void trim_journal(Host *host)
{
    host->first_event += host->old_events;
    host->first_line += host->old_lines;
    host->old_events = host->events.count =
        drop_entries(host->events.items, host->events.count, host->old_events, sizeof(WorldEvent));
    host->old_lines = host->lines.count =
        drop_entries(host->lines.items, host->lines.count, host->old_lines, sizeof(Line));
}

void report_tick(Host *host)
{
    int64_t tick = world_time_ms(host->world) / WORLD_TICK_MS;
    host->draft.tick++;
    ARRAY_EACH (Member *, member, &host->players)
        if (host->players.count <= FEW_PLAYERS || (tick + (*member)->id) % 2 == 0)
            report(host, *member);
    trim_journal(host);
}

void report_free(Host *host)
{
    array_free(&host->events);
    array_free(&host->lines);
    array_free(&host->draft.gone);
    array_free(&host->draft.shown);
    array_free(&host->draft.moves);
    array_free(&host->draft.acts);
    array_free(&host->draft.releases);
    array_free(&host->draft.healths);
    array_free(&host->draft.sightings);
}
