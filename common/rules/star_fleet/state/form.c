// The table of energy uses, and sums over a form.
#include "rules/star_fleet/state/form.h"

#define AS_USE_RULES(use, key, title, since) {key, title, since},

const UseRules SF_USES[USES] = {SF_USE_TABLE(AS_USE_RULES)};

int sf_supply(const Form *form)
{
    return form->warp + form->impulse + form->reactor + form->battery;
}

int sf_spent(const Form *form)
{
    int spent = 0;
    for (int use = 0; use < USES; use++)
        spent += form->uses[use];
    return spent;
}

int sf_planned_speed(const Form *form, int impulse)
{
    int speed = form->speed;
    for (int i = 0; i < form->change_count && form->changes[i].impulse <= impulse; i++)
        speed = form->changes[i].speed;
    return speed;
}
