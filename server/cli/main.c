// The program's entry point: finds the subcommand, runs it, and turns its result into an exit
// status.
#include "cli/cli.h"

#include <locale.h>
#include <string.h>

#include "base/spelling.h"

static const struct {
    const char *heading;
    const Command *commands[12];
} GROUPS[] = {
    {"For a player",
     {&JOIN_COMMAND, &REPORT_COMMAND, &CHECK_COMMAND, &ORDER_COMMAND, &ORDERS_COMMAND,
      &STATUS_COMMAND, &GAZETTE_COMMAND, &SAY_COMMAND, &CHAT_COMMAND, &NOTIFY_COMMAND}},
    {"Taking time, and ending a game",
     {&EXTEND_COMMAND, &AWAY_COMMAND, &BACK_COMMAND, &DRAW_COMMAND, &RESIGN_COMMAND,
      &REMATCH_COMMAND}},
    {"Keys and the audit",
     {&CUSTODY_COMMAND, &KEYHOLDER_COMMAND, &RECOVERY_COMMAND, &AGREE_COMMAND, &ADMIT_COMMAND,
      &EXPORT_COMMAND, &VERIFY_COMMAND}},
    {"For the host",
     {&SERVE_COMMAND, &HOST_LINK_COMMAND, &NEW_COMMAND, &GM_COMMAND, &WEBHOOK_COMMAND,
      &MAIL_COMMAND, &MAIL_CHECK_COMMAND, &MAIL_DELIVER_COMMAND, &BACKUP_COMMAND, &RESTORE_COMMAND,
      &REKEY_COMMAND, &DOCTOR_COMMAND}},
    {"With no server",
     {&DEMO_COMMAND, &REFEREE_COMMAND, &SCENARIOS_COMMAND, &GENERATE_COMMAND, &SHIP_COMMAND,
      &ODDS_COMMAND, &PLAYTEST_COMMAND, &MAIL_READ_COMMAND, &VERSION_COMMAND}},
};

static void print_usage(FILE *to)
{
    fputs("Usage: sealed COMMAND [OPTION...]\n\n"
          "Sealed Orders referees tabletop space battles played at a distance.\n",
          to);
    for (int group = 0; group < COUNT_OF(GROUPS); group++) {
        fprintf(to, "\n%s:\n", GROUPS[group].heading);
        for (int i = 0; i < COUNT_OF(GROUPS[0].commands) && GROUPS[group].commands[i]; i++)
            fprintf(to, "  %-13s %s\n", GROUPS[group].commands[i]->name,
                    GROUPS[group].commands[i]->summary);
    }
    fputs("\n\"sealed COMMAND --help\" says more.\n", to);
}

static bool find_command(Cli *cli)
{
    // Some commands are two words, such as "mail read".
    const char *pair =
        text_format(cli->arena, "%s %s", cli->words[0], cli->word_count > 1 ? cli->words[1] : "");
    Texts names = {0};
    for (int group = 0; group < COUNT_OF(GROUPS); group++) {
        for (int i = 0; i < COUNT_OF(GROUPS[0].commands) && GROUPS[group].commands[i]; i++) {
            const Command *command = GROUPS[group].commands[i];
            *APPEND(cli->arena, names) = command->name;
            if (text_equal(command->name, pair) ||
                (!cli->command && text_equal(command->name, cli->words[0])))
                cli->command = command;
        }
    }
    if (cli->command && text_equal(cli->command->name, pair)) {
        cli->words++;
        cli->word_count--;
    }
    return cli->command || cli_wrong_call(cli, "there is no command \"%s\"%s", cli->words[0],
                                          spelling_hint(cli->arena, cli->words[0], names));
}

static int run(Cli *cli)
{
    bool done = find_command(cli) && cli->command->run(cli);
    if (done && (fflush(stdout) != 0 || ferror(stdout)))
        done = fail(&cli->error, "the output could not be written");
    if (done)
        return EXIT_SUCCESS;
    if (cli->error.code)
        fprintf(stderr, "sealed: %s\n", cli->error.message);
    if (cli->wrong_call && cli->command)
        fprintf(stderr, "Try: sealed %s --help\n", cli->command->name);
    if (cli->exit_status)
        return cli->exit_status;
    return cli->wrong_call ? EXIT_WRONG_CALL : EXIT_REFUSED;
}

int main(int argc, char **argv)
{
    if (argc < 2 || text_equal(argv[1], "--help") || text_equal(argv[1], "-h") ||
        text_equal(argv[1], "help")) {
        print_usage(argc < 2 ? stderr : stdout);
        return argc < 2 ? EXIT_WRONG_CALL : EXIT_SUCCESS;
    }
    if (text_equal(argv[1], "--version"))
        argv[1] += strlen("--");
    // All text is UTF-8, whatever the terminal says; GLib's own messages should be too.
    setlocale(LC_CTYPE, "C.UTF-8");
    if (!crypto_start())
        return EXIT_REFUSED;
    api_start();
    Cli cli = {.arena = arena_new(), .words = argv + 1, .word_count = argc - 1};
    int status = run(&cli);
    arena_free(cli.arena);
    return status;
}
