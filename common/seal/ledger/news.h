// News: whatever happens to a game apart from its orders and dice. Every player is notified of it.
#pragma once

#include "rules/ruleset.h"
#include "seal/basics/instant.h"

// Stored chains hold these numbers, so add new kinds at the end.
typedef enum {
    // From `ruling` entries. The referee makes a start; the game master makes the others.
    NEWS_START,
    NEWS_PAUSE,
    NEWS_RESUME,
    NEWS_EXTEND,
    NEWS_REPLACE,
    NEWS_ROLLBACK,
    NEWS_END,
    // From `status` entries. The referee calls in a stand-in; a seat signs the others.
    NEWS_STAND_IN,
    NEWS_BACK,
    NEWS_MORE_TIME,
    NEWS_AWAY,
    NEWS_DRAW,
    NEWS_NO_DRAW,
    NEWS_RESIGN,
    NEWS_CONSENT,

    NEWS_SHORT, // A step went on without a custodian.
    NEWS_RESTORED,
    NEWS_REKEYED,
    NEWS_ADMIT,    // From a `status` entry: a guardian trusts a seat's new player with the keys.
    NEWS_VOID,     // A step went on without a part, whose custodian was silent.
    NEWS_LEFT_OUT, // The same, because its custodian left it out of a release.
    NEWS_KIND_COUNT
} NewsKind;

extern const char *const NEWS_NAMES[];

typedef struct {
    NewsKind kind;
    int turn;
    SeatSet seats;    // The seats that it is about.
    Instant deadline; // The one that holds after this news. For an absence, its end.
    const char *reason;
    SeatSet others;   // The newcomer admitted; or the seats that had the keys to a void part.
    const char *part; // The name of that part.
} News;

typedef LIST(News) NewsList;

Texts news_names(NewsKind first, NewsKind last);
NewsKind wire_news_kind(const Field *field, NewsKind first, NewsKind last);
// Reads the kind of a `status` entry or a request, from `first` on.
NewsKind wire_status_kind(const Field *field, NewsKind first);
