// The audit's finding, in one sentence. It claims only what the ledger proves.
#include "seal/audit/audit.h"

const char *audit_verdict(Arena *arena, const Audit *audit, int viewer)
{
    const Chain *chain = audit->chain;
    // A host who gives up a step or goes back has seen one throw of the dice, and gets another.
    bool dice_were_safe = audit->open_dice.count == 0 && audit->cut_off == 0 && chain->epoch == 0;
    bool orders_were_safe =
        !(audit->exposed & (viewer == SPECTATOR ? EVERY_SEAT : seat_bit(viewer))) &&
        chain->custodians.count > 1;
    const char *whose = viewer == SPECTATOR ? "anyone's" : "your";
    const char *finding;
    if (audit->void_parts > 0 || !(dice_were_safe || orders_were_safe))
        finding = chain->stage == STAGE_DISCLOSED ? "every die and result matches the signed record"
                                                  : "every entry in the signed record holds";
    else if (dice_were_safe && orders_were_safe)
        finding = text_format(arena, "nobody could read %s orders early or fix the dice", whose);
    else if (dice_were_safe)
        finding = "nobody could fix the dice";
    else
        finding = text_format(arena, "nobody could read %s orders early", whose);
    return text_capitalised(
        arena,
        text_format(arena, "%s%s.", chain->stage == STAGE_DISCLOSED ? "" : "so far, ", finding));
}
