// Sealed orders that come by mail, as an armored envelope. The envelope's signature authenticates
// it, so it does not matter who mailed it.
#include "mail/inbound/exchange.h"

#include "platform/armor.h"

static bool load_its_game(Game *game, Bytes envelope, Error *error)
{
    GameId id;
    return (envelope_game(game->arena, envelope, &id) && game_load(game, id, error)) ||
           fail(error, "the sealed block is damaged, or is for no game on this server");
}

static const Value *submit(Game *game, const Field *block, const Header *header, Error *error)
{
    const Field *back = field_at(block, "back");
    if (game->restoring) {
        refuse_while_restoring(error);
        return NULL;
    }
    if (field_present(back) && chain_bot_plays(game->chain, header->seat) &&
        !game_change_status(game, header->seat, wire_signed(back), error))
        return NULL;
    Submission submission = {header->seat, wire_envelope(field_at(block, "envelope"))};
    return game_accept(game, &submission, error) ? submission.receipt : NULL;
}

bool sealed_is_in(const Incoming *mail)
{
    return mail->origin == ORIGIN_PERSON && !mail->trouble &&
           armor_is_in(mail->whole_text, ARMORED_ORDERS);
}

// Returns the mail's block, with its game loaded; or NULL unless it is genuine.
static const Field *read_block(Game *game, const Incoming *mail, Envelope *envelope, Error *error)
{
    Arena *arena = game->arena;
    // A reply to one's own mail quotes the block that it is meant to replace.
    const char *text = armor_is_in(mail->text, ARMORED_ORDERS) ? mail->text : mail->whole_text;
    const Value *value = armor_read(arena, text, ARMORED_ORDERS, error);
    // A signature's dashes or a quote may have cut the new text short in the middle of the block.
    if (!value && text != mail->whole_text) {
        *error = (Error){0};
        value = armor_read(arena, mail->whole_text, ARMORED_ORDERS, error);
    }
    const Field *block = field_root(arena, value, error);
    Bytes bytes = value ? wire_envelope(field_at(block, "envelope")) : (Bytes){0};
    return value && load_its_game(game, bytes, error) &&
                   envelope_read(arena, game->chain, bytes, envelope, error) &&
                   header_check_signature(game->chain, &envelope->header, error)
               ? block
               : NULL;
}

bool sealed_is_genuine(Game *game, const Incoming *mail)
{
    return read_block(game, mail, &(Envelope){0}, &(Error){0});
}

bool sealed_take(Game *game, const Incoming *mail, Error *error)
{
    Arena *arena = game->arena;
    Envelope envelope;
    const Header *header = &envelope.header;
    const Field *block = read_block(game, mail, &envelope, error);
    if (!block)
        return false;

    Correspondent to;
    if (!game_find_correspondent(game, header->seat, &to))
        to = (Correspondent){.game = game->chain->id};
    Exchange exchange = exchange_open(game, mail, to, (MailToken){0});
    Error fault = {0};
    exchange_savepoint(&exchange);
    const Value *receipt = submit(game, block, header, &fault);
    if (exchange_end_savepoint(&exchange, receipt, &fault)) {
        exchange.has_changed = game->change;
        exchange.reply.topic = "your sealed orders are in";
        exchange.reply.receipt = text_format(arena, "%s\n", value_print(arena, receipt));
        mailing_say(
            arena, &exchange.reply,
            "Your sealed orders %s: revision %d, %s. They stay sealed, so they are not shown here.",
            game->change ? "are in" : "had come before", header->revision,
            header->ready ? "ready" : "a draft");
        bool is_same_window =
            hash_equal(header->opened, game->chain->opened) && !chain_is_over(game->chain);
        if (header->ready && is_same_window && to.standing == STANDING_CONFIRMED)
            exchange_say_what_is_awaited(&exchange);
        mailing_say(arena, &exchange.reply,
                    "The referee's signed receipt is attached, for \"sealed verify --receipts\".");
    } else {
        exchange.reply.topic = "your sealed orders were not taken";
        exchange.reply.has_report = true;
        mailing_say(arena, &exchange.reply, "Your sealed orders were not taken: %s.",
                    fault.message);
    }
    if (to.standing == STANDING_CONFIRMED)
        exchange_answer(&exchange);
    return true;
}
