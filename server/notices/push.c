#include "notices/push.h"

#include <string.h>

#include <glib.h>

#include "notices/push_crypto.h"
#include "platform/clock.h"
#include "platform/unicode.h"
#include "rules/scenario.h"

enum {
    LONGEST_ENDPOINT = 2000,
    // In code points of up to four bytes, so that a message stays within LONGEST_PUSH.
    LONGEST_TITLE = 100,
    LONGEST_TEXT = 600,
    TIME_TO_LIVE = 7 * DAY, // How long the push service keeps a message for a device that is off.
    TOKEN_LIFETIME = 12 * HOUR, // Services refuse over a day, and our clock may be ahead of theirs.
    TOPIC_SIZE = 24             // In base64 this is 32 characters, the most that a topic may have.
};

static const char *const PUSH_NAMES[] = {
    [PUSH_MOVE] = "move", [PUSH_KEYS] = "keys", [PUSH_NEWS] = "news"};

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0);
}

// The host and port of a URL that has a path, and no user name; or NULL.
static const char *endpoint_destination(Arena *arena, const char *endpoint)
{
    return matches("^https?://[][a-z0-9.:-]+/[!-~]*$", endpoint) ? destination_of(arena, endpoint)
                                                                 : NULL;
}

bool push_service_is_known(Arena *arena, const char *endpoint)
{
    // Builds of Chromium other than Chrome's stable one are given jmt17.google.com.
    static const char SERVICES[] =
        "^(fcm\\.googleapis\\.com|jmt17\\.google\\.com|([a-z0-9-]+\\.)+"
        "(push\\.services\\.mozilla\\.com|push\\.apple\\.com|notify\\.windows\\.com))$";
    const char *destination = endpoint_destination(arena, endpoint);
    return destination && g_str_has_prefix(endpoint, "https://") && matches(SERVICES, destination);
}

static bool check_endpoint(const Field *field, Texts approved)
{
    const char *endpoint = field_text(field);
    const char *destination = endpoint_destination(field->arena, endpoint);
    if (!destination)
        return field_fail(field, "is not the web address of a push subscription");
    return push_service_is_known(field->arena, endpoint) ||
           texts_find(approved, destination) != NONE ||
           field_fail(field,
                      "is not at the https push service of Google, Mozilla, Apple or Microsoft; "
                      "the host can allow it with: sealed webhook approve %s",
                      destination);
}

static BrowserKeys read_browser_keys(const Field *field)
{
    BrowserKeys keys = {0};
    field_allow(field, "p256dh auth");
    wire_fixed(field_at(field, "p256dh"), &keys.point, sizeof keys.point);
    wire_fixed(field_at(field, "auth"), keys.auth, sizeof keys.auth);
    return keys;
}

bool push_subscription_read(const Field *field, Texts approved, const char *server_url,
                            Webhook *webhook)
{
    Arena *arena = field->arena;
    field_allow(field, "endpoint expirationTime keys");
    const char *endpoint = field_line(field_at(field, "endpoint"), LONGEST_ENDPOINT);
    Hash device = HASH("push-device", bytes_of_text(endpoint));
    webhook->device = base64_text(arena, BYTES_OF(device));
    const Field *keys = field_at(field, "keys");
    if (!field_ok(field) || !field_present(keys))
        return field_ok(field);
    if (!check_endpoint(field_at(field, "endpoint"), approved))
        return false;
    if (!push_point_is_valid(read_browser_keys(keys).point))
        field_fail(field_at(keys, "p256dh"), "is not an uncompressed public key on P-256");
    if (!field_ok(field))
        return false;

    Value *settings = value_new(arena, VALUE_OBJECT);
    value_put_text(settings, "url", endpoint);
    value_put_copy(settings, "keys", keys->value);
    // A token names its sender, for the push service to complain to. Apple insists on https.
    value_put_text(settings, "sender", text_format(arena, "https%s", strchr(server_url, ':')));
    webhook->destination = destination_of(arena, endpoint);
    webhook->settings = value_print(arena, settings);
    return true;
}

const char *push_message(Arena *arena, const Webhook *webhook, const Chain *chain, Notice notice)
{
    const char *text = unicode_start(arena, notice.text, LONGEST_TEXT);
    if (instant_is_set(notice.deadline))
        text = text_format(arena, "%s Deadline: %s.", text,
                           instant_text(arena, notice.deadline, "UTC"));
    Value *message = value_new(arena, VALUE_OBJECT);
    value_put_text(message, "game", chain->id.text);
    value_put_text(message, "seat", chain->seats.items[webhook->viewer]);
    value_put_text(message, "kind", PUSH_NAMES[notice.push]);
    value_put_text(message, "title", unicode_start(arena, chain->terms.title, LONGEST_TITLE));
    value_put_text(message, "text", text);
    return value_print(arena, message);
}

// A message that waits at the push service is replaced by a later one with the same topic. Calls to
// play, their reminders and the game's end share one, so that a device that was off gets only the
// last of them. The service cannot tell from a topic which game it is, or who else is in it.
static const char *topic_of(Arena *arena, const QueuedNotice *queued_notice, const Value *message,
                            BrowserKeys keys)
{
    const char *kind = queued_notice->kind;
    const char *subject = text_equal(kind, "reminder") || text_equal(kind, "over") ? "turn" : kind;
    Hash topic = HASH(
        "push-topic", BYTES_OF(keys.auth), bytes_of_text(queued_notice->webhook.game.text),
        bytes_of_text(value_text(arena, value_field(message, "seat"))), bytes_of_text(subject));
    return base64_text(arena, (Bytes){topic.bytes, TOPIC_SIZE});
}

static const char *token_claims(Arena *arena, const char *url, const char *sender, int64_t now)
{
    int64_t expiry = (now + TOKEN_LIFETIME) / SECOND;
    Value *claims = value_new(arena, VALUE_OBJECT);
    value_put_text(
        claims, "aud",
        text_format(arena, "%.*s://%s", (int)strcspn(url, ":"), url, destination_of(arena, url)));
    value_put_number(claims, "exp", (double)expiry);
    value_put_text(claims, "sub", sender);
    return value_print(arena, claims);
}

Post push_post(Arena *arena, const QueuedNotice *queued_notice, Secret push_key, int64_t now)
{
    Error error = {0};
    Bytes text = bytes_of_text(queued_notice->body);
    const Value *message = value_parse(arena, text, &error);
    const Field *settings = field_root(
        arena, value_parse(arena, bytes_of_text(queued_notice->webhook.settings), &error), &error);
    const char *url = field_text(field_at(settings, "url"));
    const char *sender = field_text(field_at(settings, "sender"));
    BrowserKeys keys = read_browser_keys(field_at(settings, "keys"));
    if (error.code)
        return (Post){0};

    Post post = {url, .body = push_encrypt(arena, keys, push_randomness(), text)};
    const char *authorization =
        push_authorization(arena, push_key, token_claims(arena, url, sender, now));
    if (!post.body.size || !authorization)
        return (Post){0};
    // A phone that is dozing is woken only for a high urgency.
    bool is_news =
        text_equal(value_text(arena, value_field(message, "kind")), PUSH_NAMES[PUSH_NEWS]);
    texts_add(arena, &post.headers, "Authorization: %s", authorization);
    texts_add(arena, &post.headers, "Content-Type: application/octet-stream");
    texts_add(arena, &post.headers, "Content-Encoding: aes128gcm");
    texts_add(arena, &post.headers, "TTL: %d", TIME_TO_LIVE / SECOND);
    texts_add(arena, &post.headers, "Urgency: %s", is_news ? "normal" : "high");
    texts_add(arena, &post.headers, "Topic: %s", topic_of(arena, queued_notice, message, keys));
    return post;
}
