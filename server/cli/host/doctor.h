// The steps of `sealed doctor`.
#pragma once

#include "cli/host/checklist.h"
#include "store/folder.h"

// These return false if the later steps cannot be taken.
bool doctor_folder(Checklist *checklist, const Folder *folder);
bool doctor_key(Checklist *checklist, Folder *folder); // Also sets folder->referee.

void doctor_database(Checklist *checklist, const Folder *folder);
void doctor_password(Checklist *checklist, const Folder *folder, const Settings *settings);

// Checks the server that runs on the folder, its public address, and its queue of mail.
void doctor_server(Checklist *checklist, const Folder *folder, const Settings *settings);
