#include "client/api.h"

#include <curl/curl.h>
#include <glib.h>

enum {
    LARGEST_REPLY = 512 * 1024 * 1024,
    CONNECT_SECONDS = 15,
    SILENT_SECONDS = 60,
    MOST_TRIES = 5
};

struct Api {
    CURL *curl;
    const char *server;
};

void api_start(void)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

Api *api_new(Arena *arena, const char *server)
{
    Api *api = NEW(arena, Api);
    *api = (Api){curl_easy_init(), text_copy(arena, server)};
    if (!api->curl)
        abort();
    arena_defer(arena, curl_easy_cleanup, api->curl);
    return api;
}

static size_t receive(char *data, size_t size, size_t count, void *into)
{
    Text *text = into;
    if (text->size > LARGEST_REPLY)
        return 0;
    text_append(text, (Bytes){(const uint8_t *)data, size * count});
    return size * count;
}

static struct curl_slist *headers_for(Arena *arena, Call call)
{
    struct curl_slist *headers = curl_slist_append(NULL, "Expect:");
    if (call.body)
        headers = curl_slist_append(headers, "Content-Type: application/json");
    if (call.bytes.size)
        headers = curl_slist_append(headers, "Content-Type: application/octet-stream");
    if (call.token)
        headers =
            curl_slist_append(headers, text_format(arena, "Authorization: Bearer %s", call.token));
    if (call.tag)
        headers = curl_slist_append(headers, text_format(arena, "If-None-Match: %s", call.tag));
    return headers;
}

static CURLcode exchange(Arena *arena, const Api *api, Call call, Text *reply)
{
    CURL *curl = api->curl;
    const char *wait = call.wait ? text_format(arena, "?wait=%d", call.wait) : "";
    struct curl_slist *headers = headers_for(arena, call);
    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_URL,
                     text_format(arena, "%s/api/v1%s%s", api->server, call.path, wait));
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, (long)SILENT_SECONDS + call.wait);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, reply);
    Bytes body = call.body ? bytes_of_text(value_print(arena, call.body)) : call.bytes;
    if (body.size) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)body.size);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body.data);
    }
    CURLcode result = curl_easy_perform(curl);
    curl_slist_free_all(headers);
    return result;
}

static bool refusal(Arena *arena, const Api *api, long status, Bytes reply, Error *error)
{
    const Value *body = value_parse(arena, reply, &(Error){0});
    if (!value_field(body, "error"))
        return refuse(error, ERROR_UNAVAILABLE, "%s answers with HTTP status %ld", api->server,
                      status);
    return refuse(error, error_code_named(value_text(arena, value_field(body, "error"))), "%s",
                  value_text(arena, value_field(body, "message")));
}

bool api_call(Arena *arena, Api *api, Call call, Answer *answer, Error *error)
{
    long status = 0;
    Text reply;
    for (int tries = 1;; tries++) {
        reply = (Text){arena};
        CURLcode result = exchange(arena, api, call, &reply);
        if (result != CURLE_OK)
            return refuse(error, ERROR_UNAVAILABLE, "cannot reach %s: %s", api->server,
                          curl_easy_strerror(result));
        curl_easy_getinfo(api->curl, CURLINFO_RESPONSE_CODE, &status);
        if (status != 429 || tries == MOST_TRIES)
            break;
        g_usleep(G_USEC_PER_SEC);
    }
    if (status / 100 != 2 && status != 304)
        return refusal(arena, api, status, text_bytes(&reply), error);
    struct curl_header *tag;
    bool tagged = curl_easy_header(api->curl, "ETag", 0, CURLH_HEADER, -1, &tag) == CURLHE_OK;
    *answer =
        (Answer){status == 304, text_string(&reply), tagged ? text_copy(arena, tag->value) : NULL};
    return true;
}

const Value *api_json(Arena *arena, Api *api, Call call, Error *error)
{
    Answer answer = {0};
    if (!api_call(arena, api, call, &answer, error))
        return NULL;
    const Value *value = value_parse(arena, bytes_of_text(answer.text), error);
    if (!value)
        error_in(error, "the reply from %s", api->server);
    return value;
}
