#include "client/hosting.h"

#include "platform/files.h"
#include "seal/ledger/news_text.h"

static const char READ_FILE[] = "hosting-read";

const char *player_unread_hosting(Arena *arena, const Player *player)
{
    const char *sentence = hosting_text(arena, player->chain, player->viewer);
    const char *read = file_read_line(arena, player_file(arena, player, READ_FILE), &(Error){0});
    return read && text_equal(read, sentence) ? NULL : sentence;
}

void player_mark_hosting_read(Arena *arena, const Player *player)
{
    const char *sentence = player_unread_hosting(arena, player);
    // If this fails, the sentence is only shown again.
    if (sentence)
        file_write_line(arena, player_file(arena, player, READ_FILE), sentence, &(Error){0});
}
