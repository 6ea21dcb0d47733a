// The muster as a page shows it.
#include "rules/full_thrust/advice/advise.h"

#include "rules/full_thrust/orders/write.h"

static void put_offer(Arena *arena, const Design *design, bool own, Value *offer)
{
    value_put_text(offer, "name", design->name);
    value_put_truth(offer, "own", own);
    value_put_number(offer, "cost", ft_whole_cost(design));
    value_put_number(offer, "fastest", ft_fastest_muster(design));
    value_put_text(offer, "order", ft_design_order(arena, design));
    value_put_texts(offer, "lines", ft_offer_record(arena, design).lines);
}

static void put_placing(const MusterOrder *order, Value *object)
{
    const Ship *ship = &order->ship;
    value_put_text(object, "name", ship->name);
    value_put_text(object, "design", ship->design.name);
    ft_put_point(object, ship->at);
    value_put_number(object, "course", order->course);
    value_put_number(object, "facing", ship->facing);
    value_put_number(object, "speed", ship->speed);
}

// The viewer's budget, the designs to be had, and the fleet that the draft places.
void ft_advise_muster(const Adviser *adviser)
{
    if (adviser->seat == SPECTATOR)
        return;
    Arena *arena = adviser->arena;
    Value *answer = adviser->answer;
    const Battle *battle = adviser->battle;
    const Seat *seat = &battle->seats.items[adviser->seat];
    Value *designs = value_put(answer, "designs", VALUE_LIST);
    FOR_EACH (const Design, design, battle->designs)
        put_offer(arena, design, false, value_put(designs, NULL, VALUE_OBJECT));
    Value *ships = value_put(answer, "ships", VALUE_LIST);
    int spent = 0;
    FOR_EACH (const MusterOrder, order, adviser->orders.muster) {
        if (order->ship.name) {
            put_placing(order, value_put(ships, NULL, VALUE_OBJECT));
            spent += ft_whole_cost(&order->ship.design);
        } else {
            put_offer(arena, &order->ship.design, true, value_put(designs, NULL, VALUE_OBJECT));
        }
    }
    value_put_number(answer, "budget", seat->budget);
    value_put_number(answer, "spent", spent);
    value_put_truth(answer, "vector", battle->settings.vector);
    ft_put_points(answer, "zone", (Point[]){seat->zone_low, seat->zone_high}, 2);
    Point middle = {(seat->zone_low.x + seat->zone_high.x) / 2,
                    (seat->zone_low.y + seat->zone_high.y) / 2};
    value_put_number(answer, "inward_course", clock_toward(middle, (Point){0}));
}
