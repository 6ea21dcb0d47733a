// A battle's bytes. They are hashed into ledgers, so those of a released revision can never change.
// Put a new field under `if (codec_since(codec, FT_ITS_NAME))`, and raise the bound of an enum in
// the same way.
#include "rules/full_thrust/state/state.h"

#include <limits.h>

enum { FARTHEST = 2 * DEEP_SPACE * MU, FASTEST = FASTEST_START + MOST_TURNS * (MOST_THRUST + 1) };

// An event with more fields than this has a further mask for each such number of them.
enum { FIELDS_IN_A_MASK = 30 };

#define CODE_FLAG(codec, field) CODE(codec, field, 0, 1)

// An index into one of the battle's lists; from NONE if it may point at nothing.
#define CODE_INDEX(codec, field, lowest, list) CODE(codec, field, lowest, (list).count - 1)

#define CODE_EACH(codec, battle, Type, list, code_one)                                             \
    CODE_LIST(codec, list);                                                                        \
    FOR_EACH (Type, item, list)                                                                    \
    code_one(codec, battle, item)

static void code_point(Codec *codec, Point *point)
{
    CODE(codec, point->x, -FARTHEST, FARTHEST);
    CODE(codec, point->y, -FARTHEST, FARTHEST);
}

static void code_system(Codec *codec, System *system)
{
    CODE(codec, system->kind, 0, SYSTEM_KIND_COUNT - 1);
    codec->failed |= ft_type_of(system)->since > codec->revision;
    codec_text(codec, &system->id);
    CODE(codec, system->rating, 0, LARGEST_MASS);
    CODE(codec, system->arcs, 0, EVERY_ARC);
    CODE(codec, system->grade, 0, GRADE_SMITE);
    CODE(codec, system->hold, 0, HOLD_TROOP);
    CODE(codec, system->fighters, 0, FIGHTERS_TORPEDO);
    CODE(codec, system->stock, 0, ft_most_stock(system));
    CODE(codec, system->extended, 0, LARGEST_MASS);
    CODE(codec, system->mass, 0, LARGEST_MASS);
    CODE(codec, system->points, 0, 30 * LARGEST_MASS);
    CODE(codec, system->lost, 0, ft_system_sections(system));
    CODE(codec, system->lost_for_good, 0, system->lost);
    CODE(codec, system->ready_turn, 0, NEVER);
    CODE(codec, system->crisis_turn, 0, NEVER);
}

// A design without its craft, which on the table are ships of their own.
static void code_design(Codec *codec, Design *design)
{
    codec_text(codec, &design->name);
    CODE(codec, design->mass, 1, LARGEST_MASS);
    CODE(codec, design->hull, 1, design->mass);
    CODE(codec, design->armour, 0, design->mass);
    CODE_FLAG(codec, design->merchant);
    CODE_FLAG(codec, design->installation);
    CODE_FLAG(codec, design->advanced_drive);
    CODE(codec, design->streamlining, 0, STREAMLINING_FULL);
    CODE_LIST(codec, design->systems);
    codec->failed |= design->systems.count > MOST_SYSTEMS + MOST_UNLISTED_SYSTEMS;
    FOR_EACH (System, system, design->systems)
        code_system(codec, system);
}

static void code_undamaged(Codec *codec, Design *design)
{
    code_design(codec, design);
    FOR_EACH (const System, system, design->systems)
        codec->failed |= system->lost > 0;
}

void ft_code_design(Codec *codec, Design *design)
{
    code_undamaged(codec, design);
    CODE_LIST(codec, design->craft);
    codec->failed |= design->craft.count > MOST_CRAFT;
    FOR_EACH (Craft, craft, design->craft) {
        codec_text(codec, &craft->name);
        CODE_INDEX(codec, craft->hangar, 0, design->systems);
        if (codec->reading)
            craft->design = NEW(codec->arena, Design);
        code_undamaged(codec, craft->design);
    }
}

static int last_system(const Codec *codec, const Battle *battle, int ship)
{
    return ship == NONE || codec->failed ? NONE
                                         : battle->ships.items[ship].design.systems.count - 1;
}

static void code_ship(Codec *codec, const Battle *battle, Ship *ship)
{
    codec_text(codec, &ship->name);
    CODE_INDEX(codec, ship->seat, 0, battle->seats);
    CODE_INDEX(codec, ship->first_seat, 0, battle->seats);
    code_design(codec, &ship->design);
    CODE(codec, ship->status, 0, SHIP_HULK);
    code_point(codec, &ship->at);
    CODE(codec, ship->facing, 1, 12);
    CODE(codec, ship->speed, 0, FASTEST);
    code_point(codec, &ship->drift);
    CODE_FLAG(codec, ship->inverted);
    CODE(codec, ship->hull, 0, ship->design.hull);
    CODE(codec, ship->armour, 0, ship->design.armour);
    CODE(codec, ship->arrives, 0, MOST_TURNS);
    CODE_INDEX(codec, ship->parent, ship->status == SHIP_DOCKED ? 0 : NONE, battle->ships);
    CODE(codec, ship->hangar, ship->parent == NONE ? NONE : 0,
         last_system(codec, battle, ship->parent));
    CODE(codec, ship->cargo, 0, LARGEST_MASS);
    CODE(codec, ship->factors_gained, -MOST_FACTORS, MOST_FACTORS);
    CODE_FLAG(codec, ship->prize_crewed);
    CODE_INDEX(codec, ship->captor, NONE, battle->seats);
    CODE_FLAG(codec, ship->warming_up);
    CODE_FLAG(codec, ship->sweeping);
    CODE_FLAG(codec, ship->manoeuvred);
    CODE_FLAG(codec, ship->transmitted);
}

static void code_group(Codec *codec, const Battle *battle, Group *group)
{
    CODE_INDEX(codec, group->seat, 0, battle->seats);
    CODE_INDEX(codec, group->ship, 0, battle->ships);
    CODE(codec, group->bay, 0, last_system(codec, battle, group->ship));
    CODE(codec, group->split, 0, GROUP_SIZE);
    CODE(codec, group->count, 0, GROUP_SIZE);
    code_point(codec, &group->at);
    CODE(codec, group->endurance, 0, 9);
    CODE_FLAG(codec, group->torpedoes_spent);
    CODE(codec, group->mission, 0, MISSION_LAND);
    CODE(codec, group->mission_target, group->mission ? 0 : NONE,
         (group->mission == MISSION_INTERCEPT ? battle->groups.count : battle->ships.count) - 1);
    CODE_FLAG(codec, group->pinned);
    CODE_FLAG(codec, group->unready);
    CODE_FLAG(codec, group->launched);
    CODE_FLAG(codec, group->fought);
    CODE_INDEX(codec, group->target, NONE, battle->ships);
}

static void code_mine(Codec *codec, const Battle *battle, Mine *mine)
{
    CODE_INDEX(codec, mine->seat, 0, battle->seats);
    code_point(codec, &mine->at);
    CODE(codec, mine->live_turn, 0, NEVER);
}

static void code_planet(Codec *codec, const Battle *battle, Planet *planet)
{
    (void)battle;
    codec_text(codec, &planet->name);
    code_point(codec, &planet->at);
    CODE(codec, planet->radius, 2 * EDGE_TOLERANCE, FARTHEST_START * MU);
}

static void code_site(Codec *codec, const Battle *battle, Site *site)
{
    codec_text(codec, &site->name);
    CODE_INDEX(codec, site->planet, 0, battle->planets);
    code_point(codec, &site->at);
    CODE_FLAG(codec, site->dry);
    CODE_INDEX(codec, site->seat, NONE, battle->seats);
    CODE(codec, site->garrison, 0, MOST_FACTORS);
    CODE(codec, site->cargo, 0, MOST_CARGO);
    CODE(codec, site->points, 0, MOST_POINTS);
}

static void code_party(Codec *codec, const Battle *battle, Party *party)
{
    CODE_INDEX(codec, party->seat, 0, battle->seats);
    code_point(codec, &party->at);
    CODE(codec, party->factors, 0, MOST_FACTORS);
}

static void code_marker(Codec *codec, const Battle *battle, Marker *marker)
{
    CODE_FLAG(codec, marker->is_counter);
    CODE(codec, marker->number, 1, INT_MAX);
    CODE_INDEX(codec, marker->seat, 0, battle->seats);
    CODE_INDEX(codec, marker->ship, 0, battle->ships);
    CODE(codec, marker->system, 0, last_system(codec, battle, marker->ship));
    code_point(codec, &marker->at);
    CODE(codec, marker->load.kind, 0, LOAD_BROKEN);
    CODE(codec, marker->load.amount, 0, 2 * HIGHEST_CLASS);
    CODE_INDEX(codec, marker->target, NONE, battle->ships);
    CODE(codec, marker->kills, 0, INT_MAX);
    CODE_INDEX(codec, marker->group, marker->load.kind == LOAD_FIGHTERS ? 0 : NONE, battle->groups);
}

static void code_assault(Codec *codec, const Battle *battle, Assault *assault)
{
    CODE_INDEX(codec, assault->seat, 0, battle->seats);
    CODE(codec, assault->factors, 0, MOST_FACTORS);
    CODE_INDEX(codec, assault->target, NONE, battle->ships);
    CODE_INDEX(codec, assault->site, assault->target == NONE ? 0 : NONE, battle->sites);
    CODE_INDEX(codec, assault->home, NONE, battle->ships);
}

static int highest(const Codec *codec, const Battle *battle, const Event *event, Meaning meaning)
{
    switch (meaning) {
    case MEANS_SEAT:
        return battle->seats.count - 1;
    case MEANS_SHIP:
        return battle->ships.count - 1;
    case MEANS_SYSTEM:
        return last_system(codec, battle, event->ship);
    case MEANS_TARGET_SYSTEM:
        return last_system(codec, battle, event->target);
    case MEANS_MARKER:
        return battle->markers.count - 1;
    case MEANS_GROUP:
        return battle->groups.count - 1;
    case MEANS_SITE:
        return battle->sites.count - 1;
    case MEANS_PLANET:
        return battle->planets.count - 1;
    case MEANS_PARTY:
        return battle->parties.count - 1;
    case MEANS_WINDOW:
        return WINDOW_COUNT - 1;
    case MEANS_LOAD:
        return LOAD_PARTY;
    case MEANS_REASON:
        return REASON_COUNT - 1;
    case MEANS_NUMBER:
    case MEANS_LENGTH:
        break;
    }
    return INT_MAX;
}

// An event uses few of its fields, so a mask with a bit for each says which of them follow.
static void code_event_fields(Codec *codec, const Battle *battle, Event *event,
                              const EventField *fields, int count)
{
    int used = 0;
    for (int i = 0; i < count; i++)
        used |= (*ft_event_number(event, &fields[i]) != NONE) << i;
    CODE(codec, used, 0, (1 << count) - 1);
    for (int i = 0; i < count; i++) {
        int *number = ft_event_number(event, &fields[i]);
        if (used >> i & 1)
            CODE(codec, *number, 0, highest(codec, battle, event, fields[i].meaning));
    }
}

static void code_event(Codec *codec, const Battle *battle, Event *event)
{
    if (codec->reading)
        *event = ft_event(0);
    CODE(codec, event->kind, 0, EVENT_KIND_COUNT - 1);
    int count = ft_event_field_count(codec->revision);
    for (int first = 0; first < count; first += FIELDS_IN_A_MASK)
        code_event_fields(codec, battle, event, &FT_EVENT_FIELDS[first],
                          smaller(FIELDS_IN_A_MASK, count - first));
    if (CODE_FLAG(codec, event->placed))
        code_point(codec, &event->at);
    CODE_LIST(codec, event->dice);
    FOR_EACH (int, face, event->dice)
        CODE(codec, *face, 1, INT_MAX);
}

static void code_seat(Codec *codec, const Battle *battle, Seat *seat)
{
    codec_text(codec, &seat->name);
    codec_text(codec, &seat->team);
    CODE_INDEX(codec, seat->side, 0, battle->seats);
    CODE_INDEX(codec, seat->initiative, 0, battle->seats);
    for (int window = 0; window < WINDOW_COUNT; window++)
        CODE_FLAG(codec, seat->automatic[window]);
    CODE(codec, seat->budget, 0, MOST_POINTS);
    code_point(codec, &seat->zone_low);
    code_point(codec, &seat->zone_high);
    CODE(codec, seat->cargo_at_start, 0, INT_MAX);
}

void ft_code_settings(Codec *codec, Settings *settings)
{
    CODE_FLAG(codec, settings->vector);
    CODE_FLAG(codec, settings->simultaneous_fire);
    CODE_FLAG(codec, settings->core_systems);
    CODE_FLAG(codec, settings->strike_colours);
    CODE_FLAG(codec, settings->half_blast);
    CODE_FLAG(codec, settings->decoys);
    CODE_FLAG(codec, settings->board_drifting);
    CODE_FLAG(codec, settings->counter_fighters_attack);
    CODE_FLAG(codec, settings->smite_outbound);
    CODE(codec, settings->transporter_screens, 0, SCREENS_IGNORE);
    code_point(codec, &settings->table);
    CODE(codec, settings->last_turn, 1, MOST_TURNS);
    CODE(codec, settings->scored, 0, SCORE_SHIPS | SCORE_SITES | SCORE_CARGO);
    CODE(codec, settings->cargo_points, 0, MOST_POINTS);
}

static void code_battle(Codec *codec, Battle *battle)
{
    if (codec->reading)
        battle->revision = codec->revision;
    assert(battle->revision == codec->revision);
    codec_text(codec, &battle->title);
    codec_text(codec, &battle->description);
    ft_code_settings(codec, &battle->settings);
    CODE(codec, battle->turn, 0, MOST_TURNS);
    CODE(codec, battle->window, 0, WINDOW_MUSTER);
    CODE_FLAG(codec, battle->over);
    CODE_EACH(codec, battle, Seat, battle->seats, code_seat);
    codec->failed |= battle->seats.count < 2 || battle->seats.count > MOST_SEATS;
    CODE_LIST(codec, battle->designs);
    FOR_EACH (Design, design, battle->designs)
        ft_code_design(codec, design);
    CODE_EACH(codec, battle, Ship, battle->ships, code_ship);
    CODE_EACH(codec, battle, Group, battle->groups, code_group);
    CODE_EACH(codec, battle, Mine, battle->mines, code_mine);
    CODE_EACH(codec, battle, Planet, battle->planets, code_planet);
    CODE_EACH(codec, battle, Site, battle->sites, code_site);
    CODE_EACH(codec, battle, Party, battle->parties, code_party);
    CODE_EACH(codec, battle, Marker, battle->markers, code_marker);
    CODE_EACH(codec, battle, Assault, battle->assaults, code_assault);
    CODE_EACH(codec, battle, Event, battle->events, code_event);
}

void ft_code_state(Codec *codec, BattleState *state)
{
    code_battle(codec, &state->battle);
    CODE(codec, state->plotted, 0, EVERY_SEAT);
    CODE(codec, state->closed, 0, 1);
    CODE(codec, state->answered, 0, EVERY_SEAT);
    for (int seat = 0; seat < state->battle.seats.count && !codec->failed; seat++)
        codec_text(codec, &state->orders[seat]);
    CODE_LIST(codec, state->senders);
    FOR_EACH (Sender, sender, state->senders) {
        CODE(codec, sender->number, 0, state->battle.ships.count - 1);
        code_ship(codec, &state->battle, &sender->ship);
    }
}

static void code_facts(Codec *codec, BattleFacts *facts)
{
    code_battle(codec, &facts->battle);
    CODE(codec, facts->viewer, SPECTATOR, facts->battle.seats.count - 1);
}

Bytes ft_save_state(Arena *arena, const BattleState *state)
{
    Codec codec = codec_writer(arena);
    codec.revision = state->battle.revision;
    BattleState same = *state;
    ft_code_state(&codec, &same);
    return codec_written(&codec);
}

BattleState *ft_load_state(Arena *arena, int revision, Bytes saved)
{
    Codec codec = codec_reader(arena, saved);
    codec.revision = revision;
    BattleState *state = NEW(arena, BattleState);
    ft_code_state(&codec, state);
    return codec_finished(&codec) ? state : NULL;
}

Bytes ft_save_facts(Arena *arena, const BattleState *state, int viewer)
{
    assert(viewer >= SPECTATOR);
    Codec codec = codec_writer(arena);
    codec.revision = state->battle.revision;
    code_facts(&codec, &(BattleFacts){viewer, state->battle});
    return codec_written(&codec);
}

const BattleFacts *ft_load_facts(Arena *arena, int revision, Bytes saved)
{
    Codec codec = codec_reader(arena, saved);
    codec.revision = revision;
    BattleFacts *facts = NEW(arena, BattleFacts);
    code_facts(&codec, facts);
    return codec_finished(&codec) ? facts : NULL;
}
