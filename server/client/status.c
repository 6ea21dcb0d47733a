#include "client/status.h"

#include <glib.h>

#include "client/custodian.h"
#include "rules/scenario.h"

// Bots answer in moments, and it is kinder to wait for them than to say that the game does.
enum { BOT_SECONDS = 3 };

static bool read_status(const Player *player, const Field *field, Status *status)
{
    const Field *window = field_at(field, "window");
    const Field *result = field_at(field, "result");
    *status = (Status){.title = field_title(field_at(field, "title")),
                       .when = text_capitalised(field->arena, field_title(field_at(field, "when"))),
                       .window = field_present(window) ? field_title(window) : NULL,
                       .restoring = field_truth(field_at(field, "restoring")),
                       .has_rematch = field_present(field_at(field, "rematch")),
                       .result = field_present(result) ? field_title(result) : NULL,
                       .wants_player = field_truth(field_at(field, "waits_for_you")),
                       .any_custodian_will_do = true,
                       .json = field->value};
    status->is_servers_move = status->window && !status_wants_player(status) &&
                              !status->restoring && !field_truth(field_at(field, "paused"));
    Texts orders_awaited = field_texts(field_at(field, "orders_awaited"));
    const Field *seats = field_at(field, "seats");
    for (int i = 0; i < field_count(seats, 0, MOST_SEATS); i++) {
        const Field *seat = field_item(seats, i);
        const char *name = field_title(field_at(seat, "name"));
        bool due = field_truth(field_at(seat, "due"));
        bool ready = field_truth(field_at(seat, "ready"));
        int kind = field_choice(field_at(seat, "player"), texts_of(PLAYER_NAMES));
        bool stand_in = field_truth(field_at(seat, "stand_in"));
        bool own = player->membership.seat && text_equal(name, player->membership.seat);
        if (field_truth(field_at(seat, "custodian_awaited"))) {
            status->lacks_custodian |= own;
            Custody custody = field_choice(field_at(seat, "custody"), texts_of(CUSTODY_NAMES));
            status->any_custodian_will_do &= custody == CUSTODY_TABLE;
            texts_add(field->arena, &status->custodians, "%s%s %s", own ? "your" : name,
                      own ? "" : "'s", custody == CUSTODY_KEYHOLDER ? "keyholder" : "device");
        }
        if (own) {
            bool resigned = field_truth(field_at(seat, "resigned"));
            status->has_stand_in = stand_in && !resigned;
            status->due = due && !resigned;
            status->ready = ready && !stand_in;
        } else if (texts_find(orders_awaited, name) != NONE) {
            texts_add(field->arena, &status->awaited,
                      kind == PLAYER_NONE ? "%s (not yet joined)" : "%s", name);
            status->is_servers_move &= kind == PLAYER_BOT || stand_in;
        }
    }
    status->owes_consent =
        player->membership.seat && texts_find(field_texts(field_at(field, "consents_awaited")),
                                              player->membership.seat) != NONE;
    return field_ok(field);
}

// Following hands back all that an unfinished game has lost, but asks nothing about a finished one.
static bool help_restore(Arena *arena, Player *player, const Status *status, bool *helped,
                         Error *error)
{
    int height = (int)value_number(value_field(status->json, "height"));
    if (!player_follow_ledger(arena, player, error))
        return false;
    *helped = player->chain->height > height;
    return player->chain->stage != STAGE_DISCLOSED ||
           player_hand_back(arena, player, larger(0, height), error);
}

bool player_status(Arena *arena, Player *player, bool (*enough)(const Status *), int seconds,
                   Status *status, Error *error)
{
    int64_t start = g_get_monotonic_time();
    bool first = true;
    bool has_answered = false;
    for (Call call = {""};;) {
        Answer answer;
        if (!player_call(arena, player, call, &answer, error))
            return false;
        if (!answer.unchanged || !call.tag) {
            const Field *field = answer_json(arena, &answer, error);
            if (!field || !read_status(player, field, status))
                return false;
        }
        bool answered = false;
        Error trouble = {0};
        bool plays = player->membership.seat && !status->result;
        if (player->membership.seat && status->restoring && first &&
            !help_restore(arena, player, status, &answered, error))
            return false;
        first = false;
        bool may_have_duty = !status->window || status->custodians.count > 0 ||
                             player->membership.custody.kind == CUSTODY_TABLE;
        if (plays && !status->restoring && may_have_duty &&
            !custodian_answer(arena, player, false, &answered, &trouble)) {
            status->trouble = text_copy(arena, trouble.message);
            return true;
        }
        if (answered) {
            has_answered = true;
            start = g_get_monotonic_time();
            call = (Call){""};
            continue;
        }
        int patience = seconds;
        // Another player's device may have released since the status said that keys were wanted.
        bool is_overtaken =
            plays && !status->restoring && status->custodians.count > 0 &&
            player->chain->height > value_number(value_field(status->json, "height"));
        if (!enough || (enough(status) && !is_overtaken))
            patience = has_answered && status->is_servers_move ? BOT_SECONDS : 0;
        int waited = (int)((g_get_monotonic_time() - start) / G_USEC_PER_SEC);
        call.tag = answer.tag;
        call.wait = patience == NONE ? LONGEST_POLL : smaller(LONGEST_POLL, patience - waited);
        if (call.wait <= 0)
            return true;
    }
}

static bool bots_have_moved(const Status *status)
{
    return !status->is_servers_move;
}

bool player_await_bots(Arena *arena, Player *player, Status *status, Error *error)
{
    return player_status(arena, player, bots_have_moved, BOT_SECONDS, status, error);
}

bool status_wants_player(const Status *status)
{
    return status->result || status->wants_player;
}
