// The week, told in words: to one seat, and to everyone.
#include "rules/campaign/report/report.h"

#include "rules/campaign/play/play.h"
#include "rules/full_thrust/report/report.h"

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

// Each blank stands for a field of the dispatch: Name, Detail, sYstem, Seat, Count, Roll, and the
// roll that was Wanted.
static const char *const SENTENCES[DISPATCH_KIND_COUNT] = {
    [DISPATCH_DESIGN] = "You add the %N class to your designs, at %C points a ship.",
    [DISPATCH_LAY_DOWN] = "%N, %D class, is ordered at %Y for %C points.",
    [DISPATCH_CANCEL] = "Work on %N is cancelled, and %C points come back.",
    [DISPATCH_SCUTTLE] = "%N is scuttled.",
    [DISPATCH_GIVE] = "You give %C points to %S.",
    [DISPATCH_RECEIVE] = "You receive %C points from %S.",
    [DISPATCH_OFFER] = "You are offered a truce by %S. To accept, order: truce %S",
    [DISPATCH_NO_OFFER] = "The offer of a truce from %S is withdrawn.",
    [DISPATCH_TRUCE] = "A truce with %S begins.",
    [DISPATCH_NOTICE] = "War is declared: the truce with %S ends with this week.",
    [DISPATCH_DEPART] = "%N leaves for %Y, and is due in week %C.",
    [DISPATCH_ARRIVE] = "%N reaches %Y.",
    [DISPATCH_STRANDED] = "%N cannot leave %Y, for want of a working FTL drive.",
    [DISPATCH_CONTACT] = "At %Y you sight %S: %F.",
    [DISPATCH_HALT] = "The meeting at %Y ends the route of %N.",
    [DISPATCH_STAND_OFF] = "At %Y neither you nor %S will fight.",
    [DISPATCH_CHASE] = "At %Y %S turns to run. You need %W to catch them, and roll %R.",
    [DISPATCH_FLIGHT] = "At %Y you turn to run from %S, who needs %W to catch you, and rolls %R.",
    [DISPATCH_RETREAT] = "%N withdraws toward %Y, and is out of reach until week %C is over.",
    [DISPATCH_CORNERED] = "%N has no system to withdraw to, and stays at %Y.",
    [DISPATCH_GONE] = "The ships of %S withdraw from %Y.",
    [DISPATCH_BATTLE] = "Battle is joined at %Y.",
    [DISPATCH_BATTLE_END] = "The battle of %Y ends on turn %C.",
    [DISPATCH_LOSS] = "%N is lost at %Y%[, captured by %S].",
    [DISPATCH_PRIZE] = "%N is yours, a prize taken from %S at %Y.",
    [DISPATCH_TAKE] = "You take %Y%[ from %S].",
    [DISPATCH_FALL] = "%Y falls to %S.",
    [DISPATCH_WORK_LOST] = "%N is lost on the slips at %Y.",
    [DISPATCH_PATCH] = "%N rolls %R for repairs, and regains %B.",
    [DISPATCH_MEND] = "%N works on %D, needs %W and rolls %R: %M.",
    [DISPATCH_REFILL] = "%N is resupplied.",
    [DISPATCH_LAUNCH] = "%N is finished at %Y.",
    [DISPATCH_BLOCKADE] = "%Y pays nothing while an enemy is there.",
    [DISPATCH_INCOME] = "Your systems pay %C points.",
    [DISPATCH_UPKEEP] = "Upkeep takes %C points.",
};

static const char *blank_text(Arena *arena, const War *war, const Dispatch *dispatch, char blank)
{
    switch (blank) {
    case 'N':
        return dispatch->name;
    case 'D':
        return dispatch->detail;
    case 'Y':
        return war_star_name(war, dispatch->star);
    case 'S':
        return war_seat_name(war, dispatch->seat);
    case 'F':
        return war_strength_text(arena, dispatch->strength);
    case 'B':
        return text_format(arena, "%d box%s", dispatch->count, dispatch->count == 1 ? "" : "es");
    case 'M':
        return dispatch->die >= dispatch->needed ? "mended" : "no luck";
    case 'W':
        return text_format(arena, "%d%s", dispatch->needed, dispatch->needed < 6 ? "+" : "");
    default:
        return text_format(arena, "%d", blank == 'R' ? dispatch->die : dispatch->count);
    }
}

const char *war_dispatch_text(Arena *arena, const War *war, const Dispatch *dispatch)
{
    Text text = {arena};
    for (const char *at = SENTENCES[dispatch->kind]; *at; at++) {
        if (*at == '%' && at[1] == '[') {
            // These words are for when a seat is named.
            for (at++; dispatch->seat == NONE && at[1] != ']';)
                at++;
        } else if (*at == '%') {
            const char *blank = blank_text(arena, war, dispatch, *++at);
            text_add(&text, "%s", blank ? blank : "");
        } else if (*at != ']') {
            text_add(&text, "%c", *at);
        }
    }
    return text_string(&text);
}

static void add_journal(Arena *arena, const War *war, const Power *power, bool after_battles,
                        Passages *story)
{
    Passage passage = {text_format(arena, "Week %d, %s", war_story_week(war),
                                   after_battles ? "the reckoning" : "orders and moves")};
    bool past_battles = false;
    FOR_EACH (const Dispatch, dispatch, power->journal) {
        past_battles |= dispatch->kind >= DISPATCH_BATTLE_END;
        if (past_battles == after_battles)
            *APPEND(arena, passage.lines) = war_dispatch_text(arena, war, dispatch);
    }
    if (passage.lines.count > 0)
        *APPEND(arena, *story) = passage;
}

static void add_battle(Arena *arena, const War *war, const Clash *clash, Passages *story)
{
    // A war is not won on points.
    Battle battle = clash->state.battle;
    while (battle.events.count > 0 &&
           battle.events.items[battle.events.count - 1].kind == EVENT_SCORE)
        battle.events.count--;
    Passages passages = ft_story(arena, &battle, NULL);
    FOR_EACH (Passage, passage, passages) {
        passage->heading = text_format(arena, "%s, t%s", war_star_name(war, clash->star),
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

Passage war_gazette(Arena *arena, const Facts *facts)
{
    const War *war = &war_knowledge(facts)->war;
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

Passages war_story(Arena *arena, const Knowledge *knowledge)
{
    const War *war = &knowledge->war;
    const Power *power = knowledge->viewer < 0 ? NULL : &war->powers.items[knowledge->viewer];
    Passages story = {0};
    if (war_story_week(war) == 0)
        return story;
    bool is_fighting = war->fighting & seat_bit(knowledge->viewer);
    // Once a seat's battle is under way, how the week began is old news.
    if (power && !(is_fighting && war->round > 1))
        add_journal(arena, war, power, false, &story);
    FOR_EACH (const Clash, clash, war->clashes)
        if (!power || war_clash_seat(clash, knowledge->viewer) != NONE)
            add_battle(arena, war, clash, &story);
    if (power)
        add_journal(arena, war, power, true, &story);
    if (!is_fighting && (!power || war->fought || war->fallen))
        *APPEND(arena, story) = public_news(arena, war);
    return story;
}
