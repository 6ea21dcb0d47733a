// The revisions of the campaign rules, and the name of each change that one brought.
//
// A war keeps the revision that it began with, so a released rule is never edited in place. Give
// the change a name here, equal to the revision that brings it, and test `war->revision >=
// WAR_ITS_NAME`. Verbs and saved fields give the same names as their `since`.
#pragma once

#include "base/arena.h"

enum {
    WAR_FIRST_REVISION = 1,
    // Every seat that plotted has its load called, whether or not it has a counter on the table.
    // Calls are public, and would otherwise show who has a transmitter.
    WAR_CALLS_EVERY_LOAD = 2,

    WAR_NEWEST_REVISION = 2
};

// The revision of Full Thrust by which a war of that revision fights its battles. Each new revision
// of Full Thrust needs a new one of the campaign, so that old wars keep their old battles.
static inline int war_battle_revision(int revision)
{
    static const int FULL_THRUST_REVISIONS[] = {[1] = 1, [2] = 1};
    _Static_assert(COUNT_OF(FULL_THRUST_REVISIONS) == WAR_NEWEST_REVISION + 1,
                   "every campaign revision names its Full Thrust revision");
    return FULL_THRUST_REVISIONS[revision];
}
