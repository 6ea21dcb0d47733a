// A ledger, through the audit. A JSON list of entries is numbered and framed here, so that entries
// can be moved and dropped. Anything else is taken for an exported file.
#include <string.h>

#include "fuzz/ledger_seeds.h"
#include "fuzz/target.h"
#include "fuzz/trust_all.h"
#include "seal/audit/audit.h"
#include "seal/ledger/news_text.h"

// The game id that the ledger's statements name. The real id is a hash of the first entry, so any
// change to that entry would make every statement wrong.
static GameId claimed_id(const char *text)
{
    static const char BEFORE[] = "\\\"game\\\":\\\"";
    const char *found = strstr(text, BEFORE);
    GameId id = {0};
    if (found)
        game_id_parse(found + strlen(BEFORE), sizeof id.text - 1, &id);
    return id;
}

static Texts framed(Arena *arena, const Value *entries)
{
    Texts lines = {0};
    for (int i = 0; i < value_count(entries); i++) {
        Value *body = (Value *)value_item(entries, i);
        if (value_kind(body) != VALUE_OBJECT)
            continue;
        value_put_number(body, "height", lines.count);
        *APPEND(arena, lines) = entry_line(arena, (Entry){value_print(arena, body)});
    }
    return lines;
}

static void exercise_chain(Arena *arena, const Chain *chain)
{
    Bytes saved = chain_save(arena, chain);
    const Chain *loaded = chain_load(arena, saved);
    require(loaded && bytes_equal(saved, chain_save(arena, loaded)),
            "the chain that was saved does not load");
    for (int viewer = SPECTATOR; viewer < chain->seats.count; viewer++)
        news_lines(arena, chain, viewer, "UTC");
    FOR_EACH (const News, news, chain->news)
        news_text(arena, chain, news, "UTC");
}

static void run(Arena *arena, Bytes input)
{
    const char *text = typed_text(arena, input);
    const Value *entries = value_parse(arena, input, &(Error){0});
    Texts lines =
        value_kind(entries) == VALUE_LIST ? framed(arena, entries) : ledger_lines(arena, text);
    trust_all_begin(claimed_id(text));
    Audit audit;
    Error error = {0};
    bool sound = audit_ledger(arena, lines, (Texts){0}, &audit, &error);
    require(sound == !error.code, "a ledger is refused if and only if it has a fault");
    if (sound)
        exercise_chain(arena, audit.chain);
}

const Target LEDGERS = {"ledgers", ledger_seeds_add, run, .takes_json = true};
