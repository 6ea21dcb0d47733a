// Settings files as people type and save them.
#include "unit/check.h"

#include <glib.h>

#include "platform/files.h"
#include "platform/ini.h"

// The entries as "LINE group.key=value|", or else the error.
static const char *parsed(const char *text)
{
    g_autofree char *folder = g_dir_make_tmp("sealed-ini-XXXXXX", NULL);
    REQUIRE(folder, "a temporary folder");
    const char *path = path_join(arena, folder, "settings.ini");
    Error error = {0};
    IniEntries entries = {0};
    bool is_read =
        file_write(path, bytes_of_text(text), &error) &&
        ini_read(arena, path, texts_of((const char *[]){"server", "mail", NULL}), &entries, &error);
    folder_remove(folder);
    if (!is_read)
        return text_copy(arena, error.message);
    Text all = {arena};
    FOR_EACH (const IniEntry, entry, entries)
        text_add(&all, "%d %s.%s=%s|", entry->line, entry->group, entry->key, entry->value);
    return text_string(&all);
}

TEST(layout_and_letter_case_do_not_matter)
{
    EXPECT_TEXT(
        parsed("\uFEFF[ Mail ] ; ours\r\n\r\nUser=Ann\r\n\t  name\u00a0=\u00a0Club\rpoll ="),
        "3 mail.user=Ann|4 mail.name=Club|5 mail.poll=|");
    EXPECT_TEXT(parsed(""), "");
}

TEST(a_comment_mark_inside_a_value_is_kept)
{
    EXPECT_TEXT(
        parsed("[mail]\npassword = ;a#b=c:\\d\nname = \"A ; B\" ; why\nuser = Club #5 # why\n"
               "smtp = smtp://a/;b#c"),
        "2 mail.password=;a#b=c:\\d|3 mail.name=A ; B|4 mail.user=Club #5|"
        "5 mail.smtp=smtp://a/;b#c|");
}

TEST(a_long_line_is_read_whole)
{
    const char *value = text_format(arena, "%060000d", 7);
    EXPECT_TEXT(parsed(text_format(arena, "[mail]\npassword = %s\nuser = a", value)),
                text_format(arena, "2 mail.password=%s|3 mail.user=a|", value));
}

TEST(the_first_fault_is_named_with_its_line)
{
    EXPECT_HAS(parsed("\n[mial]\nnonsense"), "line 2: there is no group [mial]");
    EXPECT_HAS(parsed("[mail]\nuser = a\n[server]\n[mail]\nUSER = b\nnonsense"),
               "line 5: user is already set on line 2");
    EXPECT_HAS(parsed("[mail]\npassword = a ; b"), "line 2: put the password in quotes");
    const char *const malformed[] = {"  continued", "host:25", "a b = c",
                                     "= c",         "[mail",   "[mail] a = b"};
    for (int i = 0; i < COUNT_OF(malformed); i++)
        EXPECT_HAS(parsed(text_format(arena, "[mail]\nuser = a\n%s\n[mial]", malformed[i])),
                   "line 3: expected \"key = value\"");
}
