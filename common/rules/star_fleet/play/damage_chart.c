// The damage allocation chart, and the owner's choice of box.
#include "rules/star_fleet/play/damage.h"

// A cell names a kind of box or one of these, and is BOLD if it scores only once in a volley.
enum { PHASER = BOX_KINDS, TORPEDO, ANY_WARP, ANY_WEAPON, BOLD = 64, COLUMNS = 12 };

_Static_assert(ANY_WEAPON < BOLD, "BOLD is a bit above every cell");

// The chart's own short names.
enum {
    LW = BOX_LEFT_WARP,
    RW = BOX_RIGHT_WARP,
    CW = BOX_CENTRE_WARP,
    IMP = BOX_IMPULSE,
    APR = BOX_APR,
    BTTY = BOX_BATTERY,
    FH = BOX_FORWARD_HULL,
    AH = BOX_AFT_HULL,
    CARGO = BOX_CARGO,
    LAB = BOX_LAB,
    TRAN = BOX_TRANSPORTER,
    TRAC = BOX_TRACTOR,
    SHTL = BOX_SHUTTLE,
    PROBE = BOX_PROBE
};

static const uint8_t CHART[11][COLUMNS] = {
    {BOLD | BOX_BRIDGE, BOLD | BOX_FLAG, BOLD | BOX_SENSOR, BOLD | BOX_DAMCON, BOLD | AH, LW, TRAN,
     TRAC, SHTL, LAB, FH, RW},
    {BOLD | BOX_DRONE, BOLD | PHASER, IMP, LW, RW, AH, SHTL, BOLD | BOX_DAMCON, CW, LAB, BTTY,
     PHASER},
    {BOLD | PHASER, BOLD | TRAN, RW, IMP, FH, AH, LW, APR, LAB, TRAN, PROBE, CW},
    {BOLD | RW, AH, CARGO, BTTY, SHTL, BOLD | TORPEDO, LW, IMP, RW, TRAC, PROBE, ANY_WEAPON},
    {FH, IMP, LAB, LW, BOLD | BOX_SENSOR, TRAC, SHTL, RW, PHASER, TRAN, BTTY, ANY_WEAPON},
    {CARGO, FH, BTTY, CW, SHTL, APR, LAB, PHASER, ANY_WARP, PROBE, AH, ANY_WEAPON},
    {AH, APR, SHTL, RW, BOLD | BOX_SCANNER, TRAC, LAB, LW, PHASER, TRAN, BTTY, ANY_WEAPON},
    {BOLD | LW, FH, CARGO, BTTY, LAB, BOLD | BOX_DRONE, RW, IMP, LW, TRAC, PROBE, ANY_WEAPON},
    {BOLD | PHASER, BOLD | TRAC, LW, IMP, AH, FH, RW, APR, LAB, TRAN, PROBE, CW},
    {BOLD | TORPEDO, BOLD | PHASER, IMP, RW, LW, FH, TRAC, BOLD | BOX_DAMCON, CW, LAB, BTTY,
     PHASER},
    {BOLD | BOX_AUXCON, BOLD | BOX_EMERGENCY, BOLD | BOX_SCANNER, BOLD | PROBE, BOLD | FH, RW, TRAN,
     SHTL, TRAC, LAB, AH, LW},
};

typedef struct {
    const Battle *battle;
    Ship *ship;
    Arc bearings;
    bool scored[11][COLUMNS];
    int phaser_hits;
    bool owes_best_phaser;
} Allocation;

static WeaponSet highest_ranked(const Design *design, WeaponSet weapons)
{
    WeaponSet best = 0;
    int highest = INT32_MIN;
    FOR_EACH_WEAPON (weapon, weapons) {
        int rank = SF_WEAPONS[design->weapons[weapon].type]->hit_rank;
        if (rank >= highest)
            best = WEAPON_BIT(weapon) | (rank == highest ? best : 0);
        highest = larger(highest, rank);
    }
    return best;
}

static WeaponSet intact_of_class(const Ship *ship, HitClass hit_class)
{
    WeaponSet weapons = 0;
    FOR_EACH_WEAPON (weapon, ship->intact)
        if (SF_WEAPONS[ship->design->weapons[weapon].type]->hit_class == hit_class)
            weapons |= WEAPON_BIT(weapon);
    return weapons;
}

// A tube whose pseudo-plasma is still in flight counts as empty, or the choice of box would show
// that the torpedo is a bluff.
static bool is_empty(const Allocation *allocation, int weapon)
{
    const Ship *ship = allocation->ship;
    bool used = ship->used_at[weapon] > sf_time_of(allocation->battle, 0);
    if (weapon >= MOST_TUBES)
        return used;
    const Charge *charge = &ship->secrets.charges[weapon];
    return charge->turns == 0 || (used && sf_torpedo(allocation->battle, charge->pseudo));
}

// Picks the weapon that a hit destroys: by the owner's `lose` order, or else an empty one, or else
// the last on the record sheet.
static int choose_loss(const Allocation *allocation, WeaponSet choices)
{
    FOR_EACH (const int, ranked, allocation->ship->secrets.losses)
        if (choices & WEAPON_BIT(*ranked))
            return *ranked;
    int last = NONE;
    int last_empty = NONE;
    FOR_EACH_WEAPON (weapon, choices) {
        last = weapon;
        last_empty = is_empty(allocation, weapon) ? weapon : last_empty;
    }
    return last_empty != NONE ? last_empty : last;
}

// The same, but of each three hits one must fall on the best type. `owes` is true until one has.
static int choose_loss_by_thirds(const Allocation *allocation, WeaponSet choices, int *hits,
                                 bool *owes)
{
    if (!choices)
        return NONE;
    WeaponSet best = highest_ranked(allocation->ship->design, choices);
    *owes |= *hits % 3 == 0;
    int weapon = choose_loss(allocation, *owes && *hits % 3 == 2 ? best : choices);
    *owes &= !(best & WEAPON_BIT(weapon));
    ++*hits;
    return weapon;
}

static int weapon_for(Allocation *allocation, int cell)
{
    Ship *ship = allocation->ship;
    if (cell == ANY_WEAPON)
        return choose_loss(allocation, ship->intact);
    if (cell == TORPEDO)
        return choose_loss_by_thirds(allocation, intact_of_class(ship, HIT_AS_TORPEDO),
                                     &ship->torpedo_hits, &ship->owes_best_tube);
    WeaponSet bearing = 0;
    FOR_EACH_WEAPON (phaser, intact_of_class(ship, HIT_AS_PHASER))
        if (ship->design->weapons[phaser].arc & allocation->bearings)
            bearing |= WEAPON_BIT(phaser);
    return choose_loss_by_thirds(allocation, bearing, &allocation->phaser_hits,
                                 &allocation->owes_best_phaser);
}

static int box_for(const Ship *ship, int cell)
{
    const int *boxes = ship->boxes;
    if (cell == ANY_WARP)
        cell = boxes[LW] >= larger(boxes[RW], boxes[CW]) ? LW : boxes[RW] >= boxes[CW] ? RW : CW;
    if ((cell == FH || cell == AH) && boxes[cell] == 0)
        cell = BOX_CENTRE_HULL;
    // A track never loses its last box.
    return boxes[cell] > (SF_BOXES[cell].group == GROUP_TRACK) ? cell : NONE;
}

static void find_box(Allocation *allocation, int row, Event *event)
{
    for (int column = 0; column < COLUMNS; column++) {
        int cell = CHART[row][column] & ~BOLD;
        if (allocation->scored[row][column])
            continue;
        if (cell == PHASER || cell == TORPEDO || cell == ANY_WEAPON)
            event->weapon = weapon_for(allocation, cell);
        else
            event->box = box_for(allocation->ship, cell);
        if (event->weapon != NONE || event->box != NONE) {
            allocation->scored[row][column] = CHART[row][column] & BOLD;
            return;
        }
    }
    event->box = box_for(allocation->ship, BOX_EXCESS);
    if (event->box == NONE)
        event->box = box_for(allocation->ship, CARGO);
}

// A plasma torpedo that is fully armed outlasts its tube for a while (FP1.7).
static void lose_weapon(const Battle *battle, Ship *ship, int weapon)
{
    ship->intact &= ~WEAPON_BIT(weapon);
    ship->secrets.capacitor = smaller(ship->secrets.capacitor, sf_capacitor_size(ship));
    if (weapon >= MOST_TUBES)
        return;
    Charge *charge = &ship->secrets.charges[weapon];
    ship->lost_at[weapon] = sf_now(battle);
    if (!sf_is_plasma(charge->type) || !sf_is_armed(charge))
        sf_empty_tube(charge);
}

void sf_allocate_damage(Resolver *resolver, Ship *ship, int points, Arc bearings)
{
    Allocation allocation = {resolver->battle, ship, bearings};
    for (; points > 0 && ship->status != SHIP_DESTROYED; points--) {
        Event *event = sf_record(resolver, EVENT_INTERNAL, ship);
        int roll = sf_roll_for(resolver, event);
        roll += sf_roll_for(resolver, event);
        find_box(&allocation, roll - 2, event);
        ship->internals++;
        if (event->weapon != NONE)
            lose_weapon(resolver->battle, ship, event->weapon);
        else if (event->box != NONE)
            ship->boxes[event->box]--;
        else
            ship->status = SHIP_DESTROYED;
    }
    ship->secrets.batteries = smaller(ship->secrets.batteries, ship->boxes[BOX_BATTERY]);
}
