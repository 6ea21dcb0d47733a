// The steps of `sealed doctor`.
#pragma once

#include "cli/host/checklist.h"
#include "store/folder.h"

// Each is false if those that follow it cannot be taken.
bool doctor_folder(Checkup *checkup, const Folder *folder);
bool doctor_key(Checkup *checkup, Folder *folder); // Reads the key into the folder.

void doctor_database(Checkup *checkup, const Folder *folder);
void doctor_password(Checkup *checkup, const Folder *folder, const Settings *settings);

// The server that runs on the folder, the mail that it holds, and its public address.
void doctor_server(Checkup *checkup, const Folder *folder, const Settings *settings);
