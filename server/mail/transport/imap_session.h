// Sending one IMAP command through libcurl, and reading its answer.
#pragma once

#include <glib.h>

#include "mail/transport/connection.h"
#include "mail/transport/imap.h"

struct Imap {
    Connection *connection;
    const char *server_url, *folder;
    int64_t validity, count; // The folder's, as it was last opened.
    // The folder is open by EXAMINE. libcurl cannot fetch by BODY.PEEK, so only this keeps a fetch
    // from marking the host's mail as seen.
    bool is_read_only;
    bool is_fetching;
    GByteArray *received;
    size_t most;
};

// Each returns the server's untagged lines, or NULL after a fault. The first needs no folder.
const char *imap_ask_server(Arena *arena, Imap *imap, const char *command, Error *error);
const char *imap_ask(Arena *arena, Imap *imap, const char *command, Error *error);

// Opens the folder by EXAMINE or by SELECT. It fails if the folder has been renumbered since it was
// last opened; set `validity` to 0 to allow that.
const char *imap_open(Arena *arena, Imap *imap, bool is_read_only, Error *error);

// Appends the UIDs that match to `found`.
bool imap_search(Arena *arena, Imap *imap, const char *terms, Uids *found, Error *error);

// The folder must be open by EXAMINE.
bool imap_download(Arena *arena, Imap *imap, int64_t uid, size_t most, Bytes *message,
                   Error *error);

// A folder's name as a command's argument.
const char *imap_quoted(Arena *arena, const char *folder);

// A pattern for the lines of an answer, and what its first group matches there; or NULL.
GRegex *imap_pattern(const char *pattern);
const char *imap_capture(Arena *arena, const char *answer, const char *pattern);
