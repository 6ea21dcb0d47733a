// Shots in words, each with its working.
#include "rules/star_fleet/report/report.h"

#include "rules/star_fleet/orders/write.h"

static const char *struck(Arena *arena, const Battle *battle, const Event *event)
{
    const char *name = sf_target_name(arena, battle, event->target);
    return event->shield == NONE ? name : text_format(arena, "%s's #%d", name, event->shield + 1);
}

static void add_range(Text *text, const Shot *shot)
{
    text_add(text, "range %d", shot->range);
    if (shot->effective != shot->range)
        text_add(text, " (effective %d)", shot->effective);
}

static void add_shift(Text *text, const Shot *shot)
{
    text_add(text, "ECM %d less ECCM %d is a shift of %d", shot->ecm, shot->eccm, shot->shift);
}

static void add_shares(Text *text, const Shot *shot)
{
    if (shot->ecm_die) {
        text_add(text, " ");
        add_shift(text, shot);
        text_add(text, ": [%d]+%d leaves %d%%.", shot->ecm_die, shot->shift,
                 100 * shot->ecm_share / WHOLE_SHARE);
    }
    if (shot->cloak_die) {
        text_add(text, " Cloak: [%d]", shot->cloak_die);
        if (shot->cloak < FULL_CLOAK_PENALTY)
            text_add(text, "%d", shot->cloak - FULL_CLOAK_PENALTY);
        text_add(text, " leaves %d%%.", 100 * shot->cloak_share / WHOLE_SHARE);
    }
}

static void add_hit_roll(Text *text, const Shot *shot, int shift)
{
    text_add(text, shot->needed > 1 ? "needs 1-%d, rolls [%d]" : "needs %d, rolls [%d]",
             shot->needed, shot->hit_die);
    if (shift)
        text_add(text, "+%d", shift);
    text_add(text, shot->hit ? ", a hit." : ", a miss.");
    if (shift) {
        text_add(text, " ");
        add_shift(text, shot);
        text_add(text, ".");
    }
}

static void narrate_direct_plasma(Arena *arena, const Battle *battle, const Event *event,
                                  Texts *lines)
{
    const Shot *shot = event->shot;
    bool fp90 = battle->settings.plasma.direct == DIRECT_FP90;
    texts_add(arena, lines, "%s fires tube %s directly at %s (%s).",
              battle->ships.items[event->ship].name, sf_weapon_name(arena, event->weapon),
              struck(arena, battle, event), fp90 ? "FP90.0" : "FP8.0");
    Text roll = {arena};
    text_add(&roll, "  A %s at ", SF_WEAPONS[shot->type]->title);
    add_range(&roll, shot);
    text_add(&roll, ": ");
    add_hit_roll(&roll, shot, fp90 ? 0 : shot->shift);
    *APPEND(arena, *lines) = text_string(&roll);
    if (!shot->hit)
        return;
    Text damage = {arena};
    text_add(&damage, "  Half of %d is %d%s.", shot->strength, shot->strength / 2,
             shot->strength % 2 ? ".5" : "");
    add_shares(&damage, shot);
    double exact = (double)shot->strength * shot->ecm_share * shot->cloak_share /
                   (2 * WHOLE_SHARE * WHOLE_SHARE);
    if (fp90 && exact > shot->damage)
        text_add(&damage, " %.8g drops to", exact);
    text_add(&damage, " %d damage.", shot->damage);
    *APPEND(arena, *lines) = text_string(&damage);
}

static void narrate_strike(Arena *arena, const Battle *battle, const Event *event, Texts *lines)
{
    const Shot *shot = event->shot;
    bool enveloping = shot->load == LOAD_ENVELOPING;
    texts_add(arena, lines, "P%d %s %s, after %d %s.", event->torpedo,
              enveloping && event->target.kind == TARGET_SHIP ? "envelops" : "strikes",
              struck(arena, battle, event), event->amount, event->amount == 1 ? "hex" : "hexes");
    Text working = {arena};
    text_add(&working, "  %s %s: %d", enveloping ? "An enveloping" : "A",
             SF_WEAPONS[shot->type]->title, shot->strength + event->other / 2);
    if (event->other / 2)
        text_add(&working, ", less %d for %d phaser damage, is %d", event->other / 2, event->other,
                 shot->strength);
    text_add(&working, ".");
    add_shares(&working, shot);
    if (shot->ecm_die || shot->cloak_die)
        text_add(&working, " %d damage.", shot->damage);
    *APPEND(arena, *lines) = text_string(&working);
}

static void narrate_heavy_weapon(Arena *arena, const Battle *battle, const Event *event,
                                 Texts *lines)
{
    const Shot *shot = event->shot;
    const Ship *ship = &battle->ships.items[event->ship];
    Text text = {arena};
    text_add(&text, "%s fires %s%s at %s, ", ship->name,
             sf_weapon_title(arena, ship->design, event->weapon),
             shot->load == LOAD_STANDARD ? ""
                                         : text_format(arena, " (%s)", SF_LOAD_NAMES[shot->load]),
             struck(arena, battle, event));
    add_range(&text, shot);
    text_add(&text, ": ");
    add_hit_roll(&text, shot, shot->shift);
    add_shares(&text, shot);
    if (shot->hit)
        text_add(&text, " %d damage.", shot->damage);
    *APPEND(arena, *lines) = text_string(&text);
}

static bool is_same_salvo(const Event *first, const Event *other)
{
    return other->kind == EVENT_FIRE && sf_is_phaser(other->shot->type) &&
           other->ship == first->ship && other->impulse == first->impulse &&
           other->target.kind == first->target.kind && other->target.number == first->target.number;
}

static int narrate_phasers(Arena *arena, const Battle *battle, const Event *first, Texts *lines)
{
    const Event *end = battle->events.items + battle->events.count;
    Texts rolls = {0};
    WeaponSet phasers = 0;
    int total = 0;
    for (const Event *event = first; event < end && is_same_salvo(first, event); event++) {
        const Shot *shot = event->shot;
        phasers |= WEAPON_BIT(event->weapon);
        total += shot->damage;
        texts_add(arena, &rolls, "%s[%d]=%d%s", SF_WEAPONS[shot->type]->title, shot->hit_die,
                  shot->strength,
                  shot->cloak_die
                      ? text_format(arena, " cloak[%d]=%d", shot->cloak_die, shot->damage)
                      : "");
    }
    Text text = {arena};
    text_add(&text, "%s fires phaser%s %s at %s, ", battle->ships.items[first->ship].name,
             rolls.count > 1 ? "s" : "", sf_weapon_names(arena, phasers),
             struck(arena, battle, first));
    add_range(&text, first->shot);
    text_add(&text, ": %d damage.", total);
    *APPEND(arena, *lines) = text_string(&text);
    Text working = {arena};
    text_add(&working, "  ");
    if (first->shot->shift) {
        add_shift(&working, first->shot);
        text_add(&working, ". ");
    }
    text_add(&working, "%s.", text_join(arena, rolls, ", ", ", "));
    *APPEND(arena, *lines) = text_string(&working);
    return rolls.count;
}

int sf_narrate_shots(Arena *arena, const Battle *battle, const Event *first, Texts *lines)
{
    switch (SF_WEAPONS[first->shot->type]->family) {
    case FAMILY_PHASER:
        return narrate_phasers(arena, battle, first, lines);
    case FAMILY_HEAVY:
        narrate_heavy_weapon(arena, battle, first, lines);
        break;
    case FAMILY_PLASMA:
        if (first->kind == EVENT_STRIKE)
            narrate_strike(arena, battle, first, lines);
        else
            narrate_direct_plasma(arena, battle, first, lines);
        break;
    }
    return 1;
}
