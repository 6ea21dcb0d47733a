#include "seal/ledger/pace.h"

#include "rules/heading.h"

static const char *short_schedule(const Chain *chain)
{
    return *chain->terms.short_schedule ? chain->terms.short_schedule : chain->terms.schedule;
}

const char *window_schedule(const Chain *chain, Place window)
{
    // A keyholder may serve a game that is newer than its program, and must then allow the least.
    const Ruleset *rules = chain_rules(chain, &(Error){0});
    bool is_lesser =
        !rules || texts_find(texts_of(rules->lesser_windows), place_window(rules, window)) != NONE;
    return is_lesser ? short_schedule(chain) : chain->terms.schedule;
}

const char *key_schedule(const Chain *chain)
{
    return *chain->terms.key_schedule ? chain->terms.key_schedule : short_schedule(chain);
}

NewsList news_of_turn(Arena *arena, const Chain *chain, int turn)
{
    NewsList chosen = {0};
    FOR_EACH (const News, news, chain->news)
        if (turn == NONE ? news->turn >= chain->wait.place.turn - 1 : news->turn == turn)
            *APPEND(arena, chosen) = *news;
    return chosen;
}

static Value *put_item(Value *list, const char *kind_field, const News *news)
{
    Value *item = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(item, kind_field, NEWS_NAMES[news->kind]);
    value_put_number(item, "turn", news->turn);
    wire_put_instant(item, "deadline", news->deadline);
    value_put_text(item, "reason", news->reason);
    return item;
}

void wire_put_news(Value *object, const Chain *chain, NewsList news)
{
    Value *rulings = value_put(object, "rulings", VALUE_LIST);
    Value *all = value_put(object, "news", VALUE_LIST);
    FOR_EACH (const News, each, news) {
        if (each->kind <= NEWS_END)
            put_item(rulings, "ruling", each);
        Value *item = put_item(all, "kind", each);
        wire_put_seats(item, "seats", chain->seats, each->seats);
        if (each->kind >= NEWS_ADMIT)
            wire_put_seats(item, "others", chain->seats, each->others);
        if (each->kind > NEWS_ADMIT)
            value_put_text(item, "part", each->part);
    }
}

void wire_put_pace(Arena *arena, Value *object, const Chain *chain)
{
    value_put_truth(object, "paused", chain_is_on_hold(chain) && !chain_is_over(chain));
    wire_put_instant(object, "deadline",
                     chain_deadline_runs(chain) ? chain->pace.deadline : (Instant){0});
    wire_put_seats(object, "missed", chain->seats, chain->pace.missed);
    wire_put_seats(object, "consents_awaited", chain->seats, chain_consents_awaited(chain));
    wire_put_news(object, chain, news_of_turn(arena, chain, NONE));
}

void wire_put_standstill(Value *object)
{
    value_put_truth(object, "paused", true);
    wire_put_instant(object, "deadline", (Instant){0});
}
