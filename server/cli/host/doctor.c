#include "cli/host/doctor.h"

#include <sys/stat.h>
#include <sys/timex.h>

#include "platform/clock.h"

static int64_t time_written(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime * (int64_t)SECOND : 0;
}

static void check_clock(Checkup *checkup, const Folder *folder)
{
    const char *journal = text_format(checkup->arena, "%s-wal", folder->database);
    int64_t written = MAX(time_written(folder->database), time_written(journal));
    int64_t now = SYSTEM_CLOCK.now(&SYSTEM_CLOCK);
    if (written > now + MINUTE)
        checkup_report(checkup, "clock", false,
                       "it is %s, but the database was written at %s; set the clock, then look at "
                       "each game's deadline",
                       instant_at(now).text, instant_at(written).text);
    else if (!zone_exists("Europe/London"))
        checkup_report(checkup, "clock", false,
                       "no time zones are known, so deadlines cannot name one; install tzdata");
    else if (ntp_adjtime(&(struct timex){0}) == TIME_ERROR)
        checkup_warn(checkup, "clock",
                     "it is %s, but nothing keeps it right, and deadlines depend on it; install "
                     "systemd-timesyncd or chrony",
                     instant_at(now).text);
    else
        checkup_report(checkup, "clock", true, "it is %s", instant_at(now).text);
}

static void check_mail(Checkup *checkup, const MailAccount *account, int wait_seconds)
{
    if (account->smtp || account->sendmail || account->imap)
        checkup_mail(checkup, account, wait_seconds);
    else
        checkup_warn(checkup, "mail",
                     "it is not set up, so none leaves this machine; to play by mail, fill in "
                     "[mail] in settings.ini");
}

static bool doctor(Cli *cli)
{
    char *data = NULL;
    char *wait = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {DATA_FLAG(&data), MAIL_WAIT_FLAG(&wait), JSON_FLAG(&json), {0}};
    int wait_seconds = USUAL_MAIL_WAIT;
    if (!cli_parse(cli, flags) ||
        !cli_number(cli, "wait", wait, 1, LONGEST_MAIL_WAIT, &wait_seconds))
        return false;
    Checkup checkup = checkup_start(cli->arena, json);
    Folder folder = folder_at(cli->arena, cli_data(cli, data));
    if (!doctor_folder(&checkup, &folder))
        return checkup_finish(cli, &checkup);
    // Before the database is opened, which may touch its journal.
    check_clock(&checkup, &folder);
    bool has_key = doctor_key(&checkup, &folder);
    if (has_key)
        doctor_database(&checkup, &folder);
    Settings settings;
    if (checkup_settings(&checkup, folder.path, &settings)) {
        doctor_password(&checkup, &folder, &settings);
        if (has_key)
            doctor_server(&checkup, &folder, &settings);
        check_mail(&checkup, &settings.mail, wait_seconds);
    }
    return checkup_finish(cli, &checkup);
}

const Command DOCTOR_COMMAND = {
    "doctor", "", "Check the folder, clock, key, public address and mail", 0, 0, doctor};
