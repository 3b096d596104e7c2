#include "client/screen_join_check.h"

#include "base/fs.h"
#include "client/hud_notices.h"
#include "format/index.h"
#include "net/address.h"

#include <ctype.h>

/* How long a host that has no index gets to list its sprites, or to give the player's. */
enum { LISTING_MS = 2000 };

static bool blame(JoinFault *fault, JoinField field, const char *phrase, const char *detail)
{
    *fault = (JoinFault){.field = field, .phrase = phrase};
    text_set(fault->detail.text, sizeof fault->detail.text, detail);
    return false;
}

static bool check_source(Destination *destination, JoinFault *fault)
{
    char *source = destination->source;
    if (text_starts_with(source, "~/") && getenv("HOME")) {
        char *path = text_format("%s%s", getenv("HOME"), source + 1);
        text_set(source, sizeof destination->source, path);
        free(path);
    }
    if (!*source || strstr(source, "://") || fs_is_folder(source))
        return true;
    size_t host = strcspn(source, "/");
    bool local = isdigit((unsigned char)*source) || *source == '[' || text_starts_with(source, "localhost");
    if (*source == '.' || strchr(source, ' ') || !(local || strcspn(source, ".:") < host))
        return blame(fault, JOIN_SOURCE, "join.no_folder", "");
    char *url = text_format("%s://%s", local ? "http" : "https", source);
    text_set(source, sizeof destination->source, url);
    free(url);
    return true;
}

bool join_check_form(Destination *destination, JoinFault *fault)
{
    if (!check_source(destination, fault))
        return false;
    Address address;
    Error error;
    if (*destination->world && !address_parse(destination->world, &address, &error))
        return blame(fault, JOIN_WORLD, "join.bad_world", error.text);
    if (*destination->world && !*destination->name)
        return blame(fault, JOIN_NAME, "join.needs_name", "");
    if (*destination->name && !terms_name_is_valid(destination->name))
        return blame(fault, JOIN_NAME, "join.bad_name", "");
    return true;
}

static void receive_index(void *owner, DeliveryResult *result)
{
    JoinCheck *check = owner;
    Index index = {0};
    check->outcome = result->outcome;
    check->error = result->error;
    /* A web site that answers every path with a page has no index either. */
    if (result->outcome == TREE_FOUND && !index_parse(buffer_span(&result->bytes), &index, &check->error)) {
        error_write_prefix(&check->error, INDEX_FILE);
        check->outcome = TREE_MISSING;
    }
    index_free(&index);
    check->answered_ms = -1;
}

static bool has_sprites(Game *game)
{
    const GuestActor *self = guest_self(game_guest(game));
    return game_codes(game)->count ||
           sprites_info(game_resources(game)->sprites, KIND_SPRITE, self ? self->code : 0, PRIORITY_PLAYER);
}

static JoinVerdict check_tree(JoinCheck *check, const InterfaceState *state, JoinFault *fault)
{
    const Ui *ui = state->ui;
    if (!check->index.ticket) {
        check->index =
            (Order){game_resources(state->game)->delivery, .receive = receive_index, .owner = check};
        order_file(&check->index, INDEX_FILE, INDEX_LIMIT, PRIORITY_PLAYER);
    }
    if (check->answered_ms < 0)
        check->answered_ms = ui->now_ms;
    /* From here the patch screen does the explaining. */
    DeliveryStatus delivery = delivery_status(check->index.delivery);
    if (delivery.patch.blocks_play)
        return JOIN_GOOD;
    if (check->answered_ms <= 0)
        return JOIN_WAITING;
    if (check->outcome == TREE_FOUND || has_sprites(state->game))
        return JOIN_GOOD;
    if (check->outcome == TREE_MISSING && ui->now_ms - check->answered_ms < LISTING_MS)
        return JOIN_WAITING;
    blame(fault, JOIN_SOURCE, delivery.unreachable ? "join.unreachable" : "join.no_game", check->error.text);
    fault->doubt = true;
    return JOIN_BAD;
}

JoinVerdict join_check_game(JoinCheck *check, const InterfaceState *state, bool trusts_source,
                            JoinFault *fault)
{
    JoinVerdict tree = trusts_source ? JOIN_GOOD : check_tree(check, state, fault);
    if (tree != JOIN_GOOD || !game_is_online(state->game) ||
        delivery_status(game_resources(state->game)->delivery).patch.blocks_play)
        return tree;
    GuestStatus status = guest_status(game_guest(state->game));
    if (status.phase == GUEST_JOINING || status.phase == GUEST_PLAYING)
        return status.phase == GUEST_PLAYING ? JOIN_GOOD : JOIN_WAITING;
    bool name = status.parting == PARTING_BAD_NAME || status.parting == PARTING_NAME_TAKEN;
    blame(fault, name ? JOIN_NAME : JOIN_WORLD, notices_parting_phrase(status.parting), status.detail);
    return JOIN_BAD;
}

void join_check_stop(JoinCheck *check)
{
    order_drop(&check->index);
    *check = (JoinCheck){0};
}
