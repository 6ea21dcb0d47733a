#include "cli/host/settings.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "base/spelling.h"
#include "mail/transport/service.h"
#include "platform/address.h"
#include "platform/files.h"
#include "platform/ini.h"
#include "seal/basics/schedule.h"

static const char *const GROUPS[] = {"server", "limits", "mail", NULL};
static const char *const SERVER_KEYS[] = {"listen", "url", NULL};
static const char *const MAIL_KEYS[] = {"address", "name",        "smtp", "sendmail", "imap",
                                        "user",    "password",    "poll", "host",     "separator",
                                        "tls",     "certificate", NULL};

// The settings file as it is being checked. It keeps its first fault and ignores later ones, so the
// code below need not stop after each setting.
typedef struct {
    Arena *arena;
    const char *folder, *path;
    IniEntries entries;
    const IniEntry *entry; // The entry last found, which a fault is blamed on.
    Error *error;
    bool failed;
} Reading;

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

// A key's value. NULL if it is left out or empty, or there has been a fault.
static const char *find(Reading *reading, const char *key)
{
    FOR_EACH (const IniEntry, entry, reading->entries) {
        if (!reading->failed && *entry->value && text_equal(entry->key, key)) {
            reading->entry = entry;
            return entry->value;
        }
    }
    return NULL;
}

// If `sound` is false, records a fault. The caller has filled the error; this adds the line and
// key.
static void expect(Reading *reading, bool sound)
{
    if (sound)
        return;
    reading->failed = true;
    error_in(reading->error, "%s: line %d: %s", reading->path, reading->entry->line,
             reading->entry->key);
}

static bool check_key(Reading *reading, const IniEntry *entry)
{
    Texts server_keys = texts_of(SERVER_KEYS);
    Texts mail_keys = texts_of(MAIL_KEYS);
    const char *home = texts_find(server_keys, entry->key) != NONE ? "server"
                       : texts_find(mail_keys, entry->key) != NONE ? "mail"
                                                                   : NULL;
    if (home)
        return text_equal(home, entry->group) ||
               fail(reading->error, "\"%s\" belongs under the heading [%s]", entry->key, home);
    if (text_equal(entry->group, "limits"))
        return true;
    const IniEntry *before = entry > reading->entries.items ? entry - 1 : NULL;
    if (before && text_equal(before->key, "password") && !*before->value)
        return fail(reading->error, "this is no setting; a password goes on the line of its key");
    if (!*entry->group)
        return fail(reading->error, "put [server], [limits] or [mail] above \"%s\"", entry->key);
    return fail(reading->error, "there is no setting \"%s\" in [%s]%s", entry->key, entry->group,
                spelling_hint(reading->arena, entry->key,
                              text_equal(entry->group, "mail") ? mail_keys : server_keys));
}

static bool read_limit(Reading *reading, const IniEntry *entry, Limits *limits)
{
    return !text_equal(entry->group, "limits") || !*entry->value ||
           limits_set(reading->arena, limits,
                      text_format(reading->arena, "%s=%s", entry->key, entry->value),
                      reading->error);
}

const char *settings_read_url(Arena *arena, const char *typed, Error *error)
{
    size_t size = strlen(typed);
    while (size > 0 && typed[size - 1] == '/')
        size--;
    const char *url = text_format(arena, "%.*s", (int)size, typed);
    if (g_regex_match_simple("^https?://[!-~]+$", url, G_REGEX_RAW, 0))
        return url;
    fail(error, "expected an address such as https://games.example.org");
    return NULL;
}

static void read_server(Reading *reading, Settings *settings)
{
    const char *listen = find(reading, "listen");
    if (listen) {
        settings->listen = listen;
        expect(reading, matches("^[^\\s/]+:\\d+$", listen) ||
                            fail(reading->error, "expected HOST:PORT, such as 127.0.0.1:8420"));
    }
    const char *url = find(reading, "url");
    if (url) {
        settings->url = settings_read_url(reading->arena, url, reading->error);
        expect(reading, settings->url);
    }
}

static const char *read_address(Reading *reading, const char *key)
{
    const char *typed = find(reading, key);
    const char *address = typed ? address_read(reading->arena, typed, reading->error) : NULL;
    // People mistake "host" for the mail server, since that is what mail programs call it.
    if (typed && !address && text_equal(key, "host"))
        fail(reading->error, "expected the mail address of whoever is told of failures; the mail "
                             "servers go in \"smtp\" and \"imap\"");
    expect(reading, !typed || address);
    return address;
}

static void read_identity(Reading *reading, MailAccount *mail)
{
    const char *address = read_address(reading, "address");
    const char *name = find(reading, "name");
    const char *user = find(reading, "user");
    mail->address = address ? address : "referee@localhost";
    mail->name = name ? name : "Sealed Orders";
    mail->user = user ? user : mail->address;
    mail->password = find(reading, "password");
    mail->host_address = read_address(reading, "host");

    const char *separator = find(reading, "separator");
    mail->separator = !separator ? "+" : matches("^none$", separator) ? "" : separator;
    expect(reading, !separator || matches("^([-+_.=]|none)$", separator) ||
                        fail(reading->error, "expected one of + - _ . = or the word \"none\""));
}

static const char *path_from_folder(Reading *reading, const char *typed)
{
    return g_path_is_absolute(typed) ? typed : path_join(reading->arena, reading->folder, typed);
}

static void read_security(Reading *reading, MailAccount *mail)
{
    const char *tls = find(reading, "tls");
    mail->tls = !tls || matches("^(on|yes|true|1)$", tls);
    expect(reading, mail->tls || matches("^(off|no|false|0)$", tls) ||
                        fail(reading->error, "expected \"on\" or \"off\""));
    const char *certificate = find(reading, "certificate");
    if (certificate) {
        mail->certificate = path_from_folder(reading, certificate);
        expect(reading, access(mail->certificate, R_OK) == 0 ||
                            fail(reading->error, "%s: %s", mail->certificate, g_strerror(errno)));
    }
}

static const char *read_service(Reading *reading, const MailAccount *mail, const char *key,
                                const char *(*read_url)(Arena *, const char *, bool, Error *))
{
    const char *typed = find(reading, key);
    const char *url = typed ? read_url(reading->arena, typed, mail->tls, reading->error) : NULL;
    expect(reading, !typed || url);
    if (url && !mail->tls && mail->password && !service_is_loopback(url))
        expect(reading, fail(reading->error, "\"tls = off\" is refused with a password, since this "
                                             "server is on another machine; remove that line"));
    return url;
}

static void expect_together(Reading *reading, const char *key, const char *needed)
{
    if (!find(reading, needed) && find(reading, key))
        expect(reading, fail(reading->error, "this needs \"%s\" to be set too", needed));
}

static void read_services(Reading *reading, MailAccount *mail)
{
    mail->smtp = read_service(reading, mail, "smtp", service_smtp_url);
    mail->imap = read_service(reading, mail, "imap", service_imap_url);
    const char *program = find(reading, "sendmail");
    mail->sendmail = program && strchr(program, '/') ? path_from_folder(reading, program) : program;
    mail->maildir = path_join(reading->arena, reading->folder, "Maildir");
    const char *poll = find(reading, "poll");
    mail->poll = MINUTE;
    expect(reading, !poll || length_read(poll, &mail->poll, reading->error));

    expect_together(reading, "smtp", "address");
    expect_together(reading, "sendmail", "address");
    expect_together(reading, "imap", "address");
    expect_together(reading, "imap", "password");
}

const char *settings_path(Arena *arena, const char *data_folder)
{
    return path_join(arena, data_folder, "settings.ini");
}

bool settings_read(Arena *arena, const char *data_folder, Settings *settings, Error *error)
{
    Reading reading = {arena, data_folder, settings_path(arena, data_folder), .error = error};
    *settings = (Settings){.listen = "127.0.0.1:8420", .limits = limits_default()};
    // A folder that may not be entered must not pass for one with no settings.
    bool is_absent = access(reading.path, F_OK) != 0 && errno != EACCES;
    if (!is_absent && !ini_read(arena, reading.path, texts_of(GROUPS), &reading.entries, error))
        return false;
    FOR_EACH (const IniEntry, entry, reading.entries)
        if (!check_key(&reading, entry) || !read_limit(&reading, entry, &settings->limits))
            return error_in(error, "%s: line %d", reading.path, entry->line);
    read_server(&reading, settings);
    read_identity(&reading, &settings->mail);
    read_security(&reading, &settings->mail);
    read_services(&reading, &settings->mail);
    return !reading.failed;
}
