// Every use that a transmitter might have. The parser weeds out those that are not legal.
#include "rules/full_thrust/advice/offer.h"

#include "rules/full_thrust/play/ordnance.h"
#include "rules/full_thrust/play/transmitter.h"

typedef struct {
    const Adviser *adviser;
    Value *list;
    const System *transmitter;
    const char *slot;
} Uses;

#define words(uses, ...) text_format((uses)->adviser->arena, __VA_ARGS__)

static Offer use(const Uses *uses, const char *label, const char *verb, const char *rest)
{
    return (Offer){uses->slot, label, words(uses, "%s %s %s", verb, uses->transmitter->id, rest),
                   .least = 1, .most = 2 * uses->transmitter->rating};
}

static void offer_to_point(const Uses *uses, const char *label, const char *load, bool hidden)
{
    Offer offer =
        use(uses, label, "transmit", words(uses, "%s to {point}%s", load, hidden ? " hidden" : ""));
    offer.mount = uses->transmitter;
    offer.reach = ft_marker_range(uses->transmitter, false);
    ft_offer(uses->adviser, uses->list, offer);
}

static void offer_loads(const Uses *uses)
{
    const Adviser *adviser = uses->adviser;
    offer_to_point(uses, "Salvos", "salvo {amount}", false);
    offer_to_point(uses, "Plasma", "plasma {amount}", false);
    offer_to_point(uses, "Boarders", "boarders {amount}", false);
    offer_to_point(uses, "Decoy", "decoy", false);
    FOR_EACH (const System, bay, adviser->ship->design.systems) {
        if (bay->kind != SYSTEM_FIGHTER_BAY)
            continue;
        const char *load = words(uses, "fighters {amount} of %s", bay->id);
        offer_to_point(uses, words(uses, "%s fighters", bay->id), load, false);
        offer_to_point(uses, words(uses, "%s fighters, hidden", bay->id), load, true);
    }
    offer_to_point(uses, "Mines", "mines {amount}", false);
    FOR_EACH (const Ship, craft, adviser->battle->ships) {
        if (craft->parent != ft_advised_ship(adviser))
            continue;
        const char *load = words(uses, "craft %s", craft->name);
        offer_to_point(uses, words(uses, "Send %s", craft->name), load, false);
        ft_offer(adviser, uses->list,
                 use(uses, words(uses, "Receive %s", craft->name), "receive", load));
    }
}

// Reach is measured after ships move, so any that could come within it is worth naming.
static bool might_reach(const Uses *uses, Point at, int travel)
{
    const Ship *ship = uses->adviser->ship;
    return ft_within(ship->at, at,
                     ft_marker_range(uses->transmitter, false) + ship->speed + ft_thrust(ship) +
                         travel + 1);
}

static void offer_exchange(const Uses *uses, const char *place)
{
    static const char *const STUFF[] = {"troops", "cargo"};
    for (int i = 0; i < COUNT_OF(STUFF); i++) {
        ft_offer(uses->adviser, uses->list,
                 use(uses, words(uses, "Send %s to %s", STUFF[i], place), "transmit",
                     words(uses, "%s {amount} to %s", STUFF[i], place)));
        ft_offer(uses->adviser, uses->list,
                 use(uses, words(uses, "Take %s from %s", STUFF[i], place), "receive",
                     words(uses, "%s {amount} from %s", STUFF[i], place)));
    }
}

static void offer_loci(const Uses *uses)
{
    const Adviser *adviser = uses->adviser;
    const Battle *battle = adviser->battle;
    FOR_EACH (const Site, site, battle->sites)
        if (might_reach(uses, site->at, 0))
            offer_exchange(uses, site->name);
    Texts enemies = {0};
    FOR_EACH (const Ship, ship, battle->ships) {
        if (!ft_in_action(ship) || !might_reach(uses, ship->at, ship->speed + ft_thrust(ship)))
            continue;
        if (ft_hostile(battle, adviser->seat, ship->seat))
            *APPEND(adviser->arena, enemies) = ship->name;
        else
            offer_exchange(uses, ship->name);
    }
    Offer offer =
        use(uses, "Boarders straight aboard", "transmit", "boarders {amount} aboard {list}");
    offer.choices = enemies;
    offer.between = " ";
    offer.most_listed = 1;
    ft_offer(adviser, uses->list, offer);
}

static void offer_recalls(const Uses *uses)
{
    const Adviser *adviser = uses->adviser;
    const Battle *battle = adviser->battle;
    FOR_EACH (const Group, group, battle->groups) {
        if (group->count == 0 || group->ship != ft_advised_ship(adviser))
            continue;
        const char *name = ft_group_name(adviser->arena, battle, group);
        ft_offer(adviser, uses->list,
                 use(uses, words(uses, "Receive %s", name), "receive",
                     words(uses, "{amount} of %s", name)));
    }
    for (int party = 1; party <= battle->parties.count; party++)
        ft_offer(
            adviser, uses->list,
            use(uses, words(uses, "Receive A%d", party), "receive", words(uses, "A%d", party)));
}

static void offer_smite(const Uses *uses)
{
    const Adviser *adviser = uses->adviser;
    const Battle *battle = adviser->battle;
    Offer offer = use(uses, "SMITE", "smite", "{list} to {point}");
    System zone = ft_smite_zone(battle, uses->transmitter, true, &offer.reach);
    offer.mount = &zone;
    offer.between = " and ";
    FOR_EACH (const Group, group, battle->groups)
        if (!ft_hostile(battle, adviser->seat, group->seat))
            *APPEND(adviser->arena, offer.choices) = ft_group_name(adviser->arena, battle, group);
    FOR_EACH (const Ship, ship, battle->ships)
        if (!ft_hostile(battle, adviser->seat, ship->seat))
            *APPEND(adviser->arena, offer.choices) = ship->name;
    Value *offered = ft_offer(adviser, uses->list, offer);
    int reach;
    System source = ft_smite_zone(battle, uses->transmitter, false, &reach);
    Position end = ft_planned_position(adviser, adviser->ship);
    if (offered)
        ft_put_zone(offered, "source", end.at, end.facing, ft_mount_arcs(adviser->ship, &source),
                    reach);
}

void ft_offer_transmitter(const Adviser *adviser, Value *list, const System *transmitter)
{
    Uses uses = {adviser, list, transmitter,
                 text_format(adviser->arena, "use %s", transmitter->id)};
    if (transmitter->grade == GRADE_SMITE) {
        offer_smite(&uses);
        return;
    }
    offer_loads(&uses);
    offer_loci(&uses);
    offer_recalls(&uses);
}
