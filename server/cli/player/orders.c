#include "cli/cli.h"

#include "rules/heading.h"

// Orders that are only kept on this device have no revision.
static bool print_stored(Cli *cli, const Player *player, const Wait *window,
                         const StoredOrders *stored, const char *restated, bool json)
{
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
    if (stored->revision == 0 && !*restated) {
        fprintf(stderr, "You have no orders stored for this window.\n");
        return true;
    }
    printf("%s\n# %s, %s.\n%s",
           heading_text(cli->arena, player->rules, window->place, player->membership.seat),
           stored->revision ? text_format(cli->arena, "Revision %d", stored->revision)
                            : "Kept on this device, to be sent when the window opens",
           stored->ready ? "ready" : "a draft", restated);
    if (*stored->notes)
        printf("\n# Comments, and lines that do not count:\n%s", stored->notes);
    return true;
}

static bool print_kept(Cli *cli, const Player *player, Place place, bool json)
{
    Draft draft = player_kept_draft(cli->arena, player, place);
    return print_stored(cli, player, &(Wait){.place = place, place_window(player->rules, place)},
                        &(StoredOrders){.ready = draft.ready, .notes = ""}, draft.text, json);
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
    if (player && !template)
        print_notes(player_send_draft(arena, player));
    const Facts *facts = player ? player_facts(arena, player, NONE, error) : NULL;
    if (!facts)
        return false;
    Place ahead;
    bool is_ahead = player_may_draft(player, facts, &ahead);
    if (template)
        return (is_ahead || player_expect_due(player, error)) &&
               print_text(player->rules->report(arena, facts).orders);
    if (is_ahead)
        return print_kept(cli, player, ahead, json);
    StoredOrders stored;
    Checked checked = {.restated = ""};
    return player_stored_orders(arena, player, &stored, error) &&
           (!stored.revision ||
            player_check(arena, player, facts, stored.text, NULL, &checked, error)) &&
           print_stored(cli, player, &player->chain->wait, &stored, checked.restated, json);
}

const Command ORDERS_COMMAND = {"orders", "", "Print your stored orders for the open window",
                                0,        0,  orders};
