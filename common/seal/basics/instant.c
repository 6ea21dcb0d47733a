#include "seal/basics/instant.h"

#include <string.h>

bool instant_is_set(Instant instant)
{
    return *instant.text;
}

bool instant_is_before(Instant first, Instant second)
{
    return strcmp(first.text, second.text) < 0;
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
