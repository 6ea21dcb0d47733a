// Memory that is freed all at once, and lists that grow in it.
//
// A function that takes an Arena returns memory owned by that arena. Allocation never fails: the
// program ends instead, so callers have no out-of-memory branches.
#pragma once

#include <stddef.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

// Zeroed room for `count` items.
void *arena_allocate(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size)
    __attribute__((returns_nonnull));

// Ties a library's object to the arena. Releases run newest first.
void arena_defer(Arena *arena, void (*release)(void *object), void *object);

// The work of APPEND: returns the items, moved if need be, with room for one more.
void *arena_grow(Arena *arena, void *items, int count, int *capacity, size_t size)
    __attribute__((returns_nonnull));

// The work of REMOVE.
void arena_close_gap(void *items, int *count, int index, size_t size);

#define NEW(arena, Type) ((Type *)arena_allocate(arena, 1, sizeof(Type)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// A zeroed list is empty. Appending may move the items.
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

// NOLINTBEGIN(bugprone-sizeof-expression): the items may well be pointers.
// Adds an item to a list, and gives its address for the caller to fill.
#define APPEND(arena, list)                                                                        \
    ((list).items =                                                                                \
         arena_grow(arena, (list).items, (list).count, &(list).capacity, sizeof *(list).items),    \
     &(list).items[(list).count++])

// Gives an empty list room at once. Growing by doubles would leave as much again behind.
#define RESERVE(arena, list, room)                                                                 \
    ((list).items = arena_allocate(arena, (size_t)((list).capacity = (room)), sizeof *(list).items))

// Takes an item out of a list, and keeps the rest in order.
#define REMOVE(list, index)                                                                        \
    arena_close_gap((list).items, &(list).count, index, sizeof *(list).items)
// NOLINTEND(bugprone-sizeof-expression)

#define FOR_EACH(Type, item, list)                                                                 \
    for (Type *item = (list).items; (list).count > 0 && item < (list).items + (list).count; item++)

#define INDEX_IN(list, item) ((int)((item) - (list).items))

// An index that points at nothing.
enum { NONE = -1 };

typedef LIST(int) Numbers;

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}
