#include "mail/compose.h"

#include <gmime/gmime.h>

#include "mail/contents.h"
#include "mail/reading/incoming.h"
#include "report/picture.h"

#define MAP_ID "map@sealed-orders"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeStream, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeDataWrapper, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeObject, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeMessage, g_object_unref)

static GMimeObject *text_part(const char *subtype, const char *text)
{
    GMimeTextPart *part = g_mime_text_part_new_with_subtype(subtype);
    g_mime_text_part_set_text(part, text);
    // Setting the text marks ASCII as 7bit, for which GMime breaks no line past SMTP's 998 bytes.
    g_mime_part_set_content_encoding(GMIME_PART(part), GMIME_CONTENT_ENCODING_DEFAULT);
    return GMIME_OBJECT(part);
}

static GMimeObject *attachment(const char *name, const char *text)
{
    GMimeObject *part = text_part("plain", text);
    g_mime_part_set_filename(GMIME_PART(part), name);
    return part;
}

static GMimeObject *picture_part(Bytes png)
{
    GMimePart *part = g_mime_part_new_with_type("image", "png");
    g_autoptr(GMimeStream) stream =
        g_mime_stream_mem_new_with_buffer((const char *)png.data, png.size);
    g_autoptr(GMimeDataWrapper) content =
        g_mime_data_wrapper_new_with_stream(stream, GMIME_CONTENT_ENCODING_DEFAULT);
    g_mime_part_set_content(part, content);
    g_mime_part_set_content_encoding(part, GMIME_CONTENT_ENCODING_BASE64);
    g_mime_part_set_content_id(part, MAP_ID);
    g_mime_object_set_disposition(GMIME_OBJECT(part), GMIME_DISPOSITION_INLINE);
    g_mime_part_set_filename(part, "map.png");
    return GMIME_OBJECT(part);
}

// A multipart of two parts, whose references it takes over.
static GMimeObject *joined(const char *subtype, GMimeObject *first, GMimeObject *second)
{
    GMimeMultipart *both = g_mime_multipart_new_with_subtype(subtype);
    g_mime_multipart_add(both, first);
    g_mime_multipart_add(both, second);
    g_object_unref(first);
    g_object_unref(second);
    return GMIME_OBJECT(both);
}

static GMimeObject *body_of(Arena *arena, const Outgoing *outgoing, MailBody mail_body)
{
    Bytes png = mail_body.report ? picture_of_map(arena, mail_body.report, outgoing->chain->seats)
                                 : (Bytes){0};
    mail_body.picture = png.size ? "cid:" MAP_ID : NULL;
    GMimeObject *page = text_part("html", mail_body_html(arena, &mail_body));
    if (png.size) {
        page = joined("related", page, picture_part(png));
        g_mime_object_set_content_type_parameter(page, "type", "text/html");
    }
    GMimeObject *body =
        joined("alternative", text_part("plain", mail_body_text(arena, &mail_body)), page);
    if (outgoing->docket)
        body = joined("mixed", body, attachment(DOCKET_FILE, outgoing->docket));
    if (outgoing->mailing.receipt)
        body = joined("mixed", body, attachment("receipt.txt", outgoing->mailing.receipt));
    return body;
}

static void set_header(GMimeMessage *message, const char *name, const char *value)
{
    g_mime_object_set_header(GMIME_OBJECT(message), name, value, NULL);
}

static void set_thread_headers(Arena *arena, GMimeMessage *message, const Outgoing *outgoing,
                               const MailAccount *account)
{
    const Mailing *mailing = &outgoing->mailing;
    if (text_equal(mailing->token, outgoing->to->thread))
        return;
    const char *first =
        text_format(arena, "<%s@%s>", outgoing->to->thread, account_domain(account));
    const char *last = mailing->answers ? text_format(arena, "<%s>", mailing->answers) : first;
    set_header(message, "In-Reply-To", last);
    set_header(message, "References",
               mailing->answers ? text_format(arena, "%s %s", first, last) : first);
}

// Sets a header exactly as given. GMime would turn a long address into encoded words, which no
// provider reads in the List- headers.
static void set_raw_header(Arena *arena, GMimeMessage *message, const char *name, const char *value)
{
    set_header(message, name, "");
    GMimeHeaderList *headers = g_mime_object_get_header_list(GMIME_OBJECT(message));
    g_mime_header_set_raw_value(g_mime_header_list_get_header(headers, name),
                                text_format(arena, " %s\n", value));
}

static void set_list_headers(Arena *arena, GMimeMessage *message, const Outgoing *outgoing,
                             const MailAccount *account, const char *url)
{
    const char *token = mail_token_for_stopping(arena, outgoing->mailing.token);
    const char *by_link = url ? text_format(arena, ",\n <%s/unsubscribe/%s>", url, token) : "";
    g_autofree char *mailbox = g_uri_escape_string(account->address, "@", false);
    set_raw_header(
        arena, message, "List-Id",
        text_format(arena, "<%.8s.%s>", outgoing->chain->id.text, account_domain(account)));
    set_raw_header(
        arena, message, "List-Unsubscribe",
        text_format(arena, "<mailto:%s?subject=unsubscribe%%20%s>%s", mailbox, token, by_link));
    // RFC 8058 allows one click only over HTTPS.
    if (url && g_str_has_prefix(url, "https://"))
        set_header(message, "List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
}

static Bytes bytes_of_message(Arena *arena, GMimeMessage *message)
{
    GMimeFormatOptions *options = g_mime_format_options_new();
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new();
    g_mime_format_options_set_newline_format(options, GMIME_NEWLINE_FORMAT_DOS);
    g_mime_object_encode(GMIME_OBJECT(message), GMIME_ENCODING_CONSTRAINT_7BIT);
    g_mime_object_write_to_stream(GMIME_OBJECT(message), options, stream);
    g_mime_format_options_free(options);
    const GByteArray *written = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream));
    return bytes_copy(arena, (Bytes){written->data, written->len});
}

Bytes outgoing_compose(Arena *arena, const Outgoing *outgoing, const MailAccount *account,
                       const char *address, const char *url, int64_t now)
{
    const Mailing *mailing = &outgoing->mailing;
    g_autoptr(GMimeMessage) message = g_mime_message_new(true);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(now / SECOND);
    g_autoptr(GMimeObject) body =
        body_of(arena, outgoing, outgoing_mail_body(arena, outgoing, url, now));
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, account->name, account->address);
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, NULL, address);
    g_mime_message_set_subject(message, mailing->subject, "utf-8");
    g_mime_message_set_date(message, date);
    g_mime_message_set_message_id(
        message, text_format(arena, "%s@%s", mailing->token, account_domain(account)));
    set_header(message, "Auto-Submitted", mailing->answers ? "auto-replied" : "auto-generated");
    set_header(message, "X-Auto-Response-Suppress", "OOF, AutoReply, RN, NRN");
    set_header(message, "Precedence", "bulk");
    set_header(message, SENT_MARK_HEADER, outgoing->sent_mark);
    if (outgoing->to) {
        g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_REPLY_TO, account->name,
                                   account_tagged_address(arena, account, mailing->token));
        set_thread_headers(arena, message, outgoing, account);
        set_list_headers(arena, message, outgoing, account, url);
    }
    g_mime_message_set_mime_part(message, body);
    return bytes_of_message(arena, message);
}
