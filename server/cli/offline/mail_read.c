// `sealed mail read`: shows what text the server would read from a mail message.
#include "cli/cli.h"

#include "mail/reading/incoming.h"
#include "platform/files.h"
#include "referee/limits.h"

enum { READ_AHEAD = 64 * 1024 };

static bool read_message(Cli *cli, const char *path, Incoming *incoming)
{
    size_t most = (size_t)limits_default().of[LIMIT_MAIL];
    // The whole buffer is allocated at once, which costs nothing until its pages are touched.
    // Growing it would leave the smaller copies in the arena.
    Text message = {cli->arena, arena_adopt(cli->arena, g_malloc0(most + READ_AHEAD)), 0,
                    most + READ_AHEAD};
    if (!file_read_bytes(&message, path, most, &cli->error))
        return false;
    if (message.size > most)
        return refuse(&cli->error, ERROR_TOO_LARGE, "%s: is past the limit \"mail\" of %zu bytes",
                      file_label(path), most);
    mime_start();
    return incoming_read(cli->arena, text_bytes(&message), most, incoming, &cli->error) ||
           error_in(&cli->error, "%s", file_label(path));
}

static bool mail_read(Cli *cli)
{
    gboolean json = false;
    const GOptionEntry flags[] = {JSON_FLAG(&json), {0}};
    Incoming incoming = {0};
    if (!cli_parse(cli, flags) || !read_message(cli, cli->words[0], &incoming))
        return false;
    if (json) {
        Value *read = value_new(cli->arena, VALUE_OBJECT);
        value_put_text(read, "text", incoming.text);
        value_put_truth(read, "automatic", incoming.origin != ORIGIN_PERSON);
        value_put_text(read, "trouble", incoming.trouble);
        return print_json(cli, read);
    }
    if (incoming.text && *incoming.text)
        puts(incoming.text);
    return !incoming.trouble ||
           fail(&cli->error, "%s: %s", file_label(cli->words[0]), incoming.trouble);
}

const Command MAIL_READ_COMMAND = {
    "mail read", "FILE", "Print the new text that the server would read from a message",
    1,           1,      mail_read};
