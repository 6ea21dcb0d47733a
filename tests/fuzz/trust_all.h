// The linker sends the seal's checks through here. A dishonest referee or player can sign and hash
// whatever it likes, but a fuzzer cannot, and would never reach the readers behind those checks.
#pragma once

#include "seal/basics/wire.h"

// From now on every signature and hash fits, and every game has this id.
void credulity_begin(GameId id);
