#include "base/socket.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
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

int socket_listen(const char *address, int *port, Error *error)
{
    char service[16];
    snprintf(service, sizeof service, "%d", *port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *place;
    int failure = getaddrinfo(address, service, &hints, &place);
    if (failure) {
        error_write(error, "cannot listen on %s: %s", address, gai_strerror(failure));
        return -1;
    }

    int descriptor = socket(place->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0 || !start_listening(descriptor, place, port)) {
        error_write(error, "cannot listen on %s port %s: %s", address, service, strerror(errno));
        if (descriptor >= 0)
            close(descriptor);
        descriptor = -1;
    }
    freeaddrinfo(place);
    return descriptor;
}
