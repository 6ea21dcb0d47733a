// The canonical encoding of whatever is hashed or stored.
//
// One function describes a structure for both directions, so writing and reading cannot drift
// apart. Reading trusts nothing: after the first fault every value is its lowest legal one, and
// codec_finished says no.
#pragma once

#include <assert.h>

#include "base/text.h"

typedef struct {
    Arena *arena;
    bool reading, failed;
    int revision; // Of the bytes: a rules revision, or the number that codec_format stores.
    Bytes unread;
    Text written;
} Codec;

Codec codec_writer(Arena *arena);
Codec codec_reader(Arena *arena, Bytes bytes);
Bytes codec_written(const Codec *codec);

// True if reading met no fault and left nothing over.
bool codec_finished(const Codec *codec);

// Writes `value`, or reads a number in its place. Returns whichever now stands.
int codec_number(Codec *codec, int value, int lowest, int highest);
void codec_text(Codec *codec, const char **text);
// Bytes behind their length. Those that are read point into the input.
void codec_bytes(Codec *codec, Bytes *bytes);
void codec_fixed(Codec *codec, void *bytes, size_t size);

// Stores the revision in the bytes themselves, for those that have no rules revision to go by.
// Writing gives them the newest.
static inline void codec_format(Codec *codec, int newest)
{
    codec->revision = codec_number(codec, newest, 1, newest);
}

// True if the bytes have the fields that a revision brought. Older bytes are then read and written
// as they always were, and the new field stays zero:
//     if (codec_since(codec, FT_ONE_MAGAZINE))
//         CODE(codec, launcher->magazine, NONE, MOST_SYSTEMS);
static inline bool codec_since(const Codec *codec, int revision)
{
    assert(codec->revision > 0);
    return codec->revision >= revision;
}

// The work of CODE_LIST: returns the items being written, or zeroed ones to read into.
void *codec_items(Codec *codec, void *items, int *count, size_t size);

// Codes an int, bool or enum in place.
#define CODE(codec, field, lowest, highest)                                                        \
    ((field) = codec_number(codec, (int)(field), lowest, highest))

// Codes a key, a hash or any other object of a fixed size, as its bytes.
#define CODE_FIXED(codec, object) codec_fixed(codec, &(object), sizeof(object))

// Codes a list's length; the caller then codes each item.
#define CODE_LIST(codec, list)                                                                     \
    ((list).items = codec_items(codec, (list).items, &(list).count, sizeof *(list).items))
