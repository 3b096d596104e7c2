#include "base/socket.h"

#include "base/path.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static bool start_listening(int descriptor, const struct addrinfo *place, int *port)
{
    const int on = 1;
    struct sockaddr_in6 bound = {0}; /* the port lies where it does in an IPv4 address */
    socklen_t size = sizeof bound;
    if (setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0 ||
        bind(descriptor, place->ai_addr, place->ai_addrlen) != 0 || listen(descriptor, SOMAXCONN) != 0 ||
        getsockname(descriptor, (struct sockaddr *)&bound, &size) != 0)
        return false;
    *port = ntohs(bound.sin6_port);
    return true;
}

static int open_socket(int family)
{
    return socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

/* States the cause in errno, closes the socket if there is one, and returns -1. */
static int give_up(int descriptor, Error *error)
{
    error_write(error, "%s", strerror(errno));
    socket_close(descriptor);
    return -1;
}

static struct addrinfo *find_place(const char *address, int port, int flags, Error *error)
{
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV | flags};
    struct addrinfo *place = NULL;
    int failure = getaddrinfo(address, service, &hints, &place);
    if (failure)
        error_write(error, "%s", gai_strerror(failure));
    return failure ? NULL : place;
}

int socket_listen(const char *address, int *port, Error *error)
{
    struct addrinfo *place = find_place(address, *port, 0, error);
    if (!place) {
        error_write_prefix(error, "cannot listen on %s", address);
        return -1;
    }

    int descriptor = open_socket(place->ai_family);
    if (descriptor < 0 || !start_listening(descriptor, place, port)) {
        descriptor = give_up(descriptor, error);
        error_write_prefix(error, "cannot listen on %s port %d", address, *port);
    }
    freeaddrinfo(place);
    return descriptor;
}

void socket_limit_unsent(int descriptor, int bytes)
{
    setsockopt(descriptor, SOL_SOCKET, SO_SNDBUF, &bytes, sizeof bytes);
}

int socket_connect(const char *address, int port, Error *error)
{
    struct addrinfo *place = find_place(address, port, AI_NUMERICHOST, error);
    if (!place)
        return -1;
    const int on = 1;
    int descriptor = open_socket(place->ai_family);
    if (descriptor < 0 || setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0 ||
        (connect(descriptor, place->ai_addr, place->ai_addrlen) != 0 && errno != EINPROGRESS))
        descriptor = give_up(descriptor, error);
    freeaddrinfo(place);
    return descriptor;
}

bool socket_connected(int descriptor, Error *error)
{
    int failure = 0;
    socklen_t size = sizeof failure;
    if (getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &failure, &size) != 0)
        failure = errno;
    return !failure || error_set(error, "%s", strerror(failure));
}

static bool listen_at(int descriptor, const struct sockaddr_un *place)
{
    unlink(place->sun_path);
    /* Nobody can connect before listen, so the permissions are in time. */
    return bind(descriptor, (const struct sockaddr *)place, sizeof *place) == 0 &&
           chmod(place->sun_path, S_IRUSR | S_IWUSR) == 0 && listen(descriptor, SOMAXCONN) == 0;
}

static bool connect_to(int descriptor, const struct sockaddr_un *place)
{
    return connect(descriptor, (const struct sockaddr *)place, sizeof *place) == 0;
}

/* An address holds only 108 bytes of path, so it names the folder by its descriptor. */
static int open_local(const char *path, bool (*attach)(int, const struct sockaddr_un *), Error *error)
{
    char *folder_path = path_folder(path);
    int folder = open(folder_path, O_PATH | O_DIRECTORY | O_CLOEXEC);
    struct sockaddr_un place = {.sun_family = AF_UNIX};
    snprintf(place.sun_path, sizeof place.sun_path, "/proc/self/fd/%d/%s", folder, path_name(path));

    int descriptor = folder < 0 ? -1 : open_socket(AF_UNIX);
    if (descriptor < 0 || !attach(descriptor, &place)) {
        descriptor = give_up(descriptor, error);
        error_write_prefix(error, "%s", path);
    }
    if (folder >= 0)
        close(folder);
    free(folder_path);
    return descriptor;
}

int socket_listen_local(const char *path, Error *error)
{
    return open_local(path, listen_at, error);
}

int socket_connect_local(const char *path, Error *error)
{
    return open_local(path, connect_to, error);
}

static SocketResult result_of_failure(Error *error)
{
    if (errno == EAGAIN || errno == EINTR)
        return SOCKET_WOULD_WAIT;
    error_write(error, "%s", strerror(errno));
    return SOCKET_ENDED;
}

SocketResult socket_send(int descriptor, Span *bytes, Error *error)
{
    ssize_t sent = send(descriptor, bytes->data, bytes->size, MSG_NOSIGNAL);
    if (sent < 0)
        return result_of_failure(error);
    *bytes = (Span){bytes->data + sent, bytes->size - (size_t)sent};
    return SOCKET_MOVED;
}

SocketResult socket_receive(int descriptor, void *data, size_t capacity, size_t *size, Error *error)
{
    ssize_t received = recv(descriptor, data, capacity, 0);
    if (received < 0)
        return result_of_failure(error);
    *size = (size_t)received;
    if (received > 0)
        return SOCKET_MOVED;
    error_write(error, "the connection was closed");
    return SOCKET_ENDED;
}

void socket_finish_sending(int descriptor)
{
    shutdown(descriptor, SHUT_WR);
}

void socket_close(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
}

static SocketPeer peer_of_ipv4(const uint8_t bytes[4])
{
    SocketPeer peer = {.is_loopback = bytes[0] == IN_LOOPBACKNET};
    inet_ntop(AF_INET, bytes, peer.address, sizeof peer.address);
    memcpy(peer.network, peer.address, sizeof peer.network);
    return peer;
}

SocketPeer socket_peer(const struct sockaddr *address)
{
    if (address->sa_family == AF_INET)
        return peer_of_ipv4((const uint8_t *)&((const struct sockaddr_in *)address)->sin_addr);
    if (address->sa_family != AF_INET6)
        return (SocketPeer){"local", "local", true};

    struct in6_addr ipv6 = ((const struct sockaddr_in6 *)address)->sin6_addr;
    if (IN6_IS_ADDR_V4MAPPED(&ipv6))
        return peer_of_ipv4(ipv6.s6_addr + 12);
    SocketPeer peer = {.is_loopback = IN6_IS_ADDR_LOOPBACK(&ipv6)};
    inet_ntop(AF_INET6, &ipv6, peer.address, sizeof peer.address);
    memset(ipv6.s6_addr + 8, 0, 8);
    inet_ntop(AF_INET6, &ipv6, peer.network, sizeof peer.network);
    return peer;
}

SocketPeer socket_peer_of_text(const char *address)
{
    struct addrinfo *place = find_place(address, 0, AI_NUMERICHOST, NULL);
    if (!place)
        return socket_peer(&(struct sockaddr){.sa_family = AF_UNIX});
    SocketPeer peer = socket_peer(place->ai_addr);
    freeaddrinfo(place);
    return peer;
}
