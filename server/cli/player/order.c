#include "cli/cli.h"

#include "platform/clock.h"
#include "rules/heading.h"
#include "seal/ledger/news_text.h"
#include "seal/ledger/table.h"

static const char *restated(const Checked *checked)
{
    return *checked->restated ? checked->restated : "# No orders, so the defaults apply.\n";
}

// In a duel against the host, or before anyone else has joined, no other device has this one's key.
static void print_need_to_look_in(Cli *cli, const Player *player, const Status *status)
{
    if (status->ready && status->awaited.count > 0 &&
        table_guardians(player->chain) == seat_bit(player->viewer))
        print_wrapped(cli, "Only your device can unlock these, so play goes on when you next look "
                           "in. To do that as soon as everyone has moved: sealed report --wait");
}

static void print_receipt(Cli *cli, Player *player, const Wait *window, const Checked *checked,
                          int revision, bool ready)
{
    printf("Sealed and received for %s, %s: revision %d, %s.\n\n%s\n",
           place_words(cli->arena, player->rules, window->place), window->window, revision,
           ready ? "ready" : "a draft", restated(checked));
    Status status;
    if (!ready && chain_deadline_runs(player->chain))
        print_wrapped(cli,
                      "Unless you send orders that are ready, these count at the deadline: %s.",
                      instant_local_text(cli->arena, player->chain->pace.deadline));
    else if (!ready)
        print_text("The game waits until you send orders that are ready.\n");
    else if (player_status(cli->arena, player, NULL, 0, &status, &(Error){0})) {
        printf("%s%s\n", status_text(cli->arena, &status),
               status_wants_player(&status) ? " See: sealed report" : "");
        if (!player_follow_ledger(cli->arena, player, &(Error){0}))
            return;
        print_need_to_look_in(cli, player, &status);
        print_lines(cli, deadline_lines(cli->arena, player->chain, NULL));
    }
}

static bool dismiss_stand_in(Arena *arena, Player *player, Error *error)
{
    const Chain *chain = player->chain;
    Hash window = chain->opened;
    if (!chain->occupants[player->viewer].standing_in)
        return true;
    return player_request(arena, player, NEWS_BACK, NULL, error) &&
           ((chain->stage == STAGE_OPEN && hash_equal(window, chain->opened)) ||
            refuse(error, ERROR_STALE_WINDOW,
                   "you have your seat back, but the bot had already played that window; read your "
                   "report"));
}

// A slip must not cost the player the orders that it was meant to replace.
static int recheck_over(Cli *cli, OrderFile *file, const char *earlier)
{
    Checked *checked = &file->checked;
    int faults = checked->faults.count;
    if (faults)
        player_check(cli->arena, file->player, file->facts, file->text, earlier, checked,
                     &cli->error);
    print_remarks(file->path, checked->faults, checked->warnings);
    return faults;
}

static bool refuse_faults(Cli *cli, int faults, bool had_earlier)
{
    return !faults ||
           fail(&cli->error, "%s, so you are not ready; the good lines%s are kept as a draft",
                text_count(cli->arena, faults, "fault"),
                had_earlier ? " and your earlier orders" : "");
}

static bool write_ahead(Cli *cli, OrderFile *file, bool is_draft, bool json)
{
    Arena *arena = cli->arena;
    Player *player = file->player;
    const char *earlier = player_kept_draft(arena, player, file->place).text;
    int faults = recheck_over(cli, file, earlier);
    Draft draft = {file->place, !is_draft && !faults, restated(&file->checked)};
    if ((player->chain->occupants[player->viewer].standing_in &&
         !player_request(arena, player, NEWS_BACK, NULL, &cli->error)) ||
        !player_keep_draft(arena, player, &draft, &cli->error))
        return false;
    if (json) {
        Value *result = checked_json(cli, &file->checked);
        value_put_truth(result, "ready", false);
        value_put(result, "receipt", VALUE_NULL);
        value_put_number(result, "kept_for_turn", draft.place.turn);
        print_json(cli, result);
    } else {
        printf("Kept on this device for %s. There is no receipt yet.\n\n%s\n",
               place_words(arena, player->rules, draft.place), draft.text);
        print_wrapped(cli,
                      "Once that window opens, your next \"sealed status\" or \"sealed report\" "
                      "sends these%s. To have them sent as it opens: sealed report --wait",
                      draft.ready ? "" : " as a draft");
    }
    return refuse_faults(cli, faults, *earlier);
}

static bool order(Cli *cli)
{
    Arena *arena = cli->arena;
    Error *error = &cli->error;
    SeatChoice choice = {0};
    gboolean draft = false;
    gboolean armor = false;
    char *docket = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {
        SWITCH_FLAG("draft", &draft, "Store the orders without saying that you are ready"),
        SWITCH_FLAG("armor", &armor, "Print them sealed, to send by mail"),
        TEXT_FLAG("docket", &docket, "FILE",
                  "With --armor: a mailed report, or its attachment, in place of a connection"),
        SEAT_FLAGS(choice),
        JSON_FLAG(&json),
        {0}};
    if (!cli_parse(cli, flags))
        return false;
    if (armor ? json : docket != NULL)
        return cli_wrong_call(cli, "--docket goes with --armor, and --json does not");
    if (armor)
        return cli_armor_orders(cli, choice, docket, draft);
    OrderFile file;
    StoredOrders stored;
    if (!cli_check_orders(cli, choice, true, &file))
        return false;
    if (file.is_ahead)
        return write_ahead(cli, &file, draft, json);
    if (!dismiss_stand_in(arena, file.player, error) ||
        !player_stored_orders(arena, file.player, &stored, error))
        return false;
    const Checked *checked = &file.checked;
    const char *earlier =
        stored.revision ? stored.text : player_kept_draft(arena, file.player, file.place).text;
    int faults = recheck_over(cli, &file, earlier);

    bool ready = !draft && !faults;
    int revision = player_next_revision(arena, file.player, &stored);
    Wait window = file.player->chain->wait;
    const Value *receipt = player_send(arena, file.player, checked, revision, ready, error);
    if (!receipt)
        return false;
    player_drop_draft(arena, file.player);
    // The orders are safe by now, whatever becomes of this.
    player_await_bots(arena, file.player, &(Status){0}, &(Error){0});
    if (json) {
        Value *result = checked_json(cli, checked);
        value_put_truth(result, "ready", ready);
        value_put_copy(result, "receipt", receipt);
        print_json(cli, result);
    } else {
        print_receipt(cli, file.player, &window, checked, revision, ready);
    }
    return refuse_faults(cli, faults, *earlier);
}

const Command ORDER_COMMAND = {"order", "FILE", "Seal, sign and send orders, and keep the receipt",
                               1,       1,      order};
