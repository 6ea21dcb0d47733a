// What the files of this folder share, to move a game on.
#pragma once

#include "referee/by_mail.h"

LedgerWriter game_ledger_writer(Game *game, Error *error);

// Stores what the ledger writer has written. In the first, a fault is the server's; in the second,
// the chain has refused what somebody asked for.
bool game_keep_entries(Game *game, const LedgerWriter *ledger_writer);
bool game_keep_if_allowed(Game *game, const LedgerWriter *ledger_writer);

// Records a step's results and what the rules want next.
bool game_finish_step(Game *game, LedgerWriter *ledger_writer, const Ruleset *rules,
                      const State *state, StepRecord *record, const Progress *progress);
State *game_state(const Game *game, const Ruleset **rules, Error *error);

// Writes whatever now follows with nobody's help, until the game waits for someone.
bool game_play_on(Game *game, Error *error);
// The same, without whoever has let the deadline pass.
bool game_play_on_at_deadline(Game *game, Error *error);

void game_record_release(Game *game, LedgerWriter *ledger_writer, int custodian, Release release);
bool game_read_envelope(const Game *game, const char *text, Envelope *envelope, Error *error);
void game_drop_envelope(Game *game, int seat);

// Returns its secret.
const char *game_invite(Game *game, int viewer);

// Its invitation, its guests' link, its address and its private messages were the old player's.
void game_clear_seat(Game *game, int seat);

// Its player by mail is told so, and then nothing more.
void game_dismiss_correspondent(Game *game, int seat);
void game_carry_correspondents(const Game *game, Game *rematch);

bool game_check_schedules(const Game *game, Error *error);

// For a window or a step that began now. A window has none until everyone has joined.
Instant game_fresh_deadline(const Game *game, const Wait *window_or_null);
Instant game_renewed_deadline(const Game *game); // For whichever is under way.
bool game_later_deadline(const Game *game, const char *by, Instant *deadline, int64_t *length,
                         Error *error);
Instant game_furthest_deadline(const Game *game);

bool game_roll_back(Game *game, int turn, const char *reason, Error *error);
bool game_finish_restoring(Game *game, Error *error);

void game_notify_change(Game *game);
void game_post_gazette(const Game *game, const Ruleset *rules, Bytes spectators_facts);

// Hands in the mailed drafts whose window has opened, and tells those who may now write one.
void game_tend_drafts(Game *game);
