// Why something was refused: a stable code for programs and a sentence for people.
//
// A function that takes an Error fills it exactly when it returns false or NULL.
#pragma once

#include "base/text.h"

typedef enum {
    ERROR_NONE,
    ERROR_BAD_INPUT,
    ERROR_BAD_SIGNATURE,
    ERROR_BAD_ENVELOPE,
    ERROR_BAD_CHALLENGE,
    ERROR_UNAUTHORISED,
    ERROR_FORBIDDEN,
    ERROR_NOT_FOUND,
    ERROR_WRONG_METHOD,
    ERROR_WRONG_GAME,
    ERROR_STALE_WINDOW,
    ERROR_STALE_REVISION,
    ERROR_NOT_DUE,
    ERROR_GAME_OVER,
    ERROR_SEAT_TAKEN,
    ERROR_RESTORING,
    ERROR_TOO_LARGE,
    ERROR_TOO_MANY_REVISIONS,
    ERROR_TOO_FAST,
    ERROR_UNAVAILABLE,
    ERROR_INTERNAL,
    ERROR_CODE_COUNT
} ErrorCode;

// The message is held in place, so an error outlives whatever arena its words came from.
typedef struct {
    ErrorCode code;
    char message[480];
} Error;

// Each fills the Error and returns false, so that a caller can write `return fail(...)`.
bool refuse(Error *error, ErrorCode code, const char *pattern, ...) PRINTF_LIKE(3, 4);
bool refuse_list(Error *error, ErrorCode code, const char *pattern, va_list arguments)
    PRINTF_LIKE(3, 0);
#define fail(error, ...) refuse(error, ERROR_BAD_INPUT, __VA_ARGS__)

// Puts "place: " before the message.
bool error_in(Error *error, const char *place, ...) PRINTF_LIKE(2, 3);

const char *error_code_name(ErrorCode code);
ErrorCode error_code_named(const char *name);
