// What `sealed doctor` learns over HTTP.
#include "cli/host/doctor.h"

#include "client/host.h"
#include "mail/transport/service.h"
#include "platform/release.h"

typedef struct {
    const char *release, *url;
    bool is_ours;
} About;

// With no token, since the address may be a stranger's.
static bool ask(Arena *arena, const char *address, const Folder *folder, About *about, Error *error)
{
    const Value *reply = api_json(arena, api_new(arena, address), (Call){"/about"}, error);
    if (!reply)
        return false;
    const char *key = value_text(arena, value_field(value_field(reply, "referee"), "signing"));
    *about = (About){value_text(arena, value_field(reply, "release")),
                     value_text(arena, value_field(reply, "url")),
                     text_equal(key, base64_text(arena, BYTES_OF(folder->referee.public.signing)))};
    return true;
}

static void check_address(Checkup *checkup, const Folder *folder, const char *url,
                          const char *own_address)
{
    Error error;
    About about;
    if (text_equal(url, own_address) && service_is_loopback(url))
        checkup_warn(checkup, "address",
                     "invitations lead to %s, which only this machine can reach; put a proxy in "
                     "front, and set \"url\" in settings.ini",
                     url);
    else if (!ask(checkup->arena, url, folder, &about, &error))
        checkup_report(
            checkup, "address", false,
            "%s; check \"url\", its name and certificate, and that the proxy leads to %s",
            error.message, own_address);
    else if (!about.is_ours)
        checkup_report(checkup, "address", false,
                       "%s leads to another server; check \"url\", and that the proxy leads to %s",
                       url, own_address);
    else if (!g_str_has_prefix(url, "https:") && !service_is_loopback(url))
        checkup_warn(checkup, "address",
                     "%s leads here, but in clear; beyond a network that you trust, put a TLS "
                     "proxy in front",
                     url);
    else
        checkup_report(checkup, "address", true, "%s leads to this server", url);
}

// The server may fail where the doctor's own test message goes through.
static void check_waiting_mail(Checkup *checkup, const Folder *folder, const MailAccount *account)
{
    const Value *reply = host_call(checkup->arena, folder->path, "/mail", NULL, &(Error){0});
    int waiting = (int)value_number(value_field(reply, "waiting"));
    if (waiting)
        checkup_warn(checkup, "outbox", "the server holds %s; if that lasts, see its log%s",
                     text_count(checkup->arena, waiting, "mail"),
                     account->sendmail && !account->smtp
                         ? ". The system's service cannot run sendmail: set \"smtp = 127.0.0.1\" "
                           "and \"tls = off\""
                         : "");
}

void doctor_server(Checkup *checkup, const Folder *folder, const Settings *settings)
{
    Error error;
    HostAccess access;
    About about;
    if (!folder_read_access(checkup->arena, folder->path, &access, &error)) {
        checkup_report(checkup, "server", false,
                       "%s; or for the system's service: sudo systemctl start sealed-orders",
                       error.message);
        return;
    }
    if (!ask(checkup->arena, access.address, folder, &about, &error)) {
        checkup_report(checkup, "server", false, "%s; see its log, and restart it", error.message);
        return;
    }
    if (!about.is_ours) {
        checkup_report(checkup, "server", false,
                       "it runs with another key than the one in %s; put your copy back before it "
                       "next starts",
                       folder->secret_file);
        return;
    }
    if (!text_equal(about.release, RELEASE))
        checkup_warn(checkup, "server", "it runs release %s, and this is %s; restart it",
                     about.release, RELEASE);
    else if (settings->url && !text_equal(settings->url, about.url))
        checkup_warn(checkup, "server",
                     "it gives its address as %s, and the settings say %s; restart it, with no "
                     "--url",
                     about.url, settings->url);
    else
        checkup_report(checkup, "server", true, "release %s answers at %s", RELEASE,
                       access.address);
    check_address(checkup, folder, about.url, access.address);
    check_waiting_mail(checkup, folder, &settings->mail);
}
