// A request's body: how large it may be, and parsing it as JSON.
#include "http/http_local.h"

enum { SMALL_BODY = 8192, LEDGER_BODY = 4 * 1024 * 1024 };

// A body may hold this many JSON values, and one more for every so many bytes.
enum { FREE_VALUES = 256, BYTES_FOR_A_VALUE = 128 };

bool request_fits(const Request *request, uint64_t body_size, Error *error)
{
    const Limits *limits = &request->server->referee.limits;
    switch (request->route ? request->route->body : BODY_NONE) {
    case BODY_SCENARIO:
        return body_size <= (uint64_t)limits->of[LIMIT_SCENARIO] + SMALL_BODY ||
               refuse(error, ERROR_TOO_LARGE, "this is past the limit \"scenario\" of %d bytes",
                      limits->of[LIMIT_SCENARIO]);
    case BODY_LEDGER:
        return body_size <= LEDGER_BODY ||
               refuse(error, ERROR_TOO_LARGE, "hand back at most %d bytes at a time", LEDGER_BODY);
    case BODY_ENVELOPE:
        // Six full parts in base64, and their header.
        return body_size <= 8 * (uint64_t)LARGEST_PART + 4 * (uint64_t)SMALL_BODY ||
               refuse(error, ERROR_TOO_LARGE, "this is past the limit \"orders\" of %d bytes",
                      limits->of[LIMIT_ORDERS]);
    default:
        return body_size <= SMALL_BODY ||
               refuse(error, ERROR_TOO_LARGE, "this request takes at most %d bytes", SMALL_BODY);
    }
}

// A body made of tiny JSON values takes 77 times its size once parsed. No honest request has so
// many, apart from a scenario sent by the host.
bool request_is_light_to_parse(const Request *request, Error *error)
{
    Bytes body = text_bytes(&request->body);
    // A binary envelope begins with a control byte, at which the JSON parser would stop.
    if (request->route->audience == FOR_HOST || (body.size > 0 && *body.data < '\t'))
        return true;
    size_t values = 0;
    bool is_quoted = false;
    for (size_t at = 0; at < body.size; at++) {
        uint8_t byte = body.data[at];
        if (byte == '\\')
            at++;
        else if (byte == '"')
            is_quoted = !is_quoted;
        else if (!is_quoted)
            values += byte == ',' || byte == '[' || byte == '{';
    }
    return values <= FREE_VALUES + body.size / BYTES_FOR_A_VALUE ||
           fail(error, "this holds far more values than any request of its size");
}

const Field *request_json(Request *request, Error *error)
{
    Arena *arena = request->task.arena;
    return field_root(arena, value_parse(arena, text_bytes(&request->body), error), error);
}
