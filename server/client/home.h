// What a player keeps on their own machine: a folder for each seat that they hold, and seeds.
//
// Each server has a seed of its own, so that a recovery code, or a signature that one server relays
// to another, is worth nothing elsewhere. The home's own seed is a keyholder's.
#pragma once

#include "seal/ledger/claim.h"

// A seat in a game, a spectator's place at one, or a keyholder's duty there.
typedef struct {
    const char *server;
    GameId game;
    const char *seat;   // NULL for a spectator or a keyholder.
    const char *secret; // From the link; empty if that has lost its end.
    CustodyChoice custody;
    bool is_keyholder;
    // Release 1.0 took every seat with the home's own seed, and those seats still have none here.
    bool has_seed;
    Secret seed;
} Membership;

typedef LIST(Membership) Memberships;

// $SEALED_HOME, or else under the XDG data folder.
const char *home_path(Arena *arena);
bool home_keys(Arena *arena, const char *home, Keys *keys, Error *error);

// Gives a new seat its server's seed, which is made the first time that it is needed.
bool home_give_seed(Arena *arena, const char *home, Membership *membership, Error *error);

// Makes a recovered seed this home's own, unless it is using another.
bool home_adopt_seed(Arena *arena, const char *home, Secret seed, Error *error);

bool membership_from_link(Arena *arena, const char *link, Membership *membership, Error *error);
const char *membership_link(Arena *arena,
                            const Membership *membership); // A seat's, less its secret.
const char *membership_file(Arena *arena, const char *home, const Membership *membership,
                            const char *name);

// Both store a membership; home_add also makes it the current one.
bool home_add(Arena *arena, const char *home, const Membership *membership, Error *error);
bool home_save(Arena *arena, const char *home, const Membership *membership, Error *error);

// False if a membership has been given up, or has moved to another address.
bool home_still_has(Arena *arena, const char *home, const Membership *membership);

// The games in which this home plays or watches, and those in which it holds keys for others.
Memberships home_list(Arena *arena, const char *home);
Memberships home_duties(Arena *arena, const char *home);
bool home_is_current(Arena *arena, const char *home, const Membership *membership);

// Picks a membership by the start of a game's id and by a seat's name, either of which may be NULL.
bool home_choose(Arena *arena, const char *home, const char *game, const char *seat,
                 Membership *membership, Error *error);

// Every receipt that this home holds for a game, each a line of JSON.
Texts home_receipts(Arena *arena, const char *home, GameId game);
