// Whoever is told things, at a webhook or by mail.
#pragma once

#include "notices/context.h"
#include "notices/webhook.h"

typedef struct {
    const Occasion *occasion;
    int viewer;
    const char *zone; // NULL for this computer's.
    // One of these two.
    const Webhook *webhook;
    const Correspondent *correspondent;
} Reader;

typedef LIST(Reader) Readers;

Reader webhook_reader(const Occasion *occasion, const Webhook *webhook);
Reader mail_reader(const Occasion *occasion, const Correspondent *correspondent);
Readers readers_of(const Occasion *occasion);

// Unless the host has yet to approve them, or they have not asked for such notices.
void reader_tell(const Reader *reader, Notice notice);
void reader_tell_at(const Reader *reader, Notice notice, int64_t due);

bool reader_withdraw(const Reader *reader, const char *kind); // Whether any were waiting.
