// A game's pace: which schedule sets each deadline, and what its status says of deadlines and news.
#pragma once

#include "seal/ledger/chain.h"

// The schedule that gives a window its deadline, as the host typed it; or empty if it has none.
const char *window_schedule(const Chain *chain, Place window);

// The schedule that gives a step's keys their deadline, or empty.
const char *key_schedule(const Chain *chain);

// The news of one turn, or with NONE of this turn and the last.
NewsList news_of_turn(Arena *arena, const Chain *chain, int turn);

// Puts news into JSON as `news`, and the rulings among it again as `rulings`.
void wire_put_news(Value *object, const Chain *chain, NewsList news);

// Puts `paused`, `deadline`, `missed`, `consents_awaited` and the recent news.
void wire_put_pace(Arena *arena, Value *object, const Chain *chain);

// Overwrites those fields for a game that is being restored, since its ledger does not yet say so.
void wire_put_standstill(Value *object);
