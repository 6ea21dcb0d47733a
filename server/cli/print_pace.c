// Deadlines and rulings in words, in the reader's own time zone.
#include "cli/cli.h"

#include "platform/clock.h"

const char *ruling_text(Arena *arena, const Ruling *ruling)
{
    static const char *const DEEDS[] = {[RULING_START] = "the clock was started",
                                        [RULING_PAUSE] = "the game was paused",
                                        [RULING_RESUME] = "the game was resumed",
                                        [RULING_EXTEND] = "the deadline was moved"};
    Text text = {arena};
    text_add(&text, "In turn %d %s", ruling->turn, DEEDS[ruling->kind]);
    if (instant_is_set(ruling->deadline))
        text_add(&text, "%s %s", ruling->kind == RULING_EXTEND ? " to" : ", with a deadline of",
                 instant_local_text(arena, ruling->deadline));
    if (*ruling->reason)
        text_add(&text, ": \"%s\"", ruling->reason);
    text_add(&text, ".");
    return text_string(&text);
}

Texts pace_lines(Arena *arena, const Pace *pace)
{
    Texts lines = {0};
    FOR_EACH (const char *, seat, pace->missed)
        texts_add(arena, &lines, "Nothing came from %s by its last deadline.", *seat);
    FOR_EACH (const Ruling, ruling, pace->rulings)
        if (ruling->kind != RULING_START)
            *APPEND(arena, lines) = ruling_text(arena, ruling);
    if (pace->paused)
        texts_add(arena, &lines, "The game is paused. Orders are taken, but no window closes.");
    if (instant_is_set(pace->deadline))
        texts_add(arena, &lines, "Deadline: %s.", instant_local_text(arena, pace->deadline));
    return lines;
}

bool print_pace(Cli *cli, const Pace *pace, const char *after)
{
    Texts lines = pace_lines(cli->arena, pace);
    FOR_EACH (const char *, line, lines)
        print_wrapped(cli, "%s", *line);
    return print_text(lines.count > 0 ? after : "");
}
