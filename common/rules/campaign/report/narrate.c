// The week's events in words: for one seat, and in the gazette for everyone.
#include "rules/campaign/report/report.h"

#include "rules/campaign/play/play.h"

const char *const WAR_FATE_NAMES[] = {"destroyed", "captured", "abandoned", "scuttled", NULL};

int war_story_week(const War *war)
{
    return war->week - (war->round == 0 && !war->over);
}

const char *war_strength_text(Arena *arena, Strength strength)
{
    Texts counts = {0};
    if (strength.escorts)
        *APPEND(arena, counts) = text_count(arena, strength.escorts, "escort");
    if (strength.cruisers)
        *APPEND(arena, counts) = text_count(arena, strength.cruisers, "cruiser");
    if (strength.capitals)
        *APPEND(arena, counts) = text_count(arena, strength.capitals, "capital");
    return text_join(arena, counts, ", ", " and ");
}

// Each blank stands for a field of the event: %N name, %D detail, %Y star system, %S seat, %C
// count, %R the roll, %W the roll needed, %F ships sighted, %B boxes, %M whether the roll
// succeeded. Words in %[ ] are left out unless the event has a seat.
static const char *const SENTENCES[WAR_EVENT_KIND_COUNT] = {
    [WAR_EVENT_DESIGN] = "You add the %N class to your designs, at %C points a ship.",
    [WAR_EVENT_LAY_DOWN] = "%N, %D class, is ordered at %Y for %C points.",
    [WAR_EVENT_CANCEL] = "Work on %N is cancelled, and %C points come back.",
    [WAR_EVENT_SCUTTLE] = "%N is scuttled.",
    [WAR_EVENT_GIVE] = "You give %C points to %S.",
    [WAR_EVENT_RECEIVE] = "You receive %C points from %S.",
    [WAR_EVENT_OFFER] = "You are offered a truce by %S. To accept, order: truce %S",
    [WAR_EVENT_NO_OFFER] = "The offer of a truce from %S is withdrawn.",
    [WAR_EVENT_TRUCE] = "A truce with %S begins.",
    [WAR_EVENT_NOTICE] = "War is declared: the truce with %S ends with this week.",
    [WAR_EVENT_DEPART] = "%N leaves for %Y, and is due in week %C.",
    [WAR_EVENT_ARRIVE] = "%N reaches %Y.",
    [WAR_EVENT_STRANDED] = "%N cannot leave %Y, for want of a working FTL drive.",
    [WAR_EVENT_CONTACT] = "At %Y you sight %S: %F.",
    [WAR_EVENT_HALT] = "The meeting at %Y ends the route of %N.",
    [WAR_EVENT_STAND_OFF] = "At %Y neither you nor %S will fight.",
    [WAR_EVENT_CHASE] = "At %Y %S turns to run. You need %W to catch them, and roll %R.",
    [WAR_EVENT_FLIGHT] = "At %Y you turn to run from %S, who needs %W to catch you, and rolls %R.",
    [WAR_EVENT_RETREAT] = "%N withdraws toward %Y, and is out of reach until week %C is over.",
    [WAR_EVENT_CORNERED] = "%N has no system to withdraw to, and stays at %Y.",
    [WAR_EVENT_GONE] = "The ships of %S withdraw from %Y.",
    [WAR_EVENT_BATTLE] = "Battle is joined at %Y.",
    [WAR_EVENT_BATTLE_END] = "The battle of %Y ends on turn %C.",
    [WAR_EVENT_LOSS] = "%N is lost at %Y%[, captured by %S].",
    [WAR_EVENT_PRIZE] = "%N is yours, a prize taken from %S at %Y.",
    [WAR_EVENT_TAKE] = "You take %Y%[ from %S].",
    [WAR_EVENT_FALL] = "%Y falls to %S.",
    [WAR_EVENT_WORK_LOST] = "%N is lost on the slips at %Y.",
    [WAR_EVENT_BOXES_REPAIRED] = "%N rolls %R for repairs, and regains %B.",
    [WAR_EVENT_REPAIR] = "%N works on %D, needs %W and rolls %R: %M.",
    [WAR_EVENT_RESUPPLY] = "%N is resupplied.",
    [WAR_EVENT_LAUNCH] = "%N is finished at %Y.",
    [WAR_EVENT_BLOCKADE] = "%Y pays nothing while an enemy is there.",
    [WAR_EVENT_INCOME] = "Your systems pay %C points.",
    [WAR_EVENT_UPKEEP] = "Upkeep takes %C points.",
};

static const char *blank_text(Arena *arena, const War *war, const WarEvent *event, char blank)
{
    switch (blank) {
    case 'N':
        return event->name;
    case 'D':
        return event->detail;
    case 'Y':
        return war_star_name(war, event->star);
    case 'S':
        return war_seat_name(war, event->seat);
    case 'F':
        return war_strength_text(arena, event->strength);
    case 'B':
        return text_format(arena, "%d box%s", event->count, event->count == 1 ? "" : "es");
    case 'M':
        return event->die >= event->needed ? "mended" : "no luck";
    case 'W':
        return text_format(arena, "%d%s", event->needed, event->needed < 6 ? "+" : "");
    default:
        return text_format(arena, "%d", blank == 'R' ? event->die : event->count);
    }
}

const char *war_event_text(Arena *arena, const War *war, const WarEvent *event)
{
    Text text = {arena};
    for (const char *at = SENTENCES[event->kind]; *at; at++) {
        if (*at == '%' && at[1] == '[') {
            // These words are for when a seat is named.
            for (at++; event->seat == NONE && at[1] != ']';)
                at++;
        } else if (*at == '%') {
            const char *blank = blank_text(arena, war, event, *++at);
            text_add(&text, "%s", blank ? blank : "");
        } else if (*at != ']') {
            text_add(&text, "%c", *at);
        }
    }
    return text_string(&text);
}

#define AS_LATENESS(kind, name, late) late,

static const bool COMES_LATE[] = {WAR_EVENT_KINDS(AS_LATENESS)};

static void add_events(Arena *arena, const War *war, const Power *power, bool after_battles,
                       Passages *story)
{
    Passage passage = {text_format(arena, "Week %d, %s", war_story_week(war),
                                   after_battles ? "the reckoning" : "orders and moves")};
    bool past_battles = false;
    FOR_EACH (const WarEvent, event, power->events) {
        past_battles |= COMES_LATE[event->kind];
        if (past_battles == after_battles)
            *APPEND(arena, passage.lines) = war_event_text(arena, war, event);
    }
    if (passage.lines.count > 0)
        *APPEND(arena, *story) = passage;
}

static void add_battle(Arena *arena, const War *war, const WarBattle *battle, Passages *story)
{
    Passages passages = ft_battle_story(arena, battle->state);
    FOR_EACH (Passage, passage, passages) {
        passage->heading = text_format(arena, "%s, t%s", war_star_name(war, battle->star),
                                       passage->heading + 1); // "Turn 2, fire"
        *APPEND(arena, *story) = *passage;
    }
}

static Passage public_news(Arena *arena, const War *war)
{
    Passage news = {text_format(arena, "Week %d, the gazette", war_story_week(war))};
    const char *fought = war_seats_text(arena, war, war->fought);
    if (war->round > 0)
        texts_add(arena, &news.lines, "In battle now: %s.",
                  war_seats_text(arena, war, war->fighting));
    else if (war->fought)
        texts_add(arena, &news.lines, "In battle this week: %s. The fighting lasted %s.", fought,
                  text_count(arena, war->rounds_fought, "turn"));
    else
        texts_add(arena, &news.lines, "No battle was fought.");
    if (war->fallen)
        texts_add(arena, &news.lines, "Out of the war, with no ship and no base: %s.",
                  war_seats_text(arena, war, war->fallen));
    return news;
}

Passage war_gazette(Arena *arena, const War *war)
{
    if (war->round > 0 || war_story_week(war) == 0)
        return (Passage){0};
    Passage news = public_news(arena, war);
    if (war->over)
        *APPEND(arena, news.lines) = war_result_text(arena, war);
    else
        texts_add(arena, &news.lines, "Still in the field: %s. At most %s to go.",
                  war_seats_text(arena, war, ~war->out),
                  text_count(arena, war->last_week - war->week + 1, "week"));
    return news;
}

Passages war_story(Arena *arena, const WarFacts *facts)
{
    const War *war = &facts->war;
    const Power *power = facts->viewer < 0 ? NULL : &war->powers.items[facts->viewer];
    Passages story = {0};
    if (war_story_week(war) == 0)
        return story;
    bool is_fighting = war->fighting & seat_bit(facts->viewer);
    // Once a seat's battle is under way, how the week began is old news.
    if (power && !(is_fighting && war->round > 1))
        add_events(arena, war, power, false, &story);
    FOR_EACH (const WarBattle, battle, war->battles)
        if (!power || war_battle_seat(battle, facts->viewer) != NONE)
            add_battle(arena, war, battle, &story);
    if (power)
        add_events(arena, war, power, true, &story);
    if (!is_fighting && (!power || war->fought || war->fallen))
        *APPEND(arena, story) = public_news(arena, war);
    return story;
}
