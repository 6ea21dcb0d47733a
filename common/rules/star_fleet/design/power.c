// Writing amounts of power.
#include "rules/star_fleet/design/power.h"

const char *sf_power_text(Arena *arena, int power)
{
    int hundredths = (power % POINT * 100 + POINT / 2) / POINT;
    if (hundredths == 0)
        return text_format(arena, "%d", power / POINT);
    return hundredths % 10 ? text_format(arena, "%d.%02d", power / POINT, hundredths)
                           : text_format(arena, "%d.%d", power / POINT, hundredths / 10);
}
