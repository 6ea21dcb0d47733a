// Holding keys unattended. Each game has a thread, so that a server that is down delays no other.
#include "cli/cli.h"

#include <stdatomic.h>

#include "client/custodian.h"
#include "client/seat.h"
#include "platform/files.h"
#include "platform/log.h"

// These waits are in seconds.
enum { BETWEEN_SCANS = 1, LONGEST_REST = 60, LONGEST_REST_UNNAMED = 5 };
enum { EAGER_TRIES = 720 };

typedef struct {
    const char *home;
    Membership membership;
    bool once, approved;
    GThread *thread;
    atomic_bool was_dropped; // Its thread has ended for that reason, and the game may come back.
    Error error;             // The last.
} ServedGame;

// An address that a game has left may pass to a stranger, who must get no signature from this home.
static bool is_still_wanted(const ServedGame *served)
{
    Arena *arena = arena_new();
    bool is_wanted = home_still_has(arena, served->home, &served->membership);
    arena_free(arena);
    return is_wanted;
}

// Serves one game until it is over or no longer wanted, or until something goes wrong. True if it
// got anywhere.
static bool serve(ServedGame *served, Error *error)
{
    Arena *arena = arena_new();
    Player *player = player_open(arena, served->home, &served->membership, error);
    bool reached = false;
    for (bool more = player; more && is_still_wanted(served);) {
        Arena *scratch = arena_new();
        bool answered = false;
        more = custodian_answer(scratch, player, served->approved, &answered, error);
        reached |= more;
        if (answered)
            log_line(LOG_GAMES, "game %.8s: answered, up to step %d", player->chain->id.text,
                     player->chain->step.number);
        more = more && !served->once && !chain_is_over(player->chain) &&
               custodian_wait(scratch, player, error);
        arena_free(scratch);
    }
    arena_free(arena);
    return reached;
}

static void *keep(void *argument)
{
    ServedGame *served = argument;
    for (int rest = 1, refusals = 0;; rest *= 2) {
        Error error = {0};
        if (serve(served, &error))
            rest = 1;
        // The same trouble is logged only once.
        if (error.code && (rest == 1 || !text_equal(error.message, served->error.message)))
            log_line(LOG_FAULTS, "game %.8s on %s: %s", served->membership.game.text,
                     served->membership.server, error.message);
        served->error = error;
        if (!error.code || served->once) {
            served->was_dropped = !is_still_wanted(served);
            return NULL;
        }
        // A friend who is about to join should not wait; one who has moved on may never be back.
        refusals = error.code == ERROR_UNAUTHORISED ? refusals + 1 : 0;
        rest = smaller(rest, refusals > 0 && refusals < EAGER_TRIES ? LONGEST_REST_UNNAMED
                                                                    : LONGEST_REST);
        g_usleep((gulong)rest * G_USEC_PER_SEC);
    }
}

typedef LIST(ServedGame *) ServedGames;

static bool is_known(ServedGames games, const Membership *membership)
{
    FOR_EACH (ServedGame *, served, games)
        if (!(*served)->was_dropped &&
            text_equal((*served)->membership.game.text, membership->game.text) &&
            text_equal((*served)->membership.server, membership->server) &&
            g_strcmp0((*served)->membership.seat, membership->seat) == 0)
            return true;
    return false;
}

static void serve_new_games(Arena *arena, ServedGames *games, ServedGame model)
{
    Arena *scratch = arena_new();
    const Memberships lists[] = {home_list(scratch, model.home), home_duties(scratch, model.home)};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_EACH (const Membership, each, lists[i]) {
            bool holds_keys = each->is_keyholder ||
                              (each->seat && custodian_has_served(scratch, model.home, each->game));
            if (!holds_keys || is_known(*games, each))
                continue;
            ServedGame *served = *APPEND(arena, *games) =
                arena_copy(arena, &model, 1, sizeof model);
            served->membership = *each;
            served->membership.server = text_copy(arena, each->server);
            served->membership.seat = each->seat ? text_copy(arena, each->seat) : NULL;
            served->membership.secret = "";
            served->thread = g_thread_new("keyholder", keep, served);
        }
    }
    arena_free(scratch);
}

static bool hold_keys(Cli *cli, ServedGame model)
{
    ServedGames games = {0};
    serve_new_games(cli->arena, &games, model);
    if (!model.once)
        log_line(LOG_GAMES, "holding keys for %s", text_count(cli->arena, games.count, "game"));
    while (!model.once) {
        g_usleep((gulong)BETWEEN_SCANS * G_USEC_PER_SEC);
        serve_new_games(cli->arena, &games, model);
    }
    int failed = 0;
    FOR_EACH (ServedGame *, served, games) {
        g_thread_join((*served)->thread);
        // A friend who has yet to join is no fault.
        failed += (*served)->error.code && !((*served)->error.code == ERROR_UNAUTHORISED &&
                                             (*served)->membership.is_keyholder);
    }
    return !failed ||
           fail(&cli->error, "%s could not be answered", text_count(cli->arena, failed, "game"));
}

static bool add(Cli *cli, const char *home, const char *link, bool has_moved, bool json)
{
    Arena *arena = cli->arena;
    Player *keyholder = keyholder_take_on(arena, home, link, has_moved, &cli->error);
    if (!keyholder)
        return false;
    // If the player has already named this key, they can send orders at once.
    custodian_answer(arena, keyholder, false, &(bool){false}, &(Error){0});
    const char *key =
        custody_choice_text(arena, (CustodyChoice){CUSTODY_KEYHOLDER, keyholder->keys.public});
    Value *object = value_new(arena, VALUE_OBJECT);
    value_put_text(object, "game", keyholder->membership.game.text);
    value_put_text(object, "key", key);
    if (json)
        return print_json(cli, object);
    print_wrapped(cli,
                  "Leave \"sealed keyholder\" running, and it will hold keys for game %.8s. The "
                  "player joins with --custody and your key, or if already seated runs:",
                  keyholder->membership.game.text);
    printf("  sealed custody %s\n", key);
    return true;
}

static bool print_key(Cli *cli, const char *home, bool json)
{
    Keys keys;
    if (!home_keys(cli->arena, home, &keys, &cli->error))
        return false;
    const char *key =
        custody_choice_text(cli->arena, (CustodyChoice){CUSTODY_KEYHOLDER, keys.public});
    Value *object = value_new(cli->arena, VALUE_OBJECT);
    value_put_text(object, "key", key);
    return json ? print_json(cli, object) : print_text(text_format(cli->arena, "%s\n", key));
}

// Lists the games that it holds keys in; or given one as `dropped`, gives that one up.
static bool list_duties(Cli *cli, const char *home, const char *dropped, bool json)
{
    Memberships games = home_duties(cli->arena, home);
    Memberships chosen = {0};
    FOR_EACH (const Membership, served, games)
        if (!dropped || (*dropped && g_str_has_prefix(served->game.text, dropped)))
            *APPEND(cli->arena, chosen) = *served;
    if (dropped && chosen.count != 1)
        return fail(&cli->error, "you hold keys for %s game whose id starts \"%s\"",
                    chosen.count ? "more than one" : "no", dropped);
    Value *list = value_new(cli->arena, VALUE_LIST);
    FOR_EACH (const Membership, served, chosen) {
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(item, "game", served->game.text);
        value_put_text(item, "server", served->server);
        if (dropped)
            folder_remove(membership_file(cli->arena, home, served, ""));
        if (!json)
            printf("%.8s  %s%s\n", served->game.text, served->server, dropped ? ": let go" : "");
    }
    return !json || print_json(cli, list);
}

static bool keyholder(Cli *cli)
{
    gboolean once = false;
    gboolean approve = false;
    gboolean has_moved = false;
    gboolean json = false;
    const GOptionEntry flags[] = {
        SWITCH_FLAG("once", &once, "Answer what is waiting, and stop"),
        SWITCH_FLAG("approve", &approve,
                    "With --once: release even your own orders that another device sealed"),
        MOVE_FLAG(&has_moved),
        JSON_FLAG(&json),
        {0}};
    if (!cli_parse(cli, flags))
        return false;
    const char *home = home_path(cli->arena);
    if (cli->word_count == 2 && text_equal(cli->words[0], "add"))
        return add(cli, home, cli->words[1], has_moved, json);
    if (cli->word_count == 1 && text_equal(cli->words[0], "key"))
        return print_key(cli, home, json);
    if (cli->word_count == 1 && text_equal(cli->words[0], "list"))
        return list_duties(cli, home, NULL, json);
    if (cli->word_count == 2 && text_equal(cli->words[0], "remove"))
        return list_duties(cli, home, cli->words[1], json);
    if (cli->word_count > 0)
        return cli_wrong_call(
            cli, "keyholder takes \"add LINK\", \"list\", \"remove GAME\", \"key\", or nothing");
    if (approve && !once)
        return cli_wrong_call(cli, "--approve goes with --once");
    log_set_level(LOG_GAMES);
    return hold_keys(cli, (ServedGame){home, .once = once, approve});
}

const Command KEYHOLDER_COMMAND = {
    "keyholder",
    "[add LINK|list|remove GAME|key]",
    "Hold and release keys and dice shares, for your own seats and for friends",
    0,
    2,
    keyholder};
