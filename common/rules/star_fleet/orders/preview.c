// Previews run the real movement rules, so a previewed path is the one that play would give.
#include "rules/star_fleet/orders/preview.h"

#include "rules/star_fleet/play/movement.h"
#include "rules/star_fleet/play/plots.h"

bool sf_preview_impulse(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    if (battle->mid_impulse) {
        sf_call_stops(resolver);
        sf_switch_erratic(resolver);
    }
    if (battle->impulse == IMPULSES)
        return false;
    battle->impulse++;
    battle->mid_impulse = true;
    sf_move_ships(resolver);
    sf_announce_changes(resolver);
    return true;
}

Battle sf_unconditional_copy(Arena *arena, const Battle *planned)
{
    Battle copy = sf_copy_battle(arena, planned);
    FOR_EACH (Ship, ship, copy.ships)
        FOR_EACH (Order, order, ship->secrets.plot)
            if (order->tests.count > 0)
                order->first = IMPULSES + 1;
    return copy;
}

PlotPreview sf_preview_plots(Arena *arena, const Battle *battle, int seat, Orders orders)
{
    if (battle->window == WINDOW_ENERGY)
        return (PlotPreview){0};
    Battle planned = sf_copy_battle(arena, battle);
    sf_merge_plots(arena, &planned, seat, orders);
    Battle moved = sf_unconditional_copy(arena, &planned);
    Resolver resolver = {arena, &moved};
    while (sf_preview_impulse(&resolver))
        continue;
    return (PlotPreview){planned, moved};
}
