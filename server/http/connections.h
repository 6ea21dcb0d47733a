// The open connections. At the limit, the one that has gone longest without a request makes room
// for a newcomer, so that nobody can keep others out by holding them. For the HTTP thread alone.
#pragma once

#include <stdbool.h>

#include <microhttpd.h>

typedef struct Connections Connections;

Connections *connections_new(int most);
void connections_free(Connections *connections);

// libmicrohttpd's callback for a connection that opens or closes.
void connections_notice(void *connections_data, struct MHD_Connection *connection, void **state,
                        enum MHD_ConnectionNotificationCode event);

// Call it after a whole request or a whole reply, to make the connection the last to be dropped.
// While its client `awaits_server`, it is not dropped at all.
void connection_refresh(struct MHD_Connection *connection, bool awaits_server);
void connection_drop(struct MHD_Connection *connection);
