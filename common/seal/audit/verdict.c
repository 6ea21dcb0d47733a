// The audit's finding, in one sentence. It claims only what the ledger proves.
#include "seal/audit/audit.h"

const char *audit_verdict(Arena *arena, const Audit *audit, int viewer)
{
    const Chain *chain = audit->chain;
    // A player whom nobody vouched for may have been the host. Only that player knows otherwise.
    // A host who goes back has seen orders and dice, and gets another try.
    bool is_sound = !(chain->table.unvouched & ~seat_bit(viewer)) && chain->epoch == 0;
    bool dice_were_safe = is_sound && audit->open_dice.count == 0 && audit->cut_off == 0;
    SeatSet readable = viewer == SPECTATOR
                           ? audit->exposed
                           : (audit->exposed | chain_host_seats(chain)) & seat_bit(viewer);
    bool orders_were_safe = is_sound && !readable && chain->custodians.count > 1;
    const char *whose = viewer != SPECTATOR       ? "your"
                        : chain_host_seats(chain) ? "another player's"
                                                  : "anyone's";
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
