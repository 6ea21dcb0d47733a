// The commands that only ask for something to be sent back.
#include "mail/inbound/commands.h"

#include <string.h>

#include <glib.h>

#include "mail/waiting.h"
#include "platform/unicode.h"
#include "rules/heading.h"
#include "rules/names.h"
#include "rules/order_text.h"
#include "seal/basics/schedule.h"
#include "seal/ledger/awaited.h"
#include "seal/ledger/news_text.h"

static const char *const FOR_MAIL_SEATS[] = {
    "Write\tTo",
    "check\tHave this mail's orders checked, and nothing stored",
    "draft\tStore them, without being ready",
    "ready\tBe ready with what is stored, or with the defaults",
    "clear\tDrop your stored orders",
    "end\tHave the rest of your mail ignored",
    "say TEXT\tChat to everyone",
    "tell SEAT TEXT\tChat to one seat, or to your team",
    "extend 2 days\tPut the deadline later",
    "away until 2027-01-31\tHold your deadlines",
    "back\tReturn early, or take over from a bot",
    "draw\tOffer or accept a draw; \"no draw\" takes it back",
    "resign\tGive up, once you confirm it",
    NULL};

static const char *const FOR_ALL[] = {"status\tHear who is awaited, and the deadline",
                                      "report\tGet the report again; \"report 3\" for turn 3's",
                                      "orders\tGet your stored orders",
                                      "ship NAME\tGet a record sheet",
                                      "stop chat\tGet no chat; or reports, reminders, rulings",
                                      "start chat\tGet it again. Alone, either word means all",
                                      "zone Europe/Paris\tHave times shown in your zone",
                                      NULL};

static bool plays_by_mail(const Exchange *exchange)
{
    return exchange->game->chain->occupants[exchange->from.seat].by_mail;
}

bool answer_help(Exchange *exchange, const char *argument, Error *error)
{
    (void)argument, (void)error;
    Passage table = {"Commands, each on a line of its own", .is_table = true};
    for (int i = 0; FOR_MAIL_SEATS[i] && (i == 0 || plays_by_mail(exchange)); i++)
        *APPEND(exchange->arena, table.lines) = FOR_MAIL_SEATS[i];
    for (int i = 0; FOR_ALL[i]; i++)
        *APPEND(exchange->arena, table.lines) = FOR_ALL[i];
    if (plays_by_mail(exchange))
        mailing_say(exchange->arena, &exchange->reply,
                    "Reply to the latest report with one order a line, as NAME: order. The report "
                    "ends with some to "
                    "copy. Whatever is quoted is never read. A mail with no bad line makes you "
                    "ready, and a later one mends it.");
    exchange_add(exchange, table);
    return true;
}

static const char *state_of_orders(const Exchange *exchange)
{
    const Game *game = exchange->game;
    int seat = exchange->from.seat;
    Place ahead;
    if (game_may_draft(game, seat, &ahead) && *game_mailed_draft(game, &exchange->from, ahead).text)
        return "Nothing is wanted from you now, and the orders that you wrote ahead are kept.";
    if (!chain_is_due(game->chain, seat))
        return "Nothing is wanted from you now.";
    if (!game_envelope(game, seat).size || chain_bot_plays(game->chain, seat))
        return "You have no orders stored for this window.";
    if (game_ready_seats(game) & seat_bit(seat))
        return "You are ready.";
    return exchange->from.receipt || exchange->starts_grace
               ? "You are about to be ready."
               : "Your orders are a draft, and you are not ready.";
}

bool answer_status(Exchange *exchange, const char *argument, Error *error)
{
    (void)argument, (void)error;
    Arena *arena = exchange->arena;
    const Chain *chain = exchange->game->chain;
    SeatSet awaited = chain_awaited(chain, game_ready_seats(exchange->game)).orders;
    Passage status = {"Status",
                      news_lines(arena, chain, exchange->from.seat, exchange_zone(exchange))};
    if (chain_is_over(chain))
        texts_add(arena, &status.lines, "The game is over. %s", chain->wait.result);
    else if (chain->stage == STAGE_STEP)
        texts_add(arena, &status.lines, "%s",
                  waiting_for_unlocking_text(arena, chain, exchange->from.seat));
    else if (awaited)
        texts_add(arena, &status.lines, "%s: waiting for %s.", mailing_place(arena, chain),
                  seats_text(arena, chain, awaited));
    texts_add(arena, &status.lines, "%s", state_of_orders(exchange));
    if (chain_deadline_runs(chain))
        texts_add(arena, &status.lines, "You have %s left of the host's allowance.",
                  duration_text(arena, game_allowance_left(exchange->game, exchange->from.seat)));
    exchange_add(exchange, status);
    return true;
}

bool answer_report(Exchange *exchange, const char *argument, Error *error)
{
    int turn = (int)MIN(g_ascii_strtoull(argument + strcspn(argument, "0123456789#"), NULL, 10),
                        INT32_MAX - 1);
    if (turn &&
        !game_stored_facts(exchange->game, exchange->from.seat, turn, &(StoredFacts){0}, error))
        return false;
    exchange->reply.has_report = true;
    exchange->reply.turn = turn;
    return true;
}

const char *mailed_text(Arena *arena, MailedOrders orders)
{
    Text text = {arena};
    FOR_EACH (const Part, part, orders.parts)
        text_add(&text, "%s\n", part->text);
    return text_string(&text);
}

bool answer_orders(Exchange *exchange, const char *argument, Error *error)
{
    (void)argument;
    Arena *arena = exchange->arena;
    const Ruleset *rules;
    const Facts *facts =
        game_facts(exchange->game, exchange->from.seat, LATEST_TURN, &rules, error);
    if (!facts)
        return false;
    mailing_say(arena, &exchange->reply, "%s%s", state_of_orders(exchange),
                plays_by_mail(exchange)
                    ? ""
                    : " Orders that you have sealed can be read only on your own device.");
    MailedOrders stored = plays_by_mail(exchange)
                              ? game_mailed_orders(exchange->game, exchange->from.seat)
                              : (MailedOrders){0};
    Place ahead;
    const char *draft = game_may_draft(exchange->game, exchange->from.seat, &ahead)
                            ? game_mailed_draft(exchange->game, &exchange->from, ahead).text
                            : "";
    if (*draft)
        exchange_add(exchange, restated_passage(arena, "Your stored orders", draft));
    if (stored.revision)
        exchange_add(
            exchange,
            restated_passage(
                arena, "Your stored orders",
                rules->check(arena, facts, (Typed){mailed_text(arena, stored), unicode_fold})
                    .restated));
    return true;
}

static const Passage *find_record(const Exchange *exchange, const char *name, int turn,
                                  Error *error)
{
    Arena *arena = exchange->arena;
    const Ruleset *rules;
    const Facts *facts = game_facts(exchange->game, exchange->from.seat, turn, &rules, error);
    if (!facts)
        return NULL;
    Passages records = rules->report(arena, facts).records;
    Names names = {0};
    FOR_EACH (const Passage, record, records)
        names_add(arena, &names, record->unit ? record->unit : record->heading,
                  INDEX_IN(records, record), unicode_fold);
    int number;
    return names_match(arena, names, "ship",
                       words_of(arena, bytes_of_text(unicode_fold(arena, name))), &number, error)
               ? &records.items[number]
               : NULL;
}

bool answer_ship(Exchange *exchange, const char *argument, Error *error)
{
    const Chain *chain = exchange->game->chain;
    Error fault = {0};
    const Passage *record = find_record(exchange, argument, LATEST_TURN, &fault);
    // During a campaign's battle, a report has only the ships that are in it.
    int earlier = chain->wait.place.turn - 1;
    if (!record && chain->wait.place.rank > 0 && earlier >= 0) {
        record = find_record(exchange, argument, earlier, &(Error){0});
        if (record)
            mailing_say(exchange->arena, &exchange->reply, "This is as it stood when %s %d began.",
                        turn_word(chain_rules(chain, &(Error){0})), earlier + 1);
    }
    if (!record)
        return refuse(error, fault.code, "%s", fault.message);
    exchange_add(exchange, *record);
    return true;
}
