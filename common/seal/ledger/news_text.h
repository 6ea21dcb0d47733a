// A game's news and pace in words, from its ledger alone, so that anyone at the table may read
// them.
#pragma once

#include "rules/report.h"
#include "seal/ledger/request.h"

// One item of news, as a sentence. Times are in the named zone, or with NULL in this computer's.
const char *news_text(Arena *arena, const Chain *chain, const News *news, const char *zone);

// One sentence on who hosts the game, and whether they play.
const char *hosting_text(Arena *arena, const Chain *chain, int viewer);

// A chat message: "red to blue: Hold your fire".
const char *message_text(Arena *arena, const Chain *chain, const Message *message);

// Some seats' names: "red and blue".
const char *seats_text(Arena *arena, const Chain *chain, SeatSet seats);

// What a viewer should know as things stand: recent news, what is asked of them, and the deadline.
Texts news_lines(Arena *arena, const Chain *chain, int viewer, const char *zone);
Texts deadline_lines(Arena *arena, const Chain *chain, const char *zone);

// Corrects a report for what the rules do not know, such as a resignation, and returns the news to
// go before it. It is as of
// the end of a turn, or with NONE as things stand.
Texts report_take_news(Arena *arena, const Chain *chain, Report *report, int viewer, int turn,
                       const char *zone);

// Makes the report invite the player to write orders ahead, for a later window.
void report_offer_draft(Arena *arena, const Ruleset *rules, Report *report, Place place);

// Puts the result into a view, if the players or the game master ended the game: the rules know
// nothing of that.
void view_note_ending(Value *view, const Chain *chain);
