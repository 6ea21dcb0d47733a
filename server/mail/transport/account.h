// The one mailbox that a server sends from and reads.
#pragma once

#include "base/error.h"

// A text that the host has not set is NULL.
typedef struct {
    const char *address, *name; // Never NULL.
    const char *separator;      // The + of games+TOKEN@. Empty if the provider has no such tags.
    const char *host_address;   // Where the host is notified of mail that fails.

    // Mail leaves by the first of these that is set. `maildir` always is.
    const char *smtp, *sendmail, *maildir;
    const char *imap;
    int64_t poll; // Milliseconds between polls of the IMAP mailbox.

    const char *user, *password;
    bool tls;
    const char *certificate; // A file of authorities to trust in place of the system's.
} MailAccount;

// "games+TAG@example.org", or the plain address if there is no separator.
const char *account_tagged_address(Arena *arena, const MailAccount *account, const char *tag);
// True for the account's own address, with or without a tag.
bool account_has_address(const MailAccount *account, const char *address);
const char *account_domain(const MailAccount *account);
