#include "seal/audit/replay.h"

#include "rules/play.h"
#include "rules/scenario.h"
#include "seal/basics/dice.h"
#include "seal/ledger/envelope.h"

static bool same_texts(Texts a, Texts b)
{
    bool same = a.count == b.count;
    for (int i = 0; same && i < a.count; i++)
        same = text_equal(a.items[i], b.items[i]);
    return same;
}

static bool same_progress(const Progress *claimed, const Progress *played)
{
    const Wait *a = &claimed->wait;
    const Wait *b = &played->wait;
    bool same = a->kind == b->kind && a->delegated == b->delegated && a->winners == b->winners &&
                a->called.count == b->called.count &&
                claimed->skipped.count == played->skipped.count;
    if (same && a->kind == WAIT_FOR_ORDERS)
        same = windows_match(a, b) && text_equal(a->window, b->window);
    for (int i = 0; same && i < claimed->skipped.count; i++)
        same = place_compare(claimed->skipped.items[i], played->skipped.items[i]) == 0;
    for (int i = 0; same && i < a->called.count; i++)
        same = a->called.items[i].seat == b->called.items[i].seat &&
               text_equal(a->called.items[i].name, b->called.items[i].name);
    return same;
}

const Value *scenario_disclosed(Arena *arena, const Value *created, const Field *secrets)
{
    const Field *hash = field_at(field_root(arena, created, secrets->error), "scenario_hash");
    if (!field_present(hash))
        return value_field(created, "scenario");
    const char *text = field_text(field_at(secrets, "scenario"));
    Secret salt = wire_secret(field_at(secrets, "scenario_salt"));
    if (!hash_equal(scenario_hash(salt, text), wire_hash(hash)))
        field_fail(secrets, "the scenario is not the one that the game began with");
    return field_ok(secrets) ? value_parse(arena, bytes_of_text(text), secrets->error) : NULL;
}

static bool set_table(Replay *replay, const Chain *chain, const Field *secrets, Progress *progress)
{
    replay->secret_dice_key = wire_secret(field_at(secrets, "secret_dice_key"));
    if (!hash_equal(secret_dice_commitment(replay->secret_dice_key), chain->terms.secret_dice))
        return field_fail(secrets, "the key of the secret dice is not the one committed to");
    replay->rules = chain_rules(chain, secrets->error);
    if (!replay->rules)
        return false;
    Setup setup = {.source = scenario_disclosed(replay->arena, replay->created, secrets),
                   .options = value_field(replay->created, "options"),
                   .rules = replay->rules,
                   .fold = text_lower};
    if (!field_ok(secrets))
        return false;
    Scenario scenario;
    replay->state = scenario_start(replay->arena, &setup, &scenario, secrets->error);
    if (!replay->state)
        return error_in(secrets->error, "the scenario");
    progress->wait = replay->rules->wait(replay->arena, replay->state);
    bool same = same_texts(scenario.seats, chain->seats);
    for (int seat = 0; same && seat < chain->seats.count; seat++)
        for (int other = 0; other < chain->seats.count; other++)
            same &= text_equal(scenario.teams.items[seat], scenario.teams.items[other]) ==
                    ((chain->teams[seat] & seat_bit(other)) != 0);
    return same || field_fail(secrets, "the game's seats or teams are not the scenario's");
}

static Parts open_parts(const StepClaim *claim, const Field *list)
{
    Parts parts = {0};
    FOR_EACH (const SealedPart, part, claim->parts) {
        if (!part->released)
            continue;
        const Field *item = field_item(list, parts.count);
        KeyHalves halves = {wire_secret(field_at(item, "key"))};
        if (part->is_split)
            halves.referees = wire_secret(field_at(item, "referee_key"));
        Bytes ciphertext = wire_bytes(field_at(item, "ciphertext"));
        if (!part_halves_fit(part, halves) ||
            !hash_equal(ciphertext_hash(ciphertext), part->ciphertext))
            field_fail(item, "these are not the orders that the seat signed");
        *APPEND(list->arena, parts) =
            (Part){part->seat, part->name, part_text(list->arena, part, halves, ciphertext)};
    }
    field_count(list, parts.count, parts.count);
    return parts;
}

static bool play(Replay *replay, const StepClaim *claim, const Field *secrets, Progress *progress)
{
    Arena *arena = secrets->arena;
    Step step = {open_parts(claim, field_at(secrets, "parts")),
                 dice_from_seed(arena, claim->outcome.seed, claim[-1].outcome.dice),
                 secret_dice_from_seed(arena, claim->outcome.seed, replay->secret_dice_key)};
    if (!field_ok(secrets))
        return false;
    *progress = play_step(replay->arena, replay->rules, replay->state, &step);
    return step.dice->thrown == claim->outcome.dice ||
           fail(secrets->error, "the rules throw another number of dice than the ledger says");
}

static bool compare_hashes(const Replay *replay, const Chain *chain, const Outcome *claimed,
                           const Field *secrets)
{
    Arena *arena = secrets->arena;
    Hash state = state_hash(wire_secret(field_at(secrets, "state_salt")),
                            replay->rules->save_state(arena, replay->state));
    if (!hash_equal(state, claimed->state))
        return fail(secrets->error, "the rules give another result than the referee recorded");
    for (int viewer = SPECTATOR; viewer < chain->seats.count; viewer++) {
        Secret salt =
            wire_secret(field_item(field_at(secrets, "facts_salts"), viewer_index(viewer)));
        Bytes facts = replay->rules->save_facts(arena, replay->state, viewer);
        if (!hash_equal(facts_hash(salt, facts), claimed->facts[viewer_index(viewer)]))
            return fail(secrets->error, "%s was told other facts than the rules give",
                        viewer == SPECTATOR ? "a spectator" : chain->seats.items[viewer]);
        if (replay->keep_facts)
            replay->keep_facts(replay->keeper, chain->disclosed - 1, claimed->closed.turn, viewer,
                               salt, facts);
    }
    return true;
}

static bool set_table_back(Replay *replay, const StepClaim *claim, const Field *secrets,
                           Progress *progress)
{
    const StepClaim *earlier = &replay->claims.items[claim->returns_to];
    if (earlier->is_lost)
        return fail(secrets->error, "it goes back to a step that was lost");
    replay->state = state_load(replay->arena, replay->rules, earlier->state);
    progress->wait = replay->rules->wait(replay->arena, replay->state);
    return true;
}

static bool replay_step(Replay *replay, const Chain *chain, int step, const Field *secrets)
{
    StepClaim *claim = &replay->claims.items[step];
    Progress progress = {0};
    if (claim->is_lost)
        return true;
    bool played = step == 0                   ? set_table(replay, chain, secrets, &progress)
                  : claim->returns_to != NONE ? set_table_back(replay, claim, secrets, &progress)
                                              : play(replay, claim, secrets, &progress);
    if (played && claim->is_returned_to)
        claim->state = replay->rules->save_state(replay->arena, replay->state);
    return played && compare_hashes(replay, chain, &claim->outcome, secrets) &&
           (same_progress(&claim->progress, &progress) ||
            fail(secrets->error, "the rules want something else next than the referee asked for"));
}

// What the server still has goes by the line of backups that it comes from, so a later restore may
// bring back what an earlier one lost.
static void mark_lost_steps(Replay *replay)
{
    int kept = replay->claims.count - 1;
    for (int step = kept; step >= 0; step--) {
        StepClaim *claim = &replay->claims.items[step];
        claim->is_lost = step > kept;
        if (claim->is_restore && !claim->is_lost)
            kept = claim->returns_to;
    }
}

static void note_step(Replay *replay, const Chain *chain)
{
    if (chain->step.returns_to != NONE)
        replay->claims.items[chain->step.returns_to].is_returned_to = true;
    *APPEND(replay->arena, replay->claims) = (StepClaim){
        chain->step.parts, chain->outcome, .returns_to = chain->step.returns_to, replay->restoring};
    if (replay->restoring)
        mark_lost_steps(replay);
    replay->restoring = false;
}

void replay_follow(Replay *replay, const Chain *chain, const char *type, const Field *body)
{
    StepClaim *last = replay->claims.count ? &replay->claims.items[replay->claims.count - 1] : NULL;
    if (text_equal(type, "created")) {
        Value *kept = value_new(replay->arena, VALUE_LIST);
        value_put_copy(kept, NULL, body->value);
        replay->created = value_item(kept, 0);
    } else if (text_equal(type, "restored")) {
        replay->restoring = true;
    } else if (text_equal(type, "resolved")) {
        note_step(replay, chain);
    } else if (text_equal(type, "disclosed")) {
        if (!replay_step(replay, chain, chain->disclosed - 1, field_at(body, "secrets")))
            error_in(body->error, "replaying step %d", chain->disclosed - 1);
    } else if (last && text_equal(type, "closed") && chain->stage == STAGE_RESOLVED) {
        *APPEND(replay->arena, last->progress.skipped) = chain->closed;
    } else if (last && (text_equal(type, "opened") || text_equal(type, "called") ||
                        (text_equal(type, "ended") && !chain->ended_early))) {
        last->progress.wait = chain->wait;
    }
}
