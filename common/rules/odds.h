// Questions about the odds of one attack. A ruleset describes each, and the command line builds its
// flags from the description, so that it need name no game.
#pragma once

#include "rules/chances.h"
#include "rules/ruleset.h"

typedef enum {
    PARAMETER_NUMBER,
    PARAMETER_NUMBERS, // One or more, each within the bounds.
    PARAMETER_LENGTH, // May have a fraction. Its bounds are whole units; it arrives in thousandths.
    PARAMETER_CHOICE, // Arrives as an index, and is the first if left out.
    PARAMETER_SWITCH  // Is given or not.
} ParameterKind;

enum { MOST_LISTED_NUMBERS = 100 };

typedef struct {
    const char *name, *help;
    ParameterKind kind;
    int lowest, highest;
    int otherwise; // If it is left out.
    bool required;
    const char *const *choices; // Ends with NULL.
} OddsParameter;

// What was asked for one parameter, already within its bounds.
typedef struct {
    bool given;
    int number;
    Numbers numbers;
} OddsArgument;

typedef struct {
    const OddsArgument *arguments; // One for each parameter, in the same order.
    const int *options;            // For each of the ruleset's options, the index of its choice.
} OddsAsked;

// Whatever does not apply is left zeroed.
typedef struct {
    const char *attack; // What was asked, as a phrase.
    Chances damage;
    Chances hull;        // The part of the damage that gets past armour.
    const char *outcome; // One word, such as "capture", for an attack that succeeds or fails.
    double chance;       // Of that outcome.
} Odds;

typedef struct OddsQuestion {
    const char *name, *summary;
    const OddsParameter *parameters; // Ends with a NULL name.
    // False if the rules forbid the attack.
    bool (*compute)(Arena *arena, const OddsAsked *asked, Odds *odds, Error *error);
    // False if the arguments make no sense together. May be NULL.
    bool (*well_formed)(const OddsAsked *asked, Error *error);
} OddsQuestion;
