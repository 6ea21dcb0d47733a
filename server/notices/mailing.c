#include "notices/mailing.h"

#include <limits.h>

#include "rules/heading.h"
#include "rules/order_text.h"
#include "store/mail.h"

const char *const MUTE_NAMES[] = {"reports", "reminders", "chat", "rulings", NULL};

static const char *token_of(Arena *arena, Hash hash)
{
    return text_format(arena, "%.*s", TOKEN_LENGTH, game_id_of(hash).text);
}

const char *mail_token_new(Arena *arena)
{
    Secret random = secret_random();
    return token_of(arena, HASH("mail-token", BYTES_OF(random)));
}

const char *mail_token_for_stopping(Arena *arena, const char *token)
{
    return token_of(arena, HASH("unsubscribe", bytes_of_text(token)));
}

Hash mail_token_hash(const char *token_for_stopping)
{
    return HASH("stored-mail-token", bytes_of_text(token_for_stopping));
}

void mailing_say(Arena *arena, Mailing *mailing, const char *pattern, ...)
{
    Text text = {arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    Passage passage = {.is_prose = true};
    *APPEND(arena, passage.lines) = text_string(&text);
    *APPEND(arena, mailing->words) = passage;
}

Passage restated_passage(Arena *arena, const char *heading, const char *restated)
{
    return (Passage){heading,
                     lines_of(arena, *restated ? restated : "# No orders, so the defaults apply."),
                     .is_verbatim = true};
}

const char *mailing_place(Arena *arena, const Chain *chain)
{
    const Ruleset *rules = chain_rules(chain, &(Error){0});
    bool is_open = chain->stage == STAGE_OPEN;
    return text_format(arena, "%s (%.8s), %s%s%s", chain->terms.title, chain->id.text,
                       place_words(arena, rules, chain->wait.place), is_open ? ", " : "",
                       is_open ? chain->wait.window : "");
}

static void code_text_or_null(Codec *codec, const char **text)
{
    if (codec_number(codec, *text != NULL, 0, 1))
        codec_text(codec, text);
}

static void code_mailing(Codec *codec, Mailing *mailing)
{
    codec_format(codec, 1);
    codec_text(codec, &mailing->subject);
    codec_text(codec, &mailing->token);
    CODE_LIST(codec, mailing->words);
    FOR_EACH (Passage, passage, mailing->words) {
        code_text_or_null(codec, &passage->heading);
        CODE(codec, passage->is_prose, 0, 1);
        CODE(codec, passage->is_table, 0, 1);
        CODE(codec, passage->is_verbatim, 0, 1);
        CODE_LIST(codec, passage->lines);
        FOR_EACH (const char *, line, passage->lines)
            codec_text(codec, line);
    }
    CODE(codec, mailing->has_report, 0, 1);
    CODE(codec, mailing->turn, 0, INT_MAX);
    code_text_or_null(codec, &mailing->answers);
    code_text_or_null(codec, &mailing->receipt);
}

bool mailing_load(Arena *arena, Bytes saved, Mailing *mailing)
{
    Codec codec = codec_reader(arena, saved);
    *mailing = (Mailing){0};
    code_mailing(&codec, mailing);
    return codec_finished(&codec);
}

int64_t mailing_queue(const NoticeContext *context, const Correspondent *to, const char *kind,
                      Mailing mailing, MailToken token, int64_t due)
{
    Arena *arena = context->arena;
    if (!mailing.subject)
        mailing.subject =
            text_format(arena, "%s: %s", mailing_place(arena, context->chain), mailing.topic);
    if (!mailing.token)
        mailing.token = mail_token_new(arena);
    token.correspondent = to ? to->number : THE_HOST;
    token.issued = due;
    if (to)
        store_add_token(context->store,
                        mail_token_hash(mail_token_for_stopping(arena, mailing.token)), &token);
    Codec codec = codec_writer(arena);
    code_mailing(&codec, &mailing);
    return store_queue_mail(
        arena, context->store,
        &(QueuedMail){
            .game = context->game, token.correspondent, kind, due, .body = codec_written(&codec)});
}
