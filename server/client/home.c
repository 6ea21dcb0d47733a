#include "client/home.h"

#include <string.h>

#include <glib.h>

#include "platform/files.h"
#include "platform/unicode.h"
#include "rules/names.h"
#include "seal/ledger/claim.h"
#include "seal/ledger/entry.h"

enum { SMALL_FILE = 65536 };

// Of seat.json. The second brought `seed`.
enum { SEAT_FILE_FORMAT = 2 };

const char *home_path(Arena *arena)
{
    const char *chosen = g_getenv("SEALED_HOME");
    return chosen && *chosen ? chosen
                             : path_join(arena, g_get_user_data_dir(), "sealed-orders/player");
}

bool home_keys(Arena *arena, const char *home, Keys *keys, Error *error)
{
    return folder_make(home, error) &&
           keys_from_file(arena, path_join(arena, home, "seed"), keys, error);
}

bool home_give_seed(Arena *arena, const char *home, Membership *membership, Error *error)
{
    // An address may be long, and hold anything, so a hash stands for it.
    GameId name = game_id_of(HASH("server", bytes_of_text(membership->server)));
    const char *folder = path_join(arena, home, "server-seeds");
    Keys keys;
    if (!folder_make(folder, error) ||
        !keys_from_file(arena, path_join(arena, folder, name.text), &keys, error))
        return false;
    membership->has_seed = true;
    membership->seed = keys.seed;
    return true;
}

bool home_adopt_seed(Arena *arena, const char *home, Secret seed, Error *error)
{
    const char *path = path_join(arena, home, "seed");
    Keys keys;
    if (!home_keys(arena, home, &keys, error) || bytes_equal(BYTES_OF(keys.seed), BYTES_OF(seed)))
        return !error->code;
    bool is_in_use = home_duties(arena, home).count > 0;
    Memberships all = home_list(arena, home);
    FOR_EACH (const Membership, each, all)
        is_in_use = is_in_use || (each->seat && !each->has_seed);
    if (is_in_use)
        return fail(
            error,
            "%s already holds another player's key; set SEALED_HOME to a new folder for this one",
            home);
    // A seed that has never sat anywhere gives way, but is not thrown out.
    return file_append_line(path_join(arena, home, "unused-seeds"),
                            base64_text(arena, BYTES_OF(keys.seed)), error) &&
           file_write_line(arena, path, base64_text(arena, BYTES_OF(seed)), error);
}

bool membership_from_link(Arena *arena, const char *link, Membership *membership, Error *error)
{
    // Mail and chat programs like to wrap a link in brackets, or end a sentence after it.
    g_autoptr(GRegex) form = g_regex_new("(https?://[^\\s#]+)/(?:join/([0-9a-f]{40})/([^\\s/#]+)|"
                                         "watch/([0-9a-f]{40}))(?:#([\\w-]+))?",
                                         0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *valid = g_utf8_make_valid(link, -1);
    if (!g_regex_match(form, valid, 0, &match))
        return fail(error,
                    "this is not an invitation; one looks like http://HOST/join/GAME/SEAT#SECRET");
    g_auto(GStrv) found = g_match_info_fetch_all(match);
    bool watching = !*found[2];
    const char *id = found[watching ? 4 : 2];
    *membership =
        (Membership){.server = text_copy(arena, found[1]),
                     .secret = text_copy(arena, g_strv_length(found) > 5 ? found[5] : "")};
    game_id_parse(id, strlen(id), &membership->game);
    if (!watching)
        membership->seat = arena_adopt(arena, g_uri_unescape_string(found[3], NULL));
    return watching || (membership->seat && g_utf8_validate(membership->seat, -1, NULL)) ||
           fail(error, "the seat's name in this link is damaged");
}

const char *membership_link(Arena *arena, const Membership *membership)
{
    g_autofree char *seat = g_uri_escape_string(membership->seat, NULL, false);
    return text_format(arena, "%s/join/%s/%s", membership->server, membership->game.text, seat);
}

// A seat's name may be long, and hold anything, so a hash stands for it.
static const char *folder_name(Arena *arena, const Membership *membership)
{
    if (membership->is_keyholder)
        return text_copy(arena, membership->game.text);
    if (!membership->seat)
        return text_format(arena, "%s-watch", membership->game.text);
    return text_format(arena, "%s-%.8s", membership->game.text,
                       game_id_of(HASH("folder", bytes_of_text(membership->seat))).text);
}

const char *membership_file(Arena *arena, const char *home, const Membership *membership,
                            const char *name)
{
    return arena_adopt(arena, g_build_filename(home, membership->is_keyholder ? "duties" : "games",
                                               folder_name(arena, membership), name, NULL));
}

bool home_save(Arena *arena, const char *home, const Membership *membership, Error *error)
{
    Value *record = value_new(arena, VALUE_OBJECT);
    value_put_number(record, "format", SEAT_FILE_FORMAT);
    value_put_text(record, "server", membership->server);
    value_put_text(record, "game", membership->game.text);
    value_put_text(record, "seat", membership->seat);
    value_put_text(record, "secret", membership->seat ? NULL : membership->secret);
    value_put_text(record, "custody", custody_choice_text(arena, membership->custody));
    if (membership->has_seed)
        wire_put(arena, record, "seed", BYTES_OF(membership->seed));
    return folder_make(membership_file(arena, home, membership, ""), error) &&
           file_write_line(arena, membership_file(arena, home, membership, "seat.json"),
                           value_print_indented(arena, record), error);
}

bool home_add(Arena *arena, const char *home, const Membership *membership, Error *error)
{
    return home_save(arena, home, membership, error) &&
           file_write_line(arena, path_join(arena, home, "current"), folder_name(arena, membership),
                           error);
}

static bool read_membership(Arena *arena, const char *path, Membership *membership)
{
    const Value *record = file_read_json(arena, path, SMALL_FILE, "seat", &(Error){0});
    const char *id = value_text(arena, value_field(record, "game"));
    const char *seat = value_text(arena, value_field(record, "seat"));
    membership->server = value_text(arena, value_field(record, "server"));
    membership->seat = *seat ? seat : NULL;
    membership->secret = value_text(arena, value_field(record, "secret"));
    const char *seed = value_text(arena, value_field(record, "seed"));
    membership->has_seed = *seed;
    const char *custody = value_text(arena, value_field(record, "custody"));
    return value_number(value_field(record, "format")) <= SEAT_FILE_FORMAT &&
           (!membership->has_seed ||
            base64_fixed(seed, &membership->seed, sizeof membership->seed)) &&
           game_id_parse(id, strlen(id), &membership->game) &&
           (!*custody || custody_choice_read(arena, custody, &membership->custody, &(Error){0}));
}

bool home_still_has(Arena *arena, const char *home, const Membership *membership)
{
    Membership stored = {0};
    return read_membership(arena, membership_file(arena, home, membership, "seat.json"), &stored) &&
           text_equal(stored.server, membership->server);
}

static Memberships list(Arena *arena, const char *home, bool as_keyholder)
{
    Memberships memberships = {0};
    const char *games = path_join(arena, home, as_keyholder ? "duties" : "games");
    g_autoptr(GDir) folder = g_dir_open(games, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        Membership membership = {.is_keyholder = as_keyholder};
        if (read_membership(arena, text_format(arena, "%s/%s/seat.json", games, name), &membership))
            *APPEND(arena, memberships) = membership;
    }
    return memberships;
}

Memberships home_list(Arena *arena, const char *home)
{
    return list(arena, home, false);
}

Memberships home_duties(Arena *arena, const char *home)
{
    return list(arena, home, true);
}

bool home_is_current(Arena *arena, const char *home, const Membership *membership)
{
    const char *current = file_read_line(arena, path_join(arena, home, "current"), &(Error){0});
    return current && text_equal(current, folder_name(arena, membership));
}

static bool fits(Arena *arena, const Membership *membership, const char *game, const char *seat)
{
    return (!game || g_str_has_prefix(membership->game.text, game)) &&
           (!seat ||
            (membership->seat && text_equal(name_key(arena, seat, unicode_fold),
                                            name_key(arena, membership->seat, unicode_fold))));
}

bool home_choose(Arena *arena, const char *home, const char *game, const char *seat,
                 Membership *membership, Error *error)
{
    Memberships all = home_list(arena, home);
    if (all.count == 0)
        return fail(error, "you are in no game yet; take a seat with: sealed join LINK");
    const char *current_game = "";
    FOR_EACH (const Membership, each, all) {
        if (!home_is_current(arena, home, each))
            continue;
        *membership = *each;
        current_game = each->game.text;
        if (fits(arena, each, game, seat))
            return true;
    }
    // A seat named alone is looked for in the current game first.
    int found = 0;
    for (int anywhere = game != NULL; anywhere <= 1 && found == 0; anywhere++) {
        FOR_EACH (const Membership, each, all) {
            if (fits(arena, each, anywhere ? game : current_game, seat)) {
                *membership = *each;
                found++;
            }
        }
    }
    return found == 1 ||
           fail(error, "%s; \"sealed status\" lists your games, and --game and --seat choose one",
                found ? "that could mean more than one seat" : "you hold no such seat");
}

Texts home_receipts(Arena *arena, const char *home, GameId game)
{
    Text receipts = {arena};
    Memberships all = home_list(arena, home);
    FOR_EACH (const Membership, each, all) {
        const char *path = membership_file(arena, home, each, "receipts.jsonl");
        const char *text = text_equal(each->game.text, game.text)
                               ? file_read_text(arena, path, INT32_MAX, "receipts", &(Error){0})
                               : NULL;
        text_add(&receipts, "%s\n", text ? text : "");
    }
    return ledger_lines(arena, text_string(&receipts));
}
