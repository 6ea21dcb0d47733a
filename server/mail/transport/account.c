#include "mail/transport/account.h"

#include <string.h>

#include <glib.h>

const char *account_tagged_address(Arena *arena, const MailAccount *account, const char *tag)
{
    if (!*account->separator)
        return account->address;
    return text_format(arena, "%.*s%s%s@%s", (int)strcspn(account->address, "@"), account->address,
                       account->separator, tag, account_domain(account));
}

bool account_has_address(const MailAccount *account, const char *address)
{
    size_t name = strcspn(account->address, "@");
    const char *at = strrchr(address, '@');
    if (!at || !text_equal_ignoring_case(at + 1, account_domain(account)) ||
        g_ascii_strncasecmp(address, account->address, name) != 0)
        return false;
    return address + name == at ||
           g_str_has_prefix(address + name, *account->separator ? account->separator : "+");
}

const char *account_domain(const MailAccount *account)
{
    return strchr(account->address, '@') + 1;
}
