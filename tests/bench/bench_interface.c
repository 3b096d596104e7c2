/* What the interface costs: the wardrobe at 5,000 codes, and the screens at 4K. */
#include "base/fs.h"
#include "base/text.h"
#include "e2e/seat.h"
#include "report.h"
#include "support/hosts.h"
#include "support/scratch.h"

#include <unistd.h>

enum { CODES = 5000, REAL_CODES = 24, PAGE_SIZE = 18, PAGES_READ = 12, FRAMES = 120 };

static const double frame_allowance_ms = 1000.0 / 60;

/* Each code is a copy of a real one, as far as a client can tell. */
static const char *make_large_tree(void)
{
    for (int code = 0; code < CODES; code++) {
        assert_true(fs_make_folders(scratch_path("tree/Sprite/%d", code), NULL));
        for (const char *const *file = ARGS("Info.xml", "Body.zip"); *file; file++) {
            char *real = text_format("%s/Sprite/%d/%s", report_flare_tree(), code % REAL_CODES, *file);
            assert_int_equal(symlink(real, scratch_path("tree/Sprite/%d/%s", code, *file)), 0);
            free(real);
        }
    }
    char *sounds = text_format("%s/Sound", report_flare_tree());
    assert_int_equal(symlink(sounds, scratch_path("tree/Sound")), 0);
    free(sounds);
    return scratch_path("tree");
}

static FrameSummary take_frames(const Seat *seat)
{
    return frame_times_take(client_target(seat->client)->frame_times);
}

static bool page_is_real(const Seat *seat, int page)
{
    Pose pose = {.compass = COMPASS_POINTS / 2};
    Sprites *sprites = game_resources(seat_game(seat))->sprites;
    for (int code = page * PAGE_SIZE; code < (page + 1) * PAGE_SIZE; code++)
        if (!sprites_show(sprites, KIND_SPRITE, code, &pose, PRIORITY_VIEW).real)
            return false;
    return true;
}

static void turn_page(void)
{
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = SDLK_PAGEDOWN}});
}

static void time_wardrobe(void)
{
    WebHost host = web_host_nginx(make_large_tree(), "autoindex on;");
    Seat *seat = seat_take(ARGS(host.url, "--scene=none", "--size=1280x720", "--fps=60", "--threads=0"));
    seat_wait_ready(seat);
    seat_press(seat, SDL_SCANCODE_C);
    seat_until(seat, game_codes(seat_game(seat))->count == CODES && page_is_real(seat, 0));

    double waits[PAGES_READ];
    for (int page = 1; page <= PAGES_READ; page++) {
        double began_ms = system_now_ms();
        turn_page();
        seat_until(seat, page_is_real(seat, page));
        waits[page - 1] = system_now_ms() - began_ms;
    }
    report_row("wardrobe, 5,000 codes on nginx: an unseen page until all 18 are real", NULL, false, "%.0f ms",
               report_percentile(waits, PAGES_READ, 0.5));

    take_frames(seat);
    for (int page = PAGES_READ; page < CODES / PAGE_SIZE; page++) {
        turn_page();
        seat_step(seat);
        seat_step(seat);
    }
    FrameSummary frames = take_frames(seat);
    report_row("wardrobe, through all 278 pages at 30 a second: frame", "p99 under 16.7 ms",
               frames.p99_ms < frame_allowance_ms, "median %.1f ms, p99 %.1f ms, worst %.1f ms",
               frames.p50_ms, frames.p99_ms, frames.max_ms);
    seat_leave(seat);
    web_host_stop(&host);
}

static void time_screen(Seat *seat, const char *what)
{
    for (int i = 0; i < FRAMES / 4; i++)
        seat_step(seat);
    take_frames(seat);
    for (int i = 0; i < FRAMES; i++)
        seat_step(seat);
    double median_ms = take_frames(seat).p50_ms;
    report_row(what, "under 16.7 ms", median_ms < frame_allowance_ms, "%.1f ms", median_ms);
}

static void time_4k(void)
{
    Seat *seat = seat_take(ARGS("--size=3840x2160", "--threads=0"));
    time_screen(seat, "4K, cpu back end: a frame of the join screen");
    seat_click(seat, "join.starter", 0);
    seat_wait_ready(seat);
    time_screen(seat, "4K, cpu back end: a frame of the starter town");
    seat_press(seat, SDL_SCANCODE_C);
    time_screen(seat, "4K, cpu back end: a frame of the wardrobe over it");
    seat_leave(seat);
}

int main(void)
{
    scratch_setup(NULL);
    time_wardrobe();
    time_4k();
    return 0;
}
