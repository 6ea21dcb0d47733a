// `sealed demo`: starts a private server, and has a bot play each seat through the API as any
// client would.
#include "cli/cli.h"

#include "client/custodian.h"
#include "client/host.h"
#include "client/seat.h"
#include "http/server.h"
#include "platform/files.h"
#include "report/plain.h"

typedef struct {
    Player *player;
    Dice *bot_dice;
} BotPlayer;

typedef struct {
    BotPlayer *items;
    int count, capacity;
    Player *keyholder; // With --custody keyholder, the one keyholder for all the seats.
} BotPlayers;

static bool choose_custody(Cli *cli, const char *folder, const Value *game, Custody kind,
                           BotPlayers *bots, CustodyChoice *choice)
{
    Arena *arena = cli->arena;
    *choice = (CustodyChoice){kind};
    if (kind != CUSTODY_KEYHOLDER)
        return true;
    const Value *invites = value_field(game, "invites");
    const char *link = value_text(arena, value_field(invites, value_key(arena, invites, 0)));
    bots->keyholder =
        keyholder_take_on(arena, path_join(arena, folder, "keyholder"), link, false, &cli->error);
    if (bots->keyholder)
        choice->keyholder = bots->keyholder->keys.public;
    return bots->keyholder;
}

static bool seat_bots(Cli *cli, const char *folder, const Scenario *scenario, const Value *game,
                      uint64_t seed, Custody custody, BotPlayers *bots)
{
    Arena *arena = cli->arena;
    CustodyChoice choice;
    if (!choose_custody(cli, folder, game, custody, bots, &choice))
        return false;
    for (int seat = 0; seat < scenario->seats.count; seat++) {
        const Value *link = value_field(value_field(game, "invites"), scenario->seats.items[seat]);
        bool is_host = text_equal(scenario->seats.items[seat],
                                  value_text(arena, value_field(scenario->options, "host-seat")));
        Player *player = player_join(arena, text_format(arena, "%s/player-%d", folder, seat),
                                     value_text(arena, link),
                                     (JoinChoices){is_host ? NULL : &choice}, &cli->error);
        if (!player)
            return false;
        *APPEND(arena, *bots) =
            (BotPlayer){player, dice_seeded(arena, seed * MOST_SEATS + (uint64_t)seat)};
    }
    return true;
}

static bool answer_if_due(Arena *arena, const BotPlayer *bot_player, Error *error)
{
    Player *player = bot_player->player;
    Status status;
    if (!player_status(arena, player, NULL, 0, &status, error))
        return false;
    if (status.trouble)
        return fail(error, "%s", status.trouble);
    if (!status.due || status.ready)
        return player_follow_ledger(arena, player, error);
    const Facts *facts = player_facts(arena, player, NONE, error);
    Checked checked;
    return facts &&
           player_check(arena, player, facts,
                        player->rules->bot(arena, facts, bot_player->bot_dice), NULL, &checked,
                        error) &&
           player_send(arena, player, &checked, 1, true, error);
}

static bool play_out(BotPlayers bots, Error *error)
{
    g_assert(bots.count > 0);
    for (int next = 0; !chain_is_over(bots.items[0].player->chain); next++) {
        Arena *scratch = arena_new();
        bool answered = (!bots.keyholder ||
                         custodian_answer(scratch, bots.keyholder, false, &(bool){false}, error)) &&
                        answer_if_due(scratch, &bots.items[next % bots.count], error);
        arena_free(scratch);
        if (!answered)
            return false;
    }
    return true;
}

// A week's report has only the last turn of each battle, which would mean little by itself.
static Passages without_battles(Arena *arena, Passages story, const char *turn_word)
{
    Passages kept = {0};
    FOR_EACH (const Passage, passage, story)
        if (g_str_has_prefix(text_lower(arena, passage->heading),
                             text_format(arena, "%s ", turn_word)))
            *APPEND(arena, kept) = *passage;
    return kept;
}

static bool print_story(Cli *cli, Player *player, const Scenario *scenario)
{
    const Ruleset *rules = player->rules;
    if (rules->is_fogged)
        print_wrapped(cli, "%s, as %s saw it.", scenario->title, scenario->seats.items[0]);
    print_text(rules->is_fogged ? "\n" : "");
    for (int turn = 1; turn <= player->chain->closed.turn; turn++) {
        const Facts *facts = player_facts(cli->arena, player, turn, &cli->error);
        if (!facts)
            return false;
        Text story = {cli->arena};
        Passages passages = rules->report(cli->arena, facts).story;
        plain_passages(&story, rules->turn_word
                                   ? without_battles(cli->arena, passages, rules->turn_word)
                                   : passages);
        print_text(text_string(&story));
    }
    return true;
}

static bool audit_game(Cli *cli, const Scenario *scenario, BotPlayers bots, const char *export,
                       bool json)
{
    Arena *arena = cli->arena;
    const Player *first = bots.items[0].player;
    Texts receipts = {0};
    FOR_EACH (const BotPlayer, bot_player, bots) {
        Texts own = home_receipts(arena, bot_player->player->home, first->chain->id);
        FOR_EACH (const char *, receipt, own)
            *APPEND(arena, receipts) = *receipt;
    }
    const char *ledger = player_ledger(arena, first);
    Audit audit;
    if (!audit_ledger(arena, ledger_lines(arena, ledger), receipts, &audit, &cli->error))
        return error_in(&cli->error, "the game fails its audit");
    if (export && text_equal(export, "-"))
        return print_text(ledger);
    if (export && !file_write(export, bytes_of_text(ledger), &cli->error))
        return false;
    if (json)
        return print_json(cli, audit_json(cli, &audit));
    if (!print_story(cli, bots.items[0].player, scenario))
        return false;
    print_audit(cli, &audit);
    return true;
}

static void remove_folder(void *path)
{
    folder_remove(path);
}

static void stop_server(void *server)
{
    server_stop(server);
}

// Returns the server's temporary folder. Freeing the arena stops the server and removes the folder.
static const char *start_private_server(Cli *cli)
{
    g_autoptr(GError) fault = NULL;
    char *folder = arena_adopt(cli->arena, g_dir_make_tmp("sealed-demo-XXXXXX", &fault));
    if (!folder) {
        fail(&cli->error, "%s", fault->message);
        return NULL;
    }
    arena_defer(cli->arena, remove_folder, folder);
    ServerSettings settings = {folder, "127.0.0.1:0", NULL, limits_default(), &SYSTEM_CLOCK};
    settings.limits.of[LIMIT_RATE] = G_USEC_PER_SEC;
    Server *server = server_start(&settings, &cli->error);
    if (!server)
        return NULL;
    arena_defer(cli->arena, stop_server, server);
    return folder;
}

static bool demo(Cli *cli)
{
    char *seed_text = NULL;
    char *custody = NULL;
    char *export = NULL;
    char **settings = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {
        TEXT_FLAG("seed", &seed_text, "N",
                  "Seed the bots' choices; nothing can seed a real game's dice"),
        TEXT_FLAG("custody", &custody, "table|referee|self|keyholder",
                  "Who holds the keys to the bots' orders"),
        TEXT_FLAG("export", &export, "FILE", "Keep the ledger"),
        OPTION_FLAG(&settings),
        SWITCH_FLAG("json", &json, "Print only the audit, as JSON"),
        {0}};
    uint64_t seed;
    const Value *options = cli_parse(cli, flags) ? cli_options(cli, settings) : NULL;
    Scenario scenario;
    int kind = custody ? texts_find(texts_of(CUSTODY_NAMES), custody) : CUSTODY_TABLE;
    if (options && kind == NONE)
        return cli_wrong_call(cli, "--custody takes table, referee, self or keyholder, not \"%s\"",
                              custody);
    if (!options || !cli_seed(cli, seed_text, &seed) ||
        !cli_start_scenario(cli, cli->word_count ? cli->words[0] : "toll-gate", options, &scenario))
        return false;
    const char *folder = start_private_server(cli);
    const Value *game = folder ? host_new_game(cli->arena, folder, scenario.source->value, options,
                                               (Texts){0}, NULL, &cli->error)
                               : NULL;
    BotPlayers bots = {0};
    return game && seat_bots(cli, folder, &scenario, game, seed, kind, &bots) &&
           play_out(bots, &cli->error) && audit_game(cli, &scenario, bots, export, json);
}

const Command DEMO_COMMAND = {
    "demo", "[SCENARIO]", "Watch bots play a whole game on a private server, then audit it", 0,
    1,      demo};
