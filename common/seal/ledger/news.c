#include "seal/ledger/news.h"

const char *const NEWS_NAMES[] = {[NEWS_START] = "start",       [NEWS_PAUSE] = "pause",
                                  [NEWS_RESUME] = "resume",     [NEWS_EXTEND] = "extend",
                                  [NEWS_REPLACE] = "replace",   [NEWS_ROLLBACK] = "rollback",
                                  [NEWS_END] = "end",           [NEWS_STAND_IN] = "stand-in",
                                  [NEWS_BACK] = "back",         [NEWS_MORE_TIME] = "more-time",
                                  [NEWS_AWAY] = "away",         [NEWS_DRAW] = "draw",
                                  [NEWS_NO_DRAW] = "no-draw",   [NEWS_RESIGN] = "resign",
                                  [NEWS_CONSENT] = "consent",   [NEWS_SHORT] = "short",
                                  [NEWS_RESTORED] = "restored", [NEWS_REKEYED] = "rekeyed",
                                  [NEWS_ADMIT] = "admit",       [NEWS_VOID] = "void",
                                  [NEWS_LEFT_OUT] = "left-out", NULL};

Texts news_names(NewsKind first, NewsKind last)
{
    Texts names = texts_of(NEWS_NAMES + first);
    names.count = (int)(last - first) + 1;
    return names;
}

NewsKind wire_news_kind(const Field *field, NewsKind first, NewsKind last)
{
    return first + field_choice(field, news_names(first, last));
}

NewsKind wire_status_kind(const Field *field, NewsKind first)
{
    Texts names = news_names(first, NEWS_CONSENT);
    *APPEND(field->arena, names) = NEWS_NAMES[NEWS_ADMIT];
    int index = field_choice(field, names);
    return index == names.count - 1 ? NEWS_ADMIT : first + index;
}
