// The names of loads.
#include "rules/star_fleet/design/loads.h"

#define AS_LOAD_NAME(load, name, since) name,
#define AS_LOAD_SINCE(load, name, since) since,

const char *const SF_LOAD_NAMES[] = {SF_LOAD_TABLE(AS_LOAD_NAME) NULL};

bool sf_has_load(int revision, Load load)
{
    static const int SINCE[] = {SF_LOAD_TABLE(AS_LOAD_SINCE)};
    return SINCE[load] <= revision;
}

int sf_take_load_name(Words *words, int revision)
{
    for (int load = 0; load < LOADS; load++)
        if (sf_has_load(revision, load) && words_take(words, SF_LOAD_NAMES[load]))
            return load;
    return NONE;
}
