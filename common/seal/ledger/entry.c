#include "seal/ledger/entry.h"

#include <string.h>

static const char BEFORE[] = "{\"entry\":";
static const char BETWEEN[] = ",\"signature\":\"";
static const char AFTER[] = "\"}";

enum { SIGNATURE_TEXT_SIZE = 86 };

Entry entry_sign(Arena *arena, const Keys *referee, const Value *body)
{
    Entry entry = {.text = value_print(arena, body)};
    entry.hash = HASH("entry", bytes_of_text(entry.text));
    entry.signature = signature_make(referee, entry.hash);
    return entry;
}

const char *entry_line(Arena *arena, Entry entry)
{
    return text_format(arena, "%s%s%s%s%s", BEFORE, entry.text, BETWEEN,
                       base64_text(arena, BYTES_OF(entry.signature)), AFTER);
}

bool entry_of_line(Arena *arena, const char *line, Entry *entry, Error *error)
{
    size_t frame = strlen(BEFORE) + strlen(BETWEEN) + SIGNATURE_TEXT_SIZE + strlen(AFTER);
    if (strlen(line) > frame && strncmp(line, BEFORE, strlen(BEFORE)) == 0) {
        Bytes text = {(const uint8_t *)line + strlen(BEFORE), strlen(line) - frame};
        const char *between = line + strlen(BEFORE) + text.size;
        const char *signature = between + strlen(BETWEEN);
        entry->text = text_of_bytes(arena, text);
        entry->hash = HASH("entry", text);
        if (strncmp(between, BETWEEN, strlen(BETWEEN)) == 0 &&
            text_equal(signature + SIGNATURE_TEXT_SIZE, AFTER) &&
            base64_fixed(text_format(arena, "%.*s", SIGNATURE_TEXT_SIZE, signature),
                         &entry->signature, sizeof entry->signature))
            return true;
    }
    return fail(error, "this is not a ledger line as the referee wrote it");
}

Texts ledger_lines(Arena *arena, const char *ledger)
{
    return texts_split(arena, ledger, "\r\n");
}
