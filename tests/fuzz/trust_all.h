// Turning off the checks of signatures and hashes, through the linker's --wrap. A dishonest referee
// or player can sign and hash whatever it likes, but a fuzzer cannot, and would never reach the
// parsers behind those checks.
#pragma once

#include "seal/basics/wire.h"

// After this call every signature is valid, all hashes are equal, and every game has this id.
void trust_all_begin(GameId id);
