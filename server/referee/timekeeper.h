// The thread that enforces deadlines. Each second it asks the database which have come, so a game
// that is waiting takes no memory.
#pragma once

#include "referee/referee.h"

typedef struct Timekeeper Timekeeper;

Timekeeper *timekeeper_start(const Referee *referee);

// Waits for the timekeeper's tasks to finish, so the referee's workers must still be running.
void timekeeper_stop(Timekeeper *keeper);
