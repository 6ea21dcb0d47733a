// Sealing orders to go by mail.
#include "cli/cli.h"

#include "mail/reading/incoming.h"
#include "platform/armor.h"
#include "platform/files.h"
#include "referee/limits.h"
#include "rules/play.h"
#include "seal/ledger/docket.h"

// From the attachment, or from the whole mail as it was saved.
static bool read_docket(Cli *cli, const char *path, Signed *docket)
{
    Arena *arena = cli->arena;
    Text file = {arena};
    Incoming mail;
    if (!file_read_bytes(&file, path, LARGEST_MAIL, &cli->error))
        return false;
    mime_start();
    bool is_mail = incoming_read(arena, text_bytes(&file), LARGEST_MAIL, &mail, &(Error){0}) &&
                   armor_is_in(mail.whole_text, ARMORED_DOCKET);
    const Value *block = armor_read(arena, is_mail ? mail.whole_text : text_string(&file),
                                    ARMORED_DOCKET, &cli->error);
    *docket = wire_signed(field_at(field_root(arena, block, &cli->error), "docket"));
    return !cli->error.code || error_in(&cli->error, "%s", file_label(path));
}

static bool check_by_docket(Cli *cli, const char *path, OrderFile *file, StoredOrders *stored)
{
    Arena *arena = cli->arena;
    Error *error = &cli->error;
    Signed text;
    Docket docket;
    *file = (OrderFile){cli->words[0],
                        file_read_text(arena, cli->words[0], LONGEST_ORDERS, "orders", error)};
    if (!file->text || !read_docket(cli, path, &text))
        return false;
    const Value *unchecked = value_parse(arena, bytes_of_text(text.text), &(Error){0});
    Player *player = file->player =
        cli_player(cli, (SeatChoice){(char *)value_text(arena, value_field(unchecked, "game")),
                                     (char *)value_text(arena, value_field(unchecked, "seat"))});
    if (!player || !player_read_ledger(arena, player, error))
        return false;
    if (!docket_follow(arena, player->chain, text, &docket, error))
        return error_in(error, "%s", file_label(path));
    player->rules = chain_rules(player->chain, error);
    if (!player->rules || !player_expect_due(player, error))
        return false;
    file->facts = facts_load(arena, player->rules, docket.facts);
    if (!file->facts || docket.seat != player->viewer)
        return fail(error, "%s: this docket is damaged, or another seat's", file_label(path));
    stored->revision = docket.revision;
    return player_check(arena, player, file->facts, file->text, NULL, &file->checked, error) ||
           error_in(error, "%s", file_label(file->path));
}

bool cli_armor_orders(Cli *cli, SeatChoice choice, const char *docket_or_null, bool is_draft)
{
    Arena *arena = cli->arena;
    Error *error = &cli->error;
    OrderFile file;
    StoredOrders stored = {0};
    if (docket_or_null ? !check_by_docket(cli, docket_or_null, &file, &stored)
                       : !cli_check_orders(cli, choice, false, &file) ||
                             (!chain_bot_plays(file.player->chain, file.player->viewer) &&
                              !player_stored_orders(arena, file.player, &stored, error)))
        return docket_or_null || error->code != ERROR_UNAVAILABLE
                   ? false
                   : fail(error,
                          "%s. With no connection, save your mailed report and give it as --docket "
                          "FILE",
                          error->message);
    const Checked *checked = &file.checked;
    print_remarks(file.path, checked->faults, checked->warnings);
    if (checked->faults.count > 0)
        return fail(error, "%s, so nothing is sealed",
                    text_count(arena, checked->faults.count, "fault"));
    int revision = player_next_revision(arena, file.player, &stored);
    const char *block = player_armor(arena, file.player, checked, revision, !is_draft, error);
    if (!block)
        return false;
    fprintf(stderr,
            "%s\nSealed as revision %d, %s. Nothing has been sent: mail the block to the server.\n",
            checked->restated, revision, is_draft ? "a draft" : "ready");
    return print_text(block);
}
