// The mark on every mail that the server sends, by which it knows a provider's copy under Sent.
// Only the holder of the server's secret can make one, and it outlasts a rewritten Message-ID.
#pragma once

#include "seal/basics/crypto.h"

const char *sent_mark_new(Arena *arena, const Keys *referee);
bool sent_mark_is_ours(Arena *arena, const Keys *referee, const char *mark);
