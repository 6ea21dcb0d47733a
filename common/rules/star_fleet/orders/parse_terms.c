// The things that orders name: amounts, shields, weapons and targets.
#include "rules/star_fleet/orders/parse_local.h"

bool sf_expect_end(Parser *parser)
{
    return words_done(&parser->words) ||
           parser_fail(parser, "\"%s\" is no part of this order; put ; between orders",
                       words_rest(parser->arena, &parser->words));
}

bool sf_take_amount(Parser *parser, int *amount, const char *example)
{
    if (!words_take_number(&parser->words, amount))
        return parser_fail(parser, "a whole number is missing, as in \"%s\"", example);
    return *amount <= MOST_BOXES ||
           parser_fail(parser, "%d is more than any ship could use", *amount);
}

bool sf_take_shield(Parser *parser, int *shield)
{
    words_take(&parser->words, "shield");
    words_take(&parser->words, "#");
    if (!words_take_number(&parser->words, shield) || *shield < 1 || *shield > SHIELDS)
        return parser_fail(parser, "name a shield, from #1 at the bow clockwise to #6");
    --*shield;
    return true;
}

// A number is a phaser, and a letter is a tube. `weapon` is NONE if the next word is neither.
static bool take_weapon(Parser *parser, int *weapon)
{
    Words *words = &parser->words;
    int number = 0;
    *weapon = NONE;
    if (words_done(words))
        return true;
    const Token *token = &words->tokens[words->next];
    if (words_take_number(words, &number)) {
        if (number >= 1 && number <= MOST_PHASERS)
            *weapon = MOST_TUBES + number - 1;
    } else if (token->kind == TOKEN_WORD && token->text.size == 1 && *token->text.data <= 'z') {
        words->next++;
        if (*token->text.data - 'a' < MOST_TUBES)
            *weapon = *token->text.data - 'a';
    } else {
        return true;
    }
    WeaponSet fitted = parser->ship->design->fitted;
    if (*weapon != NONE && (fitted & WEAPON_BIT(*weapon)))
        return true;
    const char *typed = token->kind == TOKEN_NUMBER
                            ? text_format(parser->arena, "phaser %d", number)
                            : text_format(parser->arena, "tube %c", *token->text.data - 'a' + 'A');
    return parser_fail(parser, "%s has no %s; its weapons are %s", parser->ship->name, typed,
                       fitted ? sf_weapon_names(parser->arena, fitted) : "none");
}

// Takes a word such as "photons", and gives the ship's weapons of that type.
static bool take_heavy_kind(Parser *parser, WeaponSet *kind)
{
    WeaponTypes types = sf_weapon_types(parser->battle->revision);
    FOR_EACH (const WeaponType, type, types) {
        const WeaponRules *weapon = SF_WEAPONS[*type];
        if (weapon->family == FAMILY_HEAVY &&
            words_take_one_of(&parser->words, texts_of(weapon->heavy.words)) != NONE) {
            *kind = sf_weapons_of_type(parser->ship->design, *type);
            return true;
        }
    }
    return false;
}

// A word such as "phasers" stands for all of its kind, unless some of them follow it by name.
static bool take_kind(Parser *parser, WeaponSet *kind)
{
    const Design *design = parser->ship->design;
    if (TAKE_ANY(parser, "all"))
        *kind = design->fitted;
    else if (TAKE_ANY(parser, "phasers", "phaser"))
        *kind = design->fitted & ALL_PHASERS;
    else if (TAKE_ANY(parser, "tubes", "tube", "torpedoes", "torpedo"))
        *kind = design->fitted & ALL_TUBES;
    else
        return take_heavy_kind(parser, kind);
    return true;
}

static void add_weapons(Parser *parser, WeaponList *weapons, WeaponSet more)
{
    FOR_EACH_WEAPON (weapon, more & ~weapons->set)
        *APPEND(parser->arena, weapons->listed) = weapon;
    weapons->set |= more;
}

// Takes one weapon or a run of them: "3", "B" or "1-4".
static bool take_run(Parser *parser, WeaponSet *run)
{
    int first;
    int last;
    *run = 0;
    if (!take_weapon(parser, &first))
        return false;
    if (first == NONE)
        return true;
    last = first;
    if (words_take(&parser->words, "-") && !take_weapon(parser, &last))
        return false;
    if (last < first || (first < MOST_TUBES) != (last < MOST_TUBES))
        return parser_fail(parser, "a run of weapons reads like 1-4 or A-C");
    *run = WEAPON_BIT(last + 1) - WEAPON_BIT(first);
    return true;
}

bool sf_take_weapons(Parser *parser, WeaponList *weapons)
{
    *weapons = (WeaponList){0};
    for (;;) {
        WeaponSet kind = 0;
        WeaponSet run;
        bool has_kind = false;
        while (take_kind(parser, &kind)) // "all phasers"
            has_kind = true;
        if (!take_run(parser, &run))
            return false;
        if (!has_kind && !run)
            return true;
        weapons->is_group |= !run;
        weapons->named |= run;
        add_weapons(parser, weapons, run ? run : kind);
        (void)TAKE_ANY(parser, "and", "+");
    }
}

static bool begins_clause(Words words)
{
    static const char *const KEYWORDS[] = {
        "on",     "when",       "if",      "within", "as",       "pseudo",     "directly",
        "direct", "enveloping", "shotgun", "with",   "overload", "overloaded", NULL};
    return words_done(&words) || words_take_one_of(&words, texts_of(KEYWORDS)) != NONE;
}

// A name may hold words such as "on", so the longest that is followed by a clause is taken.
static bool take_whole_ship(Parser *parser, int *number)
{
    enum { MOST_WORDS = 96 };
    Words *words = &parser->words;
    for (int end = smaller(words->end, words->next + MOST_WORDS); end > words->next; end--) {
        Words whole = {words->tokens, words->next, end};
        if (!begins_clause((Words){words->tokens, end, words->end}))
            continue;
        *number = names_take_whole(parser->arena, parser->roster.ships, &whole);
        if (*number != NONE && words_done(&whole)) {
            words->next = end;
            return true;
        }
    }
    return false;
}

static bool take_ship_by_prefix(Parser *parser, int *number)
{
    Words *words = &parser->words;
    Words name = *words;
    for (words->next += !words_done(words); !begins_clause(*words);)
        words->next++;
    name.end = words->next;
    return names_match(parser->arena, parser->roster.ships, "ship", name, number, &parser->error);
}

static bool check_torpedo(Parser *parser, int number)
{
    const Battle *battle = parser->battle;
    const Torpedo *torpedo = sf_torpedo(battle, number);
    if (torpedo && !sf_is_hostile(battle, parser->ship, torpedo))
        return parser_fail(parser, "P%d is your own side's torpedo", number);
    // One that is yet to be launched may be named ahead.
    return torpedo || number > battle->launched ||
           parser_fail(parser, "P%d is not in flight", number);
}

static bool take_other_target(Parser *parser, Target *target)
{
    Words *words = &parser->words;
    Words before = *words;
    bool nearest = words_take(words, "nearest");
    *target = (Target){0};
    if (TAKE_ANY(parser, "plasma", "torpedo"))
        target->kind = TARGET_NEAREST_TORPEDO;
    else if (TAKE_ANY(parser, "weasel"))
        target->kind = TARGET_NEAREST_WEASEL;
    else if (nearest && (TAKE_ANY(parser, "ship", "enemy") || begins_clause(*words)))
        target->kind = TARGET_NEAREST_SHIP;
    else if (words_take(words, "p") && words_take_number(words, &target->number))
        target->kind = TARGET_TORPEDO;
    if (target->kind != TARGET_NONE && begins_clause(*words))
        return true;
    *words = before;
    return false;
}

bool sf_take_target(Parser *parser, Target *target)
{
    const Battle *battle = parser->battle;
    int number;
    bool whole = take_whole_ship(parser, &number);
    if (!whole && take_other_target(parser, target))
        return target->kind != TARGET_TORPEDO || check_torpedo(parser, target->number);
    if (!whole && !take_ship_by_prefix(parser, &number))
        return false;
    *target = (Target){TARGET_SHIP, number};
    const Ship *other = &battle->ships.items[target->number];
    if (!sf_opposed(battle, parser->seat, other->seat))
        return parser_fail(parser, "%s is on your own side", other->name);
    return sf_in_play(other) ||
           parser_fail(parser, "%s is %s", other->name, SF_STATUS_NAMES[other->status]);
}

bool sf_assume_target(Parser *parser, Order *order)
{
    const Battle *battle = parser->battle;
    if (order->target.kind != TARGET_NONE)
        return true;
    int enemies = 0;
    FOR_EACH (const Ship, other, battle->ships) {
        if (sf_is_enemy(battle, parser->ship, other)) {
            enemies++;
            order->target = sf_ship_target(battle, other);
        }
    }
    return enemies == 1 ||
           parser_fail(parser, "there are %d enemy ships, so name the target, or say \"nearest\"",
                       enemies);
}
