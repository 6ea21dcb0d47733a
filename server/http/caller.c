#include "http/caller.h"

#include <glib.h>

int caller_seat(Caller caller)
{
    g_assert(caller.kind == CALLER_SEAT);
    return caller.seat;
}

int caller_viewer(Caller caller)
{
    return caller.kind == CALLER_SEAT ? caller.seat : SPECTATOR;
}

bool caller_is_current(Caller caller, const Chain *chain)
{
    if (caller.kind == CALLER_KEYHOLDER)
        return chain_employs_custodian(chain, caller.custodian);
    return caller.kind != CALLER_SEAT || caller.tenure == chain->occupants[caller.seat].tenure;
}

bool caller_equal(Caller a, Caller b)
{
    return a.kind == b.kind && a.seat == b.seat && a.tenure == b.tenure &&
           a.custodian == b.custodian;
}
