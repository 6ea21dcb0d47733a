// Starting and stopping the HTTP server, and the referee behind it.
#pragma once

#include "referee/referee.h"

typedef struct {
    const char *data;   // The data folder.
    const char *listen; // HOST:PORT. Port 0 takes any that is free.
    const char *url;    // For invitations, if players reach the server by another address.
    Limits limits;
    const Clock *clock;
    MailProgress *mail_progress; // NULL unless the mail threads will run.
} ServerSettings;

typedef struct Server Server;

Server *server_start(const ServerSettings *settings, Error *error);

// Answers everyone who is waiting, finishes what was accepted, and frees the server.
void server_stop(Server *server);

const char *server_address(const Server *server);
const Referee *server_referee(const Server *server);
const Folder *server_folder(const Server *server);
