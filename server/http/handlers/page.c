// Serving the web page, whose files are built into the program, and the list of scenarios for it.
#include "http/handlers/handlers.h"

#include <string.h>

#include "scenarios/built_in.h"

// One file, as deploy/embed-page.sh lays it out: its plain bytes, then the same bytes gzipped.
typedef struct {
    const char *name;
    const uint8_t *plain, *gzipped, *end;
} PageFile;

extern const PageFile PAGE_FILES[]; // Ends with a NULL name.

static const char POLICY[] =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'";

static const char *type_of(const char *name)
{
    static const char *const TYPES[][2] = {{".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".wasm", "application/wasm"},
                                           {".webmanifest", "application/manifest+json"},
                                           {".png", "image/png"},
                                           {".svg", "image/svg+xml"}};
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if (g_str_has_suffix(name, TYPES[i][0]))
            return TYPES[i][1];
    return "text/html; charset=utf-8";
}

static bool accepts(const Request *request, const char *header, const char *what)
{
    const char *list = request_header(request, header);
    return list && strstr(list, what);
}

// A file's ETag, computed on first use. Only the HTTP thread calls this.
static const char *tag_of(const PageFile *file)
{
    static char tags[32][sizeof(GameId) + 4];
    char *tag = tags[(file - PAGE_FILES) % COUNT_OF(tags)];
    if (!*tag)
        g_snprintf(
            tag, sizeof *tags, "W/\"%s\"",
            game_id_of(HASH("etag", ((Bytes){file->gzipped, (size_t)(file->end - file->gzipped)})))
                .text);
    return tag;
}

static bool reply_file(Request *request, const char *name, Error *error)
{
    const PageFile *file = PAGE_FILES;
    while (file->name && !text_equal(file->name, name))
        file++;
    if (!file->name)
        return refuse(error, ERROR_NOT_FOUND, "there is nothing at this address");
    bool is_known = accepts(request, MHD_HTTP_HEADER_IF_NONE_MATCH, tag_of(file));
    bool takes_gzip = accepts(request, MHD_HTTP_HEADER_ACCEPT_ENCODING, "gzip");
    const uint8_t *start = takes_gzip ? file->gzipped : file->plain;
    size_t size = is_known ? 0 : (size_t)((takes_gzip ? file->end : file->gzipped) - start);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, (void *)start, MHD_RESPMEM_PERSISTENT);
    const char *const headers[][2] = {{MHD_HTTP_HEADER_CONTENT_TYPE, type_of(name)},
                                      {MHD_HTTP_HEADER_ETAG, tag_of(file)},
                                      {MHD_HTTP_HEADER_CACHE_CONTROL, "no-cache"},
                                      {MHD_HTTP_HEADER_VARY, "Accept, Accept-Encoding"},
                                      {"Content-Security-Policy", POLICY},
                                      {"X-Content-Type-Options", "nosniff"},
                                      {"Referrer-Policy", "no-referrer"}};
    for (int i = 0; i < COUNT_OF(headers); i++)
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    // A service worker may otherwise serve only the folder that it came from.
    if (text_equal(name, "worker.js"))
        MHD_add_response_header(response, "Service-Worker-Allowed", "/");
    if (takes_gzip && !is_known)
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_ENCODING, "gzip");
    request->status = is_known ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
    request->response = response;
    return true;
}

bool handle_page(Request *request, Game *game, Error *error)
{
    (void)game;
    return reply_file(request, "index.html", error);
}

bool handle_page_file(Request *request, Game *game, Error *error)
{
    (void)game;
    return reply_file(request, request->path_end, error);
}

bool handle_join_page(Request *request, Game *game, Error *error)
{
    if (accepts(request, MHD_HTTP_HEADER_ACCEPT, "text/html"))
        return handle_page(request, game, error);
    return reply_bytes(
        request, "text/plain; charset=utf-8",
        bytes_of_text(
            "This is an invitation to a game of Sealed Orders.\n\n"
            "Open it in a browser. Or copy the whole link, with the part after the #, and run:\n\n"
            "    sealed join 'LINK'\n"));
}

bool handle_scenarios(Request *request, Game *game, Error *error)
{
    Arena *arena = request->task.arena;
    (void)game;
    Value *reply = value_new(arena, VALUE_OBJECT);
    Texts names = scenario_built_in_names(arena);
    FOR_EACH (const char *, name, names)
        value_put_copy(reply, *name, scenario_built_in(arena, *name, error));
    return reply_json(request, MHD_HTTP_OK, reply);
}
