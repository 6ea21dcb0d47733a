// Turning the bot's plan for each ship into orders for forces.
#include "rules/campaign/bot/bot_local.h"

// The strongest enemy that it will fight, as a percentage of its own strength.
enum { ODDS_FACED = 140, ODDS_FACED_AT_BASE = 200 };

// Ships that will sail as one force.
typedef struct {
    const Piece *first;
    const char *name;
} Squadron;

typedef LIST(Squadron) Squadrons;

// A force that its owner has left to the bot is never mixed with one that they have not.
static bool sail_together(const Piece *one, const Piece *other)
{
    if (one->delay > 0 || other->delay > 0)
        return one->force == other->force;
    return one->star == other->star && one->next == other->next &&
           one->force->automatic == other->force->automatic;
}

static const Piece *flagship(const Staff *staff, const Force *force)
{
    const Piece *strongest = NULL;
    FOR_EACH (const Piece, piece, staff->pieces)
        if (piece->force == force && (!strongest || piece->strength > strongest->strength))
            strongest = piece;
    return strongest;
}

// A detachment is called after its first ship, as a new ship's force is.
static const char *name_detachment(Staff *staff, const char *ship, Texts *taken)
{
    const char *name = ship;
    for (int count = 2; texts_find(*taken, name) != NONE ||
                        war_name_holder(staff->war, staff->power, name, NAME_OF_FORCE, text_lower);
         count++)
        name = text_format(staff->arena, "Squadron %d", count);
    *APPEND(staff->arena, *taken) = name;
    return name;
}

static const char *detach(Staff *staff, const Piece *first, Texts *taken)
{
    Texts ships = {0};
    FOR_EACH (const Piece, piece, staff->pieces)
        if (piece->force == first->force && sail_together(piece, first))
            *APPEND(staff->arena, ships) = piece->vessel->name;
    const char *name = name_detachment(staff, first->vessel->name, taken);
    text_add(&staff->orders, "%s: detach %s as %s\n", first->force->name,
             text_join(staff->arena, ships, " and ", " and "), name);
    return name;
}

// Each force keeps its name for the ships that go with its strongest.
static Squadrons split(Staff *staff)
{
    Squadrons parts = {0};
    Texts taken = {0};
    FOR_EACH (const Piece, piece, staff->pieces) {
        bool is_placed = false;
        FOR_EACH (const Squadron, part, parts)
            is_placed |= part->first->force == piece->force && sail_together(part->first, piece);
        if (is_placed)
            continue;
        const char *name = sail_together(piece, flagship(staff, piece->force))
                               ? piece->force->name
                               : detach(staff, piece, &taken);
        *APPEND(staff->arena, parts) = (Squadron){piece, name};
    }
    return parts;
}

// The older force keeps its name.
static Squadrons merge(Staff *staff, Squadrons parts)
{
    Squadrons squadrons = {0};
    for (int is_new = 0; is_new <= 1; is_new++) {
        FOR_EACH (const Squadron, part, parts) {
            if (is_new == (part->name == part->first->force->name))
                continue;
            const Squadron *host = NULL;
            FOR_EACH (const Squadron, squadron, squadrons)
                host = sail_together(squadron->first, part->first) ? squadron : host;
            if (host)
                text_add(&staff->orders, "%s: join %s\n", part->name, host->name);
            else
                *APPEND(staff->arena, squadrons) = *part;
        }
    }
    return squadrons;
}

static int weeks_to_next(const Staff *staff, const Piece *piece)
{
    return piece->delay > 0 ? piece->delay : war_leg_weeks(staff->war, piece->star, piece->next);
}

// It fights unless the enemy that it sees is likely to be too strong for all that will be there.
static const char *stance_for(const Staff *staff, const Piece *first)
{
    if (staff->opening == OPENING_EVADE || staff->opening == OPENING_RUSH)
        return staff->opening == OPENING_RUSH ? "fight" : "withdraw";
    int strength = 0;
    int ships = 0;
    FOR_EACH (const Piece, piece, staff->pieces) {
        if (piece->next == first->next &&
            weeks_to_next(staff, piece) <= weeks_to_next(staff, first)) {
            strength += piece->strength;
            ships += 2 * piece->strength > staff->scout_price;
        }
    }
    const Star *star = &staff->war->stars.items[first->next];
    bool holds_base = star->base && war_allied(staff->war, staff->seat, star->owner);
    int limit = (int)((int64_t)strength * (holds_base ? ODDS_FACED_AT_BASE : ODDS_FACED) / 100);
    Prices usual = staff->usual;
    int most_ships = larger(ships, limit / ((2 * usual.escort + usual.cruiser) / 3));
    // A lone scout is worth more alive.
    if (most_ships == 0 ||
        (ships == 1 && first->is_scout && strength == first->strength && !holds_base))
        return "withdraw";
    return text_format(staff->arena,
                       "fight, withdraw if capitals > %d, withdraw if cruisers > %d, withdraw if "
                       "ships > %d",
                       limit / usual.capital, limit / usual.cruiser, most_ships);
}

void war_order_forces(Staff *staff)
{
    Squadrons squadrons = merge(staff, split(staff));
    FOR_EACH (const Squadron, squadron, squadrons) {
        const Piece *first = squadron->first;
        if (first->next != first->star)
            text_add(&staff->orders, "%s: move to %s\n", squadron->name,
                     war_star_name(staff->war, first->next));
        else if (first->delay == 0)
            text_add(&staff->orders, "%s: hold\n", squadron->name);
        text_add(&staff->orders, "%s: %s\n", squadron->name, stance_for(staff, first));
    }
}
