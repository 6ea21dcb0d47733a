// A webhook's settings, and a notice in the form that its service takes.
#pragma once

#include "seal/ledger/chain.h"
#include "store/outbox.h"

typedef enum { FORM_JSON, FORM_DISCORD, FORM_SLACK, FORM_NTFY } Form;

extern const char *const FORM_NAMES[]; // By Form.

typedef struct {
    const char *url;
    Form form;
    const char *zone; // The time zone of whoever reads it; or NULL.
} WebhookSettings;

// Reads {"url", "form", "zone"}, and fills the webhook's destination and settings.
bool webhook_read(const Field *field, Webhook *webhook);
WebhookSettings webhook_settings(Arena *arena, const Webhook *webhook);

// What the host approves: a host name in lower case, with its port unless that is the usual one.
// Takes a URL, or such a name. NULL if it is neither.
const char *destination_of(Arena *arena, const char *text);

// What a notice is to a browser. It must show each push that it gets, so most notices are not sent.
// It shows the text of news as it is, and words the other two from the game as it then stands.
typedef enum { PUSH_NONE, PUSH_MOVE, PUSH_KEYS, PUSH_NEWS } PushKind;

typedef struct {
    const char *kind, *text;
    Instant deadline; // To be shown after the text, if set.
    PushKind push;
} Notice;

// A passage as the text of one notice, or of several where the service takes only short ones.
Texts webhook_pages(Arena *arena, const Webhook *webhook, const Passage *passage);

// The body of the HTTP request that carries a notice.
const char *webhook_body(Arena *arena, const Webhook *webhook, const Chain *chain, Notice notice);

// An HTTP request, ready for the courier.
typedef struct {
    const char *url;
    Texts headers;
    Bytes body;
} Post;

Post webhook_post(Arena *arena, const QueuedNotice *queued_notice);
