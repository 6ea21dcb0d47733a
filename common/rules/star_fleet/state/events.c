// The table of events.
#include "rules/star_fleet/state/events.h"

#define AS_EVENT_RULES(kind, name, audience, amount, other)                                        \
    {name, AUDIENCE_##audience, amount, other},

const EventRules SF_EVENTS[EVENT_KIND_COUNT] = {SF_EVENT_TABLE(AS_EVENT_RULES)};
