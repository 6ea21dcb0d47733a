// What the subcommands share.
#pragma once

#include <stdio.h>

#include <glib.h>

#include "client/drafts.h"
#include "client/requests.h"
#include "client/status.h"
#include "seal/audit/audit.h"

enum { EXIT_REFUSED = 1, EXIT_WRONG_CALL = 2 };
enum { ANY_NUMBER = 1000 }; // For Command.most, where there is no real limit.

typedef struct Command Command;

typedef struct {
    Arena *arena;
    const Command *command;
    char **words; // From the subcommand's name on. After cli_parse, its operands alone.
    int word_count;
    bool wrong_call;
    int exit_status; // If not zero, the exit status on failure.
    Error error;     // Printed if the command returns false, unless its code is ERROR_NONE.
} Cli;

struct Command {
    const char *name, *operands, *summary;
    int fewest, most; // How many operands it takes.
    bool (*run)(Cli *cli);
};

extern const Command SERVE_COMMAND, NEW_COMMAND, JOIN_COMMAND, ORDER_COMMAND, CHECK_COMMAND,
    ORDERS_COMMAND, REPORT_COMMAND, STATUS_COMMAND, EXPORT_COMMAND, VERIFY_COMMAND, DEMO_COMMAND,
    REFEREE_COMMAND, SCENARIOS_COMMAND, SHIP_COMMAND, ODDS_COMMAND, PLAYTEST_COMMAND,
    CUSTODY_COMMAND, KEYHOLDER_COMMAND, RECOVERY_COMMAND, GM_COMMAND, SAY_COMMAND, CHAT_COMMAND,
    NOTIFY_COMMAND, EXTEND_COMMAND, AWAY_COMMAND, BACK_COMMAND, DRAW_COMMAND, RESIGN_COMMAND,
    AGREE_COMMAND, ADMIT_COMMAND, REMATCH_COMMAND, WEBHOOK_COMMAND, MAIL_COMMAND,
    MAIL_CHECK_COMMAND, MAIL_DELIVER_COMMAND, BACKUP_COMMAND, RESTORE_COMMAND, REKEY_COMMAND,
    HOST_LINK_COMMAND, MAIL_READ_COMMAND, GAZETTE_COMMAND, GENERATE_COMMAND, DOCTOR_COMMAND,
    VERSION_COMMAND;

// Flags, for a GOptionEntry list. Text is taken as bytes, so that no locale gets in its way.
#define SWITCH_FLAG(name, variable, help)                                                          \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_NONE, variable, help, NULL                                        \
    }
#define TEXT_FLAG(name, variable, value, help)                                                     \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_FILENAME, variable, help, value                                   \
    }
#define LIST_FLAG(name, variable, value, help)                                                     \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, variable, help, value                             \
    }
#define JSON_FLAG(variable) SWITCH_FLAG("json", variable, "Print JSON")
#define DATA_FLAG(variable) TEXT_FLAG("data", variable, "DIR", "The server's data folder")
#define HOST_DATA_FLAG(variable)                                                                   \
    TEXT_FLAG("data", variable, "DIR",                                                             \
              "If you are the host: the server's data folder, so that your seat is declared")
#define MOVE_FLAG(variable)                                                                        \
    SWITCH_FLAG("move", variable, "Follow a known game to a new address; only on your host's word")
#define FORM_FLAG(variable)                                                                        \
    TEXT_FLAG("form", variable, "discord|slack|ntfy|json",                                         \
              "What the webhook takes, if its address does not say")
#define OPTION_FLAG(variable)                                                                      \
    LIST_FLAG("option", variable, "K=V", "Set one of the scenario's options; may be repeated")

// Which of this player's seats a command is for.
typedef struct {
    char *game, *seat;
} SeatChoice;

#define SEAT_FLAGS(choice)                                                                         \
    TEXT_FLAG("game", &(choice).game, "ID",                                                        \
              "Another game than the current one, by the start of its id"),                        \
        TEXT_FLAG("seat", &(choice).seat, "SEAT", "Which seat, if you hold several")

// Parses the flags, and checks the number of operands. The flags' values are freed with the arena.
bool cli_parse(Cli *cli, const GOptionEntry *flags);
// Fails with a usage error, for which the exit status is EXIT_WRONG_CALL. Returns false.
bool cli_wrong_call(Cli *cli, const char *pattern, ...) PRINTF_LIKE(2, 3);

// These parse a flag's value. `text` is NULL if the flag was not given: `number` is then left
// alone, and `seed` is random.
bool cli_number(Cli *cli, const char *flag, const char *text, int lowest, int highest, int *number);
bool cli_seed(Cli *cli, const char *text, uint64_t *seed);

// Parses a flag's comma-separated whole numbers.
bool cli_numbers(Cli *cli, const char *flag, const char *text, int lowest, int highest,
                 Numbers *numbers);

// The values of a LIST_FLAG.
Texts cli_list(char **list);
// A LIST_FLAG's NAME=VALUE pairs as a JSON object. `usage` starts the error for a malformed one.
const Value *cli_pairs(Cli *cli, char **settings, const char *usage);
const Value *cli_options(Cli *cli, char **settings);

// Starts a scenario, given a file or a built-in name. Prints its warnings; an error names the file.
State *cli_start_scenario(Cli *cli, const char *name, const Value *options, Scenario *scenario);

// Opens the chosen seat from this player's home folder. The second also brings its ledger up to
// date.
Player *cli_player(Cli *cli, SeatChoice choice);
Player *cli_player_following(Cli *cli, SeatChoice choice);

// The server's data folder: the value of --data, or the default if `flag` is NULL.
const char *cli_data(Cli *cli, const char *flag);

// The operands from this one on, joined by spaces.
const char *cli_phrase(Cli *cli, int first);
// Fails with a usage error if the text is not UTF-8.
bool cli_expect_text(Cli *cli, const char *text_or_null);

// A webhook's settings, from a URL or the word "off".
const Value *cli_webhook(Cli *cli, const char *url, const char *form);

// These print to standard output. They return true, so that a command can end with one.
bool print_json(Cli *cli, const Value *value);
bool print_text(const char *text);
bool print_wrapped(Cli *cli, const char *pattern, ...) PRINTF_LIKE(2, 3);

// These print to standard error, in the form "FILE: line N: text".
void print_remarks(const char *file, Remarks faults, Remarks warnings);
void print_warnings(const char *file, const Field *read);
Value *checked_json(Cli *cli, const Checked *checked);

// One sentence on where a game stands, such as "Turn 2, plot: waiting for blue."
const char *status_text(Arena *arena, const Status *status);
bool print_lines(Cli *cli, Texts lines);
// Prints to standard error, and returns whether there were any notes.
bool print_notes(Texts notes);
bool print_invitations(Cli *cli, const Value *invites);
void print_chat(Cli *cli, const Player *player, Chat chat);

// What is wrong with a webhook that the server has described, or NULL.
const char *webhook_trouble(Arena *arena, const Value *webhook);
// A line for what is wrong with this player's own webhook, and one for their address.
Texts own_notice_trouble(Arena *arena, Player *player);

// What is wrong with an address that the server has described, or NULL.
const char *mail_trouble(Arena *arena, const Value *mail);

// Prints who holds the keys to a seat's orders, and what its player must do about that.
void print_custody(Cli *cli, const Player *player);
bool print_welcome(Cli *cli, Player *player, bool json);
void print_audit(Cli *cli, const Audit *audit);
Value *audit_json(Cli *cli, const Audit *audit);

// The orders in the file that is the command's operand, checked for the open window. With
// `may_draft`, a player who has nothing to play may write ahead instead.
typedef struct {
    const char *path, *text;
    Player *player;
    const Facts *facts;
    Checked checked;
    Place place;
    bool is_ahead;
} OrderFile;

bool cli_check_orders(Cli *cli, SeatChoice choice, bool may_draft, OrderFile *file);

// Runs `sealed order --armor`. Given a docket file, it needs no connection to the server.
bool cli_armor_orders(Cli *cli, SeatChoice choice, const char *docket_or_null, bool is_draft);
