#include "server/content.h"

#include "base/fs.h"
#include "base/jobs.h"
#include "base/log.h"
#include "base/path.h"
#include "format/release.h"
#include "server/library.h"

/* How often the host says what it still uses, so that the library can let go of the rest. */
enum { CENSUS_MS = 10000 };

/* One trip to the disk. The library and the pieces belong to whichever thread has the round. */
typedef struct Round {
    Job job;
    Library *library;
    ARRAY(Need) needs;
    bool watches, is_census;
    Pieces pieces;
} Round;

struct Content {
    Host *host;
    Jobs *jobs;
    Round round;
    bool is_reading;
    double watched_ms, census_ms;
};

static void read_round(Job *job)
{
    Round *round = (Round *)job;
    round->pieces.count = 0;
    ARRAY_EACH (const Need, need, &round->needs)
        array_push(&round->pieces, library_answer(round->library, need));
    if (round->is_census)
        library_forget_unused(round->library);
    if (round->watches)
        library_reread(round->library, &round->pieces);
}

static void hand_over(Host *host, const Piece *piece)
{
    if (!piece->has_value) {
        if (piece->kind == PIECE_STAGE)
            host_fail_stage(host, piece->scene, piece->error.text);
    } else if (piece->kind == PIECE_RULES) {
        host_set_rules(host, &piece->rules);
    } else if (piece->kind == PIECE_START) {
        log_info("new players start in %s, wearing %d", piece->scene, piece->code);
        host_set_start(host, piece->scene, piece->code);
    } else if (piece->kind == PIECE_STAGE) {
        host_supply_stage(host, piece->scene, piece->stage);
    } else {
        host_supply_sprite(host, piece->code, &piece->sprite);
    }
}

static bool begin_round(Content *content, double now_ms)
{
    Round *round = &content->round;
    round->watches = now_ms - content->watched_ms >= CONTENT_WATCH_MS;
    if (round->watches)
        content->watched_ms = now_ms;
    round->is_census = now_ms - content->census_ms >= CENSUS_MS;
    if (round->is_census) {
        content->census_ms = now_ms;
        host_refresh(content->host);
    }
    round->needs.count = 0;
    for (Need need; host_next_need(content->host, &need);)
        array_push(&round->needs, need);
    if (round->needs.count == 0 && !round->watches && !round->is_census)
        return false;
    jobs_submit(content->jobs, &round->job);
    return true;
}

void content_update(Content *content, double now_ms)
{
    if (content->is_reading) {
        if (!jobs_poll(content->jobs))
            return;
        ARRAY_EACH (const Piece *, piece, &content->round.pieces)
            hand_over(content->host, *piece);
    }
    content->is_reading = begin_round(content, now_ms);
}

static bool check_folder(const char *folder, Error *error)
{
    if (!fs_is_folder(folder))
        return error_set(error, "there is no such folder");
    char *release = path_join(folder, RELEASE_FILE);
    bool is_release = fs_is_file(release);
    free(release);
    return !is_release ||
           error_set(error, "this is a published release: name the tree that it was made from");
}

/* The library has logged the place and the cause. */
static bool require(Host *host, const Piece *piece, const char *what, Error *error)
{
    hand_over(host, piece);
    return piece->has_value || error_set(error, "a world cannot start without %s", what);
}

static bool load_start(Host *host, Library *library, Error *error)
{
    if (!require(host, library_rules(library), "its rules", error) ||
        !require(host, library_start(library), "its index", error))
        return false;
    for (Need need; host_next_need(host, &need);) {
        const Piece *piece = library_answer(library, &need);
        if (need.kind == NEED_SPRITE)
            hand_over(host, piece);
        else if (!require(host, piece, "its start scene", error))
            return false;
    }
    return true;
}

Content *content_create(const char *folder, Host *host, Error *error)
{
    Content *content = NEW(Content);
    content->host = host;
    content->jobs = jobs_create("content", 1);
    content->round = (Round){.job.run = read_round, .library = library_create(folder)};
    if (check_folder(folder, error) && load_start(host, content->round.library, error))
        return content;
    error_write_prefix(error, "%s", folder);
    content_destroy(content);
    return NULL;
}

void content_destroy(Content *content)
{
    if (!content)
        return;
    jobs_destroy(content->jobs, NULL);
    library_destroy(content->round.library);
    array_free(&content->round.needs);
    array_free(&content->round.pieces);
    free(content);
}
