// Seats that the server plays. A bot thinks on its own thread, from its seat's facts, and sends an
// envelope like anyone's, which the referee's key attests.
#pragma once

#include "referee/referee.h"

typedef struct Bots Bots;

// The bots that the open window still waits for.
SeatSet bots_due(const Game *game);

// Sets referee->bots, and resumes any game that was waiting for a bot when the server last stopped.
bool bots_start(Referee *referee, const char *database, Error *error);

// Has the bots of this game move, if any is due.
void bots_wake(Bots *bots, GameId game);

// Retries one move that could not be stored. If it succeeds, the others are retried in turn.
void bots_retry(Bots *bots);

// Once stopped, the bots ignore bots_wake. Free them only after the writer has stopped too.
void bots_stop(Bots *bots);
void bots_free(Bots *bots);
