#include "seal/custody/window_watch.h"

#include <stdlib.h>

WindowWatch window_watch_begin(int64_t now)
{
    return (WindowWatch){.looked_at = now};
}

bool window_watch_note(WindowWatch *watch, const Chain *chain, int64_t asked_at)
{
    bool is_new_window = !hash_equal(watch->window, chain->opened);
    // A look that follows closely on the last is not worth a write to the disk.
    if (!is_new_window && llabs(asked_at - watch->looked_at) < MINUTE)
        return false;
    *watch = (WindowWatch){chain->opened, is_new_window ? watch->looked_at : watch->opened_after,
                           asked_at};
    return true;
}

void window_watch_put(Arena *arena, Value *object, WindowWatch watch)
{
    wire_put(arena, object, "window", BYTES_OF(watch.window));
    wire_put_instant(object, "opened_after", instant_at(watch.opened_after));
    wire_put_instant(object, "looked_at", instant_at(watch.looked_at));
}

WindowWatch window_watch_read(Arena *arena, const Value *object)
{
    const Field *field = field_root(arena, object, &(Error){0});
    WindowWatch watch = {wire_hash(field_at(field, "window")),
                         instant_time(wire_instant(field_at(field, "opened_after"))),
                         instant_time(wire_instant(field_at(field, "looked_at")))};
    return field_ok(field) ? watch : (WindowWatch){0};
}
