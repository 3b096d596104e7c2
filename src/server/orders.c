#include "server/orders.h"

#include "base/text.h"

static int compare_players(const void *a, const void *b)
{
    return strcmp(((const HostPlayer *)a)->name, ((const HostPlayer *)b)->name);
}

/* Names and scenes are printable, so they hold no tab and no line break. */
static bool list(OperatorOrder *order, Error *error)
{
    (void)error;
    ARRAY(HostPlayer) players = {0};
    for (size_t i = 0; i < host_player_count(order->host); i++)
        array_push(&players, host_player_at(order->host, i));
    array_sort(&players, compare_players);
    ARRAY_EACH (const HostPlayer, player, &players) {
        char *line =
            text_format("%s\t%s\t%s\t%ld\t%ld\t%d\t%s\t%s", player->name, player->address, player->scene,
                        lrintf(player->position.x), lrintf(player->position.y), player->code,
                        player->visitor ? "visitor" : "account", player->muted ? "muted" : "heard");
        order->print(order->context, line);
        free(line);
    }
    array_free(&players);
    return true;
}

static bool kick(OperatorOrder *order, Error *error)
{
    return host_dismiss(order->host, order->name, PARTING_KICKED, order->reason) ||
           error_set(error, "nobody called \"%s\" is in the world", order->name);
}

/* A visitor has no account, so theirs is blank. */
static bool copy_account(const OperatorOrder *order, Account *account, Error *error)
{
    const Account *known = registry_find(order->registry, order->name);
    Profile profile;
    if (!known && !host_profile(order->host, order->name, &profile))
        return error_set(error, "nobody is called \"%s\"", order->name);
    *account = known ? *known : (Account){.profile.code = -1};
    if (!known)
        text_set(account->name, sizeof account->name, order->name);
    return true;
}

static bool set_muted(OperatorOrder *order, bool muted, Error *error)
{
    Account account;
    if (!copy_account(order, &account, error))
        return false;
    account.muted = muted;
    order->change = registry_put(order->registry, &account);
    host_mute(order->host, order->name, muted);
    return true;
}

static bool mute(OperatorOrder *order, Error *error)
{
    return set_muted(order, true, error);
}

static bool unmute(OperatorOrder *order, Error *error)
{
    return set_muted(order, false, error);
}

static bool set_banned(OperatorOrder *order, bool banned, Error *error)
{
    Account account;
    if (!copy_account(order, &account, error))
        return false;
    account.banned = banned;
    text_set(account.ban_reason, sizeof account.ban_reason, order->reason);
    order->change = registry_put(order->registry, &account);
    if (banned)
        host_dismiss(order->host, order->name, PARTING_BANNED, order->reason);
    return true;
}

static bool ban(OperatorOrder *order, Error *error)
{
    return set_banned(order, true, error);
}

static bool unban(OperatorOrder *order, Error *error)
{
    return set_banned(order, false, error);
}

static bool release(OperatorOrder *order, Error *error)
{
    if (!registry_find(order->registry, order->name))
        return error_set(error, "there is no account called \"%s\"", order->name);
    host_dismiss(order->host, order->name, PARTING_KICKED, "The operator has released this name.");
    Account blank = {0};
    text_set(blank.name, sizeof blank.name, order->name);
    order->change = registry_put(order->registry, &blank);
    return true;
}

static const Verb VERBS[] = {
    {"list", "Prints who is in the world, one a line.", VERB_ALONE, list},
    {"kick", "Removes a player, who may come back.", VERB_NAME_AND_REASON, kick},
    {"mute", "Keeps a player from chatting.", VERB_NAME, mute},
    {"unmute", "Lets a player chat again.", VERB_NAME, unmute},
    {"ban", "Removes a player and bars the name.", VERB_NAME_AND_REASON, ban},
    {"unban", "Lets a name in again.", VERB_NAME, unban},
    {"release", "Deletes an account, so that the next to ask gets the name.", VERB_NAME, release},
};

const Verb *verb_at(size_t index)
{
    return index < COUNT_OF(VERBS) ? &VERBS[index] : NULL;
}

const Verb *verb_named(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(VERBS); i++)
        if (text_equal(VERBS[i].word, word))
            return &VERBS[i];
    return NULL;
}
