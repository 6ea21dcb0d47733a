// What `sealed mail read` does not print.
#include "unit/check.h"

#include "mail/reading/incoming.h"

static Incoming read_within(const char *message, size_t most)
{
    mime_start();
    Incoming incoming;
    Error error = {0};
    REQUIRE(incoming_read(arena, bytes_of_text(message), most, &incoming, &error), error.message);
    return incoming;
}

static Incoming read_mail(const char *message)
{
    return read_within(message, SIZE_MAX);
}

static const char *joined(Texts texts)
{
    return text_join(arena, texts, " ", " ");
}

static Incoming read_report(const char *status, const char *returned)
{
    return read_mail(text_format(arena,
                                 "From: postmaster@example.com\n"
                                 "References: <earlier@example.org>\n"
                                 "Content-Type: multipart/report; report-type=delivery-status;\n"
                                 " boundary=b\n\n"
                                 "--b\n\nAbout your mail.\n"
                                 "--b\nContent-Type: message/delivery-status\n\n"
                                 "Reporting-MTA: dns; example.com\n\n%s\n"
                                 "--b\nContent-Type: %s\n\n"
                                 "Message-ID:\n <sent@example.org>\n\nValiant: +0\n--b--\n",
                                 status, returned));
}

TEST(headers_are_read)
{
    Incoming mail = read_mail("Delivered-To: Box@example.org\n"
                              "X-Original-To: alias@example.org\n"
                              "From: \"Ann, Red\" <Ann@Example.COM>\n"
                              "To: Referee <Referee+K7@example.org>, friends: bob@example.com;\n"
                              "Cc: cy@example.com\n"
                              "Subject: AW: =?iso-8859-1?q?M=F6we=0A?=\n turn 3\n"
                              "Date: Thu, 1 Jan 1970 01:00:10 +0100\n"
                              "Message-ID: <Own@example.com>\n"
                              "In-Reply-To: <c@example.org>\n"
                              "References: <a@example.org>\n <b@example.org>\n\nready\n");
    EXPECT_NUMBER(mail.origin, ORIGIN_PERSON);
    EXPECT_TEXT(mail.from, "ann@example.com");
    EXPECT_TEXT(mail.subject, "AW: Möwe turn 3");
    EXPECT_TEXT(mail.id, "Own@example.com");
    EXPECT_NUMBER(mail.date, 10000);
    EXPECT_TEXT(joined(mail.recipients), "referee+k7@example.org bob@example.com cy@example.com "
                                         "box@example.org alias@example.org");
    EXPECT_TEXT(joined(mail.answers), "c@example.org b@example.org a@example.org");
}

TEST(what_a_message_lacks_is_empty)
{
    Incoming mail = read_mail("To: referee@example.org\n\n");
    EXPECT_TEXT(text_format(arena, "%s%s%s%s%s%s", mail.from, mail.subject, mail.id, mail.text,
                            mail.whole_text, mail.diagnosis),
                "");
    EXPECT(mail.date == 0 && mail.answers.count == 0 && !mail.trouble);
}

TEST(two_senders_are_no_sender)
{
    EXPECT_TEXT(read_mail("From: a@example.com, b@example.com\n\n").from, "");
    EXPECT_TEXT(read_mail("From: a@example.com\nFrom: b@example.com\n\n").from, "");
}

TEST(the_whole_text_keeps_quotes_and_signatures)
{
    EXPECT_TEXT(read_mail("From: a@example.com\n\nnew\n> old\n-- \nAnn\n").whole_text,
                "new\n> old\n-- \nAnn\n");
    EXPECT_TEXT(read_mail("Content-Type: text/html\n\n<body>new<blockquote>old</blockquote>"
                          "<div class=gmail_signature>Ann</div>")
                    .whole_text,
                "new\n> old\nAnn");
}

TEST(only_the_headers_of_a_long_message_are_read)
{
    Incoming mail = read_within("From: a@example.com\nIn-Reply-To: <b@example.org>\n\nready\n", 52);
    EXPECT_TEXT(mail.from, "a@example.com");
    EXPECT_TEXT(joined(mail.answers), "b@example.org");
    EXPECT_TEXT(mail.whole_text, "");
    EXPECT_HAS(mail.trouble, "the limit \"mail\" of 52 bytes");
}

TEST(a_bounce_names_the_returned_message_and_the_cause)
{
    const char *const returned[] = {"message/rfc822", "text/rfc822-headers"};
    for (int i = 0; i < COUNT_OF(returned); i++) {
        Incoming mail = read_report(
            "Action: failed\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 No such\n    user",
            returned[i]);
        EXPECT_NUMBER(mail.origin, ORIGIN_BOUNCE);
        EXPECT_TEXT(joined(mail.answers), "sent@example.org earlier@example.org");
        EXPECT_TEXT(mail.diagnosis, "550 No such user");
        EXPECT_TEXT(mail.text, "");
    }
}

TEST(a_bounce_may_be_prose_alone)
{
    Incoming mail = read_mail("From: MAILER-DAEMON\nSubject: Your mail\n\n"
                              "ann@example.com said: 552 Mailbox full\n\n"
                              "Message-Id: <sent@example.org>\n\nThe turn is delayed.\n");
    EXPECT_NUMBER(mail.origin, ORIGIN_BOUNCE);
    EXPECT_TEXT(joined(mail.answers), "sent@example.org");
    EXPECT_TEXT(mail.diagnosis, "552 Mailbox full");
}

TEST(other_reports_are_no_bounce)
{
    EXPECT_NUMBER(read_report("Action: delayed", "message/rfc822").origin, ORIGIN_MACHINE);
    EXPECT_NUMBER(read_report("Action: delivered", "message/rfc822").origin, ORIGIN_MACHINE);
    EXPECT_NUMBER(read_mail("From: mailer-daemon@example.com\n\n"
                            "It could not be delivered yet. We will keep trying.\n")
                      .origin,
                  ORIGIN_MACHINE);
    EXPECT_NUMBER(read_mail("Subject: Read: Failure at Altair\nContent-Type: multipart/report;\n"
                            " report-type=disposition-notification; boundary=b\n\n"
                            "--b\n\nIt was displayed.\n--b--\n")
                      .origin,
                  ORIGIN_MACHINE);
}
