// The versions by which cached replies are kept.
#include "http/watch.h"
#include "unit/check.h"

TEST(a_commit_that_a_reader_sees_first_outdates_the_cached_ledger)
{
    Watch *watch = watch_new();
    GameId game = {"0123456789012345678901234567890123456789"};
    watch_note_height(watch, game, 5);
    uint64_t cached_at = watch_version(watch, game, CHANGE_LEDGER);
    watch_note_height(watch, game, 5);
    EXPECT(watch_version(watch, game, CHANGE_LEDGER) == cached_at);
    watch_note_height(watch, game, 7);
    EXPECT(watch_version(watch, game, CHANGE_LEDGER) != cached_at);

    // A commit that the writer has counted is not counted again.
    watch_change(watch, game, CHANGE_LEDGER);
    cached_at = watch_version(watch, game, CHANGE_LEDGER);
    watch_note_height(watch, game, 9);
    EXPECT(watch_version(watch, game, CHANGE_LEDGER) == cached_at);
    watch_stop(watch);
    watch_free(watch);
}
