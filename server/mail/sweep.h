// Sweeping the games' mail out of the host's IMAP mailbox, since it holds orders and reports in
// clear. Each folder has a bookmark, which passes a message only once it is gone or is known not to
// be ours. So a crash leaves nothing behind, and nor does mail from before there was a sweep.
#pragma once

#include "mail/office.h"
#include "mail/transport/imap.h"
#include "store/mail.h"

// Removes a batch from the folder that is read, from Sent and from Trash. `read` is how far the
// collector has stored its mail, and nothing after that is touched.
bool sweep_mailbox(PostOffice *office, Arena *arena, Imap *imap, Bookmark read, Error *error);

// Has the sweep pass over the message at a bookmark, because the referee could not store it.
void sweep_spare(const Game *game, Bookmark message);
