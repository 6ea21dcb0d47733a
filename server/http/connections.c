#include "http/connections.h"

#include <sys/socket.h>

#include <glib.h>

struct Connections {
    int most, open;       // A connection that has been dropped no longer counts as open.
    GQueue stalest_first; // The connections that await their client, and so may be dropped.
};

typedef enum { AWAITS_CLIENT, AWAITS_SERVER, DROPPED } Phase;

typedef struct {
    Connections *all;
    int socket;
    Phase phase;
    GList link;
} Connection;

Connections *connections_new(int most)
{
    Connections *connections = g_new0(Connections, 1);
    connections->most = most;
    return connections;
}

void connections_free(Connections *connections)
{
    g_free(connections);
}

static void set_phase(Connection *connection, Phase phase)
{
    Connections *all = connection->all;
    if (connection->phase == DROPPED)
        return;
    if (connection->phase == AWAITS_CLIENT)
        g_queue_unlink(&all->stalest_first, &connection->link);
    if (phase == AWAITS_CLIENT)
        g_queue_push_tail_link(&all->stalest_first, &connection->link);
    all->open -= phase == DROPPED;
    connection->phase = phase;
}

// libmicrohttpd has no call to close a connection, but closes a socket that it finds shut.
static void drop(Connection *connection)
{
    shutdown(connection->socket, SHUT_RDWR);
    set_phase(connection, DROPPED);
}

void connections_notice(void *connections_data, struct MHD_Connection *connection, void **state,
                        enum MHD_ConnectionNotificationCode event)
{
    Connections *all = connections_data;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        set_phase(*state, DROPPED);
        g_free(*state);
        return;
    }
    if (++all->open > all->most && all->stalest_first.head)
        drop(g_queue_peek_head(&all->stalest_first));
    int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    Connection *newcomer = *state = g_new(Connection, 1);
    *newcomer = (Connection){all, socket, AWAITS_SERVER, {.data = newcomer}};
    set_phase(newcomer, AWAITS_CLIENT);
}

static Connection *connection_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

void connection_refresh(struct MHD_Connection *connection, bool awaits_server)
{
    set_phase(connection_of(connection), awaits_server ? AWAITS_SERVER : AWAITS_CLIENT);
}

void connection_drop(struct MHD_Connection *connection)
{
    drop(connection_of(connection));
}
