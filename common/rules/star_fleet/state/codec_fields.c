// Saving and loading the small values that the larger structures share.
#include "rules/star_fleet/state/codec_local.h"

void sf_code_numbers(Codec *codec, int *numbers, int count, int highest)
{
    for (int i = 0; i < count; i++)
        CODE(codec, numbers[i], 0, highest);
}

void sf_code_hex(Codec *codec, Hex *hex)
{
    CODE(codec, hex->column, -FAR, FAR);
    CODE(codec, hex->row, -FAR, FAR);
}

void sf_code_position(Codec *codec, Position *position)
{
    sf_code_hex(codec, &position->hex);
    CODE(codec, position->facing, 0, FACINGS - 1);
}

void sf_code_counter(Codec *codec, Counter *counter)
{
    sf_code_position(codec, &counter->at);
    CODE(codec, counter->speed, 0, IMPULSES);
    sf_code_hex(codec, &counter->before);
    sf_code_hex(codec, &counter->from);
    AMOUNT(counter->arrived);
}

void sf_code_lock(Codec *codec, Lock *lock)
{
    FLAG(lock->tested);
    FLAG(lock->held);
    CODE(codec, lock->chance, -FAR, FAR);
}

void sf_code_target(const Coder *coder, Target *target)
{
    Codec *codec = coder->codec;
    CODE(codec, target->kind, 0, TARGET_KINDS - 1);
    CODE(codec, target->number, 0,
         target->kind == TARGET_TORPEDO ? LARGE : coder->battle->ships.count - 1);
}

void sf_code_weapon_type(Codec *codec, WeaponType *type)
{
    CODE(codec, *type, 0, WEAPON_TYPES - 1);
    codec->failed |= !codec_since(codec, SF_WEAPONS[*type]->since);
}

void sf_code_load(Codec *codec, Load *load)
{
    CODE(codec, *load, 0, LOADS - 1);
    codec->failed |= !sf_has_load(codec->revision, *load);
}
