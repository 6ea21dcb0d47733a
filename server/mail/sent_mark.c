#include "mail/sent_mark.h"

#include "notices/mailing.h"

// A mark is a random salt, and then a hash of that salt with the secret.
static const char *mark_with(Arena *arena, const Keys *referee, const char *salt)
{
    Hash proof = HASH("sent-mark", BYTES_OF(referee->seed), bytes_of_text(salt));
    return text_format(arena, "%s.%s", salt, base64_text(arena, BYTES_OF(proof)));
}

const char *sent_mark_new(Arena *arena, const Keys *referee)
{
    return mark_with(arena, referee, mail_token_new(arena));
}

bool sent_mark_is_ours(Arena *arena, const Keys *referee, const char *mark)
{
    const char *salt = text_format(arena, "%.*s", TOKEN_LENGTH, mark);
    for (const Keys *keys = referee; keys; keys = keys->former)
        if (text_equal(mark, mark_with(arena, keys, salt)))
            return true;
    return false;
}
