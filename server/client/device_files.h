// What a home keeps once for each game, in custody/GAME/, whichever of its seats, duties and
// processes act there. So none of them can be shown a history that another was not.
#pragma once

#include "client/player.h"
#include "seal/custody/window_watch.h"

// The path of one such file, or with "" of their folder.
const char *device_file(Arena *arena, const Player *player, const char *name);

// The file's text, which is empty if there is no file yet.
const char *device_read(Arena *arena, const Player *player, const char *name, Error *error);

// This one is kept with the seat or the duty.
WindowWatch device_watch(Arena *arena, const Player *player);
void device_keep_watch(Arena *arena, const Player *player, WindowWatch watch);

// Where the home keeps the entries that restores have left out of a game.
const char *abandoned_path(Arena *arena, const char *home, GameId game);

// As history_judge. Fails at a fork, and keeps the proof of it.
bool device_judge_history(Arena *arena, const Player *player, Texts ours, Texts theirs,
                          HistoryJudgement *judgement, Error *error);

// Fails if the home holds proof of a fork, since a custodian then stops for good.
bool device_check_no_fork_is_kept(Arena *arena, const Player *player, Error *error);
