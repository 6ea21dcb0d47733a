// What `sealed doctor` and `sealed mail check` find, printed step by step or gathered as JSON.
#pragma once

#include "cli/cli.h"
#include "cli/host/settings.h"

typedef struct {
    Arena *arena;
    bool json, has_fault;
    Value *result, *steps;
} Checkup;

Checkup checkup_start(Arena *arena, bool json);

// Returns `ok`.
bool checkup_report(Checkup *checkup, const char *step, bool ok, const char *pattern, ...)
    PRINTF_LIKE(4, 5);

// Worth mending, but no reason to fail.
void checkup_warn(Checkup *checkup, const char *step, const char *pattern, ...) PRINTF_LIKE(3, 4);

bool checkup_finish(Cli *cli, Checkup *checkup); // False if there was a fault.

// The steps that both commands take.
enum { USUAL_MAIL_WAIT = 30, LONGEST_MAIL_WAIT = 3600 }; // Seconds.
#define MAIL_WAIT_FLAG(variable)                                                                   \
    TEXT_FLAG("wait", variable, "SECONDS", "How long to wait for a test message to arrive (30)")

bool checkup_settings(Checkup *checkup, const char *folder, Settings *settings);
void checkup_mail(Checkup *checkup, const MailAccount *account, int wait_seconds);
