// Looks each second for deadlines that have come. They wait in the database, and take no memory.
#pragma once

#include "referee/referee.h"

typedef struct Timekeeper Timekeeper;

Timekeeper *timekeeper_start(const Referee *referee);

// Waits for what it has handed to the referee, whose workers must still be running.
void timekeeper_stop(Timekeeper *keeper);
