// What `sealed doctor` learns over HTTP.
#include "cli/host/doctor.h"

#include "client/host.h"
#include "mail/transport/service.h"
#include "platform/release.h"

typedef struct {
    const char *release, *url;
    bool is_ours;
} About;

// Fetches /about. It sends no token, since the address may lead to someone else's server.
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

static void check_address(Checklist *checklist, const Folder *folder, const char *url,
                          const char *own_address)
{
    Error error;
    About about;
    if (text_equal(url, own_address) && service_is_loopback(url))
        checklist_warn(checklist, "address",
                       "invitations lead to %s, which only this machine can reach; put a proxy in "
                       "front, and set \"url\" in settings.ini",
                       url);
    else if (!ask(checklist->arena, url, folder, &about, &error))
        checklist_report(
            checklist, "address", false,
            "%s; check \"url\", its name and certificate, and that the proxy leads to %s",
            error.message, own_address);
    else if (!about.is_ours)
        checklist_report(
            checklist, "address", false,
            "%s leads to another server; check \"url\", and that the proxy leads to %s", url,
            own_address);
    else if (!g_str_has_prefix(url, "https:") && !service_is_loopback(url))
        checklist_warn(checklist, "address",
                       "%s leads here, but in clear, so browsers allow no push notices; beyond a "
                       "network that you trust, put a TLS "
                       "proxy in front",
                       url);
    else
        checklist_report(checklist, "address", true, "%s leads to this server", url);
}

// The server may fail where the doctor's own test message goes through.
static void check_waiting_mail(Checklist *checklist, const Folder *folder,
                               const MailAccount *account)
{
    const Value *reply = host_call(checklist->arena, folder->path, "/mail", NULL, &(Error){0});
    int waiting = (int)value_number(value_field(reply, "waiting"));
    if (waiting)
        checklist_warn(checklist, "outbox", "the server holds %s; if that lasts, see its log%s",
                       text_count(checklist->arena, waiting, "mail"),
                       account->sendmail && !account->smtp
                           ? ". The system's service cannot run sendmail: set \"smtp = 127.0.0.1\" "
                             "and \"tls = off\""
                           : "");
}

void doctor_server(Checklist *checklist, const Folder *folder, const Settings *settings)
{
    Error error;
    HostAccess access;
    About about;
    if (!folder_read_access(checklist->arena, folder->path, &access, &error)) {
        checklist_report(checklist, "server", false,
                         "%s; or for the system's service: sudo systemctl start sealed-orders",
                         error.message);
        return;
    }
    if (!ask(checklist->arena, access.address, folder, &about, &error)) {
        checklist_report(checklist, "server", false, "%s; see its log, and restart it",
                         error.message);
        return;
    }
    if (!about.is_ours) {
        checklist_report(
            checklist, "server", false,
            "it runs with another key than the one in %s; put your copy back before it "
            "next starts",
            folder->secret_file);
        return;
    }
    if (!text_equal(about.release, RELEASE))
        checklist_warn(checklist, "server", "it runs release %s, and this is %s; restart it",
                       about.release, RELEASE);
    else if (settings->url && !text_equal(settings->url, about.url))
        checklist_warn(checklist, "server",
                       "it gives its address as %s, and the settings say %s; restart it, with no "
                       "--url",
                       about.url, settings->url);
    else
        checklist_report(checklist, "server", true, "release %s answers at %s", RELEASE,
                         access.address);
    check_address(checklist, folder, about.url, access.address);
    check_waiting_mail(checklist, folder, &settings->mail);
}
