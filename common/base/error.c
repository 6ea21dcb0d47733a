#include "base/error.h"

#include <stdio.h>
#include <string.h>

static const char *const CODE_NAMES[ERROR_CODE_COUNT] = {
    [ERROR_NONE] = "none",
    [ERROR_BAD_INPUT] = "bad-input",
    [ERROR_BAD_SIGNATURE] = "bad-signature",
    [ERROR_BAD_ENVELOPE] = "bad-envelope",
    [ERROR_BAD_CHALLENGE] = "bad-challenge",
    [ERROR_UNAUTHORISED] = "unauthorised",
    [ERROR_FORBIDDEN] = "forbidden",
    [ERROR_NOT_FOUND] = "not-found",
    [ERROR_WRONG_METHOD] = "wrong-method",
    [ERROR_WRONG_GAME] = "wrong-game",
    [ERROR_STALE_WINDOW] = "stale-window",
    [ERROR_STALE_REVISION] = "stale-revision",
    [ERROR_NOT_DUE] = "not-due",
    [ERROR_GAME_OVER] = "game-over",
    [ERROR_SEAT_TAKEN] = "seat-taken",
    [ERROR_RESTORING] = "restoring",
    [ERROR_TOO_LARGE] = "too-large",
    [ERROR_TOO_MANY_REVISIONS] = "too-many-revisions",
    [ERROR_TOO_FAST] = "too-fast",
    [ERROR_UNAVAILABLE] = "unavailable",
    [ERROR_INTERNAL] = "internal",
};

bool refuse_list(Error *error, ErrorCode code, const char *pattern, va_list arguments)
{
    // Written aside, since an argument may be the old message.
    char message[sizeof error->message];
    if (vsnprintf(message, sizeof message, pattern, arguments) >= (int)sizeof message) {
        size_t end = sizeof message - sizeof "...";
        while (end > 0 && (message[end] & 0xC0) == 0x80) // Not in the middle of a character.
            end--;
        memcpy(message + end, "...", sizeof "...");
    }
    // A message may quote a stranger's bytes, which must not drive a terminal or split a log line.
    for (char *letter = message; *letter; letter++)
        if ((unsigned char)*letter < ' ')
            *letter = ' ';
    memcpy(error->message, message, strlen(message) + 1);
    error->code = code;
    return false;
}

bool refuse(Error *error, ErrorCode code, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    refuse_list(error, code, pattern, arguments);
    va_end(arguments);
    return false;
}

bool error_in(Error *error, const char *place, ...)
{
    Error prefix;
    va_list arguments;
    va_start(arguments, place);
    refuse_list(&prefix, error->code, place, arguments);
    va_end(arguments);
    return refuse(error, error->code, "%s: %s", prefix.message, error->message);
}

const char *error_code_name(ErrorCode code)
{
    return CODE_NAMES[code];
}

ErrorCode error_code_named(const char *name)
{
    for (int code = ERROR_NONE + 1; code < ERROR_CODE_COUNT; code++)
        if (text_equal(CODE_NAMES[code], name))
            return code;
    return ERROR_INTERNAL;
}
