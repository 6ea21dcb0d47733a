// Acting on what a player has written: their commands, then their orders, then their questions.
#include "mail/inbound/apply.h"

#include <string.h>

#include <glib.h>

#include "platform/clock.h"
#include "platform/files.h"
#include "platform/unicode.h"
#include "rules/order_text.h"

enum { MOST_COMMANDS = 20, MOST_LISTED = 40, LONGEST_QUOTE = 100, TALK_LIFETIME = 7 * DAY };

// Each why_cannot_ function returns the reason in words for the player, or NULL if there is none.
static const char *why_cannot_play(const Exchange *exchange)
{
    const Chain *chain = exchange->game->chain;
    if (!chain->occupants[exchange->from.seat].by_mail)
        return "your seat has a key of its own, which plain mail cannot sign with; use the web "
               "page, or \"sealed order --armor\"";
    if (chain_is_over(chain))
        return "the game is over";
    return exchange_is_late(exchange) ? "you answered a mail about a window that has closed" : NULL;
}

static const char *why_cannot_order(const ParsedMail *parsed)
{
    const Exchange *exchange = parsed->exchange;
    const Chain *chain = exchange->game->chain;
    const char *obstacle = why_cannot_play(exchange);
    if (!obstacle && chain->occupants[exchange->from.seat].resigned)
        return "you have resigned";
    if (obstacle || parsed->is_ahead)
        return obstacle;
    if (chain_is_delegated(chain, exchange->from.seat))
        return "you have left this window to the bot";
    if (!chain_is_due(chain, exchange->from.seat))
        return chain->stage == STAGE_OPEN ? "nothing is wanted from you in this window"
                                          : "the window has closed";
    return NULL;
}

static const char *why_cannot_run(const Exchange *exchange, const MailCommand *command)
{
    // "back" is allowed late. A stand-in bot answers at once, so the window of the player's latest
    // report has often closed.
    bool takes_over = text_equal(command->word, "back") &&
                      exchange->game->chain->occupants[exchange->from.seat].standing_in;
    CommandRole role = takes_over ? ROLE_TALKS : command->role;
    bool is_recent = game_now(exchange->game) - exchange->token.issued < TALK_LIFETIME;
    if (role == ROLE_TALKS && is_recent &&
        exchange->game->chain->occupants[exchange->from.seat].by_mail)
        return NULL;
    return role == ROLE_PLAYS || role == ROLE_TALKS ? why_cannot_play(exchange) : NULL;
}

// Runs the mail's commands whose roles are from `first` to `last`.
static void run_commands(ParsedMail *parsed, CommandRole first, CommandRole last)
{
    Exchange *exchange = parsed->exchange;
    int count = 0;
    FOR_EACH (const Line, line, parsed->lines) {
        if (line->kind != LINE_COMMAND || line->command->role < first || line->command->role > last)
            continue;
        Error error = {0};
        const char *obstacle = why_cannot_run(exchange, line->command);
        if (++count > MOST_COMMANDS)
            fail(&error, "one mail holds at most %d commands", MOST_COMMANDS);
        else if (obstacle)
            fail(&error, "%s", obstacle);
        else
            line->command->run(exchange, line->argument, &error);
        exchange->reply.has_report |= obstacle && exchange_is_late(exchange);
        if (error.code)
            remarks_add(exchange->arena, &parsed->faults, INDEX_IN(parsed->lines, line) + 1, "%s",
                        error.message);
    }
}

// Counts the orders and notes the commands' roles. A garbled line or a misspelt command becomes a
// fault and is blanked, so that nothing later guesses at its meaning.
static void screen_lines(ParsedMail *parsed)
{
    Arena *arena = parsed->exchange->arena;
    FOR_EACH (Line, line, parsed->lines) {
        int number = INDEX_IN(parsed->lines, line) + 1;
        const char *meant = line->kind == LINE_ORDER ? command_near(arena, line->text) : NULL;
        bool is_unreadable =
            line->kind != LINE_BLANK && line->kind != LINE_TALK && strstr(line->text, UNREADABLE);
        parsed->order_count += line->kind == LINE_ORDER;
        if (is_unreadable)
            remarks_add(arena, &parsed->faults, number,
                        "some letters could not be read, since your mail program gave the wrong "
                        "character set");
        else if (meant)
            remarks_add(arena, &parsed->faults, number,
                        "this is not a command; did you mean \"%s\", on a line of its own?", meant);
        if (is_unreadable || meant)
            line->kind = LINE_BLANK;
        if (line->kind == LINE_COMMAND)
            parsed->roles |= 1 << line->command->role;
    }
}

static const char *quoted(Arena *arena, const char *line)
{
    char *text = g_strstrip(g_strdelimit(arena_adopt(arena, g_strdup(line)), "\t", ' '));
    return g_utf8_strlen(text, -1) <= LONGEST_QUOTE
               ? text
               : text_format(arena, "%s...", unicode_start(arena, text, LONGEST_QUOTE));
}

static Passage shortened(Arena *arena, Passage passage)
{
    int more = passage.lines.count - MOST_LISTED;
    if (more > 0) {
        passage.lines.count = MOST_LISTED;
        texts_add(arena, &passage.lines, "And %d more.", more);
    }
    return passage;
}

static Passage remarks_passage(const ParsedMail *parsed, const char *heading, Remarks remarks)
{
    Arena *arena = parsed->exchange->arena;
    Passage passage = {heading};
    FOR_EACH (const Remark, remark, remarks) {
        if (remark->line > 0 && remark->line <= parsed->lines.count)
            texts_add(arena, &passage.lines, "Line %d, \"%s\": %s", remark->line,
                      quoted(arena, parsed->lines.items[remark->line - 1].text), remark->text);
        else
            *APPEND(arena, passage.lines) = remark->text;
    }
    return shortened(arena, passage);
}

static Passage ignored_passage(const ParsedMail *parsed)
{
    Arena *arena = parsed->exchange->arena;
    Passage passage = {"Ignored, as not orders"};
    FOR_EACH (const Line, line, parsed->lines)
        if (line->kind == LINE_TALK)
            *APPEND(arena, passage.lines) = quoted(arena, line->text);
    return shortened(arena, passage);
}

// Applies the orders, and returns the passages of the receipt that follow its list of faults.
static Passages take_orders(ParsedMail *parsed)
{
    Exchange *exchange = parsed->exchange;
    Arena *arena = exchange->arena;
    Passages receipt = {0};
    Error error = {0};
    Checked checked;
    const char *obstacle = why_cannot_order(parsed);
    const char *outcome = obstacle ? NULL : apply_orders(parsed, &checked, &error);
    if (!outcome) {
        exchange->reply.topic = "your orders were not taken";
        exchange->reply.has_report = true;
        mailing_say(arena, &exchange->reply,
                    "Your orders were not taken: %s. Here is where things stand.",
                    obstacle ? obstacle : error.message);
        if (error.code == ERROR_TOO_MANY_REVISIONS)
            mailing_say(arena, &exchange->reply,
                        "Your earlier orders stand. If they are a draft, reply \"ready\".");
        return receipt;
    }
    mailing_say(arena, &exchange->reply, "%s", outcome);
    if (exchange->starts_grace)
        exchange_say_what_is_awaited(exchange);
    *APPEND(arena, receipt) =
        restated_passage(arena,
                         parsed_has_role(parsed, ROLE_CHECK) ? "Your orders as they would stand"
                                                             : "Your orders as they stand",
                         checked.restated);
    *APPEND(arena, receipt) = remarks_passage(parsed, "Is this what you meant?", checked.warnings);
    return receipt;
}

bool apply_mail(Exchange *exchange, const char *text)
{
    Arena *arena = exchange->arena;
    Error error = {0};
    ParsedMail parsed = {exchange};
    int most = exchange->game->referee->limits.of[LIMIT_ORDERS];
    parsed.facts =
        game_facts(exchange->game, exchange->from.seat, LATEST_TURN, &parsed.rules, &error);
    if (parsed.facts && strlen(text) > (size_t)most)
        fail(&error, "its text is past the limit \"orders\" of %d bytes", most);
    if (error.code) {
        mailing_say(arena, &exchange->reply,
                    "Your mail was not taken: %s. Any earlier orders stand.", error.message);
        return true;
    }
    if (exchange->token.purpose == TOKEN_TO_RESIGN &&
        g_regex_match_simple("^\\W*(yes|confirm)\\W*(\\n|$)", text, G_REGEX_CASELESS, 0))
        text = "resign";
    const Chain *chain = exchange->game->chain;
    parsed.is_ahead =
        chain_may_draft(chain, parsed.rules, parsed.facts, exchange->from.seat, &parsed.place);
    if (!parsed.is_ahead)
        parsed.place = chain->wait.place;
    Report report = parsed.rules->report(arena, parsed.facts);
    parsed.lines = lines_classify(arena, text, parsed.rules, parsed.facts, &report,
                                  !why_cannot_order(&parsed));
    screen_lines(&parsed);

    if (!parsed_has_role(&parsed, ROLE_CHECK))
        run_commands(&parsed, ROLE_PLAYS, ROLE_SETS);
    bool has_orders = parsed.order_count > 0 || parsed.roles & ((1 << ROLE_PLAYS) - 1);
    Passages receipt = has_orders ? take_orders(&parsed) : (Passages){0};
    // Answers to questions go after the receipt, so they are taken out of the reply and added
    // below.
    int first_answer = exchange->reply.words.count;
    run_commands(&parsed, ROLE_ASKS, ROLE_ASKS);
    Passages answers = {0};
    for (int i = first_answer; i < exchange->reply.words.count; i++)
        *APPEND(arena, answers) = exchange->reply.words.items[i];
    exchange->reply.words.count = first_answer;

    bool has_purpose = has_orders || parsed.roles || parsed.faults.count > 0;
    if (!has_purpose) {
        exchange->reply.topic = "no orders were found";
        exchange->reply.has_report = exchange_is_late(exchange);
        mailing_say(arena, &exchange->reply,
                    "No orders or commands were found in your mail, so nothing has changed.%s",
                    why_cannot_order(&parsed)
                        ? ""
                        : " The quoted mail is never read, even where you edit it: copy your "
                          "orders above it. To be ready with what is stored, or with the "
                          "defaults, reply \"ready\".");
    }
    exchange_add(exchange, remarks_passage(&parsed, "Faults", parsed.faults));
    FOR_EACH (const Passage, passage, receipt)
        exchange_add(exchange, *passage);
    FOR_EACH (const Passage, passage, answers)
        exchange_add(exchange, *passage);
    exchange_add(exchange, ignored_passage(&parsed));
    return has_purpose;
}
