// What happens to a game apart from its orders and dice. Every player is told of each.
#pragma once

#include "rules/ruleset.h"
#include "seal/basics/instant.h"

typedef enum {
    // `ruling` entries. The first is the referee's alone.
    NEWS_START,
    NEWS_PAUSE,
    NEWS_RESUME,
    NEWS_EXTEND,
    NEWS_REPLACE,
    NEWS_ROLLBACK,
    NEWS_END,
    // `status` entries. The first is the referee's; a seat signs the others.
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
    NEWS_REKEYED
} NewsKind;

extern const char *const NEWS_NAMES[];

typedef struct {
    NewsKind kind;
    int turn;
    SeatSet seats;    // Those that it is about.
    Instant deadline; // From then on. For an absence, its end.
    const char *reason;
} News;

typedef LIST(News) NewsList;

Texts news_names(NewsKind first, NewsKind last);
NewsKind wire_news_kind(const Field *field, NewsKind first, NewsKind last);
