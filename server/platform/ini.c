#include "platform/ini.h"

#include <string.h>

#include <glib.h>
#include <ini.h>

#include "base/spelling.h"
#include "platform/files.h"

enum { LARGEST_FILE = 64 * 1024 };

typedef struct {
    Arena *arena;
    Texts groups; // The names that a heading may have.
    char **lines;
    int line_number;   // Of the line being parsed, from 1.
    const char *group; // That the line is in.
    IniEntries *entries;
    Error error;
} Parser;

// The text that the pattern's first group matched, or NULL.
static const char *captured(Arena *arena, const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NULL;
    return arena_adopt(arena, g_match_info_fetch(match, 1));
}

static const char *trimmed(Arena *arena, const char *text)
{
    return captured(arena, "^\\s*(.*?)\\s*$", text);
}

// Sets the entry's value from what was typed, without its quotes or a trailing comment.
static bool read_value(Arena *arena, IniEntry *entry, const char *typed, Error *error)
{
    entry->value = captured(arena, "^(?|\"(.*?)\"|'(.*?)'|“(.*?)”|‘(.*?)’)(?:\\s+[;#].*)?$", typed);
    if (entry->value)
        return true;
    if (text_equal(entry->key, "password")) {
        entry->value = typed;
        return !captured(arena, "\\s(;|#\\s)", typed) ||
               fail(error, "put the password in quotes, since its end looks like a comment");
    }
    // A number sign, as in "Club #5", starts no comment.
    entry->value = captured(arena, "^(.*?)(?:(?:^|\\s+)(?:;|#(?!\\d)).*)?$", typed);
    return true;
}

static bool refuse_syntax(Parser *parser)
{
    return fail(&parser->error,
                "expected \"key = value\", a [group], or a comment that starts with #");
}

// inih neither reports a heading nor minds text after one, so a misspelt group would go unnoticed.
static bool read_heading(Parser *parser, const char *line)
{
    const char *name = captured(parser->arena, "^\\[\\s*([\\w -]+?)\\s*\\]\\s*(?:[;#].*)?$", line);
    if (!name)
        return refuse_syntax(parser);
    parser->group = text_lower(parser->arena, name);
    return texts_find(parser->groups, parser->group) != NONE ||
           fail(&parser->error, "there is no group [%s]%s", name,
                spelling_hint(parser->arena, name, parser->groups));
}

// inih's reader. It counts the lines, since inih does not pass their numbers to add_entry.
static char *next_line(char *buffer, int size, void *parser_data)
{
    Parser *parser = parser_data;
    if (!parser->lines[parser->line_number])
        return NULL;
    g_strlcpy(buffer, trimmed(parser->arena, parser->lines[parser->line_number++]), (size_t)size);
    return *buffer != '[' || read_heading(parser, buffer) ? buffer : NULL;
}

// inih's handler for a "key = value" line.
static int add_entry(void *parser_data, const char *section, const char *key, const char *value)
{
    (void)section;
    Parser *parser = parser_data;
    Arena *arena = parser->arena;
    const char *line = parser->lines[parser->line_number - 1];
    const char *word = captured(arena, "^([\\w-]+)\\s*$", key);
    // inih also splits at a colon, which would make a setting of a stray "host:port".
    if (!word || line[strcspn(line, "=:")] != '=')
        return refuse_syntax(parser);
    IniEntry entry = {parser->line_number, parser->group, text_lower(arena, word)};
    FOR_EACH (const IniEntry, earlier, *parser->entries)
        if (text_equal(earlier->group, entry.group) && text_equal(earlier->key, entry.key))
            return fail(&parser->error, "%s is already set on line %d", entry.key, earlier->line);
    if (!read_value(arena, &entry, trimmed(arena, value), &parser->error))
        return false;
    *APPEND(arena, *parser->entries) = entry;
    return true;
}

// These variables are Debian's addition to inih, whose own options are fixed when it is compiled.
static void configure_inih(void)
{
    ini_max_line = 2 * LARGEST_FILE;
    ini_allow_inline_comments = false; // read_value strips them, since it knows about quotes.
    ini_allow_multiline = false;
    ini_allow_bom = false; // file_read_text has removed it.
    ini_stop_on_first_error = true;
}

bool ini_read(Arena *arena, const char *path, Texts groups, IniEntries *entries, Error *error)
{
    const char *text = file_read_text(arena, path, LARGEST_FILE, "settings", error);
    if (!text)
        return false;
    g_auto(GStrv) lines = g_regex_split_simple("\\R", text, 0, 0);
    Parser parser = {arena, groups, lines, .group = "", .entries = entries};
    configure_inih();
    if (ini_parse_stream(next_line, &parser, add_entry, &parser) != 0 && !parser.error.code)
        refuse_syntax(&parser);
    if (!parser.error.code)
        return true;
    *error = parser.error;
    return error_in(error, "%s: line %d", path, parser.line_number);
}
