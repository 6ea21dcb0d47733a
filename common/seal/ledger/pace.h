// What a game's status says of its pace and its news.
#pragma once

#include "seal/ledger/chain.h"

// The schedule that gives a window its deadline, as the host typed it; or empty if it has none.
const char *window_schedule(const Chain *chain, Place window);

// The same for the keys of a step.
const char *key_schedule(const Chain *chain);

// That of one turn, or with NONE of this turn and the last.
NewsList news_of_turn(Arena *arena, const Chain *chain, int turn);

// As `news`, and again as `rulings` for those that are.
void wire_put_news(Value *object, const Chain *chain, NewsList news);

void wire_put_pace(Arena *arena, Value *object, const Chain *chain);

// Over the above, for a game that is being restored, whose ledger does not yet say so.
void wire_put_standstill(Value *object);
