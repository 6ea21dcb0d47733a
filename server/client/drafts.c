#include "client/drafts.h"

#include <limits.h>
#include <stdio.h>

#include "platform/files.h"
#include "rules/heading.h"
#include "rules/order_text.h"

static const char *draft_path(Arena *arena, const Player *player)
{
    return player_file(arena, player, "draft.json");
}

bool player_may_draft(const Player *player, const Facts *facts, Place *place)
{
    return chain_may_draft(player->chain, player->rules, facts, player->viewer, place);
}

static bool read_draft(Arena *arena, const Player *player, Draft *draft, int *epoch)
{
    Error error = {0};
    const Value *kept = file_read_json(arena, draft_path(arena, player), INT_MAX, "draft", &error);
    const Field *field = field_root(arena, kept, &error);
    *epoch = field_number(field_at(field, "epoch"), 0, INT_MAX);
    draft->place = wire_place(field);
    draft->ready = field_truth(field_at(field, "ready"));
    draft->text = field_text(field_at(field, "orders"));
    return field_ok(field);
}

Draft player_kept_draft(Arena *arena, const Player *player, Place place)
{
    Draft draft;
    int epoch;
    return read_draft(arena, player, &draft, &epoch) && epoch == player->chain->epoch &&
                   place_compare(draft.place, place) == 0
               ? draft
               : (Draft){place, .text = ""};
}

bool player_keep_draft(Arena *arena, const Player *player, const Draft *draft, Error *error)
{
    Value *kept = value_new(arena, VALUE_OBJECT);
    value_put_number(kept, "epoch", player->chain->epoch);
    wire_put_place(kept, draft->place);
    value_put_truth(kept, "ready", draft->ready);
    value_put_text(kept, "orders", draft->text);
    return file_write_line(arena, draft_path(arena, player), value_print(arena, kept), error);
}

void player_drop_draft(Arena *arena, const Player *player)
{
    (void)remove(draft_path(arena, player));
}

// Returns what became of the draft, in words; or NULL if it is to be tried again.
static const char *set_aside(Arena *arena, const Player *player, const Draft *draft,
                             const char *why, Error *error)
{
    const char *path = player_file(arena, player, "unsent-orders.txt");
    return file_write(path, bytes_of_text(draft->text), error)
               ? text_format(arena, "were not sent, since %s. They are in %s", why, path)
               : NULL;
}

// Returns what became of the draft, as above.
static const char *hand_in(Arena *arena, Player *player, const Facts *facts, const Draft *draft,
                           Checked *checked, Error *error)
{
    StoredOrders stored;
    if (!player_stored_orders(arena, player, &stored, error))
        return NULL;
    if (stored.revision)
        return set_aside(arena, player, draft, "others have come from another device", error);
    if (!player_check(arena, player, facts, draft->text, NULL, checked, error))
        return NULL;
    bool ready = draft->ready && checked->faults.count == 0;
    if (!player_send(arena, player, checked, player_next_revision(arena, player, &stored), ready,
                     error))
        return NULL;
    if (checked->faults.count > 0)
        return "have been sent as a draft, less these lines, which have gone bad. You are not "
               "ready.";
    return ready ? "have been sent, and you are ready."
                 : "have been sent as a draft. To be ready: sealed orders | sealed order -";
}

Texts player_send_draft(Arena *arena, Player *player)
{
    const Chain *chain = player->chain;
    Texts told = {0};
    Draft draft;
    int epoch;
    Error error = {0};
    const Facts *facts = read_draft(arena, player, &draft, &epoch)
                             ? player_facts(arena, player, NONE, &error)
                             : NULL;
    if (!facts || (epoch == chain->epoch && !chain_is_over(chain) &&
                   place_compare(chain->wait.place, draft.place) < 0))
        return told;
    Checked checked = {0};
    const char *outcome;
    if (epoch != chain->epoch)
        outcome = set_aside(arena, player, &draft, "the game has been set back", &error);
    else if (place_compare(chain->wait.place, draft.place) != 0 ||
             !chain_is_due(chain, player->viewer) || chain_bot_plays(chain, player->viewer))
        outcome = set_aside(arena, player, &draft, "play has moved on", &error);
    else
        outcome = hand_in(arena, player, facts, &draft, &checked, &error);
    if (outcome)
        player_drop_draft(arena, player);
    texts_add(arena, &told, "%s: the orders that you wrote ahead for %s %s", chain->terms.title,
              place_words(arena, player->rules, draft.place),
              outcome ? outcome : text_format(arena, "could not be sent: %s.", error.message));
    Texts faults = outcome ? remarks_quoting(arena, checked.faults, draft.text) : (Texts){0};
    FOR_EACH (const char *, fault, faults)
        texts_add(arena, &told, "  %s", *fault);
    return told;
}
