/* The generated C against protobuf-c, on the game's busiest message: one tick of a crowd. */
#include "base/memory.h"
#include "base/random.h"
#include "base/system.h"
#include "net/messages.h"
#include "report.h"

#include <assert.h>
#include <tick.pb-c.h>

enum { MOVES = 200, ACTS = 8, HEALTHS = 4, MOVE_BIAS = 128, REPEATS = 2000, ROUNDS = 21, ROOM = 64 * 1024 };

typedef struct Ours {
    M_Tick_toc tick;
    P_Actor actor;
    P_Move moves[MOVES];
    P_Act acts[ACTS];
    P_Health healths[HEALTHS];
    WireArena arena;
} Ours;

typedef struct Theirs {
    Peer__Tick tick;
    Peer__Actor actor, *actor_list[1];
    Peer__Move moves[MOVES], *move_list[MOVES];
    Peer__Act acts[ACTS], *act_list[ACTS];
    Peer__Timing timing;
    Peer__Health healths[HEALTHS], *health_list[HEALTHS];
    char name[16];

    /* It decodes into an arena too, so that it is not malloc that is being compared. */
    _Alignas(16) uint8_t arena[ROOM];
    size_t arena_used;
} Theirs;

typedef struct Bench {
    Ours ours;
    Theirs theirs;
    uint8_t our_bytes[ROOM], their_bytes[ROOM];
    size_t our_size, their_size;
} Bench;

static void fill_ours(Ours *ours)
{
    Random random = {1};
    ours->actor = (P_Actor){.slot = 201,
                            .id = 5000,
                            .name = wire_string("双刀客"),
                            .code = 12,
                            .x = 2400,
                            .y = -900,
                            .direction = 3,
                            .scale_x = 100,
                            .scale_y = 100,
                            .health = 80,
                            .max_health = 100};
    for (int i = 0; i < MOVES; i++) {
        ours->moves[i] =
            (P_Move){.slot = (uint8_t)i, .dx = (uint8_t)(MOVE_BIAS - 8 + random_below(&random, 17))};
        ours->moves[i].dy = (uint8_t)(MOVE_BIAS - 8 + random_below(&random, 17));
    }
    for (int i = 0; i < ACTS; i++)
        ours->acts[i] =
            (P_Act){.slot = (uint8_t)(20 * i), .state = 2, .direction = (uint8_t)i, .timing = {360, 900}};
    for (int i = 0; i < HEALTHS; i++)
        ours->healths[i] = (P_Health){.slot = (uint8_t)(30 * i), .source = 7, .damage = 14, .health = 60};
    ours->tick = (M_Tick_toc){.time_ms = 3600000,
                              .shown = {&ours->actor, 1},
                              .moves = {ours->moves, MOVES},
                              .acts = {ours->acts, ACTS},
                              .healths = {ours->healths, HEALTHS}};
}

static void copy_to_theirs(const Ours *ours, Theirs *theirs)
{
    const P_Actor *actor = &ours->actor;
    memcpy(theirs->name, actor->name.text, actor->name.size);
    theirs->actor = (Peer__Actor){PROTOBUF_C_MESSAGE_INIT(&peer__actor__descriptor),
                                  actor->slot,
                                  actor->id,
                                  actor->kind,
                                  theirs->name,
                                  actor->code,
                                  actor->x,
                                  actor->y,
                                  actor->direction,
                                  actor->scale_x,
                                  actor->scale_y,
                                  actor->health,
                                  actor->max_health};
    theirs->actor_list[0] = &theirs->actor;
    for (int i = 0; i < MOVES; i++) {
        const P_Move *move = &ours->moves[i];
        theirs->moves[i] = (Peer__Move){PROTOBUF_C_MESSAGE_INIT(&peer__move__descriptor), move->slot,
                                        move->dx - MOVE_BIAS, move->dy - MOVE_BIAS};
        theirs->move_list[i] = &theirs->moves[i];
    }
    theirs->timing = (Peer__Timing){PROTOBUF_C_MESSAGE_INIT(&peer__timing__descriptor),
                                    ours->acts[0].timing.effect_ms, ours->acts[0].timing.length_ms};
    for (int i = 0; i < ACTS; i++) {
        const P_Act *act = &ours->acts[i];
        theirs->acts[i] = (Peer__Act){PROTOBUF_C_MESSAGE_INIT(&peer__act__descriptor), act->slot, act->state,
                                      act->direction, &theirs->timing};
        theirs->act_list[i] = &theirs->acts[i];
    }
    for (int i = 0; i < HEALTHS; i++) {
        const P_Health *health = &ours->healths[i];
        theirs->healths[i] = (Peer__Health){PROTOBUF_C_MESSAGE_INIT(&peer__health__descriptor), health->slot,
                                            health->source, health->damage, health->health};
        theirs->health_list[i] = &theirs->healths[i];
    }
    theirs->tick = (Peer__Tick){PROTOBUF_C_MESSAGE_INIT(&peer__tick__descriptor),
                                .time_ms = ours->tick.time_ms,
                                .n_shown = 1,
                                .shown = theirs->actor_list,
                                .n_moves = MOVES,
                                .moves = theirs->move_list,
                                .n_acts = ACTS,
                                .acts = theirs->act_list,
                                .n_healths = HEALTHS,
                                .healths = theirs->health_list};
}

static void encode_ours(Bench *bench)
{
    bench->our_size = m_tick_toc_size(&bench->ours.tick);
    m_tick_toc_encode(&bench->ours.tick, bench->our_bytes);
}

/* It is spared asking for the size first, which framing would need. */
static void encode_theirs(Bench *bench)
{
    bench->their_size = peer__tick__pack(&bench->theirs.tick, bench->their_bytes);
}

static void decode_ours(Bench *bench)
{
    M_Tick_toc tick;
    bool ok = m_tick_toc_decode(&tick, bench->our_bytes, bench->our_size, &bench->ours.arena);
    assert(ok && tick.moves.items[MOVES - 1].dy == bench->ours.moves[MOVES - 1].dy);
}

static void *take_from_arena(void *context, size_t size)
{
    Theirs *theirs = context;
    void *memory = theirs->arena + theirs->arena_used;
    theirs->arena_used += (size + 15) / 16 * 16;
    assert(theirs->arena_used <= ROOM);
    return memory;
}

static void leave_in_arena(void *context, void *memory)
{
    (void)context, (void)memory;
}

static void decode_theirs(Bench *bench)
{
    bench->theirs.arena_used = 0;
    ProtobufCAllocator arena = {take_from_arena, leave_in_arena, &bench->theirs};
    const Peer__Tick *tick = peer__tick__unpack(&arena, bench->their_size, bench->their_bytes);
    assert(tick && tick->moves[MOVES - 1]->dy == bench->theirs.moves[MOVES - 1].dy);
}

static double microseconds_each(Bench *bench, void (*work)(Bench *bench))
{
    double began = system_thread_time_ms();
    for (int i = 0; i < REPEATS; i++)
        work(bench);
    return (system_thread_time_ms() - began) * 1000 / REPEATS;
}

static void compare(const char *what, Bench *bench, void (*ours)(Bench *bench), void (*theirs)(Bench *bench))
{
    double our_times[ROUNDS], their_times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        our_times[round] = microseconds_each(bench, ours);
        their_times[round] = microseconds_each(bench, theirs);
    }
    double our_time = report_percentile(our_times, ROUNDS, 0.5);
    double their_time = report_percentile(their_times, ROUNDS, 0.5);
    report_row(what, "2x", their_time >= 2 * our_time,
               "%.1fx: %.2f µs and %zu bytes; protobuf-c %.2f µs and %zu bytes", their_time / our_time,
               our_time, bench->our_size, their_time, bench->their_size);
}

int main(void)
{
    Bench *bench = NEW(Bench);
    fill_ours(&bench->ours);
    copy_to_theirs(&bench->ours, &bench->theirs);
    compare("encode a tick of 200 moves, against protobuf-c", bench, encode_ours, encode_theirs);
    compare("decode it, against protobuf-c with an arena", bench, decode_ours, decode_theirs);
    wire_arena_free(&bench->ours.arena);
    free(bench);
    return 0;
}
