// Playing a disclosed game again, to see it with the fog lifted.
#include "engine.h"

#include "rules/heading.h"
#include "seal/audit/replay.h"

// Past this many bytes, a long game is seen only as each turn ends, so that it still fits in a
// phone.
enum { MOST_BYTES_WITHIN_TURNS = 24 << 20 };

typedef struct {
    Replay replay;
    const int *next; // For each step of the play that stands, the one after it; or else NONE.
    StepsSeen steps;
    size_t bytes_within_turns;
    Value *frames;
} Hindsight;

static const int *steps_that_follow(Arena *arena, StepsSeen steps)
{
    int *next = arena_allocate(arena, (size_t)steps.count, sizeof *next);
    for (int step = 0; step < steps.count; step++)
        next[step] = NONE;
    for (int step = steps.count - 1, after = steps.count; step >= 0;
         after = step, step = steps.items[step].earlier)
        next[step] = after;
    return next;
}

static bool ends_a_moment(Arena *arena, const Replay *replay, int step)
{
    Wait wait = replay->rules->wait(arena, replay->state);
    return wait.kind == WAIT_FOR_ORDERS &&
           !text_equal(place_time(arena, replay->rules, wait.place),
                       place_time(arena, replay->rules, replay->claims.items[step].outcome.closed));
}

static void keep_frame(void *keeper, int step, int turn, int viewer, Secret salt, Bytes facts)
{
    (void)salt, (void)facts;
    Hindsight *hindsight = keeper;
    const Replay *replay = &hindsight->replay;
    int next = hindsight->next[step];
    if (viewer != SPECTATOR || next == NONE)
        return;
    Arena *scratch = arena_new();
    bool ends_turn = next == hindsight->steps.count || hindsight->steps.items[next].turn > turn;
    if (ends_turn || (hindsight->bytes_within_turns < MOST_BYTES_WITHIN_TURNS &&
                      ends_a_moment(scratch, replay, step))) {
        Bytes lifted = replay->rules->save_hindsight(scratch, replay->state);
        hindsight->bytes_within_turns += ends_turn ? 0 : lifted.size;
        Value *frame = value_put(hindsight->frames, NULL, VALUE_OBJECT);
        value_put_number(frame, "turn", turn);
        wire_put(scratch, frame, "facts", lifted);
    }
    arena_free(scratch);
}

// The whole truth at the start, and then as each moment and each turn ends.
COMMAND(hindsight)
{
    const Ledger *ledger = request_ledger(request);
    const Ruleset *rules = chain_rules(ledger->chain, request->error);
    if (!rules || !rules->is_fogged || ledger->chain->stage != STAGE_DISCLOSED) {
        field_fail(request, "this game has no fog that can be lifted");
        return;
    }
    Hindsight hindsight = {{arena, keep_frame, &hindsight},
                           steps_that_follow(arena, ledger->steps),
                           ledger->steps,
                           .frames = value_put(reply, "frames", VALUE_LIST)};
    Chain *chain = chain_new(arena);
    Texts lines = field_texts(field_at(request, "lines"));
    for (int i = 0; i < lines.count && i < ledger->chain->height && field_ok(request); i++) {
        Arena *scratch = arena_new();
        const Field *body = chain_add_line(scratch, chain, lines.items[i], request->error);
        if (body)
            replay_follow(&hindsight.replay, chain, field_text(field_at(body, "type")), body);
        arena_free(scratch);
    }
}
