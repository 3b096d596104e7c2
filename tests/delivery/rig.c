#include "delivery/rig.h"

#include "base/text.h"

#include <fcntl.h>
#include <unistd.h>

enum { QUICK_RETRY_MS = 40, SAVED_STDERR = 200 };

Rig *rig_start(DeliveryDesc desc)
{
    desc.cache_folder = desc.cache_folder ? desc.cache_folder : scratch_path("cache");
    desc.data_folder = desc.data_folder ? desc.data_folder : scratch_path("data");
    desc.retry_ms = desc.retry_ms > 0 ? desc.retry_ms : QUICK_RETRY_MS;
    desc.stall_ms = desc.stall_ms > 0 ? desc.stall_ms : 2 * PATIENCE_MS;
    Rig *rig = NEW(Rig);
    Error error;
    assert_ok(rig->delivery = delivery_create(&desc, &error), error);
    return rig;
}

void rig_stop(Rig *rig)
{
    delivery_destroy(rig->delivery);
    ARRAY_EACH (Wish *, wish, &rig->wishes) {
        buffer_free(&(*wish)->bytes);
        free(*wish);
    }
    array_free(&rig->wishes);
    free(rig);
}

static void ask_for_clip(Rig *rig, Wish *wish)
{
    delivery_drop(rig->delivery, wish->clip_ticket);
    wish->clip_ticket =
        wish->clip.edition ? delivery_want_clip(rig->delivery, &wish->clip, wish->priority, wish) : 0;
}

static void take_clip(Wish *wish, const DeliveryResult *result)
{
    assert_int_equal(result->frames.count, SAMPLE_FRAMES);
    wish->look = -1;
    wish->odd = wish->lacking = 0;
    for (int i = 0; i < SAMPLE_FRAMES; i++) {
        Span frame = buffer_span(&result->frames.items[i]);
        int look = sample_look_of_frame(frame, (FrameId){wish->clip.state, wish->clip.direction, i});
        assert_true(look >= 0 || frame.size == 0);
        wish->look = wish->look < 0 ? look : wish->look;
        wish->lacking += frame.size == 0;
        wish->odd += look >= 0 && look != wish->look;
    }
    wish->ever_mismatched |= wish->look != wish->info_look;
}

static void take(Rig *rig, DeliveryResult *result)
{
    Wish *wish = result->user;
    wish->results++;
    wish->outcome = result->outcome;
    if (result->outcome != TREE_FOUND) {
        wish->failures++;
        wish->error = result->error;
    } else if (result->ticket == wish->clip_ticket) {
        take_clip(wish, result);
    } else if (wish->is_sprite) {
        wish->info_look = sample_look_of_info(buffer_span(&result->bytes));
        wish->clip.edition = result->edition;
        ask_for_clip(rig, wish);
    } else {
        wish->bytes.size = 0;
        buffer_append(&wish->bytes, result->bytes.data, result->bytes.size);
    }
}

DeliveryStatus rig_pump(Rig *rig)
{
    DeliveryStatus status = delivery_status(rig->delivery);
    for (DeliveryResult result; delivery_poll(rig->delivery, &result); delivery_result_free(&result))
        take(rig, &result);
    return status;
}

static Wish *add_wish(Rig *rig, Priority priority)
{
    Wish *wish = NEW(Wish);
    *wish = (Wish){.priority = priority, .look = -1, .info_look = -1};
    array_push(&rig->wishes, wish);
    return wish;
}

Wish *rig_want_file(Rig *rig, const char *path, Priority priority)
{
    Wish *wish = add_wish(rig, priority);
    wish->ticket = delivery_want_file(rig->delivery, path, MIB(4), priority, wish);
    return wish;
}

Wish *rig_want_sprite(Rig *rig, int code)
{
    Wish *wish = add_wish(rig, PRIORITY_VIEW);
    char *folder = text_format("Sprite/%d", code);
    wish->is_sprite = true;
    wish->ticket = delivery_want_sprite(rig->delivery, folder, wish->priority, wish);
    wish->clip = (ClipRequest){.sprite = wish->ticket, .frames = SAMPLE_FRAMES};
    free(folder);
    return wish;
}

void rig_turn(Rig *rig, Wish *sprite, int state, int direction)
{
    sprite->clip.state = state;
    sprite->clip.direction = direction;
    sprite->look = -1;
    ask_for_clip(rig, sprite);
}

void rig_drop(Rig *rig, Wish *wish)
{
    delivery_drop(rig->delivery, wish->clip_ticket);
    delivery_drop(rig->delivery, wish->ticket);
}

void rig_expect_text(Rig *rig, Wish *file, const char *text)
{
    rig_until(rig, file->results > 0 && file->outcome == TREE_FOUND &&
                       span_equal(buffer_span(&file->bytes), span_of_text(text)));
}

void rig_expect_failure(Rig *rig, Wish *wish, const char *part)
{
    rig_until(rig, wish->failures > 0);
    assert_contains(wish->error.text, part);
}

void rig_expect_all_clips(Rig *rig, Wish *sprite, int look)
{
    for (int clip = 0; clip < SAMPLE_STATES * SAMPLE_DIRECTIONS; clip++) {
        rig_turn(rig, sprite, clip / SAMPLE_DIRECTIONS, clip % SAMPLE_DIRECTIONS);
        rig_until(rig, sprite->look >= 0);
        assert_int_equal(sprite->look, look);
        assert_int_equal(sprite->odd + sprite->lacking, 0);
    }
}

void rig_reload(Rig *rig)
{
    delivery_reload(rig->delivery);
    rig_until(rig, !delivery_is_reloading(rig->delivery));
    rig_pump(rig);
}

static bool is_idle(Rig *rig)
{
    DeliveryStatus status = rig_pump(rig);
    return status.queued + status.transferring == 0;
}

void rig_settle(Rig *rig)
{
    rig_reload(rig); /* so that the status is from after every order */
    wait_until(is_idle(rig));
}

void log_start(void)
{
    int file = open(scratch_path("log"), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    assert_int_equal(dup3(STDERR_FILENO, SAVED_STDERR, O_CLOEXEC), SAVED_STDERR);
    dup2(file, STDERR_FILENO);
    close(file);
}

const char *log_stop(void)
{
    dup2(SAVED_STDERR, STDERR_FILENO);
    close(SAVED_STDERR);
    return scratch_read_text("log");
}

int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}
