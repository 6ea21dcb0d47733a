#include "mail/inbound/tokens.h"

#include <glib.h>

#include "platform/files.h"

#define TOKEN "([0-9a-f]{24})"
_Static_assert(TOKEN_LENGTH == 24, "TOKEN matches a whole one");

enum { MOST_CANDIDATES = 50 };

// The text that the pattern's first group matched, in lower case; or NULL.
static const char *captured(Arena *arena, const char *pattern, const char *text)
{
    g_auto(GStrv) pieces = g_regex_split_simple(pattern, text, G_REGEX_CASELESS, 0);
    return g_strv_length(pieces) > 1 ? text_lower(arena, pieces[1]) : NULL;
}

const char *token_look_up(const Game *game, const char *address, MailToken *token)
{
    Arena *arena = game->arena;
    const char *text = captured(arena, TOKEN "@", address);
    return text && store_find_token(arena, game->store,
                                    mail_token_hash(mail_token_for_stopping(arena, text)), token)
               ? text
               : NULL;
}

// Looks in In-Reply-To, then the recipients, then References. That comes last because it also holds
// the tokens of earlier windows.
const char *token_find(const Game *game, const Incoming *mail, MailToken *token)
{
    Arena *arena = game->arena;
    Texts candidates = {0};
    if (mail->answers.count > 0)
        *APPEND(arena, candidates) = mail->answers.items[0];
    for (int i = 0; i < smaller(mail->recipients.count, MOST_CANDIDATES); i++)
        *APPEND(arena, candidates) = mail->recipients.items[i];
    for (int i = 1; i < smaller(mail->answers.count, MOST_CANDIDATES); i++)
        *APPEND(arena, candidates) = mail->answers.items[i];
    FOR_EACH (const char *, candidate, candidates) {
        const char *text = token_look_up(game, *candidate, token);
        if (text)
            return text;
    }
    return NULL;
}

const char *token_for_stopping_in(Arena *arena, const Incoming *mail)
{
    return captured(arena, "^\\s*unsubscribe\\W+" TOKEN "\\s*$", mail->subject);
}

const char *tokens_remove(Arena *arena, const char *text)
{
    g_autoptr(GRegex) tokens = g_regex_new(TOKEN "@", G_REGEX_CASELESS, 0, NULL);
    char *rest = g_regex_replace_literal(tokens, text, -1, 0, "...@", 0, NULL);
    return rest ? arena_adopt(arena, rest) : "";
}
