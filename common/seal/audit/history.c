#include "seal/audit/history.h"

#include <string.h>

static bool is_of_type(Arena *arena, const char *line, const char *type)
{
    const Value *entry = value_field(value_parse(arena, bytes_of_text(line), &(Error){0}), "entry");
    return text_equal(value_text(arena, value_field(entry, "type")), type);
}

// Why a device may not switch to a history that forks from its own at a restore; or NULL.
static const char *what_forbids_switch(Arena *arena, Texts ours, Texts theirs, int shared,
                                       const char *abandoned)
{
    // A restore that the device has not met before stops play until its player agrees. One that it
    // has met and given up would let the host choose between two histories unasked.
    int last_restore = theirs.count - 1;
    while (last_restore >= shared && !is_of_type(arena, theirs.items[last_restore], "restored"))
        last_restore--;
    if (last_restore < shared || strstr(abandoned, theirs.items[last_restore]))
        return "it has gone back to a history that it gave up";
    for (int i = shared; i < ours.count; i++)
        if (is_of_type(arena, ours.items[i], "rekeyed"))
            return "it is signed by a key that the referee has given up";
    return NULL;
}

static bool is_sound_up_to(Arena *arena, Texts lines, int height)
{
    Chain *chain = chain_new(arena);
    while (chain->height < height)
        if (!chain_add_line(arena, chain, lines.items[chain->height], &(Error){0}))
            return false;
    return true;
}

HistoryJudgement history_judge(Arena *arena, Texts ours, Texts theirs, const char *abandoned)
{
    int shared = 0;
    while (shared < smaller(ours.count, theirs.count) &&
           text_equal(ours.items[shared], theirs.items[shared]))
        shared++;
    if (shared == ours.count)
        return (HistoryJudgement){HISTORY_AGREES, shared};
    if (shared == theirs.count)
        return (HistoryJudgement){HISTORY_BEHIND, shared,
                                  .reason = "it stops short of the one seen before"};
    if (is_of_type(arena, ours.items[shared], "restored") ||
        is_of_type(arena, theirs.items[shared], "restored")) {
        const char *reason = what_forbids_switch(arena, ours, theirs, shared, abandoned);
        return (HistoryJudgement){reason ? HISTORY_REFUSED : HISTORY_RESTORED, shared, true,
                                  reason};
    }
    // A different first entry is another game, and an entry that fails its check proves nothing.
    if (shared > 0 && is_sound_up_to(arena, theirs, shared + 1))
        return (HistoryJudgement){HISTORY_FORKED, shared,
                                  .reason = "the referee has signed two histories of this game"};
    return (HistoryJudgement){
        HISTORY_REFUSED, shared,
        .reason = text_format(arena, "at line %d it is another history than the one seen before",
                              shared + 1)};
}

bool refuse_while_restoring(Error *error)
{
    return refuse(error, ERROR_RESTORING,
                  "the server has been restored from a backup, and this game waits for the host to "
                  "resume it");
}
