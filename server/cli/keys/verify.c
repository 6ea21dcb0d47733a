#include "cli/cli.h"

#include "client/device_files.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "seal/ledger/news_text.h"
#include "seal/ledger/pace.h"

enum { LONGEST_LEDGER = 1024 * 1024 * 1024 };

static const char *custody_of(const Occupant *occupant)
{
    return occupant->kind == PLAYER_NONE ? NULL : CUSTODY_NAMES[occupant->custody];
}

static void put_steps(Value *object, const char *key, Numbers steps)
{
    Value *list = value_put(object, key, VALUE_LIST);
    FOR_EACH (const int, step, steps)
        value_put_number(list, NULL, *step);
}

// The one seat that this home has in the game, or else SPECTATOR.
static int own_seat(Arena *arena, const Chain *chain)
{
    Memberships all = home_list(arena, home_path(arena));
    Numbers seats = {0};
    FOR_EACH (const Membership, each, all)
        if (each->seat && text_equal(each->game.text, chain->id.text))
            *APPEND(arena, seats) = texts_find(chain->seats, each->seat);
    return seats.count == 1 ? seats.items[0] : SPECTATOR;
}

Value *audit_json(Cli *cli, const Audit *audit)
{
    const Chain *chain = audit->chain;
    Value *object = value_new(cli->arena, VALUE_OBJECT);
    value_put_text(object, "game", chain->id.text);
    value_put_truth(object, "complete", chain->stage == STAGE_DISCLOSED);
    Value *custody = value_put(object, "custody", VALUE_OBJECT);
    for (int seat = 0; seat < chain->seats.count; seat++)
        value_put_text(custody, chain->seats.items[seat], custody_of(&chain->occupants[seat]));
    value_put_number(object, "steps", audit->steps);
    value_put_number(object, "safe_steps", chain->safe_steps);
    Value *guarded = value_put(object, "safe_steps_by_seat", VALUE_OBJECT);
    for (int seat = 0; seat < chain->seats.count; seat++)
        put_steps(guarded, chain->seats.items[seat], audit->guarded[seat]);
    put_steps(object, "short_steps", audit->short_of_a_share);
    put_steps(object, "abandoned_steps", audit->abandoned);
    put_steps(object, "lost_steps", audit->lost);
    value_put_number(object, "steps_cut_off", audit->cut_off);
    value_put_number(object, "epoch", chain->epoch);
    wire_put_news(object, chain, chain->news);
    Texts host_seats = chain_seat_names(cli->arena, chain, chain_host_seats(chain));
    value_put_text(object, "host_seat", host_seats.count ? host_seats.items[0] : NULL);
    value_put_text(object, "verdict",
                   audit_verdict(cli->arena, audit, own_seat(cli->arena, chain)));
    put_steps(object, "open_dice_steps", audit->open_dice);
    wire_put_seats(object, "exposed_seats", chain->seats, audit->exposed);
    wire_put_seats(object, "unvouched_seats", chain->seats, chain->table.unvouched);
    value_put_number(object, "void_parts", audit->void_parts);
    value_put_number(object, "entries", chain->height);
    value_put_number(object, "dice", chain->outcome.dice);
    value_put_number(object, "receipts", audit->receipts_honoured);
    wire_put(cli->arena, object, "head", BYTES_OF(chain->head));
    wire_put(cli->arena, object, "referee", BYTES_OF(chain->referee.signing));
    value_put_text(object, "result", chain_is_over(chain) ? chain->wait.result : NULL);
    wire_put_seats(object, "winners", chain->seats, chain->wait.winners);
    return object;
}

static void print_keys(Arena *arena, const Chain *chain)
{
    printf("\nGame     %s\nHead     %s\nReferee  %s\n", chain->id.text,
           base64_text(arena, BYTES_OF(chain->head)),
           base64_text(arena, BYTES_OF(chain->referee.signing)));
    for (int seat = 0; seat < chain->seats.count; seat++) {
        const Occupant *occupant = &chain->occupants[seat];
        printf("%-8s ", chain->seats.items[seat]);
        if (occupant->by_mail)
            puts("by mail, so the referee signed for it");
        else if (occupant->kind == PLAYER_PERSON && chain_host_seats(chain) & seat_bit(seat))
            printf("%s, the host\n", base64_text(arena, BYTES_OF(occupant->keys.signing)));
        else if (occupant->kind == PLAYER_PERSON)
            printf("%s, custody %s\n", base64_text(arena, BYTES_OF(occupant->keys.signing)),
                   custody_of(occupant));
        else
            puts(occupant->kind == PLAYER_BOT ? "a bot" : "not yet joined");
    }
}

// "steps 1-4 and 7"
static const char *steps_text(Arena *arena, Numbers steps)
{
    Texts runs = {0};
    for (int first = 0, last; first < steps.count; first = last + 1) {
        for (last = first;
             last + 1 < steps.count && steps.items[last + 1] == steps.items[last] + 1;)
            last++;
        texts_add(arena, &runs, first == last ? "%d" : "%d-%d", steps.items[first],
                  steps.items[last]);
    }
    return text_format(arena, "step%s %s", steps.count == 1 ? "" : "s",
                       text_join(arena, runs, ", ", " and "));
}

// A player can vouch only for a custodian of their own choosing, so each seat has a line of its
// own.
static void print_safety(Cli *cli, const Audit *audit)
{
    const Chain *chain = audit->chain;
    print_wrapped(cli,
                  "Steps whose dice also needed a share that the referee did not hold: %d of %d.",
                  chain->safe_steps, audit->steps);
    for (int seat = 0; seat < chain->seats.count; seat++) {
        const char *name = chain->seats.items[seat];
        Numbers steps = audit->guarded[seat];
        if (steps.count > 0)
            print_wrapped(
                cli,
                "%s was safe from the host in %s: without %s help, the host could "
                "neither read its orders early nor steer the dice.",
                name, steps.count == audit->steps ? "every step" : steps_text(cli->arena, steps),
                chain->occupants[seat].custody == CUSTODY_TABLE ? "a player's" : "its custodian's");
        if (audit->exposed & seat_bit(seat))
            print_wrapped(cli,
                          "%s left keys with the referee, so the host could have read %s orders.",
                          name, steps.count > 0 ? "some of its" : "its");
    }
}

static void print_gaps(Cli *cli, const Audit *audit)
{
    Arena *arena = cli->arena;
    if (audit->short_of_a_share.count > 0)
        print_wrapped(cli,
                      "A release of keys is missing from %s. Either it never came, or the host "
                      "dropped it after seeing the result; the ledger cannot say which.",
                      steps_text(arena, audit->short_of_a_share));
    // With no key but the referee's, that has been said of every step.
    if (audit->open_dice.count > 0 && audit->chain->custodians.count > 1)
        print_wrapped(cli, "The host could have foreseen the dice of %s.",
                      steps_text(arena, audit->open_dice));
    if (audit->chain->table.unvouched)
        print_wrapped(
            cli,
            "The seat of %s went to a new player, with no earlier player left to admit them. "
            "If that was the host, the host could have read orders early and foreseen the dice.",
            seats_text(arena, audit->chain, audit->chain->table.unvouched));
    if (audit->tainted.count > 0)
        print_wrapped(
            cli,
            "The referee changed its dice share during %s, so the host may have chosen those dice.",
            steps_text(arena, audit->tainted));
    if (audit->abandoned.count > 0)
        print_wrapped(cli, "The game was set back, which abandoned %s.",
                      steps_text(arena, audit->abandoned));
    if (audit->cut_off > 0)
        print_wrapped(cli, "Steps given up while their keys were being released: %d.",
                      audit->cut_off);
    if (audit->chain->epoch > 0 || audit->cut_off > 0)
        print_wrapped(cli, "Nothing can stop a host from giving up play whose orders and dice "
                           "it has seen, so judge that for yourself.");
    const char *kept = abandoned_path(arena, home_path(arena), audit->chain->id);
    if (file_exists(kept))
        print_wrapped(
            cli, "You saw entries that a restore left out of this ledger. They are in %s.", kept);
    if (audit->lost.count > 0)
        print_wrapped(
            cli, "The secrets of %s were lost in a restore, so no audit can play that part again.",
            steps_text(arena, audit->lost));
    if (audit->receipts_set_aside > 0)
        print_wrapped(cli, "Receipts for orders that were openly set aside: %d.",
                      audit->receipts_set_aside);
}

void print_audit(Cli *cli, const Audit *audit)
{
    Arena *arena = cli->arena;
    const Chain *chain = audit->chain;
    // Secret dice are not counted in the ledger.
    const char *dice = chain->outcome.dice ? text_format(arena, "%d ", chain->outcome.dice) : "";
    print_wrapped(cli, "%s", audit_verdict(arena, audit, own_seat(arena, chain)));
    puts("");
    if (chain->stage == STAGE_DISCLOSED)
        print_wrapped(cli,
                      "The audit passes. %s was played again, in %s, from the signed orders and "
                      "the same %sdice, and gave what each player was told. %s",
                      chain->terms.title,
                      text_count(arena, audit->steps - audit->lost.count, "step"), dice,
                      chain->wait.result);
    else
        print_wrapped(
            cli,
            "The ledger is sound so far, but the game is unfinished. The chain, signatures, "
            "order of windows and dice shares of %s hold for %s. Orders and results can be "
            "checked only when all of it is disclosed.",
            chain->terms.title, text_count(arena, audit->steps, "step"));
    if (audit->receipts_honoured + audit->receipts_pending > 0)
        print_wrapped(cli, "Receipts: %d honoured, and %d for windows not yet closed.",
                      audit->receipts_honoured, audit->receipts_pending);
    print_wrapped(cli, "%s", hosting_text(arena, chain, SPECTATOR));
    if (chain->custodians.count > 1)
        print_safety(cli, audit);
    else
        print_wrapped(cli, "The referee held every key. Only the host could have read orders "
                           "early, or foreseen the dice.");
    print_gaps(cli, audit);
    FOR_EACH (const News, news, chain->news)
        print_wrapped(cli, "%s", news_text(arena, chain, news, NULL));
    FOR_EACH (const Miss, miss, audit->misses)
        print_wrapped(cli, "In turn %d, %s sent nothing by the deadline of %s.", miss->turn,
                      chain->seats.items[miss->seat], instant_local_text(arena, miss->deadline));
    print_keys(arena, chain);
}

static bool read_lines(Cli *cli, const char *path, Texts *lines)
{
    const char *text = file_read_text(cli->arena, path, LONGEST_LEDGER, "ledger", &cli->error);
    *lines = ledger_lines(cli->arena, text ? text : "");
    return text;
}

static Texts own_receipts(Arena *arena, Texts ledger)
{
    Entry first;
    if (ledger.count == 0 || !entry_of_line(arena, ledger.items[0], &first, &(Error){0}))
        return (Texts){0};
    return home_receipts(arena, home_path(arena), game_id_of(first.hash));
}

static bool verify(Cli *cli)
{
    char *receipts_file = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {
        TEXT_FLAG("receipts", &receipts_file, "FILE", "Check these receipts in place of your own"),
        JSON_FLAG(&json),
        {0}};
    Texts ledger;
    Texts receipts;
    if (!cli_parse(cli, flags) || !read_lines(cli, cli->words[0], &ledger))
        return false;
    if (!receipts_file)
        receipts = own_receipts(cli->arena, ledger);
    else if (!read_lines(cli, receipts_file, &receipts))
        return false;
    Audit audit;
    if (!audit_ledger(cli->arena, ledger, receipts, &audit, &cli->error))
        return error_in(&cli->error, "%s fails its audit", file_label(cli->words[0]));
    if (json)
        return print_json(cli, audit_json(cli, &audit));
    print_audit(cli, &audit);
    return true;
}

const Command VERIFY_COMMAND = {"verify", "FILE", "Audit an exported ledger, with no server",
                                1,        1,      verify};
