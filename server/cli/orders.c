#include "cli/cli.h"

#include "rules/heading.h"

static bool print_stored(Cli *cli, const Player *player, const StoredOrders *stored,
                         const char *restated, bool json)
{
    const Wait *window = &player->chain->wait;
    if (json) {
        Value *object = value_new(cli->arena, VALUE_OBJECT);
        value_put_number(object, "turn", window->place.turn);
        value_put_text(object, "time", place_time(cli->arena, player->rules, window->place));
        value_put_text(object, "window", window->window);
        value_put_number(object, "revision", stored->revision);
        value_put_truth(object, "ready", stored->ready);
        value_put_text(object, "orders", restated);
        value_put_text(object, "notes", stored->notes);
        return print_json(cli, object);
    }
    if (stored->revision == 0) {
        fprintf(stderr, "You have no orders stored for this window.\n");
        return true;
    }
    printf("%s\n# Revision %d, %s.\n%s",
           heading_text(cli->arena, player->rules, window->place, player->membership.seat),
           stored->revision, stored->ready ? "ready" : "a draft", restated);
    if (*stored->notes)
        printf("\n# Comments, and lines that do not count:\n%s", stored->notes);
    return true;
}

static bool orders(Cli *cli)
{
    Arena *arena = cli->arena;
    Error *error = &cli->error;
    SeatChoice choice = {0};
    gboolean template = false;
    gboolean json = false;
    const GOptionEntry flags[] = {
        SWITCH_FLAG("template", &template, "Print fresh orders for this window, ready to edit"),
        SEAT_FLAGS(choice),
        JSON_FLAG(&json),
        {0}};
    Player *player = cli_parse(cli, flags) ? cli_player(cli, choice) : NULL;
    const Facts *facts = player ? player_facts(arena, player, NONE, error) : NULL;
    if (!facts)
        return false;
    if (template)
        return player_expect_due(player, error) &&
               print_text(player->rules->report(arena, facts).orders);
    StoredOrders stored;
    Checked checked = {.restated = ""};
    return player_stored_orders(arena, player, &stored, error) &&
           (!stored.revision ||
            player_check(arena, player, facts, stored.text, NULL, &checked, error)) &&
           print_stored(cli, player, &stored, checked.restated, json);
}

const Command ORDERS_COMMAND = {"orders", "", "Print your stored orders for the open window",
                                0,        0,  orders};
