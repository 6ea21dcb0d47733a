// Shared by the files of the codec, and by nothing else.
//
// These bytes are hashed, so a released revision's never change. Put a new field behind
// codec_since.
#pragma once

#include "base/codec.h"
#include "rules/star_fleet/state/battle.h"

// Bounds that no game reaches, and that no sum of a few overflows.
enum { FAR = 1 << 20, LARGE = 1 << 24 };

typedef struct {
    Codec *codec;
    Battle *battle;
    int viewer;
} Coder;

// Both need a variable named `codec`.
#define FLAG(field) CODE(codec, field, 0, 1)
#define AMOUNT(field) CODE(codec, field, 0, LARGE)

// True if the bytes hold that seat's secrets.
bool sf_may_know(const Coder *coder, int seat);

void sf_code_numbers(Codec *codec, int *numbers, int count, int highest);
void sf_code_hex(Codec *codec, Hex *hex);
void sf_code_position(Codec *codec, Position *position);
void sf_code_counter(Codec *codec, Counter *counter);
void sf_code_lock(Codec *codec, Lock *lock);
void sf_code_target(const Coder *coder, Target *target);

// These two refuse one that the revision lacks.
void sf_code_weapon_type(Codec *codec, WeaponType *type);
void sf_code_load(Codec *codec, Load *load);

void sf_code_design(Codec *codec, Design *design);
void sf_code_ship(const Coder *coder, Ship *ship);
void sf_code_events(const Coder *coder);
