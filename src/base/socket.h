/* What servers and clients need of sockets that libevent does not offer. All of them are non-blocking. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

/*
 * A non-blocking TCP socket that listens on a name or an address, or -1. A `*port` of 0 is replaced by the
 * one that the system picks. The connections that it accepts send small writes at once.
 */
int socket_listen(const char *address, int *port, Error *error);
/* Keeps the system from hiding a peer that has stopped reading. A listener's connections inherit it. */
void socket_limit_unsent(int descriptor, int bytes);

/* Begins to connect to a numeric address, or gives -1. Once the socket is writable, ask socket_connected. */
int socket_connect(const char *address, int port, Error *error);
bool socket_connected(int descriptor, Error *error);

/* A socket in the file system that only this user can reach, or -1. Listening replaces an old one. */
int socket_listen_local(const char *path, Error *error);
int socket_connect_local(const char *path, Error *error);

typedef enum SocketResult { SOCKET_MOVED, SOCKET_WOULD_WAIT, SOCKET_ENDED } SocketResult;

/* Sending moves `bytes` past what was taken, and raises no signal. SOCKET_ENDED sets the error. */
SocketResult socket_send(int descriptor, Span *bytes, Error *error);
SocketResult socket_receive(int descriptor, void *data, size_t capacity, size_t *size, Error *error);
/* Lets the peer read to the end, while this side can still receive. */
void socket_finish_sending(int descriptor);
void socket_close(int descriptor);

enum { SOCKET_ADDRESS_SIZE = 64 };

typedef struct SocketPeer {
    char address[SOCKET_ADDRESS_SIZE]; /* numeric, or "local" */
    char network[SOCKET_ADDRESS_SIZE]; /* what one subscriber holds: the same, but the /64 for IPv6 */
    bool is_loopback;
} SocketPeer;

struct sockaddr;
SocketPeer socket_peer(const struct sockaddr *address);
/* From what SocketPeer.address holds. */
SocketPeer socket_peer_of_text(const char *address);
