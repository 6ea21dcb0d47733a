// All that can be done to a game. Each of these runs inside a referee's task, and is the same
// whether the request came by HTTP or by mail.
#pragma once

#include "referee/referee.h"
#include "seal/custody/ledger_writer.h"
#include "seal/ledger/receipt.h"
#include "store/tables.h"

// A seat to be played by mail, and its player's address, both as the host typed them.
typedef struct {
    const char *seat, *address;
} MailSeat;

typedef struct {
    const Value *scenario, *options;
    Texts bots; // Seats, as the host typed them.
    LIST(MailSeat) by_mail;
} NewGame;

// The secrets of new invitations, by viewer_index. NULL for a seat that is played by a bot or by
// mail, and for spectators if there are to be none.
typedef struct {
    const char *secrets[1 + MOST_SEATS];
} Invitations;

bool game_create(Game *game, const NewGame *request, Invitations *invitations, Error *error);

// Seats whoever holds an invitation's secret, and sets `seat` to the one that it was for.
// Finds the seat that an invitation's secret is for.
bool game_find_invitation(const Game *game, const char *secret, int *seat, Error *error);
// `is_host` says that the claim came with the host's token. Claiming again with the same key is no
// fault, since the first reply may have been lost.
bool game_seat(Game *game, int seat, Signed claim_text, bool is_host, Error *error);
bool game_change_custody(Game *game, int seat, Signed claim_text, Error *error);

// Makes a link that a player can give to spectators. It replaces that player's earlier one.
bool game_invite_spectators(Game *game, int seat, Invitations *invitations, Error *error);
bool game_admits_spectator(const Game *game, const char *secret);

// An envelope on its way in. The caller sets the first two fields, and game_examine the rest.
typedef struct {
    int seat; // Who sent it.
    Bytes bytes;

    Hash examined_at; // The ledger's head when it was examined.
    Envelope envelope;
    const SealedPart *miswrapped; // A part whose key the referee cannot unwrap; or NULL.
    const Value *receipt; // To be handed over only once the envelope is accepted, and on disk.
} Submission;

// Parses the envelope, checks its signature and signs a receipt. It writes nothing, and so may run
// first on a reader thread, to spare the writer.
bool game_examine(const Game *game, Submission *submission, Error *error);
// Stores the envelope, and plays on if it was the last one wanted. It is examined first, unless it
// has been since the ledger last grew.
bool game_accept(Game *game, Submission *submission, Error *error);
// Examines and accepts in one call.
bool game_submit(Game *game, int seat, Bytes envelope, Error *error);

// A commitment, a new table key or a release from a custodian other than the referee. The last
// release wanted resolves the step. Either may be sent again, in case the first reply was lost.
bool game_take_commitment(Game *game, Signed commitment, Error *error);
bool game_take_table_key(Game *game, Signed key, Error *error);
bool game_take_release(Game *game, Release release, Error *error);

// A seat's signed requests: for a `status` entry (such as more time, a draw or a resignation), to
// send a message, or for a rematch. game_rematch starts the new game if nobody has yet, and gives
// an invitation to the same seat there.
bool game_change_status(Game *game, int seat, Signed request_text, Error *error);
bool game_say(Game *game, int seat, Signed request_text, Error *error);
bool game_rematch(Game *game, int seat, Signed request_text, Invitations *invitations,
                  Error *error);

int64_t game_now(const Game *game);

// What server/notices needs to know of the game as it stands. It only reads.
NoticeContext game_notice_context(const Game *game);

// How much more time the seat may take in extensions and absences, in milliseconds.
int64_t game_allowance_left(const Game *game, int seat);

// A ruling that the game master asks for.
typedef struct {
    NewsKind kind;
    const char *by;      // The length of an extension, as typed.
    const char *seat;    // The one to replace, or the winner, as typed; or NULL.
    bool to_bot;         // Whether the seat that is replaced goes to a bot.
    const char *address; // Of the player by mail who is to have the seat; or NULL.
    int turn;            // To roll back to.
    const char *reason;
    int height; // The ledger's height as the game master saw it; or NONE.
} RulingRequest;

bool game_rule(Game *game, const RulingRequest *request, Invitations *invitations, Error *error);

// While the game is being restored, adds ledger entries that a client holds and the backup lacks.
bool game_take_back(Game *game, Texts lines, Error *error);

// `viewer` is a seat, or SPECTATOR for the game's own webhook. Settings with no URL remove it.
bool game_set_webhook(Game *game, int viewer, const Field *settings);
bool game_find_webhook(const Game *game, int viewer, Webhook *webhook);

// Allows or forbids a host as the destination of players' webhooks, in every game. `game` is that
// of a task with no game id.
bool games_approve_destination(const Game *game, const char *typed, bool approved, Error *error);

// If the deadline has come, closes the window, or resolves the step without the missing keys. A
// deadline no later than `excused_until` was lost to an outage, and is put off instead.
bool game_meet_deadline(Game *game, Instant now, Instant excused_until, Error *error);

// The seat's envelope for the open window. It is empty if there is none.
Bytes game_envelope(const Game *game, int seat);
SeatSet game_ready_seats(const Game *game);

// A viewer's facts as they stood at the end of a turn, or with LATEST_TURN as they stand.
enum { LATEST_TURN = INT32_MAX };
bool game_stored_facts(const Game *game, int viewer, int turn, StoredFacts *stored, Error *error);
const Facts *game_facts(const Game *game, int viewer, int turn, const Ruleset **rules,
                        Error *error);

// The public news of a turn that has ended. LATEST_TURN is replaced by the last such turn.
bool game_gazette(const Game *game, int *turn, Passage *gazette, Error *error);
