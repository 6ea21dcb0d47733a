// The revisions of the Full Thrust rules, and the name of each change that one brought.
//
// A game keeps the revision that it began with, so a released rule is never edited in place. Give
// the change a name here, equal to the revision that brings it, and keep both behaviours:
//
//     if (battle->revision >= FT_ONE_MAGAZINE)
//
// Systems, verbs, options and saved fields give the same names as their `since`.
#pragma once

enum {
    FT_FIRST_REVISION = 1,

    FT_NEWEST_REVISION = 1
};
