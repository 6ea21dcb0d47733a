// Dealings with other seats: truce, war and gifts.
#include "rules/campaign/orders/parser.h"

bool war_pay(Parser *parser, int points, const char *what)
{
    if (points > parser->power->treasury)
        return parser_fail(parser, "%s would cost %d points, and the treasury has %d left", what,
                           points, parser->power->treasury);
    parser->power->treasury -= points;
    return true;
}

static bool take_other_seat(Parser *parser, int *seat)
{
    words_take_one_of(&parser->words, texts_of(CHOICES("with", "on", "to")));
    if (!war_take_name(parser, OF_SEATS, seat))
        return false;
    parser->subject = parser->war->powers.items[*seat].name;
    if (*seat == parser->seat)
        return parser_fail(parser, "%s is your own seat", parser->subject);
    return !(parser->war->out & seat_bit(*seat)) ||
           parser_fail(parser, "%s is out of the war", parser->subject);
}

static bool take_rival(Parser *parser, int *seat)
{
    return take_other_seat(parser, seat) && war_expect_end(parser) &&
           (!war_allied(parser->war, parser->seat, *seat) ||
            parser_fail(parser, "%s is on your own side", parser->subject));
}

bool war_parse_truce(Parser *parser)
{
    int seat;
    if (!take_rival(parser, &seat))
        return false;
    parser->power->offers |= seat_bit(seat);
    parser->result->wars_declared &= ~seat_bit(seat);
    return war_accept_order(parser,
                            parser->power->offered & seat_bit(seat)
                                ? "they have named you too"
                                : "it holds once they have named you too",
                            "truce %s", parser->subject);
}

bool war_parse_war(Parser *parser)
{
    int seat;
    if (!take_rival(parser, &seat))
        return false;
    SeatSet broken = parser->power->truces & seat_bit(seat);
    parser->power->offers &= ~seat_bit(seat);
    parser->result->wars_declared |= broken;
    return war_accept_order(parser, broken ? "the truce lasts out this week" : "there is no truce",
                            "war %s", parser->subject);
}

bool war_parse_give(Parser *parser)
{
    Words *words = &parser->words;
    int seat;
    int points = 0;
    Words ahead = *words;
    // "give 50 to green", though a seat's name too may begin with a number.
    bool sum_first = words_take_number(&ahead, &points);
    words_take(&ahead, "points");
    sum_first = sum_first && words_take(&ahead, "to");
    *words = sum_first ? ahead : *words;
    if (!take_other_seat(parser, &seat))
        return false;
    if ((!sum_first && !words_take_number(words, &points)) || points == 0)
        return parser_fail(parser, "a gift is a whole number of points: \"give %s 50\"",
                           parser->subject);
    words_take(words, "points");
    if (!war_expect_end(parser) || !war_pay(parser, points, "this gift"))
        return false;
    parser->result->gifts[seat] += points;
    WarEvent *event = war_record(parser->arena, parser->power, WAR_EVENT_GIVE, NONE, NULL);
    event->seat = seat;
    event->count = points;
    return war_accept_order(parser,
                            text_format(parser->arena, "leaving %d", parser->power->treasury),
                            "give %s %d", parser->subject, points);
}
