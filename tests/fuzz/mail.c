// Fuzzes the reading of a mail, from its bytes to its classified lines.
#include <string.h>

#include <glib.h>

#include "fuzz/positions.h"
#include "fuzz/target.h"
#include "mail/inbound/classify.h"
#include "mail/reading/incoming.h"
#include "platform/absence.h"
#include "platform/armor.h"
#include "rules/play.h"
#include "seal/basics/schedule.h"

#define HEADERS                                                                                    \
    "From: Ann <ann@example.com>\nTo: referee+k7@example.org, club: bob@example.com;\n"            \
    "Delivered-To: box@example.org\nSubject: Re: =?iso-8859-1?q?M=F6we?=\n"                        \
    "Date: Fri, 1 Jan 2027 01:00:10 +0100\nMessage-ID: <c@example.com>\n"                          \
    "In-Reply-To: <b@example.org>\nReferences: <a@example.org>\n <b@example.org>\n"
#define WROTE "On Fri, 25 Dec 2026 at 21:00, Sealed Orders <referee@example.org> wrote:\n"
#define RETURNED "Message-ID: <sent@example.org>\n\n"

// What comes before and after a player's own words.
static const char *const FRAMES[][2] = {
    {HEADERS "\n", "\n-- \nAnn\n\n" WROTE "> " OUR_FIRST_LINE "\n> Old\n> " OUR_LAST_LINE "\n"},
    {HEADERS "Content-Type: text/plain; charset=windows-1252; format=flowed; delsp=yes\n"
             "Content-Transfer-Encoding: quoted-printable\n\nHello=2C=20\nall=92\n",
     "\n-----Original Message-----\nFrom: Referee\nSent: today\nTo: Ann\nSubject: Turn 3\n\nOld\n"},
    {HEADERS "Content-Type: text/html; charset=utf-8\n\n<body><div>Hi&nbsp;all<br></div><pre>",
     "</pre><table><tr><td>a</table><ul><li>b</ul><div class=gmail_signature>Ann</div>"
     "<div class=gmail_quote>" WROTE "<blockquote type=cite><p>Old</blockquote></div>"},
    {HEADERS "Content-Type: multipart/mixed; boundary=m\n\n--m\n"
             "Content-Type: multipart/alternative; boundary=a\n\n--a\n\n",
     "\n--a\nContent-Type: text/html\n\n<p>ready\n--a--\n--m\nContent-Type: text/plain\n"
     "Content-Disposition: attachment; filename=orders.txt\nContent-Transfer-Encoding: base64\n\n"
     "//5yAGUAYQBkAHkA\n--m--\n"},
    {HEADERS "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n--b\n"
             "Content-Type: message/delivery-status\n\nReporting-MTA: dns; example.com\n\n"
             "Action: failed\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 No such user\n\n"
             "--b\nContent-Type: message/rfc822\n\n" RETURNED,
     "\n--b--\n"},
    {"From: MAILER-DAEMON\nSubject: Undeliverable\n\n552 Mailbox full\n\n" RETURNED, ""},
    {HEADERS "Auto-Submitted: auto-replied\nPrecedence: bulk\n\n", ""},
};

static const char COMMANDS[] = "Hi all,\nextend 1 day 2 hours\naway until 2027-01-31\nreport 2\n"
                               "tell blue: hold\nstop reminders\nno draw\nchekc\nend\n";

enum { LONGEST_MAIL = 6000 };

static const Facts *facts;
static Report report;

static void start(Arena *arena)
{
    mime_start();
    Positions positions = positions_of(arena, &RANDOM_BATTLES);
    const Position *position = &positions.items[positions.count - 1];
    facts = facts_load(arena, RANDOM_BATTLES.rules, position->facts);
    report = RANDOM_BATTLES.rules->report(arena, facts);
    const char *const texts[] = {
        report.orders, position->typed, COMMANDS,
        armor_write(arena, ARMORED_ORDERS, value_new(arena, VALUE_OBJECT))};
    for (int frame = 0; frame < COUNT_OF(FRAMES); frame++)
        for (int text = 0; text < COUNT_OF(texts); text++)
            seed_add(bytes_of_text(
                text_format(arena, "%s%s%s", FRAMES[frame][0], texts[text], FRAMES[frame][1])));
}

static void classify(Arena *arena, const char *text, bool is_due)
{
    Lines lines = lines_classify(arena, text, RANDOM_BATTLES.rules, facts, &report, is_due);
    lines_orders(arena, lines);
    FOR_EACH (const Line, line, lines) {
        if (line->kind != LINE_COMMAND)
            continue;
        length_read(line->argument, &(int64_t){0}, &(Error){0});
        return_read(line->argument, "UTC", 0, &(int64_t){0}, &(Error){0});
    }
}

static void run(Arena *arena, Bytes input)
{
    Incoming mail;
    if (!incoming_read(arena, input, LONGEST_MAIL, &mail, &(Error){0}))
        return;
    const char *const texts[] = {mail.from, mail.subject,    mail.id,
                                 mail.text, mail.whole_text, mail.diagnosis};
    for (int i = 0; i < COUNT_OF(texts); i++)
        require(g_utf8_validate(texts[i], -1, NULL), "text %d of the mail is not UTF-8", i);
    if (armor_is_in(mail.whole_text, ARMORED_ORDERS))
        armor_read(arena, mail.whole_text, ARMORED_ORDERS, &(Error){0});
    if (*mail.text && !mail.trouble)
        classify(arena, armor_remove(arena, mail.text, ARMORED_ORDERS), strlen(mail.text) % 4 != 0);
}

const Target MAIL = {"mail", start, run};
