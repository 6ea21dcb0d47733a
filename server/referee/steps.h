// What the files of this folder share. Nothing outside it should need these.
#pragma once

#include "referee/by_mail.h"

// Signs new entries as the referee, and adds them to the game's chain.
LedgerWriter game_ledger_writer(Game *game, Error *error);

// Both store the writer's new entries, and return false if the chain refused one. The first makes
// that an internal error. The second is for entries that somebody asked for, and leaves it theirs.
bool game_store_entries(Game *game, const LedgerWriter *ledger_writer);
bool game_store_if_allowed(Game *game, const LedgerWriter *ledger_writer);

// Records a step's results and what the rules want next.
bool game_finish_step(Game *game, LedgerWriter *ledger_writer, const Ruleset *rules,
                      const State *state, StepRecord *record, const Progress *progress);

// Loads the latest state, with all its secrets.
State *game_state(const Game *game, const Ruleset **rules, Error *error);

// Writes whatever now follows with nobody's help, until the game waits for someone.
bool game_play_on(Game *game, Error *error);
// The same, but first goes on without whoever has missed the deadline.
bool game_play_on_at_deadline(Game *game, Error *error);

void game_drop_envelope(Game *game, int seat);

// Makes a new invitation to a seat, or for spectators, and returns its secret.
const char *game_invite(Game *game, int viewer);

// Removes what belonged to a seat's old player: the invitation, the link for spectators, the mail
// address and the private messages.
void game_clear_seat(Game *game, int seat);

// Sends a last mail to a replaced seat's address, and stops all others.
void game_dismiss_correspondent(Game *game, int seat);
// Invites those who played by mail to the rematch.
void game_carry_correspondents(const Game *game, Game *rematch);

// Checks that every option about time can be read.
bool game_check_schedules(const Game *game, Error *error);

// The deadline of a window that opens now, or with NULL that of a step's keys. It is unset if there
// is to be none, as for any window until everyone has joined.
Instant game_fresh_deadline(const Game *game, const Wait *window_or_null);
// The same for the window or step that is under way, as if it began again now.
Instant game_renewed_deadline(const Game *game);
// The current deadline, put off by a typed length. `length` is set to that length.
bool game_later_deadline(const Game *game, const char *by, Instant *deadline, int64_t *length,
                         Error *error);
// The latest that an extension may put a deadline.
Instant game_furthest_deadline(const Game *game);

bool game_roll_back(Game *game, int turn, const char *reason, Error *error);
bool game_finish_restoring(Game *game, Error *error);

// Queues the notices for all that has happened since they were last queued. If the game has moved
// on, it also cancels the grace of orders that were mailed for the old window.
void game_notify_change(Game *game);
// The same after a seat has been replaced, with no call to play for its old player.
void game_notify_replacement(Game *game, int seat);

// Sends the turn's public news to the game's own webhook, if there is any of either.
void game_post_gazette(const Game *game, const Ruleset *rules, Bytes spectators_facts);

// Submits the orders written ahead whose window has opened, and notifies those who may write ahead.
void game_update_mailed_drafts(Game *game);
