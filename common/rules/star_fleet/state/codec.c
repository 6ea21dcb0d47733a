// Saving and loading a battle. This is also the gate on what each viewer knows: a secret is never
// written for anyone but its seat.
#include "rules/star_fleet/state/codec.h"

#include "rules/star_fleet/state/codec_local.h"

// The viewer of a saved state, who sees everything. The number is hashed, and no caller may give
// it.
enum { REFEREE = -2 };

bool sf_may_know(const Coder *coder, int seat)
{
    return coder->viewer == REFEREE || coder->viewer == seat;
}

static void code_torpedo(const Coder *coder, Torpedo *torpedo)
{
    Codec *codec = coder->codec;
    const Battle *battle = coder->battle;
    AMOUNT(torpedo->number);
    CODE(codec, torpedo->ship, 0, battle->ships.count - 1);
    CODE(codec, torpedo->target, 0, battle->ships.count - 1);
    sf_code_counter(codec, &torpedo->counter);
    CODE(codec, torpedo->flown, 0, IMPULSES);
    CODE(codec, torpedo->first_strength, 0, MOST_BOXES);
    CODE(codec, torpedo->strength, 0, MOST_BOXES);
    AMOUNT(torpedo->damage);
    FLAG(torpedo->has_turned_sharply);
    FLAG(torpedo->is_circling);
    FLAG(torpedo->is_point_blank);
    sf_code_lock(codec, &torpedo->lock);
    if (sf_may_know(coder, battle->ships.items[torpedo->ship].seat)) {
        sf_code_weapon_type(codec, &torpedo->secrets.type);
        codec->failed |= !sf_is_plasma(torpedo->secrets.type);
        sf_code_load(codec, &torpedo->secrets.load);
    }
}

static void code_seats(const Coder *coder)
{
    Codec *codec = coder->codec;
    Battle *battle = coder->battle;
    CODE_LIST(codec, battle->seats);
    FOR_EACH (Seat, seat, battle->seats) {
        codec_text(codec, &seat->name);
        codec_text(codec, &seat->team);
        CODE(codec, seat->side, 0, INDEX_IN(battle->seats, seat));
        FLAG(seat->waives_breaks);
        if (sf_may_know(coder, INDEX_IN(battle->seats, seat))) {
            AMOUNT(seat->secrets.breaks_used);
            FLAG(seat->secrets.breaks_on_launch);
        }
    }
    codec->failed |= battle->seats.count < 2 || battle->seats.count > MOST_SEATS ||
                     coder->viewer >= battle->seats.count;
}

static void code_progress(Codec *codec, Battle *battle)
{
    Settings *settings = &battle->settings;
    CODE(codec, settings->plasma.direct, 0, DIRECT_RULES - 1);
    FLAG(settings->plasma.cloak_replaces_ecm);
    CODE(codec, settings->breaks, 0, IMPULSES);
    CODE(codec, settings->period, 1, IMPULSES);
    FLAG(settings->floating);
    FLAG(settings->nebula);
    CODE(codec, settings->last_turn, 1, MOST_TURNS);
    AMOUNT(battle->launched);
    CODE(codec, battle->turn, 1, MOST_TURNS);
    CODE(codec, battle->window, WINDOW_ENERGY, WINDOW_BREAK);
    CODE(codec, battle->impulse, battle->window == WINDOW_BREAK, IMPULSES);
    CODE(codec, battle->mid_impulse, 0, battle->impulse > 0);
    CODE(codec, battle->broke_on, 0, IMPULSES);
    FLAG(battle->over);
    CODE(codec, battle->events_turn, 0, MOST_TURNS);
}

static void code_battle(Codec *codec, Battle *battle, int viewer)
{
    Coder coder = {codec, battle, viewer};
    codec_text(codec, &battle->title);
    codec_text(codec, &battle->description);
    code_progress(codec, battle);
    code_seats(&coder);
    CODE_LIST(codec, battle->asteroids);
    FOR_EACH (Hex, hex, battle->asteroids)
        sf_code_hex(codec, hex);
    CODE_LIST(codec, battle->designs);
    FOR_EACH (Design, design, battle->designs)
        sf_code_design(codec, design);
    CODE_LIST(codec, battle->ships);
    codec->failed |= battle->designs.count == 0 || battle->ships.count == 0;
    if (codec->failed)
        return;
    FOR_EACH (Ship, ship, battle->ships)
        sf_code_ship(&coder, ship);
    CODE_LIST(codec, battle->torpedoes);
    FOR_EACH (Torpedo, torpedo, battle->torpedoes)
        code_torpedo(&coder, torpedo);
    sf_code_events(&coder);
}

static Bytes write_for(Arena *arena, const Battle *battle, int viewer)
{
    Codec codec = codec_writer(arena);
    codec.revision = battle->revision;
    Battle same = *battle;
    codec_number(&codec, viewer, REFEREE, MOST_SEATS - 1);
    code_battle(&codec, &same, viewer);
    return codec_written(&codec);
}

static BattleFacts *read_as(Arena *arena, int revision, Bytes saved, int lowest_viewer,
                            int highest_viewer)
{
    Codec codec = codec_reader(arena, saved);
    BattleFacts *facts = NEW(arena, BattleFacts);
    codec.revision = facts->battle.revision = revision;
    CODE(&codec, facts->viewer, lowest_viewer, highest_viewer);
    code_battle(&codec, &facts->battle, facts->viewer);
    return codec_finished(&codec) ? facts : NULL;
}

Bytes sf_save_battle(Arena *arena, const Battle *battle)
{
    return write_for(arena, battle, REFEREE);
}

Battle *sf_load_battle(Arena *arena, int revision, Bytes saved)
{
    BattleFacts *everything = read_as(arena, revision, saved, REFEREE, REFEREE);
    return everything ? &everything->battle : NULL;
}

Bytes sf_save_facts(Arena *arena, const Battle *battle, int viewer)
{
    assert(viewer >= SPECTATOR);
    return write_for(arena, battle, viewer);
}

const BattleFacts *sf_load_facts(Arena *arena, int revision, Bytes saved)
{
    return read_as(arena, revision, saved, SPECTATOR, MOST_SEATS - 1);
}
