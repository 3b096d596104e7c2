#include "client/unattended.h"

#include "base/log.h"
#include "base/text.h"

ConsoleResult unattended_update(Unattended *unattended, Delivery *delivery, bool download_all, Error *error)
{
    PatchStatus patch = delivery_status(delivery).patch;
    if (patch.asking)
        delivery_answer(delivery, PATCH_ACCEPT);
    if (!download_all || unattended->finished) {
        if (patch.failed && patch.blocks_play && patch.can_play_offline)
            delivery_answer(delivery, PATCH_PLAY_OFFLINE);
        return CONSOLE_DONE;
    }
    if (patch.is_stuck) {
        *error = patch.error;
        return CONSOLE_FAILED;
    }
    if (patch.step == PATCH_START) {
        unattended_free(unattended);
        unattended->finished = true;
        log_info("everything is cached (%s downloaded)",
                 text_of_size(delivery_status(delivery).downloaded_bytes).text);
        return CONSOLE_DONE;
    }
    if (!unattended->bar)
        unattended->bar = progress_start("Downloading", patch.total_bytes);
    progress_set(unattended->bar, patch.done_bytes, patch.total_bytes);
    return CONSOLE_WAITING;
}

void unattended_free(Unattended *unattended)
{
    progress_finish(unattended->bar);
    unattended->bar = NULL;
}
