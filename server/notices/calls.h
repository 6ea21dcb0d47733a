// A call to play: the notice that says what a game waits for. This is who gets one, and its words.
#pragma once

#include "notices/recipients.h"

// The seats whose keys play waits for. Outside a step that is only after going back, once everyone
// has agreed to it.
SeatSet seats_called_for_keys(const Chain *chain);

// The seats that play waits for. A seat's own recipient is concerned only with that seat.
SeatSet seats_called(const Recipient *recipient);

// `opening` goes before the name of the turn.
Notice call_to_play(const Recipient *recipient, const char *kind, const char *opening);

// True if all the keys that are wanted from a seat's device are on the `visitor`'s too.
bool visitor_has_keys_of(const Chain *chain, SeatSet visitor, int seat);
