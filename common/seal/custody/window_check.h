// Checking that the open window is the one that the rules call for, before anything is sealed.
//
// An envelope's header signs the place of each part, and custodians go by that. So a referee that
// listed the hidden load at the plot's own place could have it opened before the defences; and one
// that left a seat out of `due` could close the window without it.
#pragma once

#include "seal/ledger/chain.h"

// `facts` are the seat's own, as of the ledger's last step. True too if no window is open.
bool window_check(Arena *arena, const Chain *chain, const Ruleset *rules, const Facts *facts,
                  Error *error);
