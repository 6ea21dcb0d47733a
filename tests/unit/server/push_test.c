// Web Push: its encryption, and which services it may go to. Nothing here is sent anywhere.
#include "unit/check.h"

#include "notices/push.h"
#include "notices/push_crypto.h"

// The figures in this file are those of RFC 8291, section 5 and appendix A.
static BrowserKeys example_browser(void)
{
    BrowserKeys keys;
    EXPECT(base64_fixed("BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcx"
                        "aOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
                        &keys.point, sizeof keys.point));
    EXPECT(base64_fixed("BTBZMqHH6r4Tts7J_aSIgg", keys.auth, sizeof keys.auth));
    return keys;
}

TEST(the_example_in_rfc_8291_comes_out_byte_for_byte)
{
    PushRandomness given;
    EXPECT(
        base64_fixed("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw", &given.key, sizeof given.key));
    EXPECT(base64_fixed("DGv6ra1nlYgDCS1FRnbzlw", given.salt, sizeof given.salt));
    Bytes text = bytes_of_text("When I grow up, I want to be a watermelon");
    EXPECT_TEXT(base64_text(arena, push_encrypt(arena, example_browser(), given, text)),
                "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml"
                "mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT"
                "pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
}

TEST(the_longest_message_fills_what_every_service_takes)
{
    const uint8_t *text = arena_allocate(arena, LONGEST_PUSH + 1, 1);
    BrowserKeys to = example_browser();
    EXPECT_NUMBER(push_encrypt(arena, to, push_randomness(), (Bytes){text, LONGEST_PUSH}).size,
                  4096);
    EXPECT_NUMBER(push_encrypt(arena, to, push_randomness(), (Bytes){text, LONGEST_PUSH + 1}).size,
                  0);
}

TEST(a_point_off_the_curve_is_refused)
{
    BrowserKeys to = example_browser();
    EXPECT(push_point_is_valid(to.point));
    to.point.bytes[64] ^= 1;
    EXPECT(!push_point_is_valid(to.point));
    EXPECT_NUMBER(push_encrypt(arena, to, push_randomness(), bytes_of_text("x")).size, 0);
    EXPECT(!push_point_is_valid((PushPoint){0}));
}

TEST(the_browsers_own_services_are_known)
{
    static const char *const KNOWN[] = {
        "https://fcm.googleapis.com/fcm/send/abc:APA91b-_",
        "https://jmt17.google.com/fcm/send/abc",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAA",
        "https://web.push.apple.com/QGx",
        "https://wns2-par02p.notify.windows.com/w/?token=BQY%2b%3d",
    };
    for (int i = 0; i < COUNT_OF(KNOWN); i++)
        check_that(__FILE__, __LINE__, push_service_is_known(arena, KNOWN[i]), "%s", KNOWN[i]);
}

TEST(nothing_passes_for_a_known_service)
{
    static const char *const OTHERS[] = {
        "http://fcm.googleapis.com/a",
        "fcm.googleapis.com/a",
        "https://fcm.googleapis.com",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com./a",
        "https://xfcm.googleapis.com/a",
        "https://fcmxgoogleapis.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com:443@example.org/a",
        "https://example.org@fcm.googleapis.com/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://example.org/.push.apple.com/a",
        "https://example.org%2f.push.apple.com/a",
        "https://webpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://web.push.\u0430pple.com/a",
        "https://notnotify.windows.com/a",
        "https://web.push.apple.com/a\n",
        "https://web.push.apple.com/a b",
        " https://web.push.apple.com/a",
    };
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        check_that(__FILE__, __LINE__, !push_service_is_known(arena, OTHERS[i]), "%s", OTHERS[i]);
}
