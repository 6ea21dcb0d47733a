#include "http/throttle.h"

#include <glib.h>

enum { MOST_SENDERS = 20000 };

struct Throttle {
    const Clock *clock;
    int64_t cost; // Of one request, in microseconds.
    // For each sender, the time up to which its requests have used the rate.
    GHashTable *paid_until;
};

Throttle *throttle_new(const Clock *clock, int per_second)
{
    Throttle *throttle = g_new(Throttle, 1);
    *throttle = (Throttle){clock, G_USEC_PER_SEC / per_second,
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return throttle;
}

void throttle_free(Throttle *throttle)
{
    g_hash_table_destroy(throttle->paid_until);
    g_free(throttle);
}

bool throttle_allows(Throttle *throttle, const char *sender)
{
    const int64_t burst = (int64_t)BURST_SECONDS * G_USEC_PER_SEC;
    int64_t now = throttle->clock->now(throttle->clock) * 1000;
    int64_t *paid_until = g_hash_table_lookup(throttle->paid_until, sender);
    if (!paid_until) {
        // Forgetting everyone gives each one more burst, which is cheaper than keeping an order.
        if (g_hash_table_size(throttle->paid_until) >= MOST_SENDERS)
            g_hash_table_remove_all(throttle->paid_until);
        paid_until = g_new0(int64_t, 1);
        g_hash_table_insert(throttle->paid_until, g_strdup(sender), paid_until);
    }
    *paid_until = CLAMP(*paid_until, now, now + burst); // The clock may have been set back.
    if (*paid_until + throttle->cost > now + burst)
        return false;
    *paid_until += throttle->cost;
    return true;
}
