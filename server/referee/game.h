// A game's life. Each of these runs inside a task, and is the same through every door.
#pragma once

#include "referee/referee.h"
#include "seal/custody/ledger_writer.h"
#include "seal/ledger/receipt.h"
#include "store/tables.h"

// As the host typed them.
typedef struct {
    const char *seat, *address;
} MailSeat;

typedef struct {
    const Value *scenario, *options;
    Texts bots; // Seats, as the host typed them.
    LIST(MailSeat) by_mail;
} NewGame;

// By viewer_index. NULL for a bot's seat or one by mail, and for spectators if there are to be
// none.
typedef struct {
    const char *secrets[1 + MOST_SEATS];
} Invitations;

bool game_create(Game *game, const NewGame *request, Invitations *invitations, Error *error);

// Claiming again with the same key is no fault, since the first reply may have been lost.
bool game_seat(Game *game, Signed claim_text, const char *secret, int *seat, Error *error);
bool game_change_custody(Game *game, int seat, Signed claim_text, Error *error);
// In place of any link that this seat has given out before.
bool game_invite_spectators(Game *game, int seat, Invitations *invitations, Error *error);
bool game_admits_spectator(const Game *game, const char *secret);

// An envelope on its way in. Start one with its first two fields.
typedef struct {
    int seat; // Who sent it.
    const char *text;

    Hash examined_at; // The ledger's head.
    Envelope envelope;
    const SealedPart *miswrapped;
    const Value *receipt; // To be handed over only once the envelope is accepted, and on disk.
} Submission;

// All the reading and cryptography. It writes nothing, and so may be done first, on a reader.
bool game_examine(const Game *game, Submission *submission, Error *error);
// Stores the envelope, and plays on if that was the last one wanted. It examines it if need be.
bool game_accept(Game *game, Submission *submission, Error *error);
bool game_submit(Game *game, int seat, const Value *envelope, Error *error);

// From a custodian other than the referee. A release plays on if it was the last one wanted. Either
// may be sent again, in case the first reply was lost.
bool game_take_commitment(Game *game, Signed commitment, Error *error);
bool game_take_release(Game *game, Release release, Error *error);

// A seat's signed request: one of the kinds of `status` entry, a message, or a rematch. The last
// starts the new game if nobody has, and gives an invitation to this seat there.
bool game_change_status(Game *game, int seat, Signed request_text, Error *error);
bool game_say(Game *game, int seat, Signed request_text, Error *error);
bool game_rematch(Game *game, int seat, Signed request_text, Invitations *invitations,
                  Error *error);

int64_t game_now(const Game *game);
NoticeContext game_notice_context(const Game *game);

// For extensions and absences, in milliseconds.
int64_t game_allowance_left(const Game *game, int seat);

typedef struct {
    NewsKind kind;
    const char *by;   // The length of an extension, as typed.
    const char *seat; // The one to replace, or the winner, as typed; or NULL.
    bool to_bot;
    const char *address; // Of the player by mail who is to have the seat; or NULL.
    int turn;            // To roll back to.
    const char *reason;
    int height; // The ledger's, as the game master saw it; or NONE.
} RulingRequest;

bool game_rule(Game *game, const RulingRequest *request, Invitations *invitations, Error *error);

// While the game is being restored: entries that a client holds, and the backup may not.
bool game_take_back(Game *game, Texts lines, Error *error);

// A seat's webhook, or with SPECTATOR the game's own.
bool game_set_webhook(Game *game, int viewer, const Field *settings);
bool game_find_webhook(const Game *game, int viewer, Webhook *webhook);

// Lets players' webhooks go there, or stops them. `game` is one with no chain.
bool games_approve_destination(const Game *game, const char *typed, bool approved, Error *error);

// Closes the window, or gives up on its keys, if the deadline has come. One no later than
// `excused_until` was lost to an outage, and is put off instead.
bool game_meet_deadline(Game *game, Instant now, Instant excused_until, Error *error);

// The seat's envelope for the open window, as JSON; or NULL.
const char *game_envelope(const Game *game, int seat);
SeatSet game_ready_seats(const Game *game);

// A viewer's facts as they stood at the end of a turn, or with LATEST_TURN as they stand.
enum { LATEST_TURN = INT32_MAX };
bool game_stored_facts(const Game *game, int viewer, int turn, StoredFacts *stored, Error *error);
const Facts *game_facts(const Game *game, int viewer, int turn, const Ruleset **rules,
                        Error *error);

// The public news of a turn that has ended. LATEST_TURN is replaced by the last such turn.
bool game_gazette(const Game *game, int *turn, Passage *gazette, Error *error);
