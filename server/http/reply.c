// Building replies, and the HTTP status of each error code.
#include "http/http_local.h"

static const unsigned STATUSES[ERROR_CODE_COUNT] = {
    [ERROR_BAD_INPUT] = MHD_HTTP_BAD_REQUEST,
    [ERROR_BAD_SIGNATURE] = MHD_HTTP_FORBIDDEN,
    [ERROR_BAD_ENVELOPE] = MHD_HTTP_BAD_REQUEST,
    [ERROR_BAD_CHALLENGE] = MHD_HTTP_UNAUTHORIZED,
    [ERROR_UNAUTHORISED] = MHD_HTTP_UNAUTHORIZED,
    [ERROR_FORBIDDEN] = MHD_HTTP_FORBIDDEN,
    [ERROR_NOT_FOUND] = MHD_HTTP_NOT_FOUND,
    [ERROR_WRONG_METHOD] = MHD_HTTP_METHOD_NOT_ALLOWED,
    [ERROR_WRONG_GAME] = MHD_HTTP_CONFLICT,
    [ERROR_STALE_WINDOW] = MHD_HTTP_CONFLICT,
    [ERROR_STALE_REVISION] = MHD_HTTP_CONFLICT,
    [ERROR_NOT_DUE] = MHD_HTTP_CONFLICT,
    [ERROR_GAME_OVER] = MHD_HTTP_CONFLICT,
    [ERROR_SEAT_TAKEN] = MHD_HTTP_CONFLICT,
    [ERROR_RESTORING] = MHD_HTTP_CONFLICT,
    [ERROR_TOO_LARGE] = MHD_HTTP_CONTENT_TOO_LARGE,
    [ERROR_TOO_MANY_REVISIONS] = MHD_HTTP_CONFLICT,
    [ERROR_TOO_FAST] = MHD_HTTP_TOO_MANY_REQUESTS,
    [ERROR_UNAVAILABLE] = MHD_HTTP_SERVICE_UNAVAILABLE,
    [ERROR_INTERNAL] = MHD_HTTP_INTERNAL_SERVER_ERROR,
};

bool reply_bytes(Request *request, const char *content_type, Bytes content)
{
    request->status = MHD_HTTP_OK;
    request->content_type = content_type;
    request->content = content;
    return true;
}

bool reply_json(Request *request, unsigned status, const Value *value)
{
    reply_bytes(request, "application/json",
                bytes_of_text(value_print(request->task.arena, value)));
    request->status = status;
    return true;
}

// Replies with the ledger's height. What the caller sent is now in a signed ledger entry, which
// serves as its receipt.
bool reply_height(Request *request, const Game *game)
{
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_number(reply, "height", game->chain->height);
    return reply_json(request, MHD_HTTP_OK, reply);
}

void reply_error(Request *request)
{
    const Error *error = &request->task.job.error;
    // The message may quote bytes that were refused for not being text.
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    Value *reply = value_new(request->task.arena, VALUE_OBJECT);
    value_put_text(reply, "error", error_code_name(error->code));
    value_put_text(reply, "message", message);
    reply_json(request, STATUSES[error->code], reply);
}

struct MHD_Response *reply_response(const char *content_type, Bytes content)
{
    struct MHD_Response *response =
        MHD_create_response_from_buffer(content.size, (void *)content.data, MHD_RESPMEM_MUST_COPY);
    if (!response)
        abort();
    if (content_type) {
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, content_type);
        MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    }
    return response;
}
