#include "cli/offline/playtest_print.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "platform/unicode.h"
#include "report/plain.h"
#include "rules/heading.h"

typedef struct {
    double rate, low, high;
} Rate;

// Wilson's 95% interval, which stays honest for few games and for rates near 0 or 1.
static Rate win_rate(const PlaytestTotals *totals, int seat)
{
    const double z = 1.959964;
    double games = totals->games;
    double rate = totals->wins[seat] / games;
    double middle = rate + z * z / (2 * games);
    double spread = z * sqrt(rate * (1 - rate) / games + z * z / (4 * games * games));
    double scale = 1 + z * z / games;
    return (Rate){rate, fmax(0, (middle - spread) / scale), fmin(1, (middle + spread) / scale)};
}

static double per_game(const PlaytestTotals *totals, int64_t total)
{
    return (double)total / totals->games;
}

// A NULL weapon stands for all of them.
static double damage_per_game(const Findings *findings, int seat, const char *weapon)
{
    return per_game(&findings->totals, findings_tally(findings, seat, weapon).damage);
}

static const char *bot_name(const Findings *findings, int seat)
{
    if (findings->playtest->openings[seat])
        return findings->playtest->openings[seat];
    return findings->playtest->baseline & seat_bit(seat) ? "baseline" : "standard";
}

static int columns(const char *text)
{
    return unicode_width(text, strlen(text));
}

static void add_padded(Text *text, const char *cell, int width)
{
    text_add(text, "%s%*s", cell, larger(0, width - columns(cell)), "");
}

static void add_wins(Text *text, const Findings *findings)
{
    Texts seats = findings->scenario->seats;
    int width = columns("Seat");
    FOR_EACH (const char *, name, seats)
        width = larger(width, columns(*name));
    text_add(text, "\n%-*s  Bot          Wins    Rate  95%% interval\n", width, "Seat");
    for (int seat = 0; seat < seats.count; seat++) {
        Rate rate = win_rate(&findings->totals, seat);
        add_padded(text, seats.items[seat], width);
        text_add(text, "  %-9s %7d  %5.1f%%  %.1f%% to %.1f%%\n", bot_name(findings, seat),
                 findings->totals.wins[seat], 100 * rate.rate, 100 * rate.low, 100 * rate.high);
    }
}

static void add_damage(Text *text, const Findings *findings)
{
    const PlaytestTotals *totals = &findings->totals;
    Texts seats = findings->scenario->seats;
    int width = 0;
    FOR_EACH (const char *, name, seats)
        width = larger(width, columns(*name));
    FOR_EACH (const Tally, tally, totals->damage)
        width = larger(width, 2 + columns(tally->weapon));
    text_add(text, "\nDamage dealt per game\n");
    for (int seat = 0; seat < seats.count; seat++) {
        add_padded(text, seats.items[seat], width);
        text_add(text, "  %7.1f\n", damage_per_game(findings, seat, NULL));
        FOR_EACH (const Tally, tally, totals->damage)
            if (tally->seat == seat && (tally->damage > 0 || ALL_USES(tally) == 0))
                text_add(text, "  %-*s  %7.1f\n", width - 2, tally->weapon,
                         per_game(totals, tally->damage));
    }
}

const char *findings_unit(const Findings *findings)
{
    return turn_word(findings->scenario->rules);
}

// Adds a table of what each seat did per game. Every seat has the same tallies in the same order.
static void add_deeds(Text *text, const Findings *findings)
{
    Arena *arena = text->arena;
    const PlaytestTotals *totals = &findings->totals;
    Texts rows = {0};
    for (int seat = NONE; seat < findings->scenario->seats.count; seat++) {
        Text row = {arena};
        text_add(&row, "%s", seat == NONE ? "Per game" : findings->scenario->seats.items[seat]);
        FOR_EACH (const Tally, deed, totals->deeds) {
            if (seat == NONE && deed->seat == 0)
                text_add(&row, "\t%s", deed->weapon);
            else if (deed->seat == seat)
                text_add(&row, "\t%*.2f", columns(deed->weapon), per_game(totals, deed->damage));
        }
        *APPEND(arena, rows) = text_string(&row);
    }
    text_add(text, "\n");
    plain_table(text, 0, rows);
}

const char *findings_text(Arena *arena, const Findings *findings)
{
    const PlaytestTotals *totals = &findings->totals;
    Text text = {arena};
    plain_wrap(&text, 0, 0,
               text_format(arena, "%s: %s played by bots, with seed %" PRIu64 ".",
                           findings->scenario->title, text_count(arena, totals->games, "game"),
                           findings->playtest->seed));
    add_wins(&text, findings);
    text_add(&text, "\nDraws: %d (%.1f%%). Mean length: %.1f %ss.\n", totals->draws,
             100 * per_game(totals, totals->draws), per_game(totals, totals->turns),
             findings_unit(findings));
    if (findings->scenario->rules->playtest->tally)
        add_damage(&text, findings);
    if (totals->deeds.count > 0)
        add_deeds(&text, findings);
    Texts rows = {0};
    add_use_rows(arena, &rows, (Runs){(Findings[]){*findings}, 1});
    if (rows.count > 0)
        text_add(&text, "\nUse in all the games, by every seat\n");
    plain_table(&text, 0, rows);
    return text_string(&text);
}

static void put_rounded(Value *object, const char *key, double number)
{
    value_put_number(object, key, round(number * 1e6) / 1e6);
}

static void put_seat(Arena *arena, Value *object, const Findings *findings, int seat)
{
    const PlaytestTotals *totals = &findings->totals;
    Rate rate = win_rate(totals, seat);
    value_put_text(object, "team", findings->scenario->teams.items[seat]);
    value_put_text(object, "bot", bot_name(findings, seat));
    put_rounded(object, "win_rate", rate.rate);
    Value *interval = value_put(object, "interval", VALUE_LIST);
    put_rounded(interval, NULL, rate.low);
    put_rounded(interval, NULL, rate.high);
    Value *damage = value_put(object, "damage_per_game", VALUE_OBJECT);
    FOR_EACH (const Tally, tally, totals->damage)
        if (tally->seat == seat)
            put_rounded(damage, tally->weapon, per_game(totals, tally->damage));
    Value *deeds = totals->deeds.count > 0 ? value_put(object, "per_game", VALUE_OBJECT) : NULL;
    FOR_EACH (const Tally, deed, totals->deeds)
        if (deed->seat == seat)
            put_rounded(deeds, deed->weapon, per_game(totals, deed->damage));
    put_uses(arena, object, findings, seat);
}

Value *findings_json(Arena *arena, const Findings *findings)
{
    const PlaytestTotals *totals = &findings->totals;
    const Scenario *scenario = findings->scenario;
    Value *object = value_new(arena, VALUE_OBJECT);
    value_put_text(object, "title", scenario->title);
    // As text, since a JSON number cannot hold every seed.
    value_put_text(object, "seed", text_format(arena, "%" PRIu64, findings->playtest->seed));
    value_put_copy(object, "options", scenario->options);
    value_put_number(object, "games", totals->games);
    value_put_number(object, "turns", (double)totals->turns);
    put_rounded(object, "mean_turns", per_game(totals, totals->turns));
    value_put_number(object, "draws", totals->draws);
    Value *wins = value_put(object, "wins", VALUE_OBJECT);
    Value *seats = value_put(object, "seats", VALUE_OBJECT);
    for (int seat = 0; seat < scenario->seats.count; seat++) {
        value_put_number(wins, scenario->seats.items[seat], totals->wins[seat]);
        put_seat(arena, value_put(seats, scenario->seats.items[seat], VALUE_OBJECT), findings,
                 seat);
    }
    return object;
}

// A spreadsheet runs a cell that looks like a formula, even a quoted one, and a scenario may come
// from a stranger. An apostrophe makes it text.
static const char *csv_cell(Arena *arena, const char *name)
{
    char first = name[strspn(name, " ")];
    Text cell = {arena};
    text_add(&cell, "\"%s", first && strchr("=+-@\t\r", first) ? "'" : "");
    for (; *name; name++)
        text_add(&cell, "%s%c", *name == '"' ? "\"" : "", *name);
    text_add(&cell, "\"");
    return text_string(&cell);
}

static void add_csv_row(Text *text, const Findings *findings, int seat, Texts weapons,
                        Texts counted)
{
    Arena *arena = text->arena;
    const PlaytestTotals *totals = &findings->totals;
    const Scenario *scenario = findings->scenario;
    Rate rate = win_rate(totals, seat);
    text_add(text, "%s,%s,%s,%d,%d,%d,%.4f,%.4f,%.4f,%.2f,", csv_cell(arena, scenario->title),
             csv_cell(arena, scenario->seats.items[seat]), bot_name(findings, seat), totals->games,
             totals->wins[seat], totals->draws, rate.rate, rate.low, rate.high,
             per_game(totals, totals->turns));
    if (scenario->rules->playtest->tally)
        text_add(text, "%.2f", damage_per_game(findings, seat, NULL));
    FOR_EACH (const Tally, deed, totals->deeds)
        if (deed->seat == seat)
            text_add(text, ",%.2f", per_game(totals, deed->damage));
    FOR_EACH (const char *, weapon, weapons)
        text_add(text, ",%.2f", damage_per_game(findings, seat, *weapon));
    FOR_EACH (const char *, weapon, counted) {
        Tally tally = findings_tally(findings, seat, *weapon);
        text_add(text, ",%" PRId64, ALL_USES(&tally));
    }
    text_add(text, "%s%s\n", findings->setting ? "," : "",
             findings->setting ? findings->setting : "");
}

const char *runs_csv(Arena *arena, Runs runs)
{
    Texts weapons = runs_weapons(arena, runs, false);
    Texts counted = runs_weapons(arena, runs, true);
    Text text = {arena};
    text_add(&text, "title,seat,bot,games,wins,draws,win_rate,low,high,mean_turns,damage_per_game");
    FOR_EACH (const Tally, deed, runs.items[0].totals.deeds)
        if (deed->seat == 0)
            text_add(&text, ",%s", csv_cell(arena, deed->weapon));
    FOR_EACH (const char *, weapon, weapons)
        text_add(&text, ",%s", csv_cell(arena, *weapon));
    FOR_EACH (const char *, weapon, counted)
        text_add(&text, ",%s", csv_cell(arena, text_format(arena, "%s, times", *weapon)));
    text_add(&text, "%s\n", runs.items[0].setting ? ",setting" : "");
    FOR_EACH (const Findings, run, runs)
        for (int seat = 0; seat < run->scenario->seats.count; seat++)
            add_csv_row(&text, run, seat, weapons, counted);
    return text_string(&text);
}
