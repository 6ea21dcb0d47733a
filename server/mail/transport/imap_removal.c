// Removing messages from an IMAP folder, in whichever way the provider needs.
#include "mail/transport/imap_session.h"

#include <inttypes.h>

#include "platform/files.h"

static bool has_word(Arena *arena, const char *words, const char *pattern)
{
    return imap_capture(arena, words, text_format(arena, "(?:^| )(%s)(?: |$)", pattern));
}

static const char *unquoted(Arena *arena, const char *name)
{
    g_autoptr(GRegex) quoting = imap_pattern("^\"|\\\\(.)|\"$");
    return *name == '"' ? arena_adopt(arena, g_regex_replace(quoting, name, -1, 0, "\\1", 0, NULL))
                        : name;
}

// A line is such as: * LIST (\HasNoChildren \Sent) "/" "[Gmail]/Sent Mail"
static void read_folders(Arena *arena, const char *listing, bool can_move, ImapProvider *provider)
{
    bool has_all_mail = false;
    g_autoptr(GRegex) line = imap_pattern("^\\* LIST \\(([^)]*)\\) (?:NIL|\"\\\\?.\") "
                                          "(\"(?:[^\"\\\\\\r\\n]|\\\\.)*+\"|[^\\s\"{]+)");
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(line, listing, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *flags = g_match_info_fetch(match, 1);
        const char *name = unquoted(arena, arena_adopt(arena, g_match_info_fetch(match, 2)));
        if (has_word(arena, flags, "\\\\Noselect|\\\\NonExistent"))
            continue;
        if (has_word(arena, flags, "\\\\Sent"))
            *APPEND(arena, provider->sent) = name;
        if (has_word(arena, flags, "\\\\Trash"))
            *APPEND(arena, provider->trash) = name;
        has_all_mail |= has_word(arena, flags, "\\\\All");
    }
    // A folder of all mail may keep what is deleted from the others, and the way through Trash does
    // no harm.
    provider->only_archives |= has_all_mail && can_move && provider->trash.count > 0;
}

bool imap_find_provider(Arena *arena, Imap *imap, ImapProvider *provider, Error *error)
{
    const char *answer = imap_ask_server(arena, imap, "CAPABILITY", error);
    if (!answer)
        return false;
    const char *abilities = arena_adopt(arena, g_strdelimit(g_strdup(answer), "\r\n", ' '));
    *provider = (ImapProvider){.can_expunge_one = has_word(arena, abilities, "UIDPLUS|IMAP4rev2"),
                               .only_archives = has_word(arena, abilities, "X-GM-EXT-1")};
    // A server with both of these need not show special uses unless it is asked to.
    bool must_ask =
        has_word(arena, abilities, "SPECIAL-USE") && has_word(arena, abilities, "LIST-EXTENDED");
    const char *listing = imap_ask_server(
        arena, imap, must_ask ? "LIST \"\" \"*\" RETURN (SPECIAL-USE)" : "LIST \"\" \"*\"", error);
    if (listing)
        read_folders(arena, listing, has_word(arena, abilities, "MOVE|IMAP4rev2"), provider);
    return listing;
}

// Opens the folder for writing, and returns the flags that it lets us set.
static const char *open_for_removal(Arena *arena, Imap *imap, const ImapProvider *provider,
                                    Error *error)
{
    const char *answer = imap_open(arena, imap, false, error);
    if (!answer)
        return NULL;
    const char *flags = imap_capture(arena, answer, "^\\* OK \\[PERMANENTFLAGS \\(([^)]*)");
    flags = flags ? flags : "\\Deleted";
    if (!has_word(arena, flags, "\\\\Deleted"))
        fail(error, "it is read-only; let this login delete mail there");
    else if (!provider->can_expunge_one)
        fail(error, "the provider cannot delete one message without purging others (it lacks "
                    "UIDPLUS); delete the game's mail by hand");
    else if (provider->only_archives && provider->trash.count == 0)
        fail(error, "the provider deletes mail only through Trash, which is hidden; in its "
                    "settings for labels, show Trash in IMAP");
    else
        return flags;
    return NULL;
}

bool imap_check_removal(Imap *imap, const ImapProvider *provider, Error *error)
{
    Arena *arena = arena_new();
    bool allowed = open_for_removal(arena, imap, provider, error);
    arena_free(arena);
    return allowed;
}

static bool add_flag(Arena *arena, Imap *imap, const char *set, const char *flag, Error *error)
{
    return imap_ask(arena, imap, text_format(arena, "UID STORE %s +FLAGS.SILENT (%s)", set, flag),
                    error);
}

static bool take_out(Arena *arena, Imap *imap, const ImapProvider *provider, const char *set,
                     Error *error)
{
    if (provider->only_archives && texts_find(provider->trash, imap->folder) == NONE) {
        const char *trash = imap_quoted(arena, provider->trash.items[0]);
        return imap_ask(arena, imap, text_format(arena, "UID MOVE %s %s", set, trash), error);
    }
    return add_flag(arena, imap, set, "\\Deleted", error) &&
           imap_ask(arena, imap, text_format(arena, "UID EXPUNGE %s", set), error);
}

// A server may answer OK to a removal that the login has no right to make.
static bool expect_gone(Arena *arena, Imap *imap, const char *set, Error *error)
{
    Uids left = {0};
    return imap_open(arena, imap, true, error) &&
           (!imap->count ||
            imap_search(arena, imap, text_format(arena, "UID %s", set), &left, error)) &&
           (left.count == 0 ||
            fail(error, "the provider keeps what is deleted; let this login delete mail there"));
}

bool imap_remove(Imap *imap, const ImapProvider *provider, Uids uids, Error *error)
{
    if (uids.count == 0)
        return true;
    Arena *arena = arena_new();
    Text numbers = {arena};
    FOR_EACH (const int64_t, uid, uids)
        text_add(&numbers, "%s%" PRId64, uid == uids.items ? "" : ",", *uid);
    const char *set = text_string(&numbers);
    const char *flags = open_for_removal(arena, imap, provider, error);
    bool takes_keyword = flags && has_word(arena, flags, "\\\\\\*|" REMOVED_KEYWORD);
    bool removed =
        flags && (!takes_keyword || add_flag(arena, imap, set, REMOVED_KEYWORD, error)) &&
        take_out(arena, imap, provider, set, error) && expect_gone(arena, imap, set, error);
    arena_free(arena);
    return removed;
}
