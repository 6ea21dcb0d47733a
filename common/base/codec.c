#include "base/codec.h"

#include <limits.h>
#include <string.h>

Codec codec_writer(Arena *arena)
{
    return (Codec){.arena = arena, .written = {arena}};
}

Codec codec_reader(Arena *arena, Bytes bytes)
{
    return (Codec){.arena = arena, .reading = true, .unread = bytes};
}

Bytes codec_written(const Codec *codec)
{
    assert(!codec->failed); // What could not be read back must never be stored.
    return text_bytes(&codec->written);
}

bool codec_finished(const Codec *codec)
{
    return !codec->failed && codec->unread.size == 0;
}

static Bytes take(Codec *codec, size_t size)
{
    codec->failed |= size > codec->unread.size;
    if (codec->failed || size == 0)
        return (Bytes){0};
    Bytes taken = {codec->unread.data, size};
    codec->unread = (Bytes){taken.data + size, codec->unread.size - size};
    return taken;
}

// Seven bits to a byte, lowest first, with the sign in the lowest bit of all.
static void write_number(Codec *codec, int64_t value)
{
    uint64_t bits = (uint64_t)(value < 0 ? -2 * value - 1 : 2 * value);
    uint8_t bytes[5];
    size_t size = 0;
    for (; bits >= 0x80; bits >>= 7)
        bytes[size++] = (uint8_t)(bits | 0x80);
    bytes[size++] = (uint8_t)bits;
    text_append(&codec->written, (Bytes){bytes, size});
}

static int64_t read_number(Codec *codec)
{
    int64_t bits = 0;
    for (int shift = 0; shift < 35; shift += 7) {
        Bytes byte = take(codec, 1);
        if (byte.size == 0 || (shift > 0 && *byte.data == 0)) // Padding is not canonical.
            break;
        bits |= (int64_t)(*byte.data & 0x7F) << shift;
        if (*byte.data < 0x80)
            return bits % 2 ? -(bits + 1) / 2 : bits / 2;
    }
    codec->failed = true;
    return 0;
}

int codec_number(Codec *codec, int value, int lowest, int highest)
{
    if (!codec->reading) {
        assert(value >= lowest && value <= highest);
        write_number(codec, value);
        return value;
    }
    int64_t read = read_number(codec);
    codec->failed |= read < lowest || read > highest;
    return codec->failed ? lowest : (int)read;
}

void codec_bytes(Codec *codec, Bytes *bytes)
{
    size_t size = (size_t)codec_number(codec, codec->reading ? 0 : (int)bytes->size, 0, INT_MAX);
    if (codec->reading)
        *bytes = take(codec, size);
    else
        text_append(&codec->written, *bytes);
}

void codec_text(Codec *codec, const char **text)
{
    Bytes bytes = bytes_of_text(!codec->reading && *text ? *text : "");
    codec_bytes(codec, &bytes);
    if (!codec->reading)
        return;
    *text = text_of_bytes(codec->arena, bytes);
    codec->failed |= strlen(*text) != bytes.size;
}

void codec_fixed(Codec *codec, void *bytes, size_t size)
{
    if (!codec->reading) {
        text_append(&codec->written, (Bytes){bytes, size});
        return;
    }
    Bytes taken = take(codec, size);
    if (taken.size)
        memcpy(bytes, taken.data, size);
}

void *codec_items(Codec *codec, void *items, int *count, size_t size)
{
    // Every item takes a byte or more, which bounds what a false count can allocate.
    bool bounded = codec->reading && codec->unread.size < INT_MAX;
    *count = codec_number(codec, *count, 0, bounded ? (int)codec->unread.size : INT_MAX);
    return codec->reading ? arena_allocate(codec->arena, (size_t)*count, size) : items;
}
