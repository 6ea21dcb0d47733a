#include "mail/inbound/inbound.h"

#include <string.h>

#include <glib.h>

#include "mail/inbound/exchange.h"
#include "mail/inbound/tokens.h"
#include "mail/sent_mark.h"
#include "platform/address.h"
#include "platform/armor.h"
#include "platform/files.h"
#include "seal/ledger/news_text.h"
#include "store/mail.h"

#define YES "(?m)(\\byes|^[^\\w\\n]*(?:yeah|yep|ok|okay|sure|accept))\\b"
#define NO "(?m)^[^\\w\\n]*(no(?! problem| worries)|nope|decline|stop|unsubscribe)\\b"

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
    bool says_yes = g_regex_match_simple(YES, exchange->mail->text, G_REGEX_CASELESS, 0);
    bool says_no = g_regex_match_simple(NO, exchange->mail->text, G_REGEX_CASELESS, 0);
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
    // The host may have taken a seat since the invitation.
    if (game->chain->occupants[exchange->from.seat].by_mail)
        mailing_say(arena, &exchange->reply, "%s",
                    hosting_text(arena, game->chain, exchange->from.seat));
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
    return tokens_remove(arena, armor_remove(arena, text, ARMORED_ORDERS));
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
    const char *stopping = token_for_stopping_in(arena, mail);
    if (stopping)
        games_unsubscribe(game, stopping, &(Error){0});
    if (stopping || mail->origin == ORIGIN_MACHINE)
        return true;

    Error sealed_fault = {0};
    bool was_sealed = sealed_is_in(mail) && sealed_take(game, mail, &sealed_fault);
    MailToken token = {0};
    Correspondent from = {0};
    const char *token_text = token_find(game, mail, &token);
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

bool inbound_is_for_a_game(Game *game, const Incoming *mail)
{
    MailToken token;
    const char *stopping = token_for_stopping_in(game->arena, mail);
    return (stopping &&
            store_find_token(game->arena, game->store, mail_token_hash(stopping), &token)) ||
           token_find(game, mail, &token) || (sealed_is_in(mail) && sealed_is_genuine(game, mail));
}

bool inbound_is_our_own(const Game *game, const Incoming *mail)
{
    // Release 1.0 put no mark on its mail, but its Message-ID is as hard to forge.
    return sent_mark_is_ours(game->arena, &game->referee->keys, mail->sent_mark) ||
           token_look_up(game, mail->id, &(MailToken){0});
}
