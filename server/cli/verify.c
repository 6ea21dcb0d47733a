#include "cli/cli.h"

#include "platform/files.h"

enum { LONGEST_LEDGER = 1024 * 1024 * 1024 };

static const char *custody_of(const Occupant *occupant)
{
    return occupant->kind == PLAYER_NONE ? NULL : CUSTODY_NAMES[occupant->custody];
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
        if (occupant->kind == PLAYER_PERSON)
            printf("%s, custody %s\n", base64_text(arena, BYTES_OF(occupant->keys.signing)),
                   custody_of(occupant));
        else
            puts(occupant->kind == PLAYER_BOT ? "a bot" : "not yet joined");
    }
}

void print_audit(Cli *cli, const Audit *audit)
{
    Arena *arena = cli->arena;
    const Chain *chain = audit->chain;
    if (chain->stage == STAGE_DISCLOSED)
        print_wrapped(cli,
                      "The audit passes. All %s of %s were played again from the signed orders and "
                      "the same %d dice, and gave what each player was told. %s",
                      text_count(arena, audit->steps, "step"), chain->title, chain->outcome.dice,
                      chain->wait.result);
    else
        print_wrapped(
            cli,
            "The ledger is sound so far, but the game is unfinished. The chain, signatures, "
            "order of windows and dice shares of %s hold for %s. Orders and results can be "
            "checked only when all of it is disclosed.",
            chain->title, text_count(arena, audit->steps, "step"));
    if (audit->receipts_honoured + audit->receipts_pending > 0)
        print_wrapped(cli, "Receipts: %d honoured, and %d for windows not yet closed.",
                      audit->receipts_honoured, audit->receipts_pending);
    if (chain->safe_steps == 0)
        print_wrapped(
            cli, "No player could peek or steer the dice. The host could have, since the referee "
                 "was the only custodian.");
    else
        print_wrapped(cli, "In %d of these steps not even the host could steer the dice.",
                      chain->safe_steps);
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
