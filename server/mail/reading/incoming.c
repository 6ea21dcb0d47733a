// Reads a message's headers, and runs the other steps of reading it.
#include "mail/reading/reading.h"

#include <libxml/parser.h>

#include "platform/clock.h"

enum { LONGEST_ADDRESS = 1000, MOST_DELIVERIES = 20 };

void mime_start(void)
{
    g_mime_init();
    xmlInitParser();
}

static const char *bare_address(Arena *arena, InternetAddress *address)
{
    if (!INTERNET_ADDRESS_IS_MAILBOX(address))
        return "";
    const char *bare = internet_address_mailbox_get_idn_addr(INTERNET_ADDRESS_MAILBOX(address));
    return text_lower(arena, one_line(arena, bare));
}

static void add_mailbox(Arena *arena, Texts *addresses, InternetAddress *address)
{
    const char *bare = bare_address(arena, address);
    if (*bare)
        *APPEND(arena, *addresses) = bare;
}

static void add_addresses(Arena *arena, Texts *addresses, InternetAddressList *list)
{
    for (int i = 0; list && i < internet_address_list_length(list); i++) {
        InternetAddress *address = internet_address_list_get_address(list, i);
        add_mailbox(arena, addresses, address);
        if (!INTERNET_ADDRESS_IS_GROUP(address))
            continue;
        InternetAddressList *members =
            internet_address_group_get_members(INTERNET_ADDRESS_GROUP(address));
        for (int member = 0; member < internet_address_list_length(members); member++)
            add_mailbox(arena, addresses, internet_address_list_get_address(members, member));
    }
}

static void read_recipients(Arena *arena, GMimeMessage *message, Texts *recipients)
{
    add_addresses(arena, recipients, g_mime_message_get_to(message));
    add_addresses(arena, recipients, g_mime_message_get_cc(message));
    GMimeHeaderList *headers = g_mime_object_get_header_list(GMIME_OBJECT(message));
    int deliveries = 0;
    for (int i = 0; i < g_mime_header_list_get_count(headers) && deliveries < MOST_DELIVERIES;
         i++) {
        GMimeHeader *header = g_mime_header_list_get_header_at(headers, i);
        const char *name = g_mime_header_get_name(header);
        if (!text_equal_ignoring_case(name, "Delivered-To") &&
            !text_equal_ignoring_case(name, "X-Original-To"))
            continue;
        deliveries++;
        g_autofree char *value = g_strndup(g_mime_header_get_raw_value(header), LONGEST_ADDRESS);
        InternetAddressList *list = internet_address_list_parse(NULL, value);
        add_addresses(arena, recipients, list);
        if (list)
            g_object_unref(list);
    }
}

static void add_answers(Arena *arena, GMimeMessage *message, const char *name, bool from_last,
                        Texts *answers)
{
    GMimeHeader *header = g_mime_header_list_get_header(GMIME_OBJECT(message)->headers, name);
    const char *value = header ? g_mime_header_get_raw_value(header) : NULL;
    GMimeReferences *ids = value ? g_mime_references_parse(NULL, value) : NULL;
    if (!ids)
        return;
    int count = g_mime_references_length(ids);
    for (int i = 0; i < count; i++)
        *APPEND(arena, *answers) =
            one_line(arena, g_mime_references_get_message_id(ids, from_last ? count - 1 - i : i));
    g_mime_references_free(ids);
}

static void read_headers(Arena *arena, GMimeMessage *message, Incoming *incoming)
{
    InternetAddressList *from = g_mime_message_get_from(message);
    if (internet_address_list_length(from) == 1)
        incoming->from = bare_address(arena, internet_address_list_get_address(from, 0));
    incoming->subject = one_line(arena, g_mime_message_get_subject(message));
    incoming->id = one_line(arena, g_mime_message_get_message_id(message));
    incoming->sent_mark =
        one_line(arena, g_mime_object_get_header(GMIME_OBJECT(message), SENT_MARK_HEADER));
    GDateTime *date = g_mime_message_get_date(message);
    incoming->date = date ? g_date_time_to_unix(date) * SECOND : 0;
    read_recipients(arena, message, &incoming->recipients);
    read_origin(arena, message, incoming);
    add_answers(arena, message, "In-Reply-To", false, &incoming->answers);
    add_answers(arena, message, "References", true, &incoming->answers);
}

static void read_body(Arena *arena, Parsed parsed, Incoming *incoming)
{
    if (parsed.too_complex) {
        incoming->trouble = "it has more parts or headers than can be read";
        return;
    }
    read_parts(arena, parsed.message, incoming);
    if (parsed.cut_short)
        incoming->trouble = "it was cut short on the way, so it is incomplete";
}

bool incoming_read(Arena *arena, Bytes message, size_t most, Incoming *incoming, Error *error)
{
    *incoming = (Incoming){.from = "",
                           .subject = "",
                           .id = "",
                           .sent_mark = "",
                           .text = "",
                           .whole_text = "",
                           .diagnosis = ""};
    bool too_long = message.size > most;
    Parsed parsed = parse_message(arena, message, too_long);
    if (!parsed.message)
        return fail(error, "this is not a mail message, which begins with headers such as From");
    read_headers(arena, parsed.message, incoming);
    if (too_long)
        incoming->trouble = text_format(arena, "it is past the limit \"mail\" of %zu bytes", most);
    else if (incoming->origin == ORIGIN_PERSON)
        read_body(arena, parsed, incoming);
    g_object_unref(parsed.message);
    return true;
}
