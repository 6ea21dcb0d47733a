// `sealed doctor`: the order of its checks, and the check of the clock.
#include "cli/host/doctor.h"

#include <sys/stat.h>
#include <sys/timex.h>

#include "platform/clock.h"

static int64_t time_written(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime * (int64_t)SECOND : 0;
}

static void check_clock(Checklist *checklist, const Folder *folder)
{
    const char *journal = text_format(checklist->arena, "%s-wal", folder->database);
    int64_t written = MAX(time_written(folder->database), time_written(journal));
    int64_t now = SYSTEM_CLOCK.now(&SYSTEM_CLOCK);
    if (written > now + MINUTE)
        checklist_report(
            checklist, "clock", false,
            "it is %s, but the database was written at %s; set the clock, then look at "
            "each game's deadline",
            instant_at(now).text, instant_at(written).text);
    else if (!zone_exists("Europe/London"))
        checklist_report(checklist, "clock", false,
                         "no time zones are known, so deadlines cannot name one; install tzdata");
    else if (ntp_adjtime(&(struct timex){0}) == TIME_ERROR)
        checklist_warn(checklist, "clock",
                       "it is %s, but nothing keeps it right, and deadlines depend on it; install "
                       "systemd-timesyncd or chrony",
                       instant_at(now).text);
    else
        checklist_report(checklist, "clock", true, "it is %s", instant_at(now).text);
}

static void check_mail(Checklist *checklist, const MailAccount *account)
{
    if (account->smtp || account->sendmail || account->imap)
        checklist_mail(checklist, account);
    else
        checklist_warn(checklist, "mail",
                       "it is not set up, so none leaves this machine; to play by mail, fill in "
                       "[mail] in settings.ini");
}

static bool doctor(Cli *cli)
{
    Checklist checklist;
    if (!checklist_start(cli, &checklist))
        return false;
    Folder folder = folder_at(cli->arena, checklist.data_folder);
    if (!doctor_folder(&checklist, &folder))
        return checklist_finish(cli, &checklist);
    // Before the database is opened, which may touch its journal.
    check_clock(&checklist, &folder);
    bool has_key = doctor_key(&checklist, &folder);
    if (has_key)
        doctor_database(&checklist, &folder);
    Settings settings;
    if (checklist_settings(&checklist, &settings)) {
        doctor_password(&checklist, &folder, &settings);
        if (has_key)
            doctor_server(&checklist, &folder, &settings);
        check_mail(&checklist, &settings.mail);
    }
    return checklist_finish(cli, &checklist);
}

const Command DOCTOR_COMMAND = {
    "doctor", "", "Check the folder, clock, key, public address and mail", 0, 0, doctor};
