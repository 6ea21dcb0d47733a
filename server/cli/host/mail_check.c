// `sealed mail check`: sends a test message to the server's own address, and waits for it to
// arrive.
#include "cli/host/checklist.h"

#include <glib.h>
#include <signal.h>

#include "mail/transport/imap.h"
#include "mail/transport/probe.h"
#include "mail/transport/relay.h"
#include "platform/clock.h"
#include "seal/basics/schedule.h"

enum { LONGEST_HEADERS = 64 * 1024 };

static const atomic_bool NEVER_STOPPING = false;

typedef struct {
    Arena *arena;
    Checklist *checklist;
    const MailAccount *account;
    Imap *imap; // NULL unless the login succeeded.
    int64_t validity, last;
    Probe tagged, plain; // The plain address is tried only if the tagged one fails.
    Uids arrivals;       // The test messages in the mailbox.
} Check;

static void open_mailbox(Check *check)
{
    const MailAccount *account = check->account;
    if (!account->imap) {
        checklist_report(check->checklist, "mailbox", true,
                         "\"imap\" is not set, so mail comes in only by \"sealed mail deliver\"");
        return;
    }
    Error error;
    Imap *imap = imap_new(check->arena, account, &NEVER_STOPPING);
    if (!imap_find_end(imap, &check->validity, &check->last, &error)) {
        checklist_report(check->checklist, "mailbox", false, "%s", error.message);
        return;
    }
    check->imap = imap;
    checklist_report(check->checklist, "mailbox", true, "logged in to %s", account->imap);
}

static Handover send_probe(Check *check, Probe *probe, const char *to)
{
    const MailAccount *account = check->account;
    const char *relay = account->smtp ? account->smtp : account->sendmail;
    Error error;
    *probe = probe_write(check->arena, account, to);
    Handover handover = relay_send(account, to, probe->message, &NEVER_STOPPING, &error);
    if (handover != HANDOVER_DONE)
        checklist_report(check->checklist, "send", false, "%s%s", error.message,
                         handover == HANDOVER_DEFERRED ? "; try again in a few minutes" : "");
    else if (relay)
        checklist_report(check->checklist, "send", true, "%s took a test message for %s", relay,
                         to);
    else // That is fine for a trial, but not for a host who expects replies.
        checklist_report(
            check->checklist, "send", !account->imap,
            "neither \"smtp\" nor \"sendmail\" is set, so no mail leaves this machine; it is kept "
            "in %s, as a test message now is",
            account->maildir);
    return handover;
}

static bool poll_mailbox(Check *check, Error *error)
{
    Uids uids;
    int64_t validity = check->validity;
    if (!imap_list(check->arena, check->imap, &check->validity, check->last,
                   SYSTEM_CLOCK.now(&SYSTEM_CLOCK), &uids, error))
        return false;
    if (validity != check->validity) {
        check->last = 0;
        check->arrivals.count = 0;
    }
    FOR_EACH (const int64_t, uid, uids) {
        Bytes message;
        if (!imap_fetch(check->arena, check->imap, *uid, LONGEST_HEADERS, &message, error))
            return false;
        check->last = *uid;
        bool is_tagged = probe_is(&check->tagged, message);
        bool is_plain = check->plain.to && probe_is(&check->plain, message);
        check->tagged.arrived |= is_tagged;
        check->plain.arrived |= is_plain;
        if (is_tagged || is_plain)
            *APPEND(check->arena, check->arrivals) = *uid;
    }
    return true;
}

// Polls until a test message arrives or the time is up. False only if the mailbox itself fails.
static bool wait_for(Check *check, const Probe *probe)
{
    int64_t deadline =
        g_get_monotonic_time() + check->checklist->mail_wait_seconds * G_TIME_SPAN_SECOND;
    for (int64_t rest = G_TIME_SPAN_SECOND / 8;; rest = MIN(2 * rest, 2 * G_TIME_SPAN_SECOND)) {
        Error error;
        if (!poll_mailbox(check, &error))
            return checklist_report(check->checklist, "arrival", false, "%s", error.message);
        int64_t left = deadline - g_get_monotonic_time();
        if (probe->arrived || check->tagged.arrived || left <= 0)
            return true;
        g_usleep((gulong)MIN(rest, left));
    }
}

static void report_arrival(Check *check)
{
    const char *wait =
        duration_text(check->arena, (int64_t)check->checklist->mail_wait_seconds * SECOND);
    if (check->tagged.arrived)
        checklist_report(check->checklist, "arrival", true, "the message for %s is in the mailbox",
                         check->tagged.to);
    else if (check->plain.arrived)
        checklist_report(check->checklist, "arrival", false,
                         "mail for %s arrives, but none came for %s in %s; set separator = none",
                         check->plain.to, check->tagged.to, wait);
    else
        checklist_report(
            check->checklist, "arrival", false,
            "no test message came in %s; check that \"imap\" and \"user\" open the mailbox of %s, "
            "look in its spam folder, or allow longer with --wait",
            wait, check->account->address);
}

static void try_round_trip(Check *check)
{
    const MailAccount *account = check->account;
    bool is_tagged = *account->separator;
    Handover handover =
        send_probe(check, &check->tagged, account_tagged_address(check->arena, account, "check"));
    if (handover == HANDOVER_REFUSED) {
        bool takes_plain =
            is_tagged && send_probe(check, &check->plain, account->address) == HANDOVER_DONE;
        checklist_report(check->checklist, "address", false, "%s",
                         takes_plain ? "only the plain address is taken; set separator = none"
                                     : "our own mail is refused; check \"address\"");
    }
    if (handover != HANDOVER_DONE || !check->imap || !(account->smtp || account->sendmail) ||
        !wait_for(check, &check->tagged))
        return;
    if (!check->tagged.arrived && is_tagged &&
        send_probe(check, &check->plain, account->address) == HANDOVER_DONE &&
        !wait_for(check, &check->plain))
        return;
    report_arrival(check);
}

// Play goes on with a mailbox that keeps the games' mail, so that is only a warning.
static void try_removal(Check *check)
{
    Imap *imap = check->imap;
    ImapProvider provider = {0};
    Error error = {0};
    bool can_remove = imap_find_provider(check->arena, imap, &provider, &error) &&
                      imap_remove(imap, &provider, check->arrivals, &error);
    for (int i = 0; can_remove && i < provider.sent.count; i++) {
        imap_use_folder(imap, provider.sent.items[i]);
        can_remove = imap_check_removal(imap, &provider, &error);
    }
    if (!can_remove)
        checklist_warn(check->checklist, "removal",
                       "play will go on, but orders and reports will stay readable in %s: %s",
                       imap_folder(imap), error.message);
    else if (provider.sent.count > 0)
        checklist_report(check->checklist, "removal", true,
                         "players' mail will be removed once it is stored, and our copies from %s",
                         text_join(check->arena, provider.sent, ", ", " and "));
    else
        checklist_report(check->checklist, "removal", true,
                         "players' mail will be removed once it is stored. No folder is marked as "
                         "Sent, so if the provider keeps copies of our reports, they will stay");
}

void checklist_mail(Checklist *checklist, const MailAccount *account)
{
    Check check = {checklist->arena, checklist, account};
    signal(SIGPIPE, SIG_IGN);
    probe_start(check.arena);
    open_mailbox(&check);
    try_round_trip(&check);
    if (check.arrivals.count > 0)
        try_removal(&check);
}

static bool mail_check(Cli *cli)
{
    Checklist checklist;
    if (!checklist_start(cli, &checklist))
        return false;
    Settings settings;
    if (checklist_settings(&checklist, &settings))
        checklist_mail(&checklist, &settings.mail);
    return checklist_finish(cli, &checklist);
}

const Command MAIL_CHECK_COMMAND = {
    "mail check", "", "Try the mail settings, and say what is wrong", 0, 0, mail_check};
