#include "client/device_files.h"

#include "platform/files.h"

const char *device_file(Arena *arena, const Player *player, const char *name)
{
    return text_format(arena, "%s/custody/%s/%s", player->home, player->membership.game.text, name);
}

static const char *read_if_there(Arena *arena, const char *path, Error *error)
{
    return file_exists(path) ? file_read_text(arena, path, INT32_MAX, "ledger", error) : "";
}

const char *device_read(Arena *arena, const Player *player, const char *name, Error *error)
{
    return read_if_there(arena, device_file(arena, player, name), error);
}

WindowWatch device_watch(Arena *arena, const Player *player)
{
    return window_watch_read(arena, file_read_json(arena, player_file(arena, player, "watch.json"),
                                                   INT32_MAX, "watch", &(Error){0}));
}

// If this fails, it only makes the device allow an earlier deadline than it might have.
void device_keep_watch(Arena *arena, const Player *player, WindowWatch watch)
{
    Value *object = value_new(arena, VALUE_OBJECT);
    window_watch_put(arena, object, watch);
    file_write_line(arena, player_file(arena, player, "watch.json"), value_print(arena, object),
                    &(Error){0});
}

const char *abandoned_path(Arena *arena, const char *home, GameId game)
{
    return text_format(arena, "%s/abandoned/%s.jsonl", home, game.text);
}

bool device_check_no_fork_is_kept(Arena *arena, const Player *player, Error *error)
{
    const char *proof = device_file(arena, player, "fork.jsonl");
    return !file_exists(proof) ||
           refuse(error, ERROR_FORBIDDEN,
                  "the server's ledger cannot be trusted: the referee has signed two histories of "
                  "this game, the one seen before and another. Nothing more will be released. The "
                  "proof is in %s",
                  proof);
}

bool device_judge_history(Arena *arena, const Player *player, Texts ours, Texts theirs,
                          HistoryJudgement *judgement, Error *error)
{
    const char *abandoned =
        read_if_there(arena, abandoned_path(arena, player->home, player->membership.game), error);
    if (!abandoned)
        return false;
    *judgement = history_judge(arena, ours, theirs, abandoned);
    if (judgement->verdict != HISTORY_FORKED)
        return true;
    const char *proof = text_format(arena, "%s\n%s", ours.items[judgement->shared],
                                    theirs.items[judgement->shared]);
    if (!folder_make(device_file(arena, player, ""), error) ||
        !file_write_line(arena, device_file(arena, player, "fork.jsonl"), proof, error))
        return error_in(error, "%s, and the proof could not be kept", judgement->reason);
    return device_check_no_fork_is_kept(arena, player, error);
}
