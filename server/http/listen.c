#include "http/listen.h"

#include <errno.h>
#include <netdb.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include <glib.h>

static int open_socket(const struct addrinfo *where)
{
    int listening = socket(where->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listening < 0)
        return listening;
    setsockopt(listening, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listening, where->ai_addr, where->ai_addrlen) == 0 &&
        listen(listening, SOMAXCONN) == 0)
        return listening;
    int cause = errno;
    close(listening);
    errno = cause;
    return -1;
}

static const char *url_of(Arena *arena, const char *host, const char *port)
{
    return text_format(arena, strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", host, port);
}

static void describe(Arena *arena, Listener *listener)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char host[64];
    char port[8];
    getsockname(listener->socket, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    const char *loopback = text_equal(host, "0.0.0.0") ? "127.0.0.1"
                           : text_equal(host, "::")    ? "::1"
                                                       : NULL;
    listener->address = url_of(arena, loopback ? loopback : host, port);
    listener->url = url_of(arena, loopback ? g_get_host_name() : host, port);
}

bool listen_on(Arena *arena, const char *host_and_port, Listener *listener, Error *error)
{
    g_autofree char *as_url = g_strconcat("http://", host_and_port, NULL);
    g_autofree char *host = NULL;
    int port;
    if (!g_uri_split_network(as_url, G_URI_FLAGS_NONE, NULL, &host, &port, NULL) || port < 0 ||
        !*host)
        return fail(error, "cannot listen on \"%s\": expected HOST:PORT, such as 127.0.0.1:8420",
                    host_and_port);
    struct addrinfo *found;
    int result = getaddrinfo(host, text_format(arena, "%d", port),
                             &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (result != 0)
        return fail(error, "cannot listen on %s: %s", host_and_port, gai_strerror(result));
    listener->socket = open_socket(found);
    if (listener->socket < 0)
        fail(error, "cannot listen on %s: %s", host_and_port, g_strerror(errno));
    else
        describe(arena, listener);
    freeaddrinfo(found);
    return listener->socket >= 0;
}
