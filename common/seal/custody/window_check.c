#include "seal/custody/window_check.h"

#include "rules/play.h"

bool window_check(Arena *arena, const Chain *chain, const Ruleset *rules, const Facts *facts,
                  Error *error)
{
    if (chain->stage != STAGE_OPEN)
        return true;
    Wait known = rules->known_window(arena, facts);
    if (place_compare(known.place, chain->wait.place) != 0)
        return refuse(error, ERROR_STALE_WINDOW,
                      "these orders were written for another window than the one that is open, so "
                      "nothing was sent. Look at the game again");
    return windows_match(&known, &chain->wait) ||
           refuse(error, ERROR_FORBIDDEN,
                  "the server asks for orders in a way that the rules do not call for, which could "
                  "let it open them early. Nothing was sent. Tell the other players, and ask the "
                  "host why");
}
