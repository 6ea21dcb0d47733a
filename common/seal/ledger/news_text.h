// A game's news and pace in words, from its ledger alone, so that anyone at the table may read
// them.
#pragma once

#include "rules/report.h"
#include "seal/ledger/request.h"

// Times are in the named zone, or with NULL in this computer's.
const char *news_text(Arena *arena, const Chain *chain, const News *news, const char *zone);

// "red to blue: Hold your fire"
const char *message_text(Arena *arena, const Chain *chain, const Message *message);

// "red and blue"
const char *seats_text(Arena *arena, const Chain *chain, SeatSet seats);

// What a viewer should know as things stand: recent news, what is asked of them, and the deadline.
Texts news_lines(Arena *arena, const Chain *chain, int viewer, const char *zone);
Texts deadline_lines(Arena *arena, const Chain *chain, const char *zone);

// Mends a report by what the rules do not know, and returns the news to go before it. It is as of
// the end of a turn, or with NONE as things stand.
Texts report_take_news(Arena *arena, const Chain *chain, Report *report, int viewer, int turn,
                       const char *zone);

// Asks for the orders that the report has ready for a later window.
void report_offer_draft(Arena *arena, const Ruleset *rules, Report *report, Place place);

// The rules know nothing of a game that the players or the game master ended.
void view_note_ending(Value *view, const Chain *chain);
