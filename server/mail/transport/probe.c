#include "mail/transport/probe.h"

#include <gmime/gmime.h>

#include "platform/files.h"

// Providers may rewrite a Message-ID or add to a subject, but they leave this header alone.
static const char MARK_HEADER[] = "X-Sealed-Orders-Check";

static void shut_down(void *unused)
{
    (void)unused;
    g_mime_shutdown();
}

void probe_start(Arena *arena)
{
    g_mime_init();
    arena_defer(arena, shut_down, NULL);
}

Probe probe_write(Arena *arena, const MailAccount *account, const char *to)
{
    const char *mark = arena_adopt(arena, g_uuid_string_random());
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    GMimeMessage *message = g_mime_message_new(true);
    GMimeObject *object = GMIME_OBJECT(message);
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_FROM, account->name, account->address);
    g_mime_message_add_mailbox(message, GMIME_ADDRESS_TYPE_TO, NULL, to);
    g_mime_message_set_subject(message, "A test of the mail settings", "utf-8");
    g_mime_message_set_date(message, now);
    g_mime_message_set_message_id(message,
                                  text_format(arena, "%s@%s", mark, account_domain(account)));
    g_mime_object_set_header(object, "Auto-Submitted", "auto-generated", NULL);
    g_mime_object_set_header(object, MARK_HEADER, mark, NULL);

    GMimeTextPart *body = g_mime_text_part_new();
    g_mime_text_part_set_text(body, "\"sealed mail check\" sent this. You may delete it.\n");
    g_mime_message_set_mime_part(message, GMIME_OBJECT(body));
    g_object_unref(body);

    GMimeFormatOptions *options = g_mime_format_options_new();
    g_mime_format_options_set_newline_format(options, GMIME_NEWLINE_FORMAT_DOS);
    const char *text = arena_adopt(arena, g_mime_object_to_string(object, options));
    g_mime_format_options_free(options);
    g_object_unref(message);
    return (Probe){to, mark, bytes_of_text(text)};
}

bool probe_is(const Probe *probe, Bytes message)
{
    GMimeStream *stream =
        g_mime_stream_mem_new_with_buffer((const char *)message.data, message.size);
    GMimeParser *parser = g_mime_parser_new_with_stream(stream);
    GMimeMessage *parsed = g_mime_parser_construct_message(parser, NULL);
    const char *mark = parsed ? g_mime_object_get_header(GMIME_OBJECT(parsed), MARK_HEADER) : NULL;
    bool is_probe = mark && text_equal(mark, probe->mark);
    g_clear_object(&parsed);
    g_object_unref(parser);
    g_object_unref(stream);
    return is_probe;
}
