// Every form of order, filled in with no regard for whether it is legal.
#include "random/star_fleet/subject.h"

#include <string.h>

#include "rules/star_fleet/play/targeting.h"

const DuelForm DUEL_FORMS[] = {
    {true, "{ship}: speed {speed}"},
    {true, "{ship}: speed {few}; weasel"},
    {true, "{ship}: speed 0; tactical {few}; weasel"},
    {true, "{ship}: speed {speed}, {speed} from {impulse}"},
    {true, "{ship}: arm {tube}"},
    {true, "all: arm all"},
    {true, "{ship}: arm {tube} as {type}"},
    {true, "{ship}: arm {tube} enveloping"},
    {true, "{ship}: shotgun {tube}"},
    {true, "{ship}: arm {tube} overload"},
    {true, "{ship}: arm {tube} overload {few}"},
    {true, "{ship}: arm {tube} proximity"},
    {true, "{ship}: delay {tube}"},
    {true, "{ship}: drop {tube}"},
    {true, "{ship}: ecm {few}; eccm {few}"},
    {true, "{ship}: reinforce #{shield} {few}; general {few}"},
    {true, "{ship}: repair #{shield} 2"},
    {true, "{ship}: cloak"},
    {true, "{ship}: cloak; erratic"},
    {true, "{ship}: weasel"},
    {true, "{ship}: erratic"},
    {true, "{ship}: batteries {few}; phasers {few}"},
    {true, "{ship}: no fire control; no phasers"},
    {true, "{ship}: minimum shields"},
    {true, "standing break auto"},
    {true, "standing break ask"},
    {false, "{ship}: move {few} {turn} {few} {turn}"},
    {false, "{ship}: move {few}{facing}, {few}{facing}"},
    {false, "{ship}: {turn} {when}"},
    {false, "{ship}: pursue {enemy}"},
    {false, "all: pursue nearest"},
    {false, "{ship}: evade {enemy}; disengage"},
    {false, "{ship}: evade plasma"},
    {false, "{ship}: fire tube {tube} directly at {enemy} {when}"},
    {false, "{ship}: bolt all at nearest {when}"},
    {false, "{ship}: launch {tube} at {enemy} {when}"},
    {false, "all: launch all at nearest"},
    {false, "{ship}: launch {tube} pseudo at {enemy}"},
    {false, "{ship}: fire {tube} at {enemy} {when}"},
    {false, "all: fire all at nearest within {few}"},
    {false, "{ship}: fire phasers at plasma {when}"},
    {false, "{ship}: fire 1-{few} as ph-3 at P{few}"},
    {false, "all: fire phasers at weasel"},
    {false, "{ship}: hold fire"},
    {false, "{ship}: cloak on"},
    {false, "{ship}: cloak on with ecm {when}"},
    {false, "{ship}: cloak off {when}"},
    {false, "{ship}: erratic on"},
    {false, "{ship}: erratic off {when}"},
    {false, "{ship}: weasel"},
    {false, "{ship}: stop {when}; weasel when plasma <= {few}"},
    {false, "{ship}: stop {when}"},
    {false, "{ship}: reserve {few} to #{shield} {when}"},
    {false, "{ship}: reserve {few} to {tube}"},
    {false, "{ship}: reserve {few} to ecm {when}; reserve 1 to eccm"},
    {false, "{ship}: reserve 2 to general"},
    {false, "{ship}: lose 1 {tube}"},
    {false, "{ship}: break against {enemy} {when}"},
    {false, "break {when}"},
    {false, "no breaks"},
    {false, "clear"},
    {false, "continue"},
    {0},
};

static const char *const WHENS[] = {"",
                                    "",
                                    "on {impulse}",
                                    "on {few}-{impulse}",
                                    "within {few}",
                                    "when range >= {few}",
                                    "when effective <= {speed} and facing #{shield}",
                                    "when shield <= {speed}",
                                    "when plasma = {few}",
                                    "when opening",
                                    "when launched",
                                    "when fired",
                                    "when turned",
                                    "when cloaked",
                                    "when hit",
                                    NULL};

typedef struct {
    const BattleFacts *facts;
    Dice *dice;
    Text text;
    const Ship *ship;
} RandomPlayer;

static const Ship *any_ship(const RandomPlayer *player, bool own)
{
    const Battle *battle = &player->facts->battle;
    const Ship *ship = NULL;
    for (int tries = 0; tries < 8 && (!ship || (ship->seat == player->facts->viewer) != own);
         tries++)
        ship = &battle->ships.items[dice_lot(player->dice, battle->ships.count)];
    return ship;
}

static const char *blank(RandomPlayer *player, const char *name)
{
    static const struct {
        const char *name;
        int lowest, highest;
    } NUMBERS[] = {{"few", 1, 5}, {"speed", 0, 31}, {"impulse", 1, 32}, {"shield", 1, 6}};
    Arena *arena = player->text.arena;
    Dice *dice = player->dice;
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        if (text_equal(name, NUMBERS[i].name))
            return text_format(arena, "%d",
                               NUMBERS[i].lowest +
                                   dice_lot(dice, NUMBERS[i].highest - NUMBERS[i].lowest + 1));
    if (text_equal(name, "ship"))
        return (player->ship = any_ship(player, true))->name;
    if (text_equal(name, "enemy"))
        return any_ship(player, false)->name;
    if (text_equal(name, "tube"))
        return sf_weapon_name(
            arena, dice_lot(dice, larger(1, __builtin_popcountll(player->ship->design->fitted &
                                                                 ALL_TUBES))));
    if (text_equal(name, "turn"))
        return SF_MANOEUVRE_NAMES[1 + dice_lot(dice, MANOEUVRES - 1)];
    if (text_equal(name, "facing"))
        return text_format(
            arena, "%c", 'A' + facing_turn(player->ship->counter.at.facing, dice_lot(dice, 3) - 1));
    return text_format(arena, "%c", "RSGF"[dice_lot(dice, 4)]);
}

static void type_form(RandomPlayer *player, const char *form)
{
    Arena *arena = player->text.arena;
    while (*form) {
        size_t plain = strcspn(form, "{");
        text_add(&player->text, "%.*s", (int)plain, form);
        form += plain;
        if (!*form)
            break;
        size_t size = strcspn(form, "}");
        const char *name = text_format(arena, "%.*s", (int)size - 1, form + 1);
        form += size + 1;
        if (text_equal(name, "when"))
            form = text_format(arena, "%s%s", WHENS[dice_lot(player->dice, COUNT_OF(WHENS) - 1)],
                               form);
        else
            text_add(&player->text, "%s", blank(player, name));
    }
    text_add(&player->text, "\n");
}

const char *random_duel_orders(Arena *arena, const Facts *facts, Dice *dice, Numbers *forms)
{
    const BattleFacts *known = (const BattleFacts *)facts;
    RandomPlayer player = {known, dice, {arena}, known->battle.ships.items};
    bool energy = known->battle.window == WINDOW_ENERGY;
    for (int lines = dice_lot(dice, energy ? 7 : 16); forms->count < lines;) {
        int form = dice_lot(dice, COUNT_OF(DUEL_FORMS) - 1);
        // Now and then it writes for the wrong window.
        if (DUEL_FORMS[form].is_energy != energy && dice_lot(dice, 30) > 0)
            continue;
        *APPEND(arena, *forms) = form;
        type_form(&player, DUEL_FORMS[form].text);
    }
    return text_string(&player.text);
}
