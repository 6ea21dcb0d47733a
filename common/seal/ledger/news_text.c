#include "seal/ledger/news_text.h"

#include "rules/heading.h"
#include "seal/ledger/awaited.h"
#include "seal/ledger/envelope.h"
#include "seal/ledger/pace.h"
#include "seal/ledger/table.h"

const char *seats_text(Arena *arena, const Chain *chain, SeatSet seats)
{
    return text_join(arena, chain_seat_names(arena, chain, seats), ", ", " and ");
}

const char *hosting_text(Arena *arena, const Chain *chain, int viewer)
{
    SeatSet seats = chain_host_seats(chain);
    // The option `host-seat` is the host's word alone, and anyone may have been given that seat.
    if (seats & seat_bit(viewer) && !chain->occupants[viewer].is_host)
        return text_format(arena,
                           "You play %s, the host's own seat, whose orders the host can read.",
                           chain->seats.items[viewer]);
    if (seats & seat_bit(viewer))
        return text_format(arena, "You run this server, and play %s.",
                           seats_text(arena, chain, seats));
    if (seats)
        return text_format(arena, "The host, who runs this server, plays %s.",
                           seats_text(arena, chain, seats));
    return chain->terms.format < FORMAT_TABLE_CUSTODY
               ? "The host, who runs this server, has not said whether they play."
               : "The host, who runs this server, does not play in this game.";
}

const char *message_text(Arena *arena, const Chain *chain, const Message *message)
{
    return text_format(arena, "%s to %s: %s", chain->seats.items[message->seat],
                       message->to ? seats_text(arena, chain, message->to) : "all", message->text);
}

// Such as "blue's device". Only a seat that chose a keyholder is said to have one.
static const char *devices_text(Arena *arena, const Chain *chain, SeatSet seats)
{
    Texts devices = {0};
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (seats & seat_bit(seat))
            texts_add(arena, &devices, "%s's %s", chain->seats.items[seat],
                      chain->occupants[seat].custody == CUSTODY_KEYHOLDER ? "keyholder" : "device");
    return text_join(arena, devices, ", ", " or ");
}

// Says which orders were lost, and through whom.
static const char *void_part_text(Arena *arena, const Chain *chain, const News *news,
                                  const char *who)
{
    const char *what = text_equal(news->part, OPEN_PART)
                           ? "orders"
                           : text_format(arena, "sealed \"%s\" orders", news->part);
    const char *devices = devices_text(arena, chain, news->others);
    const char *why;
    if (!news->others)
        why = "everyone who had their key had left the game";
    else if (news->kind == NEWS_VOID)
        why = text_format(arena, "the server had no answer from %s", devices);
    else // The ledger cannot show which of the two it was.
        why = text_format(arena, "%s kept their key back, or else %s sealed them wrongly", devices,
                          who);
    return text_format(arena, "%s's %s were void, since %s", who, what, why);
}

static const char *deed(Arena *arena, const Chain *chain, const News *news, const char *who,
                        const char *when)
{
    switch (news->kind) {
    case NEWS_START:
        return text_format(arena, "the clock was started, with a deadline of %s", when);
    case NEWS_PAUSE:
        return "the game was paused";
    case NEWS_RESUME:
        return text_format(arena, "the game was resumed%s%s", *when ? ", with a deadline of " : "",
                           when);
    case NEWS_EXTEND:
        return text_format(arena, "the deadline was moved to %s", when);
    case NEWS_REPLACE:
        return text_format(arena, "the game master gave the seat %s to a new player", who);
    case NEWS_ROLLBACK:
        return "play began again, since the game master rolled the game back";
    case NEWS_END:
        return "the game master ended the game";
    case NEWS_STAND_IN:
        return text_format(arena, "a bot stood in for %s, who had missed two windows running", who);
    case NEWS_BACK:
        return text_format(arena, "%s came back", who);
    case NEWS_MORE_TIME:
        return text_format(arena, "%s moved the deadline to %s", who, when);
    case NEWS_AWAY:
        return text_format(arena, "%s gave notice of being away until %s", who, when);
    case NEWS_DRAW:
        return text_format(arena, "%s offered a draw", who);
    case NEWS_NO_DRAW:
        return text_format(arena, "%s withdrew the offer of a draw", who);
    case NEWS_RESIGN:
        return text_format(arena, "%s resigned", who);
    case NEWS_CONSENT:
        return text_format(arena, "%s agreed to go back", who);
    case NEWS_SHORT:
        return text_format(arena,
                           "play went on short of a dice share%s%s%s%s, so the host could have "
                           "foreseen the dice",
                           *who ? " from " : "", devices_text(arena, chain, news->seats),
                           *when ? ", which was due by " : "", when);
    case NEWS_RESTORED:
        return "play began again, since the server was restored from a backup";
    case NEWS_ADMIT:
        return text_format(arena, "%s admitted the new player of %s", who,
                           seats_text(arena, chain, news->others));
    case NEWS_VOID:
    case NEWS_LEFT_OUT:
        return void_part_text(arena, chain, news, who);
    case NEWS_REKEYED:
    case NEWS_KIND_COUNT:
        break;
    }
    return "the referee changed its key";
}

const char *news_text(Arena *arena, const Chain *chain, const News *news, const char *zone)
{
    const char *when =
        instant_is_set(news->deadline) ? instant_text(arena, news->deadline, zone) : "";
    const char *reason = *news->reason ? text_format(arena, ": \"%s\"", news->reason) : "";
    return text_format(
        arena, "In %s %d %s%s.", turn_word(chain_rules(chain, &(Error){0})), news->turn,
        deed(arena, chain, news, seats_text(arena, chain, news->seats), when), reason);
}

static Texts lines_of_turn(Arena *arena, const Chain *chain, int turn, const char *zone)
{
    Texts lines = {0};
    NewsList chosen = news_of_turn(arena, chain, turn);
    FOR_EACH (const News, news, chosen)
        if (news->kind != NEWS_START)
            *APPEND(arena, lines) = news_text(arena, chain, news, zone);
    return lines;
}

static void add_seat_lines(Arena *arena, const Chain *chain, int seat, int viewer, Texts *lines)
{
    const Occupant *occupant = &chain->occupants[seat];
    const char *name = chain->seats.items[seat];
    bool may_answer = chain_people(chain) & seat_bit(viewer);
    bool by_mail = may_answer && chain->occupants[viewer].by_mail;
    if (occupant->standing_in && seat == viewer && may_answer)
        texts_add(arena, lines, "A bot is standing in for you. Send orders, or %s, to take over.",
                  by_mail ? "reply \"back\"" : "run \"sealed back\"");
    else if (occupant->standing_in)
        texts_add(arena, lines, "A bot is playing for %s.", name);
    else if (chain->pace.missed & seat_bit(seat))
        texts_add(arena, lines, "Nothing came from %s by its last deadline.", name);
    if (seat == viewer && chain_is_delegated(chain, seat) && !occupant->standing_in)
        texts_add(arena, lines, "Your orders have left this window to the bot.");
    if (occupant->offers_draw && may_answer && !chain->occupants[viewer].offers_draw)
        texts_add(arena, lines, "%s's offer of a draw stands for this turn. To accept, %s", name,
                  by_mail ? "reply \"draw\"." : "use the web page or run: sealed draw");
}

Texts deadline_lines(Arena *arena, const Chain *chain, const char *zone)
{
    Texts lines = {0};
    if (chain_is_on_hold(chain) && !chain_is_over(chain))
        texts_add(arena, &lines, "The game is paused. Orders are taken, but no window closes.");
    if (chain_deadline_runs(chain))
        texts_add(arena, &lines, "Deadline%s: %s.", chain->stage == STAGE_STEP ? " for keys" : "",
                  instant_text(arena, chain->pace.deadline, zone));
    return lines;
}

Texts news_lines(Arena *arena, const Chain *chain, int viewer, const char *zone)
{
    Texts lines = lines_of_turn(arena, chain, NONE, zone);
    for (int seat = 0; seat < chain->seats.count && !chain_is_over(chain); seat++)
        add_seat_lines(arena, chain, seat, viewer, &lines);
    SeatSet consents = chain_consents_awaited(chain);
    if (consents & seat_bit(viewer))
        texts_add(
            arena, &lines,
            "Play goes on from here only if you agree. The dice will be new, but the host may have "
            "seen the old ones, and any orders or hidden loads since. To agree, use the web page "
            "or run: sealed agree");
    else if (consents)
        texts_add(arena, &lines, "Play waits for %s to agree to go back.",
                  seats_text(arena, chain, consents));
    SeatSet uncommitted = chain_awaited(chain, 0).keys;
    if (uncommitted && chain->pace.awaits_agreement && !consents)
        texts_add(arena, &lines, "Play waits for whoever holds the keys of %s to answer.",
                  seats_text(arena, chain, uncommitted));
    SeatSet newcomers = table_newcomers_for(chain, viewer);
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (newcomers & seat_bit(seat))
            texts_add(arena, &lines,
                      "%s has a new player. If you know that it is not the host, let them open "
                      "turns without you, "
                      "on the web page or with: sealed admit '%s'",
                      chain->seats.items[seat], chain->seats.items[seat]);
    Texts deadline = deadline_lines(arena, chain, zone);
    FOR_EACH (const char *, line, deadline)
        *APPEND(arena, lines) = *line;
    return lines;
}

Texts report_take_news(Arena *arena, const Chain *chain, Report *report, int viewer, int turn,
                       const char *zone)
{
    const char *summary = NULL;
    if (turn != NONE)
        summary = text_format(arena, "As things stood then: %s", report->summary);
    else if (chain->stage == STAGE_STEP)
        summary = "All orders are in, and play goes on as soon as a player's device unlocks them.";
    else if (chain->ended_early)
        summary = text_format(arena, "The game is over. %s", chain->wait.result);
    report->summary = summary ? summary : report->summary;
    if (summary || (viewer != SPECTATOR && chain->occupants[viewer].resigned) ||
        chain_is_delegated(chain, viewer))
        report->wanted = NULL;
    return turn == NONE ? news_lines(arena, chain, viewer, zone)
                        : lines_of_turn(arena, chain, turn, zone);
}

void report_offer_draft(Arena *arena, const Ruleset *rules, Report *report, Place place)
{
    report->wanted = text_format(arena,
                                 "Nothing is wanted from you now. If you like, write ahead for %s: "
                                 "your orders will be kept until it opens.",
                                 place_words(arena, rules, place));
}

void view_note_ending(Value *view, const Chain *chain)
{
    if (!chain->ended_early)
        return;
    value_put_text(view, "window", NULL);
    Value *result = value_put(view, "result", VALUE_OBJECT);
    value_put_text(result, "text", chain->wait.result);
    wire_put_seats(result, "winners", chain->seats, chain->wait.winners);
}
