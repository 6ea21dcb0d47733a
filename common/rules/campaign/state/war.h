// A campaign: the star map, each seat's fleet and treasury, and the week's battles.
//
// One structure is both the state and a viewer's facts, which are a copy with the fog drawn over it
// (fog.c). Star systems are called stars here, since a ship has systems too.
#pragma once

#include "base/hexes.h"
#include "rules/campaign/state/events.h"
#include "rules/full_thrust/turn.h"

enum {
    MOST_WEEKS = 1000,
    MOST_BATTLE_TURNS = 100,
    MOST_STARS = 400,
    MOST_INCOME = 100000, // Of one star.
    MOST_TREASURY = 100000000,
    MOST_HULLS = 500, // Shared evenly among the seats, so that no battle outgrows the table.
    MOST_SCENARIO_DESIGNS = 100,
    MOST_DRAWN_DESIGNS = 50, // Added by one seat in the course of a war.
    MOST_STOPS = 20,
    MOST_PROVISOS = 4,
    // What is remembered is bounded, so that a late week costs no more than an early one.
    MOST_ENGAGEMENTS = 6,
    MOST_TOURS = 6,
    MOST_LOSSES = 10,
    MOST_SAMPLES = 32
};

// The least MASS that is seen as each.
enum { CRUISER_MASS = 50, CAPITAL_MASS = 100 };

typedef struct {
    const char *name;
    Hex at;
    int income;
    bool base;
    int first_owner, owner; // Or NONE. In facts, the owner as it was last seen.
} Star;

typedef struct {
    int lost, stock, extended;
} Wear;

// How a ship stands between battles.
typedef struct {
    int hull, armour, factors_gained;
    bool prize_crewed;
    LIST(Wear) systems; // One for each of its design's.
} Condition;

typedef struct {
    int kills, dealt, taken;
} Deeds;

typedef struct {
    int week, star;
    Deeds deeds;
} Engagement;

// A ship's service under one owner. Until the end, a seat is shown its own tours alone.
typedef struct {
    int seat, since;
    int taken_from; // A seat, or NONE.
    int battles;
    Deeds deeds;
    LIST(Engagement) latest;
} Tour;

typedef LIST(Tour) Tours;

typedef struct {
    const char *name;
    int design; // Among its owner's.
    Condition condition;
    LIST(Condition) craft; // One for each of its design's; with no hull if it is gone.
    Numbers repairs;       // Systems, as its owner has ranked them.
    Tours tours;           // The last is the present one.
} Vessel;

typedef enum { STANCE_WITHDRAW, STANCE_STAND_OFF, STANCE_FIGHT } Stance; // Boldest last.

typedef enum {
    COUNT_ESCORTS,
    COUNT_CRUISERS,
    COUNT_CAPITALS,
    COUNT_SHIPS,
    COUNT_OUTNUMBERED
} Counted;

typedef enum { AT_LEAST, AT_MOST, MORE_THAN, FEWER_THAN, EXACTLY } Comparison;

// "withdraw if capitals >= 1"
typedef struct {
    Stance stance;
    Counted counted;
    Comparison comparison;
    int number;
} Proviso;

typedef LIST(Proviso) Provisos;

typedef struct {
    const char *name;
    int star;              // NONE while it is on its way.
    int from, to, arrives; // That leg, and the week in which it ends.
    bool retreating;       // It cannot be met until that week is over.
    bool has_moved;        // This week.
    Numbers route;         // The stars after that.
    Stance stance;
    Provisos provisos; // The first that holds overrides the stance.
    bool automatic;    // Its battles are left to the bot.
    LIST(Vessel) ships;
} Force;

typedef enum { PLAN_ISSUED, PLAN_DRAWN, PLAN_BARRED } PlanKind;

// A design that a seat knows. It cannot build a barred one, such as a prize's.
typedef struct {
    Design design;
    PlanKind kind;
} Plan;

// A base works on the first of its builds.
typedef struct {
    const char *name;
    int star, design;
    int weeks_done;
} Build;

typedef struct {
    int seat;
    Strength strength;
} Contact;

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
} Sample;

// One seat's part in the war.
typedef struct {
    const char *name, *team;
    int side; // The first seat of its team.

    bool is_known; // In facts, all the rest is blank unless this is set.
    int treasury;
    int income;                   // In the last week that ended.
    SeatSet offers, offered;      // Of truce: to whom, and by whom. One holds while both do.
    SeatSet truces;               // With those that are in their week of notice.
    bool automatic[WINDOW_COUNT]; // Standing orders, kept from battle to battle.
    LIST(Plan) plans;
    LIST(Force) forces;
    LIST(Build) builds;
    LIST(Sighting) sightings; // One for each star.
    LIST(Loss) losses;
    LIST(Sample) history;
    LIST(Dispatch) journal; // Since the last orders were carried out.
} Power;

// A Full Thrust battle. It is kept until the next week's orders, so that its end can be told.
typedef struct {
    int star;
    Numbers seats; // The war's seat for each of the battle's own.
    int dice_thrown;
    State state;
} Clash;

typedef struct {
    int speed;           // Hexes a week.
    int build_mass;      // A week's work at a base.
    int upkeep;          // Percent of its ships' points that a seat pays each week.
    int pursuit;         // The least roll that catches a side that withdraws.
    bool armed_blockade; // An unarmed enemy stops neither income nor work.
} Economy;

typedef struct {
    const char *title, *description;
    Economy economy;
    Settings battle;
    int range, speed;   // At which a battle opens. The range is in thousandths of a mu.
    int winning_income; // 0 if none wins.
    int last_week;

    int week;
    int round;     // The turn that the week's battles have reached; 0 in the orders window.
    Window window; // Theirs.
    SeatSet due, delegated;
    SeatSet fighting; // In a battle that is not over.
    SeatSet out;
    // News of the week since the last orders.
    SeatSet fought, fallen;
    int rounds_fought;
    bool over;

    LIST(Star) stars;
    LIST(Power) powers;
    LIST(Clash) clashes;
} War;

// A campaign's Facts. Full Thrust has taken that name, and State, for the battles inside.
enum { HINDSIGHT = -2 };

typedef struct {
    int viewer; // A seat, SPECTATOR or HINDSIGHT.
    War war;
} Knowledge;

static inline const Knowledge *war_knowledge(const Facts *facts)
{
    return (const Knowledge *)facts;
}

extern const char *const WAR_WINDOW_NAMES[];
extern const char *const WAR_STANCE_NAMES[];
extern const char *const WAR_COUNTED_NAMES[];
extern const char *const WAR_COMPARISON_NAMES[];

bool war_read(const Scenario *scenario, War *war);
void war_code(Codec *codec, War *war);
// A copy that shares nothing with the original.
Power war_copy_power(Arena *arena, const War *war, int seat);

Place war_place(const War *war);
bool war_hostile(const War *war, int seat, int other_seat);
bool war_allied(const War *war, int seat, int other_seat_or_none);
const char *war_window_name(const War *war);
// Each is NULL for none.
const char *war_star_name(const War *war, int star);
const char *war_seat_name(const War *war, int seat);
const char *war_seats_text(Arena *arena, const War *war, SeatSet seats); // "red and blue"
Texts war_seat_names(Arena *arena, const War *war, SeatSet seats);

int war_leg_weeks(const War *war, int from, int to);
int war_build_weeks(const War *war, const Design *design);
// If its base is left in peace.
int war_build_ready_week(const War *war, const Power *power, const Build *build);

// Seats with a ship there.
SeatSet war_present(const War *war, int star);
bool war_enemy_present(const War *war, int seat, int star);
// Whether an enemy stops its income, repair and building.
bool war_is_blockaded(const War *war, int seat, int star);
int war_armed_points(const Power *power, int star);
Strength war_strength(const Power *power, int star);
int war_ship_count(Strength strength);
int war_fleet_points(const Power *power);
// Those afloat and those on order, with their craft; and how many a seat may have.
int war_hulls(const Power *power);
int war_most_hulls(const War *war);

// A new force that stands off.
Force *war_add_force(Arena *arena, Power *power, const char *name, int star);
// Another at the same place with the same stance, and as yet no ships. Forces may move in memory.
Force *war_add_force_like(Arena *arena, Power *power, const char *name, Force model);
void war_drop_empty_forces(Power *power);

typedef enum { NAME_OF_FORCE, NAME_OF_SHIP, NAME_OF_BOTH } NameUse;

// What has the name already, as "a system" or "a ship of yours"; or NULL.
const char *war_name_holder(const War *war, const Power *power, const char *name, NameUse use,
                            Fold *fold);
// The name, with a number after it if need be.
const char *war_free_name(Arena *arena, const War *war, const Power *power, const char *name,
                          NameUse use);

Dispatch *war_tell(Arena *arena, Power *power, DispatchKind kind, int star, const char *name);

// Ships between battles: vessel.c.
const Design *war_design(const Power *power, const Vessel *vessel);
Vessel war_new_vessel(Arena *arena, const War *war, int seat, const char *name, int design);
Condition war_fresh_condition(Arena *arena, const Design *design);
Condition war_condition_of(Arena *arena, const Ship *ship, const Design *design);
// The ship must have systems of its own.
void war_apply_condition(Ship *ship, const Condition *condition);
// As Full Thrust sees it, though on no table.
Ship war_ship(Arena *arena, const Power *power, const Vessel *vessel);
bool war_can_jump(const Power *power, const Vessel *vessel);
bool war_is_armed(const Power *power, const Vessel *vessel);
// The first ship that keeps the force from leaving, or NULL.
const Vessel *war_straggler(const Power *power, const Force *force);
void war_record_loss(Arena *arena, const War *war, Power *power, const Vessel *vessel, int star,
                     Fate fate);

// What each seat may know: fog.c.
void war_sight(Arena *arena, War *war, int seat, int star);
// It shares memory with the war.
Knowledge war_known_to(Arena *arena, const War *war, int viewer);
bool war_fog_is_lifted(const Knowledge *knowledge);
Sighting war_last_seen(Arena *arena, const Knowledge *knowledge, int star);
