// Moving a game from one window to the next. For this folder alone.
#pragma once

#include "referee/game.h"

Scribe game_scribe(Game *game, Error *error);

// Stores what the scribe has written.
bool game_keep_entries(Game *game, const Scribe *scribe);

// Records a step's results and what the rules want next.
bool game_finish_step(Game *game, Scribe *scribe, const Ruleset *rules, const State *state,
                      StepRecord *record, const Progress *progress);

bool game_check_schedules(const Game *game, Error *error);

// For a window that opened now. There is none until everyone has joined.
Instant game_fresh_deadline(const Game *game, const char *window);
bool game_start_clock(Game *game, Error *error);

// Closes the open window, and plays every step whose custodians have released.
bool game_close_window(Game *game, Error *error);
