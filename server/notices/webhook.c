#include "notices/webhook.h"

#include <inttypes.h>
#include <string.h>

#include <curl/curl.h>
#include <glib.h>

#include "platform/clock.h"
#include "platform/files.h"
#include "platform/unicode.h"
#include "rules/scenario.h"

enum { LONGEST_URL = 1000, DISCORD_LONGEST = 2000, DISCORD_NO_PREVIEWS = 4 };

const char *const FORM_NAMES[] = {"json", "discord", "slack", "ntfy", NULL};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CURLU, curl_url_cleanup)

static const char *url_part(Arena *arena, CURLU *url, CURLUPart which, unsigned flags)
{
    char *part = NULL;
    curl_url_get(url, which, &part, flags);
    const char *copy = text_lower(arena, part ? part : "");
    curl_free(part);
    return copy;
}

// The URL is parsed by libcurl, which will also send to it, so that the two cannot disagree.
const char *destination_of(Arena *arena, const char *text)
{
    g_autoptr(CURLU) url = curl_url();
    if (!g_str_is_ascii(text) ||
        curl_url_set(url, CURLUPART_URL, text, CURLU_DEFAULT_SCHEME) != CURLUE_OK)
        return NULL;
    const char *port = url_part(arena, url, CURLUPART_PORT, CURLU_NO_DEFAULT_PORT);
    const char *name = text_format(arena, "%s%s%s", url_part(arena, url, CURLUPART_HOST, 0),
                                   *port ? ":" : "", port);
    // The host may paste a destination into a shell, so only plain characters are allowed.
    return g_regex_match_simple("^[a-z0-9_\\[][a-z0-9_.:\\]-]*$", name, G_REGEX_RAW, 0) ? name
                                                                                        : NULL;
}

static Form usual_form(const char *destination)
{
    if (g_regex_match_simple("(^|\\.)discord(app)?\\.com$", destination, 0, 0))
        return FORM_DISCORD;
    if (text_equal(destination, "hooks.slack.com"))
        return FORM_SLACK;
    return g_str_has_prefix(destination, "ntfy.") ? FORM_NTFY : FORM_JSON;
}

bool webhook_read(const Field *field, Webhook *webhook)
{
    Arena *arena = field->arena;

    const char *url = field_line(field_at(field, "url"), LONGEST_URL);
    webhook->destination = destination_of(arena, url);
    if (!webhook->destination || !g_regex_match_simple("^https?://", url, G_REGEX_CASELESS, 0))
        return field_fail(field_at(field, "url"),
                          "is not a web address such as https://ntfy.sh/TOPIC");
    const Field *form = field_at(field, "form");
    const Field *zone = field_at(field, "zone");
    if (field_present(zone) && !zone_exists(field_title(zone)))
        field_fail(zone, "is not UTC or a name such as America/New_York");
    Value *settings = value_new(arena, VALUE_OBJECT);
    value_put_text(settings, "url", url);
    value_put_text(settings, "form",
                   FORM_NAMES[field_present(form) ? (Form)field_choice(form, texts_of(FORM_NAMES))
                                                  : usual_form(webhook->destination)]);
    value_put_text(settings, "zone", field_present(zone) ? field_text(zone) : "UTC");
    webhook->settings = value_print(arena, settings);
    return field_ok(field);
}

WebhookSettings webhook_settings(Arena *arena, const Webhook *webhook)
{
    const Value *settings = value_parse(arena, bytes_of_text(webhook->settings), &(Error){0});
    int form = texts_find(texts_of(FORM_NAMES), value_text(arena, value_field(settings, "form")));
    return (WebhookSettings){value_text(arena, value_field(settings, "url")),
                             larger(FORM_JSON, form),
                             value_text(arena, value_field(settings, "zone"))};
}

Post webhook_post(Arena *arena, const QueuedNotice *queued_notice)
{
    WebhookSettings settings = webhook_settings(arena, &queued_notice->webhook);
    Post post = {settings.url, .body = bytes_of_text(queued_notice->body)};
    texts_add(arena, &post.headers, "Content-Type: %s",
              settings.form == FORM_NTFY ? "text/plain; charset=utf-8" : "application/json");
    return post;
}

// Escapes Markdown, except in links, where Discord takes a backslash for part of the address.
static const char *without_markdown(Arena *arena, const char *text)
{
    g_autoptr(GRegex) marks = g_regex_new("https?://[\\w.:/?=&%#~+-]+(*SKIP)(*FAIL)|[\\\\*_~`|<[#]",
                                          G_REGEX_RAW, 0, NULL);
    return arena_adopt(arena, g_regex_replace(marks, text, -1, 0, "\\\\\\0", 0, NULL));
}

// Services that copy these two forms may ping on a bare @name, so each @ is parted from its word.
static const char *as_plain_text(Arena *arena, const char *text, Form form)
{
    GString *escaped = g_string_new(text);
    g_string_replace(escaped, "@", "@\u200B", 0);
    if (form == FORM_SLACK) {
        g_string_replace(escaped, "&", "&amp;", 0);
        g_string_replace(escaped, "<", "&lt;", 0);
        g_string_replace(escaped, ">", "&gt;", 0);
    }
    text = arena_adopt(arena, g_string_free(escaped, false));
    return form == FORM_DISCORD ? without_markdown(arena, text) : text;
}

// Discord and Slack put a time in each reader's own zone.
static const char *deadline_text(Arena *arena, WebhookSettings settings, Instant deadline)
{
    if (!instant_is_set(deadline))
        return "";
    int64_t seconds = instant_time(deadline) / SECOND;
    const char *words = instant_text(arena, deadline, settings.zone);
    if (settings.form == FORM_DISCORD)
        words = text_format(arena, "<t:%" PRId64 ":F>", seconds);
    if (settings.form == FORM_SLACK)
        words = text_format(arena, "<!date^%" PRId64 "^{date_short}, {time}|%s>", seconds, words);
    return text_format(arena, " Deadline: %s.", words);
}

// Discord counts code points. No notice reaches the limit of Slack, or ntfy's 4,096 bytes.
static void put_discord(Arena *arena, Value *body, const char *text)
{
    value_put_text(body, "content", unicode_start(arena, text, DISCORD_LONGEST));
    value_put(value_put(body, "allowed_mentions", VALUE_OBJECT), "parse", VALUE_LIST);
    value_put_number(body, "flags", DISCORD_NO_PREVIEWS);
}

Texts webhook_pages(Arena *arena, const Webhook *webhook, const Passage *passage)
{
    // This length leaves room for the game's title, and for escapes.
    enum { PAGE = DISCORD_LONGEST * 3 / 4 };
    Form form = webhook_settings(arena, webhook).form;
    const char *heading = passage->heading ? passage->heading : "";
    Texts pages = {0};
    Text page = {arena};
    text_add(&page, "%s", heading);
    FOR_EACH (const char *, line, passage->lines) {
        if ((form == FORM_DISCORD || form == FORM_NTFY) && page.size + strlen(*line) > PAGE) {
            *APPEND(arena, pages) = text_string(&page);
            page = (Text){arena};
            text_add(&page, "%s, continued", heading);
        }
        text_add(&page, "\n%s", *line);
    }
    *APPEND(arena, pages) = text_string(&page);
    return pages;
}

const char *webhook_body(Arena *arena, const Webhook *webhook, const Chain *chain, Notice notice)
{
    WebhookSettings settings = webhook_settings(arena, webhook);
    const char *text =
        text_format(arena, "%s (%.8s): %s", chain->terms.title, chain->id.text, notice.text);
    if (settings.form == FORM_DISCORD || settings.form == FORM_SLACK)
        text = as_plain_text(arena, text, settings.form);
    text = text_format(arena, "%s%s", text, deadline_text(arena, settings, notice.deadline));
    Value *body = value_new(arena, VALUE_OBJECT);
    switch (settings.form) {
    case FORM_NTFY:
        return text;
    case FORM_DISCORD:
        put_discord(arena, body, text);
        break;
    case FORM_SLACK:
        value_put_text(body, "text", text);
        value_put_truth(body, "unfurl_links", false);
        break;
    case FORM_JSON:
        value_put_text(body, "kind", notice.kind);
        value_put_text(body, "game", chain->id.text);
        value_put_text(body, "title", chain->terms.title);
        value_put_text(body, "seat",
                       webhook->viewer == SPECTATOR ? NULL : chain->seats.items[webhook->viewer]);
        value_put_number(body, "height", chain->height);
        value_put_number(body, "turn", chain->wait.place.turn);
        value_put_text(body, "window", chain->stage == STAGE_OPEN ? chain->wait.window : NULL);
        wire_put_instant(body, "deadline", notice.deadline);
        value_put_text(body, "text", text);
        break;
    }
    return value_print(arena, body);
}
