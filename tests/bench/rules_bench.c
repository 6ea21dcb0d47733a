// What a turn costs the rules, and how a bot-played turn grows with the fleets. Each target is a
// ratio within one run, so it holds on any machine.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <sodium.h>

#include "rules/play.h"
#include "rules/playtest.h"
#include "rules/scenario.h"
#include "scenarios/built_in.h"

enum { SMALL_BATTLE = 20, LARGE_BATTLE = 200, TURNS = 3, ROUNDS = 15, REPEATS = 20 };
enum { MOST_VERIFICATIONS = 5, MOST_GROWTH = 15 };

// In mu. The lines start close enough for every turn to be a fighting one.
enum { BETWEEN_SHIPS = 6, BETWEEN_LINES = 36, SPEED = 4 };

static void require(bool holds, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "rules-bench: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

// Processor time, so that a busy machine disturbs it less.
static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void put_line(Arena *arena, Value *seat, const Value *designs, int ships, int side)
{
    const char *name = side < 0 ? "red" : "blue";
    value_put_text(seat, "name", name);
    Value *list = value_put(seat, "ships", VALUE_LIST);
    for (int i = 0; i < ships; i++) {
        Value *ship = value_put(list, NULL, VALUE_OBJECT);
        const Value *design = value_item(designs, i % value_count(designs));
        value_put_text(ship, "name", text_format(arena, "%s %03d", name, i));
        value_put_copy(ship, "design", value_field(design, "name"));
        Value *at = value_put(ship, "at", VALUE_LIST);
        value_put_number(at, NULL, side * BETWEEN_LINES / 2.0);
        value_put_number(at, NULL, (i - ships / 2.0) * BETWEEN_SHIPS);
        value_put_number(ship, "course", side < 0 ? 3 : 9);
        value_put_number(ship, "speed", SPEED);
    }
}

// More ships make longer lines, so each ship has the same neighbours in a battle of any size.
static Playtest facing_lines(Arena *arena, int ships)
{
    Error error = {0};
    const Value *model = scenario_built_in(arena, "toll-gate", &error);
    require(model, error.message);
    Value *source = value_new(arena, VALUE_OBJECT);
    value_put_copy(source, "rules", value_field(model, "rules"));
    value_put_copy(source, "designs", value_field(model, "designs"));
    Value *seats = value_put(source, "seats", VALUE_LIST);
    for (int side = -1; side <= 1; side += 2)
        put_line(arena, value_put(seats, NULL, VALUE_OBJECT), value_field(model, "designs"),
                 ships / 2, side);
    Scenario scenario;
    State *state = scenario_start(arena, &(Setup){source, .fold = text_lower}, &scenario, &error);
    require(state, error.message);
    return (Playtest){scenario.rules, scenario.rules->save_state(arena, state), .seed = 1};
}

typedef struct {
    Bytes before, after;
    LIST(Parts) steps;
} RecordedTurn;

static Playtest duel(Arena *arena)
{
    Error error = {0};
    Scenario scenario;
    const Value *source = scenario_built_in(arena, "hot-iron", &error);
    State *state = scenario_start(arena, &(Setup){source, .fold = text_lower}, &scenario, &error);
    require(state, error.message);
    return (Playtest){scenario.rules, scenario.rules->save_state(arena, state), .seed = 1};
}

static bool in_turn(const BotGame *game, int turn)
{
    require(game->wait.kind != WAIT_FOR_NOTHING, "the battle ended too soon");
    return game->wait.place.turn <= turn;
}

static int64_t total_damage(Arena *arena, const BotGame *game)
{
    Tallies tallies = {0};
    game->playtest->rules->playtest->tally(arena, game->state, &tallies);
    int64_t damage = 0;
    FOR_EACH (const Tally, tally, tallies)
        damage += tally->damage;
    return damage;
}

static const RecordedTurn *record(Arena *arena, const Playtest *playtest, int fighting_turns)
{
    int fought = 0;
    RecordedTurn *turns = arena_allocate(arena, TURNS, sizeof *turns);
    BotGame game = bot_game_begin(arena, playtest, 0);
    for (int i = 0; i < TURNS; i++) {
        turns[i].before = playtest->rules->save_state(arena, game.state);
        game.dice = game.secret_dice = dice_seeded(arena, (uint64_t)i);
        while (in_turn(&game, i + 1))
            *APPEND(arena, turns[i].steps) = bot_game_step(&game);
        turns[i].after = playtest->rules->save_state(arena, game.state);
        fought += total_damage(arena, &game) > 0;
    }
    require(fought >= fighting_turns, "too few turns had any fighting");
    return turns;
}

// Each of these three gives the mean cost of one, in microseconds.
static double time_rules(const Ruleset *rules, const RecordedTurn *turns)
{
    double spent = 0;
    for (int i = 0; i < REPEATS * TURNS; i++) {
        const RecordedTurn *turn = &turns[i % TURNS];
        Arena *arena = arena_new();
        State *state = state_load(arena, rules, turn->before);
        Dice *dice = dice_seeded(arena, (uint64_t)(i % TURNS));
        double start = microseconds();
        FOR_EACH (const Parts, parts, turn->steps)
            play_step(arena, rules, state, &(Step){*parts, dice, dice});
        spent += microseconds() - start;
        require(bytes_equal(rules->save_state(arena, state), turn->after),
                "a replayed turn came out differently");
        arena_free(arena);
    }
    return spent / (REPEATS * TURNS);
}

static double time_verification(void)
{
    enum { VERIFICATIONS = 200 };
    unsigned char message[1024] = {0};
    unsigned char public_key[crypto_sign_PUBLICKEYBYTES];
    unsigned char secret_key[crypto_sign_SECRETKEYBYTES];
    unsigned char signature[crypto_sign_BYTES];
    crypto_sign_keypair(public_key, secret_key);
    crypto_sign_detached(signature, NULL, message, sizeof message, secret_key);
    double start = microseconds();
    for (int i = 0; i < VERIFICATIONS; i++)
        require(crypto_sign_verify_detached(signature, message, sizeof message, public_key) == 0,
                "a signature did not verify");
    return (microseconds() - start) / VERIFICATIONS;
}

static double time_bots(const Playtest *playtest, int games)
{
    double spent = 0;
    for (int number = 0; number < games; number++) {
        Arena *arena = arena_new();
        BotGame game = bot_game_begin(arena, playtest, number);
        double start = microseconds();
        while (in_turn(&game, TURNS))
            bot_game_step(&game);
        spent += microseconds() - start;
        arena_free(arena);
    }
    return spent / (games * TURNS);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(const char *what, double *times)
{
    qsort(times, ROUNDS, sizeof *times, compare_times);
    printf("%-40s %9.1f us\n", what, times[ROUNDS / 2]);
    return times[ROUNDS / 2];
}

static bool meets(const char *what, double ratio, int most)
{
    printf("%-40s %9.2f    target %d or less: %s\n", what, ratio, most,
           ratio <= most ? "met" : "MISSED");
    return ratio <= most;
}

int main(void)
{
    require(sodium_init() >= 0, "libsodium did not start");
    Arena *arena = arena_new();
    Playtest small = facing_lines(arena, SMALL_BATTLE);
    Playtest large = facing_lines(arena, LARGE_BATTLE);
    const RecordedTurn *turns = record(arena, &small, TURNS);
    Playtest two_ships = duel(arena);
    const RecordedTurn *duel_turns = record(arena, &two_ships, TURNS - 1);

    // Interleaved, so that a change in the machine's speed falls on both sides of each ratio.
    double verification[ROUNDS];
    double rules[ROUNDS];
    double duels[ROUNDS];
    double small_bots[ROUNDS];
    double large_bots[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        verification[round] = time_verification();
        rules[round] = time_rules(small.rules, turns);
        duels[round] = time_rules(two_ships.rules, duel_turns);
        small_bots[round] = time_bots(&small, LARGE_BATTLE / SMALL_BATTLE);
        large_bots[round] = time_bots(&large, 1);
    }
    arena_free(arena);

    double unit = median("Ed25519 verification of 1 KB", verification);
    bool cheap = meets("  in verifications", median("Rules' own work, 20-ship turn", rules) / unit,
                       MOST_VERIFICATIONS);
    cheap &=
        meets("  in verifications", median("Rules' own work, a duel's 32 impulses", duels) / unit,
              MOST_VERIFICATIONS);
    unit = median("Bot-played turn, 20 ships", small_bots);
    bool scales = meets("  in 20-ship turns",
                        median("Bot-played turn, 200 ships", large_bots) / unit, MOST_GROWTH);
    return cheap && scales ? EXIT_SUCCESS : EXIT_FAILURE;
}
