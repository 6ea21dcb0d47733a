#include "random/random_game.h"

#include <string.h>

#include "rules/play.h"
#include "rules/scenario.h"

enum { MOST_STEPS = 2000 };

static const Subject *const SUBJECTS[] = {&RANDOM_BATTLES, &RANDOM_DUELS, &RANDOM_WARS};

typedef struct {
    Arena *arena;
    const Subject *subject;
    const Ruleset *rules;
    int seats, ships;
    State *state;
    Dice *dice, *bot_dice;
    bool bots_only;
    Parts kept;
    Coverage *coverage;
    GameResult result;
} Trial;

static void require(Trial *trial, bool holds, const char *what, const char *detail)
{
    if (!holds && !trial->result.broken)
        trial->result.broken = text_format(trial->arena, "%s %s", what, detail);
}

// FNV-1a.
static void absorb(Trial *trial, Bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        trial->result.hash = (trial->result.hash ^ bytes.data[i]) * 0x100000001B3U;
}

static Checked check_legal(Trial *trial, Arena *arena, const Facts *facts, const char *text,
                           const char *what)
{
    Checked checked = trial->rules->check(arena, facts, (Typed){text, text_lower});
    if (checked.faults.count > 0)
        require(trial, false, what,
                text_format(arena, "is at fault: %s, in\n%s", checked.faults.items[0].text, text));
    return checked;
}

const char *random_orders_for(Arena *arena, const Subject *subject, const Facts *facts, Dice *dice,
                              Coverage *coverage)
{
    Numbers forms = {0};
    const char *text = subject->orders(arena, facts, dice, &forms);
    Checked checked = subject->rules->check(arena, facts, (Typed){text, text_lower});
    FOR_EACH (const Remark, fault, checked.faults)
        if (fault->line > 0 && fault->line <= forms.count)
            forms.items[fault->line - 1] = NONE;
    FOR_EACH (const int, form, forms)
        if (*form != NONE)
            coverage->forms[*form] = true;
    return text;
}

static Checked monkey_orders(Trial *trial, Arena *arena, const Facts *facts)
{
    const char *text =
        random_orders_for(arena, trial->subject, facts, trial->bot_dice, trial->coverage);
    return trial->rules->check(arena, facts, (Typed){text, text_lower});
}

static void answer(Trial *trial, Arena *arena, const Wait *wait, int seat)
{
    const Facts *facts = play_facts(arena, trial->rules, trial->state, seat);
    Wait known = trial->rules->known_window(arena, facts);
    require(trial, windows_match(&known, wait), "the window", "is not the one that the facts show");
    const char *template = strchr(trial->rules->report(arena, facts).orders, '\n');
    check_legal(trial, arena, facts, template, "the template");
    Checked checked = trial->bots_only || dice_roll(trial->bot_dice) <= 2
                          ? check_legal(trial, arena, facts,
                                        trial->rules->bot(arena, facts, trial->bot_dice), "the bot")
                          : monkey_orders(trial, arena, facts);
    Text joined = {arena};
    FOR_EACH (Part, part, checked.parts) {
        text_add(&joined, "%s", part->text);
        part->text = text_copy(trial->arena, part->text);
        // A client of a player's own making may leave a load out.
        if (!trial->bots_only && text_equal(part->name, "load") &&
            dice_lot(trial->bot_dice, 10) == 0)
            part->text = "";
    }
    check_legal(trial, arena, facts, checked.restated, "the restatement");
    Checked again = check_legal(trial, arena, facts, text_string(&joined), "the sealed text");
    // What the bot adds for a battle that is left to it is sealed, but not restated.
    require(trial,
            strlen(again.restated) == strlen(checked.restated) ||
                strstr(checked.restated, "left to the bot"),
            "sealing changed these orders:", checked.restated);
    parts_keep(trial->arena, &trial->kept, checked.parts);
}

static void inspect(Trial *trial, Arena *arena)
{
    const char *broken = trial->subject->inspect(trial->state, trial->coverage);
    require(trial, !broken, "broken:", broken);
    for (int viewer = SPECTATOR; viewer < trial->seats; viewer++)
        absorb(trial, trial->rules->save_facts(arena, trial->state, viewer));
    const Facts *facts = play_facts(arena, trial->rules, trial->state, SPECTATOR);
    Report report = trial->rules->report(arena, facts);
    FOR_EACH (const Passage, passage, report.story)
        absorb(trial, bytes_of_text(text_join(arena, passage->lines, "\n", "\n")));
    const Value *ships = value_field(trial->rules->view(arena, facts), "ships");
    require(trial, value_count(ships) >= trial->ships, "the view", "has lost a ship");
    trial->ships = value_count(ships);

    // Play goes on from the saved bytes, as it does on a server.
    Bytes saved = trial->rules->save_state(arena, trial->state);
    absorb(trial, saved);
    trial->state = state_load(trial->arena, trial->rules, saved);
    require(trial,
            trial->state && bytes_equal(saved, trial->rules->save_state(arena, trial->state)),
            "the state", "does not load");
}

static Wait play_one_step(Trial *trial, Wait wait)
{
    Arena *scratch = arena_new();
    SeatSet answered = 0;
    require(trial, wait.due || wait.called.count > 0, "the game", "waits for nothing");
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if ((wait.due & seat_bit(seat)) &&
            (trial->bots_only || dice_lot(trial->bot_dice, 12) > 0)) {
            answer(trial, scratch, &wait, seat);
            answered |= seat_bit(seat);
        }
    }
    Step step = {parts_wanted(scratch, trial->kept, &wait, answered), trial->dice, trial->dice};
    Wait next = play_step(trial->arena, trial->rules, trial->state, &step).wait;
    require(trial, place_compare(next.place, wait.place) >= (next.kind == WAIT_FOR_ORDERS),
            "the place", "did not rise");
    inspect(trial, scratch);
    arena_free(scratch);
    return next;
}

// With no scenario, it makes one up.
static GameResult play(Arena *arena, const Subject *subject, const Value *source, int seed,
                       Coverage *coverage)
{
    Trial trial = {arena,
                   subject,
                   subject->rules,
                   .dice = dice_seeded(arena, (uint64_t)seed),
                   .bot_dice = dice_seeded(arena, ~(uint64_t)seed),
                   .bots_only = source,
                   .coverage = coverage};
    Setup setup = {source ? source : subject->scenario(arena, trial.bot_dice), .fold = text_lower};
    Scenario scenario;
    Error error = {0};
    trial.state = scenario_start(arena, &setup, &scenario, &error);
    if (!trial.state)
        return (GameResult){.broken = text_copy(arena, error.message)};
    trial.seats = scenario.seats.count;
    Wait wait = trial.rules->wait(arena, trial.state);
    for (int steps = 0; wait.kind != WAIT_FOR_NOTHING && !trial.result.broken; steps++) {
        require(&trial, steps < MOST_STEPS, "the game", "never ends");
        wait = play_one_step(&trial, wait);
    }
    return trial.result;
}

GameResult random_game(Arena *arena, const Subject *subject, int seed, Coverage *coverage)
{
    return play(arena, subject, NULL, seed, coverage);
}

const Subject *subject_named(const char *rules)
{
    for (int i = 0; i < COUNT_OF(SUBJECTS); i++)
        if (text_equal(SUBJECTS[i]->rules->name, rules))
            return SUBJECTS[i];
    return NULL;
}

GameResult scenario_game(Arena *arena, const Value *scenario, int seed, Coverage *coverage)
{
    const Subject *subject = subject_named(value_text(arena, value_field(scenario, "rules")));
    return subject ? play(arena, subject, scenario, seed, coverage)
                   : (GameResult){.broken = "random games do not know these rules"};
}

GameResult random_games(Arena *arena, int seed)
{
    GameResult all = {0};
    for (int i = 0; i < COUNT_OF(SUBJECTS) && !all.broken; i++) {
        GameResult result = random_game(arena, SUBJECTS[i], seed, &(Coverage){0});
        all = (GameResult){all.hash ^ result.hash, result.broken};
    }
    return all;
}
