#include "mail/inbound/inbound.h"

#include <string.h>

#include <glib.h>

#include "mail/inbound/exchange.h"
#include "platform/address.h"
#include "platform/armor.h"
#include "platform/files.h"
#include "store/mail.h"

#define TOKEN "([0-9a-f]{24})"
_Static_assert(TOKEN_LENGTH == 24, "TOKEN matches a whole one");

#define YES "(?m)(\\byes|^[^\\w\\n]*(?:yeah|yep|ok|okay|sure|accept))\\b"
#define NO "(?m)^[^\\w\\n]*(no(?! problem| worries)|nope|decline|stop|unsubscribe)\\b"

enum { MOST_CANDIDATES = 50 };

// The text that the pattern's first group matched, in lower case; or NULL.
static const char *captured(Arena *arena, const char *pattern, const char *text)
{
    g_auto(GStrv) pieces = g_regex_split_simple(pattern, text, G_REGEX_CASELESS, 0);
    return g_strv_length(pieces) > 1 ? text_lower(arena, pieces[1]) : NULL;
}

// Looks for one of our reply tokens in In-Reply-To, then the recipients, then References. That
// comes last because it also holds the tokens of earlier windows.
static const char *find_token(const Game *game, const Incoming *mail, MailToken *token)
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
        const char *text = captured(arena, TOKEN "@", *candidate);
        if (text && store_find_token(arena, game->store,
                                     mail_token_hash(mail_token_for_stopping(arena, text)), token))
            return text;
    }
    return NULL;
}

// Of the sender's games, the one that the subject names; or else the newest.
static bool find_by_address(const Game *game, const Incoming *mail, Correspondent *from)
{
    Correspondents all = store_correspondents_at(game->arena, game->store, mail->from);
    FOR_EACH (const Correspondent, each, all)
        if (each == all.items ||
            strstr(mail->subject, text_format(game->arena, "%.8s", each->game.text)))
            *from = *each;
    return all.count > 0;
}

static void warn_of_forgery(Exchange *exchange, bool has_token, const Error *sealed_fault)
{
    Arena *arena = exchange->arena;
    const char *sender = address_read(arena, exchange->mail->from, &(Error){0});
    sender = sender ? sender : "another address";
    if (exchange->from.standing == STANDING_INVITED)
        game_note_mail_trouble(
            exchange->game, &exchange->from,
            has_token ? text_format(arena, "its invitation was answered from %s", sender)
                      : "a mail came from it that was no reply to its invitation");
    else if (has_token)
        mailing_say(
            arena, &exchange->reply,
            "A reply to one of your mails came from %s, and not from %s. It has changed nothing. "
            "If it was "
            "yours, send it again from the right address. If not, someone has a copy of your mail.",
            sender, exchange->from.address);
    else if (sealed_fault->code)
        mailing_say(arena, &exchange->reply,
                    "Your sealed orders were not taken: %s. Any earlier orders stand.",
                    sealed_fault->message);
    else
        mailing_say(arena, &exchange->reply,
                    "A mail came from your address that is no reply to any of this game's, so it "
                    "may not be yours. It "
                    "has changed nothing. If it was yours, send it again as a reply to this one.");
    exchange_warn(exchange);
}

static void take_acceptance(Exchange *exchange)
{
    Arena *arena = exchange->arena;
    Game *game = exchange->game;
    Error error = {0};
    bool says_yes = captured(arena, YES, exchange->mail->text);
    bool says_no = captured(arena, NO, exchange->mail->text);
    if (says_no || !says_yes) {
        bool declines = says_no && !says_yes;
        game_note_mail_trouble(game, &exchange->from,
                               declines ? "its invitation was declined"
                                        : "its invitation was answered with neither yes nor no");
        mailing_say(arena, &exchange->reply,
                    declines ? "Understood. Nothing more will be sent, unless you reply \"yes\" "
                               "after all."
                             : "To accept the invitation, reply with just \"yes\". Until then, "
                               "nothing more will be sent.");
        exchange->asks_for = TOKEN_TO_ACCEPT;
        return;
    }
    exchange_savepoint(exchange);
    if (!exchange_end_savepoint(exchange, game_accept_invitation(game, &exchange->from, &error),
                                &error)) {
        mailing_say(arena, &exchange->reply, "The invitation no longer stands: %s.", error.message);
        return;
    }
    exchange->has_changed = exchange->reply.has_report = true;
    exchange->reply.topic = "welcome";
    mailing_say(arena, &exchange->reply,
                game->chain->occupants[exchange->from.seat].by_mail
                    ? "Welcome. You play %s. To give orders, reply to the latest report; you will "
                      "get a receipt each time."
                    : "The reports and notices for %s will come here.",
                game->chain->seats.items[exchange->from.seat]);
}

static bool is_repeated(const Exchange *exchange, const char *token)
{
    const Incoming *mail = exchange->mail;
    int64_t date = *mail->id ? 0 : mail->date / SECOND;
    return !store_mark_mail_seen(exchange->game->store, exchange->from.number,
                                 HASH("mail", bytes_of_text(mail->id), BYTES_OF_NUMBER(date),
                                      bytes_of_text(token), bytes_of_text(mail->text)));
}

// Removes reply tokens and armored blocks, which a mail program may have copied into the text, so
// that they reach neither the chat nor our reply.
static const char *without_secrets(Arena *arena, const char *text)
{
    g_autoptr(GRegex) tokens = g_regex_new(TOKEN "@", G_REGEX_CASELESS, 0, NULL);
    char *rest = g_regex_replace_literal(tokens, armor_remove(arena, text, ARMORED_ORDERS), -1, 0,
                                         "...@", 0, NULL);
    return rest ? arena_adopt(arena, rest) : "";
}

// Handles a mail that has a good token and the right sender. False if it held nothing to act on.
static bool take_own_mail(Exchange *exchange, const char *token)
{
    Arena *arena = exchange->arena;
    const Incoming *mail = exchange->mail;
    Mailing *reply = &exchange->reply;
    if (exchange->from.standing == STANDING_FORMER) {
        mailing_say(arena, reply,
                    "Your seat has been given to a new player, so your mail changes nothing.");
    } else if (exchange->game->restoring) {
        mailing_say(arena, reply,
                    "The server has been restored from a backup, and takes no mail until the host "
                    "resumes the game. You will get a report then.");
    } else if (is_repeated(exchange, token)) {
        reply->topic = "a mail came twice";
        mailing_say(
            arena, reply,
            "This mail had come before. It was dealt with then, and has changed nothing now.");
    } else if (exchange->from.standing == STANDING_INVITED) {
        take_acceptance(exchange);
    } else if (mail->trouble) {
        reply->topic = "your mail could not be read";
        mailing_say(arena, reply, "Your mail was not taken: %s. Any earlier orders stand.",
                    mail->trouble);
    } else if (exchange->token.purpose == TOKEN_TO_ACCEPT) {
        // Every mail refers to the invitation, even one whose own token was lost in a restore.
        reply->has_report = true;
        mailing_say(arena, reply,
                    "Your mail has changed nothing. It answers the invitation, which you had "
                    "already accepted, or else a mail that the server has no record of. Please "
                    "reply to this report instead.");
    } else {
        return apply_mail(exchange, without_secrets(arena, mail->text));
    }
    return true;
}

static void note_heard_from(Exchange *exchange)
{
    Correspondent *from = &exchange->from;
    if (from->failures > 0)
        mailing_say(exchange->arena, &exchange->reply,
                    "You may have missed something, since %s. Reply \"report\" to catch up.",
                    from->trouble);
    from->failures = 0;
    from->trouble = "";
    store_put_correspondent(exchange->game->store, from);
}

bool inbound_take(Game *game, const Incoming *mail, Error *error)
{
    Arena *arena = game->arena;
    const char *stopping = captured(arena, "^\\s*unsubscribe\\W+" TOKEN "\\s*$", mail->subject);
    if (stopping)
        games_unsubscribe(game, stopping, &(Error){0});
    if (stopping || mail->origin == ORIGIN_MACHINE)
        return true;

    Error sealed_fault = {0};
    bool was_sealed = mail->origin == ORIGIN_PERSON && !mail->trouble &&
                      armor_is_in(mail->whole_text, ARMORED_ORDERS) &&
                      sealed_take(game, mail, &sealed_fault);
    MailToken token = {0};
    Correspondent from = {0};
    const char *token_text = find_token(game, mail, &token);
    if (token_text ? !store_correspondent(arena, game->store, token.correspondent, &from)
                   : mail->origin == ORIGIN_BOUNCE || !find_by_address(game, mail, &from))
        return true;
    bool is_own = token_text && text_equal(mail->from, from.address);
    if (was_sealed && !(is_own && text_equal(from.game.text, game->chain->id.text)))
        return true;
    if (!was_sealed && !game_load(game, from.game, error))
        return false;

    if (mail->origin == ORIGIN_BOUNCE) {
        from.failures++;
        game_note_mail_trouble(game, &from,
                               text_format(arena, "mail to it bounced%s%s",
                                           *mail->diagnosis ? ": " : "", mail->diagnosis));
        return true;
    }
    Exchange exchange = exchange_open(game, mail, from, token);
    if (!is_own) {
        warn_of_forgery(&exchange, token_text, &sealed_fault);
        return true;
    }
    note_heard_from(&exchange);
    if (sealed_fault.code) {
        exchange.reply.topic = "your sealed orders were not taken";
        mailing_say(arena, &exchange.reply,
                    "Your sealed orders were not taken: %s. Any earlier orders stand.",
                    sealed_fault.message);
    } else if (!take_own_mail(&exchange, token_text) && was_sealed) {
        return true;
    }
    exchange_answer(&exchange);
    return true;
}
