#include "seal/basics/instant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

bool instant_is_set(Instant instant)
{
    return *instant.text;
}

bool instant_is_before(Instant first, Instant second)
{
    return strcmp(first.text, second.text) < 0;
}

Instant instant_at(int64_t time)
{
    struct tm date = {0};
    gmtime_r(&(time_t){time / SECOND}, &date);
    Instant instant;
    int size = snprintf(instant.text, sizeof instant.text, "%04d-%02d-%02dT%02d:%02d:%02dZ",
                        date.tm_year + 1900, date.tm_mon + 1, date.tm_mday, date.tm_hour,
                        date.tm_min, date.tm_sec);
    return size == (int)sizeof instant.text - 1 ? instant : (Instant){0};
}

// The number that follows so much of an instant's text.
static int number_after(Instant instant, const char *earlier_fields)
{
    return (int)strtol(instant.text + strlen(earlier_fields), NULL, 10);
}

int64_t instant_time(Instant instant)
{
    if (!instant_is_set(instant))
        return 0;
    struct tm date = {.tm_year = number_after(instant, "") - 1900,
                      .tm_mon = number_after(instant, "YYYY-") - 1,
                      .tm_mday = number_after(instant, "YYYY-MM-"),
                      .tm_hour = number_after(instant, "YYYY-MM-DDT"),
                      .tm_min = number_after(instant, "YYYY-MM-DDThh:"),
                      .tm_sec = number_after(instant, "YYYY-MM-DDThh:mm:")};
    return (int64_t)timegm(&date) * SECOND;
}

Instant wire_instant(const Field *field)
{
    static const Instant SHAPE = {"0000-00-00T00:00:00Z"};
    Instant instant = {0};
    if (!field_present(field))
        return instant;
    const char *text = field_text(field);
    for (size_t i = 0; i < sizeof SHAPE.text; i++) {
        if (SHAPE.text[i] == '0' ? text[i] < '0' || text[i] > '9' : text[i] != SHAPE.text[i]) {
            field_fail(field, "is not a time like 2027-01-31T20:00:00Z");
            return (Instant){0};
        }
        instant.text[i] = text[i];
    }
    return instant;
}

void wire_put_instant(Value *object, const char *key, Instant instant)
{
    value_put_text(object, key, instant_is_set(instant) ? instant.text : NULL);
}
