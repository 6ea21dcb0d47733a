// One set of orders serves all of a seat's battles. This finds which lines are for which.
#include "rules/campaign/orders/orders.h"

#include <string.h>

#include "rules/names.h"

enum { EVERY_BATTLE = -2 };

const char *war_label_lines(Arena *arena, const char *star, const char *text)
{
    Text labelled = {arena};
    Texts lines = lines_of(arena, text);
    FOR_EACH (const char *, line, lines) {
        // An example that is commented out gets its label too, ready for when it is not.
        const char *order = *line + strspn(*line, "# ");
        bool is_order = *order && (**line != '#' || strchr(order, ':'));
        text_add(&labelled, "%.*s%s%s%s\n", (int)(order - *line), *line, is_order ? star : "",
                 is_order ? "/" : "", order);
    }
    return text_string(&labelled);
}

int war_live_battle_count(const WarFacts *facts)
{
    int count = 0;
    FOR_EACH (const WarBattle, battle, facts->war.battles)
        count += war_battle_is_live_for(battle, facts->viewer);
    return count;
}

typedef struct {
    Arena *arena;
    const WarFacts *facts;
    Fold *fold;
    Names stars;
    Names units; // The seat's ships and counters, each with the number of its star.
    Remarks *faults;
} LineSorter;

// Blanks each `Tarn/` in a folded line. Returns the star that they name, or NONE.
static int take_labels(LineSorter *sorter, char *line, int number)
{
    int star = NONE;
    if (!strchr(line, '/'))
        return NONE;
    Words words = words_of(sorter->arena, (Bytes){(uint8_t *)line, strcspn(line, "#")});
    for (; !words_done(&words); words.next++) {
        Words after = words;
        int named = names_take_whole(sorter->arena, sorter->stars, &after);
        // "New Tarn/1" is a fighter group.
        if (named == NONE || !words_take(&after, "/") ||
            (words.next > 0 && !words_next_is(&after, TOKEN_WORD)))
            continue;
        if (star != NONE && star != named)
            remarks_add(sorter->arena, sorter->faults, number, "this line names two battles");
        star = named;
        const uint8_t *start = words.tokens[words.next].text.data;
        memset(line + (start - (uint8_t *)line), ' ',
               (size_t)(words.tokens[after.next - 1].text.data + 1 - start));
        words.next = after.next - 1;
    }
    return star;
}

static void learn_names(LineSorter *sorter)
{
    Arena *arena = sorter->arena;
    const War *war = &sorter->facts->war;
    FOR_EACH (const Star, star, war->stars)
        names_add(arena, &sorter->stars, star->name, INDEX_IN(war->stars, star), sorter->fold);
    FOR_EACH (const WarBattle, battle, war->battles) {
        int viewer = sorter->facts->viewer;
        if (!war_battle_is_live_for(battle, viewer))
            continue;
        Texts units = ft_unit_names(arena, battle->state, war_battle_seat(battle, viewer));
        FOR_EACH (const char *, unit, units)
            names_add(arena, &sorter->units, *unit, battle->star, sorter->fold);
    }
}

static int star_of_unit(LineSorter *sorter, const OrderLine *line)
{
    Arena *arena = sorter->arena;
    Words unit = line->unit;
    if (!line->has_unit || names_all(unit))
        return EVERY_BATTLE;
    int star;
    Error error = {0};
    if (!names_take(arena, sorter->units, "unit of yours", &unit, &star, &error)) {
        remarks_add(arena, sorter->faults, line->number, "%s", error.message);
        return NONE;
    }
    unit = (Words){unit.tokens, line->unit.next, unit.next};
    Bytes key = bytes_of_text(name_key(arena, words_rest(arena, &unit), text_lower));
    FOR_EACH (const Name, name, sorter->units) {
        if (name->number != star && bytes_equal(name->key, key)) {
            const Star *stars = sorter->facts->war.stars.items;
            remarks_add(arena, sorter->faults, line->number,
                        "you have a %s in two battles; write %s/%s or %s/%s", name->shown,
                        stars[star].name, name->shown, stars[name->number].name, name->shown);
            return NONE;
        }
    }
    return star;
}

static bool has_battle_at(const WarFacts *facts, int star)
{
    FOR_EACH (const WarBattle, battle, facts->war.battles)
        if (battle->star == star)
            return war_battle_is_live_for(battle, facts->viewer);
    return false;
}

const char *war_battle_text(Arena *arena, const WarFacts *facts, const WarBattle *battle,
                            const char *text, Fold *fold, Remarks *faults)
{
    LineSorter sorter = {arena, facts, fold, .faults = faults};
    learn_names(&sorter);
    Texts plain = lines_of(arena, text);
    Numbers stars = {0};
    RESERVE(arena, stars, plain.count);
    FOR_EACH (const char *, line, plain) {
        char *folded = text_of_bytes(arena, bytes_of_text(fold(arena, *line)));
        int faults_before = faults->count;
        int star = take_labels(&sorter, folded, stars.count + 1);
        if (star != NONE && !has_battle_at(facts, star))
            remarks_add(arena, faults, stars.count + 1, "you have no battle at %s",
                        facts->war.stars.items[star].name);
        *line = faults->count > faults_before ? "" : folded;
        *APPEND(arena, stars) = star;
    }
    bool is_only_battle = war_live_battle_count(facts) == 1;
    OrderLines lines = order_lines(arena, text_join(arena, plain, "\n", "\n"), text_lower);
    int heading = NONE;
    FOR_EACH (const OrderLine, line, lines) {
        int star = stars.items[line->number - 1];
        if (star == NONE)
            star = is_only_battle        ? battle->star
                   : line->under_heading ? heading
                                         : star_of_unit(&sorter, line);
        heading = line->has_unit && !line->under_heading ? star : heading;
        if (star != battle->star && star != EVERY_BATTLE)
            plain.items[line->number - 1] = "";
    }
    return text_join(arena, plain, "\n", "\n");
}
