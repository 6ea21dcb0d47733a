#include "platform/absence.h"

#include <glib.h>

bool return_read(const char *text, const char *zone_or_null, int64_t now, int64_t *time,
                 Error *error)
{
    g_auto(GStrv) after_lead =
        g_regex_split_simple("^(?:until|till|for) +", text, G_REGEX_CASELESS, 0);
    text = g_strv_length(after_lead) > 1 ? after_lead[1] : text;
    g_auto(GStrv) pieces = g_regex_split_simple(
        "^([0-9]{4}-[0-9]{2}-[0-9]{2})(?:[ T]([0-9]{2}:[0-9]{2}))?$", text, 0, 0);
    if (g_strv_length(pieces) > 1) {
        g_autofree char *whole =
            g_strdup_printf("%sT%s:00", pieces[1], g_strv_length(pieces) > 3 ? pieces[2] : "00:00");
        g_autoptr(GTimeZone) zone =
            zone_or_null ? g_time_zone_new_identifier(zone_or_null) : g_time_zone_new_local();
        g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(whole, zone);
        *time = date ? g_date_time_to_unix(date) * SECOND : 0;
        return *time > 0 || fail(error, "there is no such day or time as \"%s\"", text);
    }
    if (!length_read(text, time, error))
        return fail(error,
                    "\"%s\" is neither a date such as 2027-01-31, nor a length such as \"5 days\" "
                    "of at most %d days",
                    text, MOST_DAYS);
    *time += now;
    return true;
}
