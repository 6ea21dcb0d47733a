// A campaign: the star map, each seat's fleet and treasury, and the week's battles.
//
// A War is both the referee's state and, with what a viewer may not see left out, that viewer's
// facts (fog.c). Star systems are called stars in the code, since a ship has systems too.
//
// Every enum here is append-only, since its numbers are hashed into ledgers. codec.c has the bytes.
#pragma once

#include "base/hexes.h"
#include "rules/campaign/state/events.h"
#include "rules/campaign/state/revisions.h"
#include "rules/full_thrust/campaign_api.h"

enum {
    MOST_WEEKS = 1000,
    MOST_BATTLE_TURNS = 100,
    MOST_STARS = 400,
    MOST_INCOME = 100000, // Of one star.
    MOST_TREASURY = 100000000,
    // Ships and craft, shared evenly among the seats, so that no battle outgrows the table.
    MOST_HULLS = 500,
    MOST_SCENARIO_DESIGNS = 100,
    MOST_DRAWN_DESIGNS = 50, // Added by one seat in the course of a war.
    FASTEST_FORCE = 200,     // Hexes a week.
    LARGEST_BUILD = 2000,    // MASS a week at one base, and of one ship.
    MOST_STOPS = 20,
    MOST_CONDITIONS = 4,
    // What is remembered is bounded, so that a late week costs no more than an early one.
    MOST_ENGAGEMENTS = 6,
    MOST_TOURS = 6,
    MOST_LOSSES = 10,
    MOST_HISTORY = 32
};

// The least MASS at which a ship is sighted as a cruiser, and as a capital ship.
enum { CRUISER_MASS = 50, CAPITAL_MASS = 100 };

typedef struct {
    const char *name;
    Hex at;
    int income;
    bool base;
    int first_owner, owner; // Or NONE. In facts, the owner as it was last seen.
} Star;

// One ship's part in one battle.
typedef struct {
    int week, star;
    CombatTotals totals;
} Engagement;

// A ship's service under one owner. Until the end, a seat is shown its own tours alone.
typedef struct {
    int seat, since;
    int taken_from; // A seat, or NONE.
    int battles;
    CombatTotals totals;
    LIST(Engagement) latest;
} Tour;

typedef LIST(Tour) Tours;

// A ship between battles.
typedef struct {
    const char *name;
    int design;         // Among its owner's.
    ShipRecord *record; // Its damage and stores.
    Numbers repairs;    // The systems to repair first, as its owner has ranked them.
    Tours tours;        // The last is the present one.
} Vessel;

typedef enum { STANCE_WITHDRAW, STANCE_STAND_OFF, STANCE_FIGHT } Stance;

// What a condition on a stance counts among the enemy.
typedef enum {
    COUNT_ESCORTS,
    COUNT_CRUISERS,
    COUNT_CAPITALS,
    COUNT_SHIPS,
    COUNT_OUTNUMBERED
} Counted;

typedef enum { AT_LEAST, AT_MOST, MORE_THAN, FEWER_THAN, EXACTLY } Comparison;

// A stance that applies only if a test holds: "withdraw if capitals >= 1".
typedef struct {
    Stance stance;
    Counted counted;
    Comparison comparison;
    int number;
} StanceCondition;

typedef LIST(StanceCondition) StanceConditions;

// Ships that move together.
typedef struct {
    const char *name;
    int star;              // NONE while it is on its way.
    int from, to, arrives; // That leg, and the week in which it ends.
    bool retreating;       // It cannot be met until that week is over.
    bool has_moved;        // This week.
    Numbers route;         // The stars after that.
    Stance stance;
    StanceConditions conditions; // The first that holds overrides the stance.
    bool automatic;              // Its battles are left to the bot.
    LIST(Vessel) ships;
} Force;

typedef enum {
    BLUEPRINT_ISSUED, // By the scenario.
    BLUEPRINT_DRAWN,  // By the seat's own order.
    BLUEPRINT_BARRED  // The seat has had such a ship, perhaps as a prize, but cannot build one.
} BlueprintKind;

// A design that a seat knows.
typedef struct {
    ShipClass design;
    BlueprintKind kind;
} Blueprint;

// A ship on order. A base works on the first of its builds.
typedef struct {
    const char *name;
    int star, design;
    int weeks_done;
} Build;

// Another seat's ships, as sighted.
typedef struct {
    int seat;
    Strength strength;
} Contact;

// What a seat last saw at a star.
typedef struct {
    int week; // NONE if it has never been seen.
    int owner;
    LIST(Contact) contacts; // Other seats' ships.
} Sighting;

typedef enum { FATE_DESTROYED, FATE_CAPTURED, FATE_ABANDONED, FATE_SCUTTLED } Fate;

typedef struct {
    const char *name, *design;
    int week, star; // The star may be NONE.
    Fate fate;
    Tours tours;
} Loss;

// For charts: how a seat stood at the end of a week.
typedef struct {
    int week, income, treasury, points, stars;
} HistoryEntry;

// One seat's part in the war.
typedef struct {
    const char *name, *team;
    int side; // The first seat of its team.

    bool is_known; // In facts, all the rest is blank unless this is set.
    int treasury;
    int income;              // In the last week that ended.
    SeatSet offers, offered; // Those it offers a truce to, and those who offer it one.
    SeatSet truces; // Those in force, including any in their last week after war is declared.
    bool automatic[WINDOW_COUNT]; // Standing orders, kept from battle to battle.
    LIST(Blueprint) blueprints;
    LIST(Force) forces;
    LIST(Build) builds;
    LIST(Sighting) sightings; // One for each star.
    LIST(Loss) losses;
    LIST(HistoryEntry) history;
    LIST(WarEvent) events; // What it has learned since the last orders were carried out.
} Power;

// A Full Thrust battle. It is kept until the next week's orders, so that its end can be reported.
typedef struct {
    int star;
    Numbers seats; // The war's seat for each of the battle's own.
    int dice_thrown;
    State *state; // Full Thrust's.
} WarBattle;

typedef struct {
    int speed;           // Hexes a week.
    int build_mass;      // A week's work at a base.
    int upkeep;          // Percent of its ships' points that a seat pays each week.
    int pursuit;         // The least roll that catches a side that withdraws.
    bool armed_blockade; // An unarmed enemy stops neither income nor work.
} Economy;

typedef struct {
    int revision; // Of the rules; see revisions.h. It is not in the saved bytes.
    const char *title, *description;
    Economy economy;
    BattleTerms terms;
    int winning_income; // 0 if none wins.
    int last_week;

    int week;
    int round;     // The turn that the week's battles have reached; 0 in the orders window.
    Window window; // The battles' open window.
    SeatSet due, delegated; // As in a Wait.
    SeatSet fighting;       // In a battle that is not over.
    SeatSet out;            // Eliminated.
    SeatSet plotted;        // Sent a plot for this turn of the battles, whose load is still sealed.
    bool calls_loads;       // The defences are in, and those loads are wanted.
    // Public news since the last orders: who fought, who was eliminated, and the turns fought.
    SeatSet fought, fallen;
    int rounds_fought;
    bool over;

    LIST(Star) stars;
    LIST(Power) powers;
    LIST(WarBattle) battles;
} War;

// What one viewer knows. It is the Facts of this ruleset, as a War is its State.
typedef struct {
    int viewer; // A seat, or SPECTATOR.
    War war;
    bool in_hindsight; // The fog is lifted, for a spectator's replay of a war that is disclosed.
} WarFacts;

// The names of those enums in orders and views. Each list ends with NULL.

extern const char *const WAR_WINDOW_NAMES[];
extern const char *const WAR_STANCE_NAMES[];
extern const char *const WAR_COUNTED_NAMES[];
extern const char *const WAR_COMPARISON_NAMES[];

// Sets up a war from its scenario. False if that is at fault; its source's Error says why.
bool war_read(const Scenario *scenario, War *war);

// Each writes or reads the bytes of the codec's revision, which the caller must set.
void war_code(Codec *codec, War *war);
void war_code_facts(Codec *codec, WarFacts *facts);

// True if the two designs have the same bytes.
bool war_same_design(Arena *arena, const War *war, ShipClass one, ShipClass other);
// A copy that shares nothing with the original.
Power war_copy_power(Arena *arena, const War *war, int seat);

Place war_place(const War *war);
bool war_hostile(const War *war, int seat, int other_seat);
bool war_allied(const War *war, int seat, int other_seat_or_none);
const char *war_window_name(const War *war);
// Each gives NULL for NONE.
const char *war_star_name(const War *war, int star);
const char *war_seat_name(const War *war, int seat);
const char *war_seats_text(Arena *arena, const War *war, SeatSet seats); // "red and blue"
Texts war_seat_names(Arena *arena, const War *war, SeatSet seats);

int war_leg_weeks(const War *war, int from, int to);
int war_build_weeks(const War *war, const ShipClass *design);
// The week in which the ship will be finished, if its base is left in peace.
int war_build_ready_week(const War *war, const Power *power, const Build *build);

// Seats with a ship there.
SeatSet war_present(const War *war, int star);
bool war_enemy_present(const War *war, int seat, int star);
// Whether an enemy at the star stops the seat's income, repair and building there.
bool war_is_blockaded(const War *war, int seat, int star);
// The points of the seat's armed ships at the star.
int war_armed_points(const Power *power, int star);
Strength war_strength(const Power *power, int star);
int war_ship_count(Strength strength);
int war_fleet_points(const Power *power);
// The seat's ships, afloat and on order, with their craft; and how many a seat may have.
int war_hulls(const Power *power);
int war_most_hulls(const War *war);

// Adds a force with no ships, which stands off. Adding a force may move the others in memory.
Force *war_add_force(Arena *arena, Power *power, const char *name, int star);
// Adds a force with no ships, with the model's place and standing orders.
Force *war_add_force_like(Arena *arena, Power *power, const char *name, Force model);
void war_drop_empty_forces(Power *power);

typedef enum { NAME_OF_FORCE, NAME_OF_SHIP, NAME_OF_BOTH } NameUse;

// What has the name already, as "a system" or "a ship of yours"; or NULL.
const char *war_name_holder(const War *war, const Power *power, const char *name, NameUse use,
                            Fold *fold);
// The name, with a number after it if need be.
const char *war_free_name(Arena *arena, const War *war, const Power *power, const char *name,
                          NameUse use);

// Adds this week's figures to the seat's history.
void war_add_history(Arena *arena, War *war, int seat);

// Adds an event to what the seat has learned this week. `star` may be NONE, and `name` NULL.
WarEvent *war_record(Arena *arena, Power *power, WarEventKind kind, int star, const char *name);

// Ships between battles: vessel.c.
const ShipClass *war_design(const Power *power, const Vessel *vessel);
Vessel war_new_vessel(Arena *arena, const War *war, int seat, const char *name, int design);
// The first ship that keeps the force from leaving, or NULL.
const Vessel *war_straggler(const Force *force);
void war_record_loss(Arena *arena, const War *war, Power *power, const Vessel *vessel, int star,
                     Fate fate);

// A war's battles: battles.c.

// The battle's own number for a seat, or NONE.
int war_battle_seat(const WarBattle *battle, int seat);
// The war's seats for some of the battle's.
SeatSet war_battle_seats(const WarBattle *battle, SeatSet battle_seats);
// True if the seat is in the battle, and it is not over.
bool war_battle_is_live_for(const WarBattle *battle, int seat);
// The war's seats that the battle waits for.
SeatSet war_battle_due(Arena *arena, const WarBattle *battle);
// A viewer of the war as a viewer of the battle. Anyone who is not in it is a spectator.
int war_battle_viewer(const WarBattle *battle, int viewer);
// That viewer's Full Thrust facts.
const Facts *war_battle_facts(Arena *arena, const WarBattle *battle, int viewer);
// Whether every force of the seat's at that star is left to the bot.
bool war_leaves_to_bot(const Power *power, int star);

// The vessels in a battle, and the same ones as Full Thrust knows them.
typedef struct {
    LIST(Vessel *) vessels;
    BattleShips ships;
} Combatants;

// They are in the order of the table. Not for use once the battle's outcome has been carried back.
Combatants war_combatants(Arena *arena, const War *war, const WarBattle *battle);
// Whether each ship in a battle is the vessel to which its damage will be carried back.
bool war_tables_match_forces(Arena *arena, const War *war);

// What each seat may know: fog.c.

// Updates the seat's sighting of the star.
void war_sight(Arena *arena, War *war, int seat, int star);
// The facts of a seat or SPECTATOR. They share memory with the war.
WarFacts war_known_to(Arena *arena, const War *war, int viewer);
// A spectator's facts with nothing of the map hidden.
WarFacts war_in_hindsight(Arena *arena, const War *war);
bool war_fog_is_lifted(const WarFacts *facts);
// The star as the viewer last saw it, or as it is if the fog is lifted.
Sighting war_last_seen(Arena *arena, const WarFacts *facts, int star);
