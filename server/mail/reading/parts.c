// Chooses which MIME parts of a message to read, and joins their text.
#include "mail/reading/reading.h"

#include "mail/reading/line.h"
#include "platform/files.h"

typedef struct {
    Arena *arena;
    NewText written;
    GString *whole;
    LIST(GMimePart *) files; // Attached text files, which are read after the body.
    bool has_unread_part, is_encrypted, too_complex, too_long;
} Reading;

static bool is_type(GMimeObject *part, const char *type, const char *subtype)
{
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype);
}

static bool parameter_is(GMimePart *part, const char *name, const char *wanted)
{
    const char *value = g_mime_object_get_content_type_parameter(GMIME_OBJECT(part), name);
    return value && text_equal_ignoring_case(value, wanted);
}

// Appends a part's text to the whole text. It takes ownership, so that a long part need not be
// copied.
static void add_whole(Reading *reading, GString *text)
{
    bool is_blank = line_is_blank((Line){text->str, text->str + text->len});
    if (!is_blank && reading->whole->len == 0) {
        g_string_free(reading->whole, true);
        reading->whole = text;
        return;
    }
    if (!is_blank)
        g_string_append_len(g_string_append_c(reading->whole, '\n'), text->str, (gssize)text->len);
    g_string_free(text, true);
}

// Returns `text`, emptied if it would take the message past LONGEST_TEXT.
static GString *if_it_fits(Reading *reading, GString *text)
{
    reading->too_long |= reading->whole->len + text->len > LONGEST_TEXT;
    return reading->too_long ? g_string_truncate(text, 0) : text;
}

static void read_plain(Reading *reading, GMimePart *part)
{
    GString *text = if_it_fits(reading, decode_part(part));
    if (parameter_is(part, "format", "flowed"))
        unflow(text, parameter_is(part, "delsp", "yes"));
    add_new_text(&reading->written, text->str);
    add_whole(reading, text);
}

static void read_html(Reading *reading, GMimePart *part)
{
    GString *html = if_it_fits(reading, decode_part(part));
    GString *whole = g_string_new("");
    g_autoptr(GString) without_signatures = g_string_new("");
    reading->too_complex |= !html_to_text(html, whole, without_signatures);
    g_string_free(html, true);
    add_whole(reading, if_it_fits(reading, whole));
    if (!reading->too_long)
        add_new_text(&reading->written, without_signatures->str);
}

static bool is_text_file(Arena *arena, GMimePart *part)
{
    static Pattern text_name = {"\\.(txt|orders)$"};
    return is_type(GMIME_OBJECT(part), "text", "plain") ||
           (is_type(GMIME_OBJECT(part), "application", "octet-stream") &&
            text_matches(one_line(arena, g_mime_part_get_filename(part)), &text_name));
}

static void read_leaf(Reading *reading, GMimePart *part)
{
    GMimeObject *object = GMIME_OBJECT(part);
    bool is_attached = g_mime_part_is_attachment(part);
    if (!is_attached && is_type(object, "text", "html"))
        read_html(reading, part);
    else if (!is_attached && !g_mime_part_get_filename(part) && is_type(object, "text", "plain"))
        read_plain(reading, part);
    else if (is_text_file(reading->arena, part))
        *APPEND(reading->arena, reading->files) = part;
    else
        reading->has_unread_part = true;
    reading->is_encrypted |=
        is_type(object, "application", "pgp-encrypted") || GMIME_IS_APPLICATION_PKCS7_MIME(part);
}

// NOLINTBEGIN(misc-no-recursion): GMime bounds how deeply parts nest.
static bool holds_html(GMimeObject *part)
{
    if (!GMIME_IS_MULTIPART(part))
        return is_type(part, "text", "html");
    for (int i = 0; i < g_mime_multipart_get_count(GMIME_MULTIPART(part)); i++)
        if (holds_html(g_mime_multipart_get_part(GMIME_MULTIPART(part), i)))
            return true;
    return false;
}

static void read_part(Reading *reading, GMimeObject *part);

// Reads the first alternative that has any text. HTML is preferred: it is what the writer saw, and
// its lines have not been wrapped.
static void read_one_alternative(Reading *reading, GMimeMultipart *choices)
{
    size_t before = reading->whole->len;
    for (int wants_html = 1; wants_html >= 0; wants_html--) {
        for (int i = 0; i < g_mime_multipart_get_count(choices); i++) {
            GMimeObject *choice = g_mime_multipart_get_part(choices, i);
            if (reading->whole->len == before && holds_html(choice) == wants_html)
                read_part(reading, choice);
        }
    }
}

// An attached message is neither a GMimePart nor a GMimeMultipart, and so is never read.
static void read_part(Reading *reading, GMimeObject *part)
{
    if (GMIME_IS_PART(part))
        read_leaf(reading, GMIME_PART(part));
    if (!GMIME_IS_MULTIPART(part))
        return;
    int count = g_mime_multipart_get_count(GMIME_MULTIPART(part));
    reading->has_unread_part |= count == 0;
    if (is_type(part, "multipart", "alternative")) {
        read_one_alternative(reading, GMIME_MULTIPART(part));
        return;
    }
    if (is_type(part, "multipart", "signed"))
        count = smaller(count, 1);
    for (int i = 0; i < count; i++)
        read_part(reading, g_mime_multipart_get_part(GMIME_MULTIPART(part), i));
}
// NOLINTEND(misc-no-recursion)

static const char *trouble_of(const Reading *reading)
{
    if (reading->too_long)
        return "it has more text than can be read";
    if (reading->too_complex)
        return "its HTML is too intricate to read; send it as plain text";
    if (reading->whole->len > 0 || !reading->has_unread_part)
        return NULL;
    return reading->is_encrypted
               ? "it is encrypted or wrapped in a signature, so its text cannot be read"
               : "it has no text that can be read; write in the mail itself, or attach a .txt file";
}

void read_parts(Arena *arena, GMimeMessage *message, Incoming *incoming)
{
    Reading reading = {arena, {g_string_new("")}, g_string_new("")};
    read_part(&reading, g_mime_message_get_mime_part(message));
    FOR_EACH (GMimePart *, file, reading.files) {
        reading.written = (NewText){reading.written.text, .is_file = true};
        read_plain(&reading, *file);
    }
    incoming->trouble = trouble_of(&reading);
    incoming->text = arena_adopt(arena, g_string_free(reading.written.text, false));
    incoming->whole_text = arena_adopt(arena, g_string_free(reading.whole, false));
}
