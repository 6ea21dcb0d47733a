// The list of checks that `sealed doctor` and `sealed mail check` make. Each result is printed as
// it comes, or with --json all are printed at the end.
#pragma once

#include "cli/cli.h"
#include "cli/host/settings.h"

typedef struct {
    Arena *arena;
    const char *data_folder;
    int mail_wait_seconds; // How long a test message may take to arrive.
    bool json, has_fault;
    Value *result, *steps;
} Checklist;

// Parses the command line, which is the same for both commands.
bool checklist_start(Cli *cli, Checklist *checklist);

// Records that a step passed or failed, and returns `ok`.
bool checklist_report(Checklist *checklist, const char *step, bool ok, const char *pattern, ...)
    PRINTF_LIKE(4, 5);

// Records something that is worth mending, but does not fail the command.
void checklist_warn(Checklist *checklist, const char *step, const char *pattern, ...)
    PRINTF_LIKE(3, 4);

// Prints the JSON, if that was asked for. False if any step failed.
bool checklist_finish(Cli *cli, Checklist *checklist);

// The steps that both commands take: reading settings.ini, and sending a test message to ourselves.
bool checklist_settings(Checklist *checklist, Settings *settings);
void checklist_mail(Checklist *checklist, const MailAccount *account);
