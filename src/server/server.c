#include "server/server.h"

#include "base/file.h"
#include "base/fs.h"
#include "base/log.h"
#include "base/path.h"
#include "base/socket.h"
#include "base/system.h"
#include "base/text.h"
#include "net/certificate.h"
#include "server/content.h"
#include "server/operator.h"
#include "server/scatter.h"
#include "server/status.h"

enum {
    POLL_MS = 5,       /* between ticks, for pings, joins and what other threads have finished */
    PUBLISH_MS = 200,  /* of the status */
    SPARE_FILES = 128, /* that players' sockets leave for all else */
    STATUS_CONNECTION_LIMIT = 32,
};

struct Server {
    ServerDesc desc;
    File *lock;
    TlsContext *tls;
    Registry *registry;
    Host *host;
    Content *content;
    Scatter *scatter;
    Listener *listener, *status_listener;
    Pages *pages, *status_pages;
    OperatorDesk *desk;

    double started_ms, published_ms;
    TickTimes ticks;
    double work_ms; /* since the last tick */
};

static void warn_if_served(const ServerDesc *desc)
{
    char *tree = fs_resolve(desc->tree), *data = fs_resolve(desc->data_folder);
    if (tree && data && text_starts_with(data, tree) && strchr("/", data[strlen(tree)]))
        log_warning("%s is inside the tree, whose host may give away the key and the accounts",
                    desc->data_folder);
    free(tree);
    free(data);
}

static bool lock_data_folder(Server *server, Error *error)
{
    const char *folder = server->desc.data_folder;
    char *path = path_join(folder, "lock");
    server->lock = fs_make_folders(folder, error) ? file_open(path, FILE_UPDATE, error) : NULL;
    free(path);
    warn_if_served(&server->desc);
    return server->lock &&
           (file_lock(server->lock, FILE_EXCLUSIVE, false) ||
            error_set(error, "%s: another world is using it; give each its own --data", folder));
}

static bool load_identity(Server *server, Error *error)
{
    const ServerDesc *desc = &server->desc;
    if (desc->is_plain)
        return true;
    char *certificate =
        desc->certificate ? text_copy(desc->certificate) : path_join(desc->data_folder, "certificate.pem");
    char *key = desc->key ? text_copy(desc->key) : path_join(desc->data_folder, "key.pem");
    if (desc->certificate || certificate_ensure(certificate, key, error))
        server->tls = tls_server_context(certificate, key, error);
    free(certificate);
    free(key);
    return server->tls != NULL;
}

static void admit(void *context, const Applicant *applicant, Admission *admission)
{
    Server *server = context;
    registry_admit(server->registry, applicant, admission);
    if (applicant->visitor && server->scatter)
        scatter_place(server->scatter, &admission->profile);
}

static void save(void *context, const char *name, const Profile *profile)
{
    registry_save(((Server *)context)->registry, name, profile);
}

static bool load_world(Server *server, Error *error)
{
    const ServerDesc *desc = &server->desc;
    HostDesc host = {.player_limit = desc->player_limit, .accounts = {admit, save, server}};
    crypto_random(&host.seed, sizeof host.seed);
    server->host = host_create(&host);
    server->content = content_create(desc->tree, server->host, error);
    if (server->content && desc->scatters)
        server->scatter = scatter_create(desc->tree, host.seed);
    return server->content != NULL;
}

static bool open_accounts(Server *server, Error *error)
{
    const ServerDesc *desc = &server->desc;
    char *database = path_join(desc->data_folder, "accounts.sqlite");
    char *socket = path_join(desc->data_folder, SERVER_OPERATOR_SOCKET);
    server->registry = registry_open(database, desc->per_address_limit, error);
    if (server->registry)
        server->desk = operator_desk_open(socket, server->host, server->registry, error);
    free(database);
    free(socket);
    return server->desk != NULL;
}

static int connection_limit(const ServerDesc *desc)
{
    uint64_t files = system_raise_file_limit();
    if (files >= LISTENER_CONNECTION_LIMIT + SPARE_FILES)
        return LISTENER_CONNECTION_LIMIT;
    int limit = MAX_OF((int)files - SPARE_FILES, 1);
    if (limit < desc->player_limit)
        log_warning("the limit on open files (ulimit -Hn) leaves room for only %d connections", limit);
    return limit;
}

static void publish_status(Server *server, double now_ms)
{
    Status status = {.host = server->host,
                     .ticks = &server->ticks,
                     .listener = server->listener ? listener_counts(server->listener) : (ListenerCounts){0},
                     .registry = registry_counts(server->registry),
                     .has_tls = server->tls != NULL,
                     .player_limit = server->desc.player_limit,
                     .uptime_ms = now_ms - server->started_ms};
    Buffer body = {0};
    status_write_json(&status, &body);
    pages_publish(server->pages, "/status", "application/json", buffer_span(&body));
    if (server->desc.status_port >= 0) {
        pages_publish(server->status_pages, "/status", "application/json", buffer_span(&body));
        pages_publish(server->status_pages, "/", "application/json", buffer_span(&body));
        body.size = 0;
        status_write_metrics(&status, &body);
        pages_publish(server->status_pages, "/metrics", "text/plain; version=0.0.4; charset=utf-8",
                      buffer_span(&body));
    }
    buffer_free(&body);
    server->published_ms = now_ms;
}

static Listener *listen_on(const char *address, int *port, ListenerDesc desc, Error *error)
{
    desc.socket = socket_listen(address, port, error);
    return desc.socket < 0 ? NULL : listener_create(&desc, error);
}

static bool open_ports(Server *server, Error *error)
{
    ServerDesc *desc = &server->desc;
    server->started_ms = system_now_ms();
    publish_status(server, server->started_ms);
    if (desc->status_port >= 0) {
        ListenerDesc status = {
            .pages = server->status_pages, .pages_only = true, .connection_limit = STATUS_CONNECTION_LIMIT};
        server->status_listener = listen_on(desc->status_address, &desc->status_port, status, error);
        if (!server->status_listener)
            return false;
    }
    ListenerDesc players = {.tls = server->tls,
                            .pages = server->pages,
                            .connection_limit = connection_limit(desc),
                            .per_address_limit = desc->per_address_limit};
    server->listener = listen_on(desc->address, &desc->port, players, error);
    return server->listener != NULL;
}

Server *server_create(const ServerDesc *desc, Error *error)
{
    Server *server = NEW(Server);
    *server = (Server){.desc = *desc, .pages = pages_create(), .status_pages = pages_create()};
    /* The tree comes first, so that a mistyped one leaves nothing behind. */
    if (!load_world(server, error) || !lock_data_folder(server, error) || !load_identity(server, error) ||
        !open_accounts(server, error) || !open_ports(server, error)) {
        server_destroy(server, NULL);
        return NULL;
    }
    if (server->tls) {
        Digest pin = tls_server_pin(server->tls);
        log_info("this world's pin is %s", pin_to_text(&pin).text);
    }
    return server;
}

bool server_destroy(Server *server, Error *error)
{
    operator_desk_close(server->desk);
    content_destroy(server->content);
    host_destroy(server->host);
    bool saved = registry_close(server->registry, error);
    listener_destroy(server->listener);
    listener_destroy(server->status_listener);
    pages_destroy(server->pages);
    pages_destroy(server->status_pages);
    scatter_destroy(server->scatter);
    tls_context_free(server->tls);
    file_close(server->lock);
    free(server);
    return saved;
}

const ServerDesc *server_desc(const Server *server)
{
    return &server->desc;
}

/* Returns how many ticks it ran. */
static int update(Server *server, double now_ms)
{
    for (Connection *connection; (connection = listener_accept(server->listener));)
        host_accept(server->host, connection);
    operator_desk_update(server->desk);
    int ticks = host_update(server->host, now_ms);
    content_update(server->content, now_ms);
    registry_update(server->registry, now_ms);
    if (now_ms - server->published_ms >= PUBLISH_MS)
        publish_status(server, now_ms);
    return ticks;
}

static void count_work(Server *server, double duration_ms, int ticks)
{
    server->work_ms += duration_ms;
    for (int i = 0; i < ticks; i++)
        tick_times_add(&server->ticks, server->work_ms / ticks);
    if (ticks > 0)
        server->work_ms = 0;
}

void server_run(Server *server)
{
    while (!system_quit_requested()) {
        double began_ms = system_now_ms();
        listener_hold(server->listener, true);
        int ticks = update(server, began_ms);
        double ended_ms = system_now_ms();
        listener_hold(server->listener, false);
        count_work(server, ended_ms - began_ms, ticks);

        double wake_ms = host_next_tick_ms(server->host);
        if (listener_counts(server->listener).connections > 0)
            wake_ms = fmin(wake_ms, ended_ms + POLL_MS);
        system_sleep_ms(wake_ms - system_now_ms());
    }
    host_update(server->host, system_now_ms()); /* for what players sent last */
}
