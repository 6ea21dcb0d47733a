// Turns HTML into the lines of text that its writer saw. It uses libxml2's streaming (SAX) parser,
// since a document tree would take many times the memory.
#include "mail/reading/reading.h"

#include <string.h>

#include <libxml/HTMLparser.h>

#include "mail/reading/line.h"

// Limits on the inputs that take libxml2 quadratic time. It compares each new attribute with all
// the element's others, its hash table of names stops growing, and it searches all open elements
// for each stray end tag.
enum { MOST_ATTRIBUTES = 200, MOST_NAMES = 10000, DEEPEST = 100000, MOST_SEARCHED = 50000000 };

static const char *const INVISIBLE[] = {"style", "script", "title", "template", "xml", NULL};
static const char *const BLOCKS[] = {
    "address", "article", "aside",  "blockquote", "caption", "center", "dd",      "details", "div",
    "dl",      "dt",      "figure", "footer",     "form",    "h1",     "h2",      "h3",      "h4",
    "h5",      "h6",      "header", "hr",         "li",      "main",   "nav",     "ol",      "p",
    "pre",     "section", "table",  "textarea",   "tr",      "ul",     "summary", NULL};

// The classes and ids that mail programs give to quotes and signatures. Outlook on the web puts
// "x_" before those of any mail that it has shown. Thunderbird's moz-cite-prefix is left out, since
// people type inside it; boilerplate.c recognises the attribution that it holds.
static Pattern QUOTE = {"yahoo_quoted|gmail_attr|moz-forward-container|zmail_extra(?!_)"};
static Pattern QUOTE_WRAPPER = {"gmail_quote|protonmail_quote"};
static Pattern QUOTE_HEADING = {"divRplyFwdMsg"};
static Pattern SIGNATURE = {"gmail_signature|AppleMailSignature|moz-signature|composer_signature|"
                            "protonmail_signature_block|ms-outlook-mobile-signature|"
                            "ymail_android_signature|^(x_)*Signature$"};

// Patterns for an element's style attribute.
static Pattern HIDDEN = {"(^|[; ])display: *none"};
static Pattern KEEPS_SPACES = {"white-space(-collapse)?: *(pre|break-spaces)"};
static Pattern GMAIL_INDENT = {"margin: *0(px)? 0(px)? 0(px)? 40px; *border: *none"};
static Pattern NO_MARGIN = {"margin(-bottom)?: *0(?![.0-9])"};

// The white space between two pieces of text, from least to most.
typedef enum { GAP_NONE, GAP_SPACE, GAP_LINE, GAP_PARAGRAPH } Gap;

typedef struct {
    const GString *html;
    size_t taken;    // How many bytes the parser has been given.
    size_t searched; // An estimate of the open elements that it has searched for stray end tags.
    htmlParserCtxt *parser;
    bool too_complex;

    GString *whole, *without_signatures;
    Gap gap;      // To be written before the next character.
    bool in_line; // The current line has text on it.

    int depth; // How many elements are open.
    // The depth of the outermost open element of each kind, or 0 if none is open.
    int invisible, quote, wrapper, signature, keeps_spaces, spaced_paragraph;
} HtmlReader;

static void put(HtmlReader *reader, const char *text, size_t size)
{
    g_string_append_len(reader->whole, text, (gssize)size);
    if (!reader->signature || *text == '\n')
        g_string_append_len(reader->without_signatures, text, (gssize)size);
}

static void request_gap(HtmlReader *reader, Gap gap)
{
    reader->gap = MAX(reader->gap, gap);
}

static void end_line(HtmlReader *reader)
{
    put(reader, "\n", 1);
    reader->in_line = false;
}

static void write_gap(HtmlReader *reader)
{
    if (reader->in_line && reader->gap == GAP_SPACE)
        put(reader, " ", 1);
    if (reader->in_line && reader->gap >= GAP_LINE) {
        end_line(reader);
        if (reader->gap == GAP_PARAGRAPH)
            end_line(reader);
    }
    reader->gap = GAP_NONE;
}

static void put_character(HtmlReader *reader, gunichar character)
{
    write_gap(reader);
    if (!reader->in_line && (reader->quote || reader->wrapper))
        put(reader, "> ", 2);
    reader->in_line = true;
    add_character(reader->whole, character);
    if (!reader->signature)
        add_character(reader->without_signatures, character);
}

static void break_line(HtmlReader *reader)
{
    write_gap(reader);
    end_line(reader);
}

static void on_text(void *data, const xmlChar *bytes, int size)
{
    HtmlReader *reader = data;
    const char *end = (const char *)bytes + size;
    for (const char *next = (const char *)bytes; !reader->invisible && next < end;
         next = g_utf8_next_char(next)) {
        if (reader->keeps_spaces && *next == '\n')
            break_line(reader);
        else if (!reader->keeps_spaces && g_ascii_isspace(*next))
            request_gap(reader, GAP_SPACE);
        else
            put_character(reader, g_utf8_get_char_validated(next, end - next));
    }
}

static bool attribute_matches(const xmlChar **attributes, const char *name, Pattern *pattern)
{
    for (; attributes && attributes[0]; attributes += 2)
        if (attributes[1] && text_equal((const char *)attributes[0], name))
            return text_matches((const char *)attributes[1], pattern);
    return false;
}

static bool has_class_or_id(const xmlChar **attributes, Pattern *pattern)
{
    return attribute_matches(attributes, "class", pattern) ||
           attribute_matches(attributes, "id", pattern);
}

// True if a <p> has a blank line around it. Outlook makes a <p> of every line, and its style sheet
// removes the margins.
static bool has_margin(const xmlChar **attributes)
{
    static Pattern outlook = {"Mso"};
    return !has_class_or_id(attributes, &outlook) &&
           !attribute_matches(attributes, "style", &NO_MARGIN);
}

// If the element that has just opened is the outermost of its kind, notes its depth. Returns
// `is_of_kind`.
static bool enter(HtmlReader *reader, int *outermost, bool is_of_kind)
{
    if (is_of_kind && !*outermost)
        *outermost = reader->depth;
    return is_of_kind;
}

// True if the element that is closing is the outermost of its kind, whose depth is then cleared.
static bool leave(HtmlReader *reader, int *outermost)
{
    bool is_outermost = *outermost == reader->depth;
    if (is_outermost)
        *outermost = 0;
    return is_outermost;
}

static void note_quote(HtmlReader *reader, const char *name, const xmlChar **attributes)
{
    bool is_blockquote =
        text_equal(name, "blockquote") && !attribute_matches(attributes, "style", &GMAIL_INDENT);
    // If a quote's wrapper holds blockquotes, only those are quoted: replies may lie between them.
    if (is_blockquote && reader->wrapper == reader->depth - 1)
        reader->wrapper = 0;
    if (enter(reader, &reader->quote, is_blockquote || has_class_or_id(attributes, &QUOTE)) ||
        enter(reader, &reader->wrapper, has_class_or_id(attributes, &QUOTE_WRAPPER)))
        request_gap(reader, GAP_LINE);
    if (!reader->quote && !reader->wrapper && has_class_or_id(attributes, &QUOTE_HEADING))
        g_string_append(reader->without_signatures, "\n" QUOTE_DIVIDER "\n");
}

static void on_start(void *data, const xmlChar *tag, const xmlChar **attributes)
{
    HtmlReader *reader = data;
    const char *name = (const char *)tag;
    reader->depth++;
    enter(reader, &reader->invisible,
          g_strv_contains(INVISIBLE, name) || attribute_matches(attributes, "style", &HIDDEN));
    if (reader->invisible)
        return;
    note_quote(reader, name, attributes);
    enter(reader, &reader->signature, has_class_or_id(attributes, &SIGNATURE));
    enter(reader, &reader->keeps_spaces,
          text_equal(name, "pre") || text_equal(name, "textarea") ||
              attribute_matches(attributes, "style", &KEEPS_SPACES));
    if (text_equal(name, "br"))
        break_line(reader);
    else if (text_equal(name, "td") || text_equal(name, "th"))
        request_gap(reader, GAP_SPACE);
    else if (text_equal(name, "hr") || enter(reader, &reader->spaced_paragraph,
                                             text_equal(name, "p") && has_margin(attributes)))
        request_gap(reader, GAP_PARAGRAPH);
    else if (g_strv_contains(BLOCKS, name))
        request_gap(reader, GAP_LINE);
}

static void on_end(void *data, const xmlChar *tag)
{
    HtmlReader *reader = data;
    bool ends_quote = leave(reader, &reader->quote);
    ends_quote |= leave(reader, &reader->wrapper);
    if (ends_quote || (!reader->invisible && g_strv_contains(BLOCKS, (const char *)tag)))
        request_gap(reader, GAP_LINE);
    if (leave(reader, &reader->spaced_paragraph))
        request_gap(reader, GAP_PARAGRAPH);
    leave(reader, &reader->invisible);
    leave(reader, &reader->signature);
    leave(reader, &reader->keeps_spaces);
    reader->depth--;
}

#if LIBXML_VERSION >= 21200
static void on_error(void *data, const xmlError *error)
#else
static void on_error(void *data, xmlError *error)
#endif
{
    (void)error;
    HtmlReader *reader = data;
    reader->searched += (size_t)reader->depth;
}

// maxatts is the parser's room for one element's names and values. libxml2 2.14 deprecates it, but
// nothing else shows the number of attributes before they have all been parsed.
static bool has_too_many_attributes(const htmlParserCtxt *parser)
{
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    return parser->maxatts > 2 * MOST_ATTRIBUTES;
    G_GNUC_END_IGNORE_DEPRECATIONS
}

// The parser's read callback. It is called for a few thousand bytes at a time, so it also checks
// the limits, and stops the parser by reporting the end of the input.
static int on_read(void *data, char *buffer, int room)
{
    HtmlReader *reader = data;
    reader->too_complex |= reader->depth > DEEPEST || reader->searched > MOST_SEARCHED ||
                           has_too_many_attributes(reader->parser) ||
                           xmlDictSize(reader->parser->dict) > MOST_NAMES;
    bool stops = reader->too_complex || reader->whole->len > LONGEST_TEXT;
    size_t size = stops ? 0 : MIN((size_t)room, reader->html->len - reader->taken);
    memcpy(buffer, reader->html->str + reader->taken, size);
    reader->taken += size;
    return (int)size;
}

bool html_to_text(const GString *html, GString *whole, GString *without_signatures)
{
    HtmlReader reader = {html, .parser = htmlNewParserCtxt(), .whole = whole,
                         .without_signatures = without_signatures};
    if (!reader.parser)
        abort();
    reader.parser->userData = &reader;
    *reader.parser->sax = (htmlSAXHandler){.startElement = on_start,
                                           .endElement = on_end,
                                           .characters = on_text,
                                           .ignorableWhitespace = on_text,
                                           .serror = on_error,
                                           .initialized = XML_SAX2_MAGIC};
    htmlCtxtReadIO(reader.parser, on_read, NULL, &reader, NULL, "UTF-8",
                   HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC);
    htmlFreeParserCtxt(reader.parser);
    return !reader.too_complex && reader.taken == html->len;
}
