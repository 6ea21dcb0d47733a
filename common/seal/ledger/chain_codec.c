// A chain's bytes, for storing. They are never hashed: the ledger is the truth.
#include "seal/ledger/chain.h"

#include <limits.h>

#include "seal/ledger/table.h"

// The formats of these bytes.
enum { WITH_TABLE_CUSTODY = 2, NEWEST = WITH_TABLE_CUSTODY };

static void code_place(Codec *codec, Place *place)
{
    CODE(codec, place->turn, 0, INT_MAX);
    CODE(codec, place->rank, NONE, INT_MAX);
}

static void code_instant(Codec *codec, Instant *instant)
{
    codec_fixed(codec, instant->text, sizeof instant->text - 1);
}

static void code_parts(Codec *codec, const Chain *chain, SealedParts *parts)
{
    CODE_LIST(codec, *parts);
    FOR_EACH (SealedPart, part, *parts) {
        CODE(codec, part->seat, 0, chain->seats.count - 1);
        CODE(codec, part->revision, 1, INT_MAX);
        CODE(codec, part->custodian, 0, chain->custodians.count - 1);
        CODE_FIXED(codec, part->opened);
        CODE_FIXED(codec, part->author);
        codec_text(codec, &part->name);
        code_place(codec, &part->place);
        CODE_FIXED(codec, part->commitment);
        CODE_FIXED(codec, part->ciphertext);
        CODE_FIXED(codec, part->for_custodian);
        CODE(codec, part->released, 0, 1);
        CODE(codec, part->is_void, 0, 1);
        if (codec_since(codec, WITH_TABLE_CUSTODY) && CODE(codec, part->is_split, 0, 1))
            CODE_FIXED(codec, part->referee_commitment);
    }
}

static void code_wait(Codec *codec, const Chain *chain, Wait *wait)
{
    CODE(codec, wait->kind, 0, WAIT_FOR_NOTHING);
    code_place(codec, &wait->place);
    codec_text(codec, &wait->window);
    CODE(codec, wait->due, 0, EVERY_SEAT);
    CODE(codec, wait->delegated, 0, EVERY_SEAT);
    CODE_LIST(codec, wait->shapes);
    FOR_EACH (PartShape, shape, wait->shapes) {
        codec_text(codec, &shape->name);
        code_place(codec, &shape->place);
        CODE(codec, shape->size, 0, LARGEST_PART);
    }
    CODE_LIST(codec, wait->called);
    FOR_EACH (Part, part, wait->called) {
        CODE(codec, part->seat, 0, chain->seats.count - 1);
        codec_text(codec, &part->name);
    }
    CODE(codec, wait->winners, 0, EVERY_SEAT);
    codec_text(codec, &wait->result);
}

static void code_people(Codec *codec, Chain *chain)
{
    CODE_LIST(codec, chain->custodians);
    FOR_EACH (Custodian, custodian, chain->custodians) {
        CODE_FIXED(codec, custodian->keys);
        CODE(codec, custodian->committed, 0, 1);
        CODE_FIXED(codec, custodian->anchor);
        CODE_FIXED(codec, custodian->commitment);
        CODE_FIXED(codec, custodian->asked);
        CODE(codec, custodian->awaited, 0, 1);
        CODE(codec, custodian->shares, 0, 1);
        CODE(codec, custodian->dismissed, 0, 1);
        CODE(codec, custodian->released, 0, 1);
        CODE_FIXED(codec, custodian->spent);
        CODE_FIXED(codec, custodian->secrets);
        if (!codec_since(codec, WITH_TABLE_CUSTODY)) {
            custodian->gave_share = custodian->shares && custodian->released;
            continue;
        }
        CODE(codec, custodian->is_table_key, 0, 1);
        CODE(codec, custodian->gave_share, 0, 1);
        CODE(codec, custodian->maker, 0, MOST_SEATS - 1);
        CODE(codec, custodian->committer, 0, MOST_SEATS - 1);
        CODE(codec, custodian->released_by, 0, EVERY_SEAT);
    }
    CODE_LIST(codec, chain->seats);
    codec->failed |= chain->seats.count > MOST_SEATS;
    for (int seat = 0; seat < chain->seats.count && !codec->failed; seat++) {
        Occupant *occupant = &chain->occupants[seat];
        codec_text(codec, &chain->seats.items[seat]);
        CODE(codec, occupant->kind, 0, PLAYER_BOT);
        CODE(codec, occupant->by_mail, 0, 1);
        CODE_FIXED(codec, occupant->keys);
        CODE(codec, occupant->custody, 0, CUSTODY_TABLE);
        CODE(codec, occupant->custodian, 0, chain->custodians.count - 1);
        CODE_FIXED(codec, occupant->custodian_box);
        CODE(codec, occupant->changes, 0, INT_MAX);
        CODE(codec, occupant->tenure, 0, INT_MAX);
        CODE(codec, occupant->counter, 0, INT_MAX);
        CODE(codec, occupant->misses, 0, INT_MAX);
        CODE(codec, occupant->standing_in, 0, 1);
        CODE(codec, occupant->resigned, 0, 1);
        CODE(codec, occupant->offers_draw, 0, 1);
        CODE(codec, occupant->consented, 0, 1);
        CODE(codec, occupant->allowance_spent, 0, INT_MAX);
        code_instant(codec, &occupant->away_until);
        CODE(codec, chain->teams[seat], 0, EVERY_SEAT);
    }
    CODE_LIST(codec, chain->former_keys);
    FOR_EACH (FormerKey, former, chain->former_keys) {
        CODE(codec, former->seat, NONE, chain->seats.count - 1);
        CODE_FIXED(codec, former->key);
    }
}

static void code_pace(Codec *codec, Chain *chain)
{
    codec_text(codec, &chain->terms.schedule);
    codec_text(codec, &chain->terms.short_schedule);
    codec_text(codec, &chain->terms.key_schedule);
    codec_text(codec, &chain->terms.allowance);
    codec_text(codec, &chain->terms.mail_grace);
    CODE(codec, chain->pace.paused, 0, 1);
    CODE(codec, chain->pace.awaits_agreement, 0, 1);
    code_instant(codec, &chain->pace.deadline);
    code_instant(codec, &chain->pace.deadline_set);
    code_instant(codec, &chain->pace.closed_by);
    code_instant(codec, &chain->pace.lapsed_by);
    CODE(codec, chain->pace.missed, 0, EVERY_SEAT);
    CODE(codec, chain->ended_early, 0, 1);
    CODE_LIST(codec, chain->news);
    FOR_EACH (News, news, chain->news) {
        CODE(codec, news->kind, 0, NEWS_KIND_COUNT - 1);
        CODE(codec, news->turn, 0, INT_MAX);
        CODE(codec, news->seats, 0, EVERY_SEAT);
        code_instant(codec, &news->deadline);
        codec_text(codec, &news->reason);
        if (codec_since(codec, WITH_TABLE_CUSTODY)) {
            CODE(codec, news->others, 0, EVERY_SEAT);
            codec_text(codec, &news->part);
        }
    }
}

static void code_table(Codec *codec, Chain *chain)
{
    Table *table = &chain->table;
    CODE(codec, table->has_company, 0, 1);
    CODE(codec, table->unvouched, 0, EVERY_SEAT);
    CODE(codec, table->current, NONE, chain->custodians.count - 1);
    CODE_LIST(codec, table->copies);
    FOR_EACH (KeyCopy, copy, table->copies) {
        CODE(codec, copy->custodian, 0, chain->custodians.count - 1);
        CODE(codec, copy->seat, 0, chain->seats.count - 1);
        CODE(codec, copy->tenure, 0, INT_MAX);
        CODE_FIXED(codec, copy->box);
    }
    for (int seat = 0; seat < chain->seats.count && !codec->failed; seat++) {
        Occupant *occupant = &chain->occupants[seat];
        CODE(codec, occupant->is_host, 0, 1);
        CODE(codec, occupant->is_newcomer, 0, 1);
        CODE(codec, occupant->admitted_by, 0, EVERY_SEAT);
        CODE(codec, occupant->keys_made, 0, MOST_TABLE_KEYS_IN_A_WINDOW);
    }
}

static void code_chain(Codec *codec, Chain *chain)
{
    codec_format(codec, NEWEST);
    if (codec_since(codec, WITH_TABLE_CUSTODY))
        CODE(codec, chain->terms.format, FORMAT_FIRST, WIRE_FORMAT);
    else
        chain->terms.format = FORMAT_FIRST;
    codec_fixed(codec, chain->id.text, sizeof chain->id.text - 1);
    codec_text(codec, &chain->terms.title);
    codec_text(codec, &chain->terms.rules);
    CODE(codec, chain->terms.revision, 1, INT_MAX);
    CODE(codec, chain->terms.spectators, 0, SPECTATORS_NONE);
    CODE_FIXED(codec, chain->referee);
    CODE_FIXED(codec, chain->terms.salt);
    CODE_FIXED(codec, chain->terms.secret_dice);
    code_people(codec, chain);
    CODE(codec, chain->terms.host_seat, NONE, chain->seats.count - 1);
    CODE(codec, chain->height, 1, INT_MAX);
    CODE_FIXED(codec, chain->head);
    CODE(codec, chain->epoch, 0, INT_MAX);
    CODE(codec, chain->stage, 0, STAGE_DISCLOSED);
    code_wait(codec, chain, &chain->wait);
    CODE_FIXED(codec, chain->opened);
    code_place(codec, &chain->closed);
    code_parts(codec, chain, &chain->held);
    code_pace(codec, chain);
    CODE(codec, chain->step.number, 0, INT_MAX);
    CODE(codec, chain->step.returns_to, NONE, INT_MAX);
    CODE_FIXED(codec, chain->step.start);
    code_parts(codec, chain, &chain->step.parts);
    code_place(codec, &chain->outcome.closed);
    CODE_FIXED(codec, chain->outcome.seed);
    CODE(codec, chain->outcome.is_short, 0, 1);
    CODE(codec, chain->outcome.dice, 0, INT_MAX);
    CODE_FIXED(codec, chain->outcome.state);
    for (int i = 0; i <= chain->seats.count && !codec->failed; i++)
        CODE_FIXED(codec, chain->outcome.facts[i]);
    CODE(codec, chain->safe_steps, 0, INT_MAX);
    CODE(codec, chain->disclosed, 0, INT_MAX);
    if (codec_since(codec, WITH_TABLE_CUSTODY)) {
        CODE(codec, chain->step.is_tainted, 0, 1);
        code_table(codec, chain);
    }
}

Bytes chain_save(Arena *arena, const Chain *chain)
{
    Codec codec = codec_writer(arena);
    Chain same = *chain;
    code_chain(&codec, &same);
    return codec_written(&codec);
}

Chain *chain_load(Arena *arena, Bytes saved)
{
    Codec codec = codec_reader(arena, saved);
    Chain *chain = chain_new(arena);
    code_chain(&codec, chain);
    return codec_finished(&codec) ? chain : NULL;
}
