// The revisions of the Star Fleet rules, and the name of each correction.
//
// A game keeps the revision that it began with. A correction is a constant below, whose value is
// the revision that brought it, and the rule that it changes reads
//     if (battle->revision >= SF_NAME_OF_CORRECTION)
// Tables of verbs, tests, weapons, loads, boxes and energy uses have a `since` for the same number.
#pragma once

enum {
    // Revision 1 is release 1.0.
    SF_NEWEST_REVISION = 1,
};
