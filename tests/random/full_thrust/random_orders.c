#include "random/full_thrust/subject.h"

#include "random/blanks.h"

// {B} and the like are one of the ship's ids with that prefix.
const OrderForm ORDER_FORMS[] = {
    {WINDOW_PLOT, "{own}: P{n}+{n}"},
    {WINDOW_PLOT, "{own}: {n}S-{n}"},
    {WINDOW_PLOT, "{own}: -{n}"},
    {WINDOW_PLOT, "{own}: hold"},
    {WINDOW_PLOT, "{own}: face {clock}"},
    {WINDOW_PLOT, "{own}: launch {SML} to {point}"},
    {WINDOW_PLOT, "{own}: launch {SML} extended to {point}"},
    {WINDOW_PLOT, "{own}: launch {SMR} {PBL} to {point}"},
    {WINDOW_PLOT, "{own}: transmit {MT} salvo {n} to {point}"},
    {WINDOW_PLOT, "{own}: transmit {MT} plasma {n} to {point} for {ship}"},
    {WINDOW_PLOT, "{own}: transmit {MT} decoy to {point}"},
    {WINDOW_PLOT, "{own}: fire {B} at {ship}, else nearest"},
    {WINDOW_PLOT, "{own}: defend {marker} with {n} PDS"},
    {WINDOW_PLOT, "{own}: TP{n}, MD{n}, PS1"},
    {WINDOW_PLOT, "{own}: roll"},
    {WINDOW_PLOT, "{own}: ram {ship}"},
    {WINDOW_PLOT, "all: ram {ship}"},
    {WINDOW_PLOT, "{own}: board {ship} with {clock}"},
    {WINDOW_PLOT, "{own}: {seldom}ftl"},
    {WINDOW_PLOT, "{own}: ftl abort"},
    {WINDOW_PLOT, "{own}: {seldom}surrender"},
    {WINDOW_PLOT, "{own}: launch {BAY}"},
    {WINDOW_PLOT, "{own}: lay {ML} after {n}"},
    {WINDOW_PLOT, "{own}: sweep"},
    {WINDOW_PLOT, "{own}: transmit {MT} boarders {clock} to {point}"},
    {WINDOW_PLOT, "{own}: transmit {MT} boarders {n} aboard {ship}"},
    {WINDOW_PLOT, "{own}: transmit {MT} fighters {BAY} to {point}"},
    {WINDOW_PLOT, "{own}: transmit {MT} fighters {n} of {BAY} to {point} hidden"},
    {WINDOW_PLOT, "{own}: transmit {MT} craft Gig to {point}"},
    {WINDOW_PLOT, "{own}: transmit {MT} mines {n} to {point}"},
    {WINDOW_PLOT, "{own}: transmit {MT} troops {n} to {place}"},
    {WINDOW_PLOT, "{own}: transmit {MT} cargo 1 to {place}"},
    {WINDOW_PLOT, "{own}: receive {MT} {n} of {mine}"},
    {WINDOW_PLOT, "{own}: receive {MT} Gig"},
    {WINDOW_PLOT, "{own}: receive {MT} A{n}"},
    {WINDOW_PLOT, "{own}: receive {MT} troops {n} from {place}"},
    {WINDOW_PLOT, "{own}: receive {MT} cargo {n} from {place}"},
    {WINDOW_PLOT, "{own}: smite {MT} {mine} to {n} at 12"},
    {WINDOW_PLOT, "{mine}: move to {point}"},
    {WINDOW_PLOT, "{mine}: screen {own}"},
    {WINDOW_PLOT, "{own}/*: strike {ship}"},
    {WINDOW_PLOT, "{mine}: intercept {group}"},
    {WINDOW_PLOT, "{mine}: land"},
    {WINDOW_PLOT, "{mine}: attack {group}, else {ship}"},
    {WINDOW_ALLOCATE, "{mine}: move to {point}"},
    {WINDOW_ALLOCATE, "{mine}: attack {ship}, else {group}"},
    {WINDOW_ALLOCATE, "{mine}: hold"},
    {WINDOW_DEFEND, "{own}: defend {group} with {PDS}"},
    {WINDOW_DEFEND, "{mine}: defend {marker}"},
    {WINDOW_FIRE, "{own}: abandon"},
    {WINDOW_MUSTER,
     "Own: design mass 30 hull 9 thrust {n}, with fire-control, with 2 beam class 1"},
    {WINDOW_MUSTER, "Recruit {n}: Own at {n},{clock} course {clock} speed {n}"},
    {WINDOW_MUSTER, "Recruit {clock}: {own} at -{n},{n}"},
    {WINDOW_PLOT, "standing {window} auto"},
    {WINDOW_PLOT, "standing {window} ask"},
    {WINDOW_ALLOCATE, "{marker}: attack {ship}, else {ship}"},
    {WINDOW_ALLOCATE, "{own}: aim {MT} at nearest"},
    {WINDOW_DEFEND, "{own}: defend {marker} with {PDS} {B}"},
    {WINDOW_DEFEND, "{own}: defend against {marker} with {n} PDS"},
    {WINDOW_DEFEND, "all: defend {marker}"},
    {WINDOW_DEFEND, "{own}: hold"},
    {WINDOW_FIRE, "{own}: fire {B} {PT} at {ship}, else {ship}"},
    {WINDOW_FIRE, "{own}: fire {N} at {ship} drive"},
    {WINDOW_FIRE, "{own}: fire {SMP} at nearest"},
    {WINDOW_FIRE, "all: fire all at nearest"},
    {WINDOW_FIRE, "{own}: repair {} with {n}"},
    {WINDOW_FIRE, "{own}: hold fire"},
    {0},
};

typedef struct {
    Arena *arena;
    const Battle *battle;
    Dice *dice;
    const Ship *own;
} Monkey;

static const char *pick(const Monkey *monkey, Texts texts)
{
    return texts.count ? texts.items[dice_lot(monkey->dice, texts.count)] : "nothing";
}

static const char *any_ship(const Monkey *monkey)
{
    return monkey->battle->ships.items[dice_lot(monkey->dice, monkey->battle->ships.count)].name;
}

static const char *any_point(const Monkey *monkey)
{
    int form = dice_roll(monkey->dice);
    int first = dice_lot(monkey->dice, 24);
    int second = dice_lot(monkey->dice, 12);
    if (form == 1)
        return text_format(monkey->arena, "%d.5,%d", first - 12, 2 * second - 12);
    if (form == 2)
        return text_format(monkey->arena, "%d at %d", first, second + 1);
    return text_format(monkey->arena, "on %s", any_ship(monkey));
}

static const char *fill(void *context, const char *blank)
{
    const Monkey *monkey = context;
    Arena *arena = monkey->arena;
    Texts choices = {0};
    if (text_equal(blank, "own"))
        return monkey->own->name;
    if (text_equal(blank, "ship"))
        return any_ship(monkey);
    if (text_equal(blank, "seldom"))
        return dice_roll(monkey->dice) <= 2 ? "" : "never ";
    if (text_equal(blank, "place"))
        return dice_roll(monkey->dice) <= 2   ? any_ship(monkey)
               : dice_roll(monkey->dice) <= 3 ? "Dome 1"
                                              : "Dome 2";
    FOR_EACH (const Group, group, monkey->battle->groups)
        if (text_equal(blank, "group") ||
            (text_equal(blank, "mine") && (group->count > 0 || !group->split) &&
             &monkey->battle->ships.items[group->ship] == monkey->own))
            *APPEND(arena, choices) = ft_group_name(arena, monkey->battle, group);
    if (text_equal(blank, "point"))
        return any_point(monkey);
    if (text_equal(blank, "n") || text_equal(blank, "clock"))
        return text_format(arena, "%d", 1 + dice_lot(monkey->dice, *blank == 'n' ? 3 : 12));
    if (text_equal(blank, "window"))
        return pick(monkey,
                    texts_of((const char *const[]){"all", "allocate", "defend", "fire", NULL}));
    FOR_EACH (const Marker, marker, monkey->battle->markers)
        if (text_equal(blank, "marker"))
            *APPEND(arena, choices) = ft_marker_name(arena, marker);
    FOR_EACH (const System, system, monkey->own->design.systems)
        if (!*blank || text_equal(blank, FT_SYSTEM_TYPES[system->kind]->id_prefix))
            *APPEND(arena, choices) = system->id;
    return pick(monkey, choices);
}

const char *random_orders(Arena *arena, const Facts *facts, Dice *dice, Numbers *forms)
{
    const BattleFacts *known = (const BattleFacts *)facts;
    const Battle *battle = &known->battle;
    Numbers fitting = {0};
    for (int form = 0; ORDER_FORMS[form].text; form++)
        if (ORDER_FORMS[form].window == battle->window)
            *APPEND(arena, fitting) = form;
    if (fitting.count == 0)
        return "";
    Text text = {arena};
    FOR_EACH (const Ship, ship, battle->ships) {
        for (int lines = 0; ship->seat == known->viewer && lines < 2 + fitting.count / 3; lines++) {
            int form = fitting.items[dice_lot(dice, fitting.count)];
            size_t start = text.size;
            fill_blanks(&text, ORDER_FORMS[form].text, fill, &(Monkey){arena, battle, dice, ship});
            // Now and then a finger slips.
            bool slipped = dice_lot(dice, 10) == 0;
            if (slipped)
                text.data[start + (size_t)dice_lot(dice, (int)(text.size - start - 1))] =
                    (char)(' ' + dice_lot(dice, 95));
            *APPEND(arena, *forms) = slipped ? NONE : form;
        }
    }
    return text_string(&text);
}
