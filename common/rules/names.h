// Finding which unit some words name, however they are spaced or punctuated.
#pragma once

#include "rules/ruleset.h"
#include "rules/words.h"

// In bytes. Folding (see Fold, in ruleset.h) can make a name longer.
enum { LONGEST_FOLDED_NAME = 300 };

typedef struct {
    const char *shown;
    Bytes key;
    int number; // What the caller wants back when this name is found.
} Name;

typedef LIST(Name) Names;

// A name as it is compared: without letter case, accents, spaces or punctuation.
const char *name_key(Arena *arena, const char *name, Fold *fold);

// True if the name reads back as itself wherever an order puts it.
bool name_fits_orders(Arena *arena, const char *name, Fold *fold);

// True if the words are just "all".
bool names_all(Words unit);

void names_add(Arena *arena, Names *names, const char *shown, int number, Fold *fold);

// Takes the longest whole name that the words begin with. Returns its number, or NONE.
int names_take_whole(Arena *arena, Names names, Words *words);

// The position of the first word at which the words stop spelling the beginning of some name.
int names_reach(Arena *arena, Names names, Words words);

// Takes a whole name, or else a prefix that only one name has. `what` is "ship" or the like.
bool names_take(Arena *arena, Names names, const char *what, Words *words, int *number,
                Error *error);

// As names_take, but the words must be a name and nothing else.
bool names_match(Arena *arena, Names names, const char *what, Words words, int *number,
                 Error *error);
