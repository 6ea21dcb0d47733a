// Patterns and word lists for the lines that mail programs add.
#include "mail/reading/boilerplate.h"

#include <string.h>

enum {
    LONGEST_ADDED_LINE = 500,
    LONGEST_FOOTER = 200,
    LONGEST_FIELD_NAME = 40,
    MOST_FIELDS = 8,
    MOST_ATTRIBUTION_LINES = 4
};

static const char OUR_NAME[] = "Sealed Orders";

static Pattern DATE = {
    "(?<![0-9])20[0-9]{2}(?![0-9])|(?<![0-9])[0-9]{1,2}([./])[0-9]{1,2}\\1[0-9]{2}|"
    "\\s[0-2]?[0-9]:[0-5][0-9](?![0-9])"};
static Pattern WROTE = {
    "\\b(wrote|writes|said|quoting|schrieb|écrit|escribió|escreveu|escriure|scritto|schreef|"
    "geschreven|skrev|skrifaði|kirjoitti|napisał|pisze|napsal|napísal|írta|scris|yazdı|έγραψε|"
    "пишет|"
    "писал|написал|написав|כתב|كتب|menulis|viết|forwarded message|weitergeleiteten nachricht|"
    "message réexpédié|mensaje reenviado)|写道|寫道|書きました|작성"};
static Pattern TWO_WORDS = {"\\S\\s+\\w"};
static Pattern FOUR_WORDS = {"\\S(\\s+\\S+){3}"};

// Commands and orders. They may hold a date or an address, and must not be taken for attributions.
static Pattern COMMAND = {"^\\s*(#|\\[|(say|tell|away|extend|ship)\\s)"};
static Pattern UNIT_ORDER = {"^[^:@<(]{1,40}:(?![0-5][0-9])\\s*\\S"};

static Pattern RULED = {"^([-_=*—‐]{5,}|[-_=‐]{2,}[^-_=].*[-_=‐]{2})$"};
static Pattern DIVIDER = {
    "^[-_=‐]{2,} ?((original|forwarded|reply|replied) (message|e?-?mail)|original-?nachricht|"
    "(ursprüngliche|weitergeleitete) nachricht|(message|e?-?mail) (d.origine|original|transféré)|"
    "mensaje (original|reenviado)|mensagem (original|encaminhada)|messaggio (originale|inoltrato)|"
    "(oorspronkelijk|origineel|doorgestuurd) bericht|(ursprungligt|vidarebefordrat) meddelande|"
    "originalmeddelande|oprindelig meddelelse|opprinnelig melding|alkuperäinen viesti|"
    "oryginalna wiadomość|wiadomość oryginalna|původní (zpráva|e-mail)|eredeti üzenet|"
    "(исходное|пересылаемое) сообщение|元のメッセージ|原始邮件|原始郵件|邮件原件|원본 메시지) "
    "?[-_=‐]{2}"};

// The field names of a quote's heading. A heading in any other language is recognised by having
// both an address and a date.
static const char *const FIELD_NAMES[] = {
    "From",       "Sent",     "Date",      "To",         "Cc",         "Subject",   "Reply-To",
    "Von",        "Gesendet", "Datum",     "An",         "Betreff",    "De",        "Envoyé",
    "À",          "Objet",    "Enviado",   "Enviado el", "Enviada em", "Fecha",     "Para",
    "Asunto",     "Assunto",  "Da",        "Inviato",    "Data",       "Oggetto",   "Van",
    "Verzonden",  "Aan",      "Onderwerp", "Från",       "Skickat",    "Till",      "Ämne",
    "Fra",        "Sendt",    "Til",       "Emne",       "Lähettäjä",  "Lähetetty", "Aihe",
    "Od",         "Wysłano",  "Temat",     "Odesláno",   "Komu",       "Předmět",   "От",
    "Отправлено", "Кому",     "Тема",      "差出人",     "送信日時",   "宛先",      "件名",
    "发件人",     "发送时间", "收件人",    "主题",       "보낸 사람",  "보낸 날짜", "받는 사람",
    "제목"};

static Pattern FOOTER = {
    "^((sent|envoyé|enviado|enviada|inviato|verzonden|verstuurd|gesendet|skickat|sendt|wysłane|"
    "odesláno|отправлено) (from|with|via|using|de|depuis|à partir|avec|desde|do|con|com|da|dal|"
    "vanaf|vanuit|met|von|mit|från|fra|z|ze|с|из) [^:;]*(:/[^;]*)?|"
    "(von meinem|diese nachricht wurde von) [^:;]* gesendet\\.?|lähetetty [^:;]*(sta|stä)|"
    "(get|obtenir|télécharger|télécharge[zr]|obtener|obter o|scarica|hämta) outlook \\S+ "
    "(ios|android|mac)\\b.*|outlook (für|voor) (ios|android) \\S+|"
    "yahoo mail: search, organi[sz]e, conquer|[^:;\\s]*(iphone|ipad|android)から送信|"
    "(发自|從|从)我的[^:;]*|(나의|내) [^:;]*에서 보냄)$"};

bool has_quote_mark(Line line)
{
    const char *mark = line_trimmed(line).start;
    // ">= 10" is no quote, but the rest of an order that was wrapped in "range >= 10".
    return *mark == '>' && !(mark[1] == '=' && g_ascii_isdigit(mark[2 + (mark[2] == ' ')]));
}

static bool is_short(Line line)
{
    return line_size(line) <= LONGEST_ADDED_LINE;
}

static bool ends_with(Line line, const char *text)
{
    size_t size = strlen(text);
    return line_size(line) >= size && line_is((Line){line.end - size, line.end}, text);
}

static bool ends_with_colon(Line line)
{
    return ends_with(line_trimmed(line), ":") || ends_with(line_trimmed(line), "：");
}

static bool could_be_order(Line line)
{
    return line_matches(line, &COMMAND) ||
           (!ends_with_colon(line) && line_matches(line, &UNIT_ORDER));
}

static bool has_sender(Line line)
{
    for (const char *at = line.start + 1; at + 1 < line.end; at++)
        if (*at == '@' && !g_ascii_isspace(at[-1]) && !g_ascii_isspace(at[1]))
            return true;
    return line_has(line, OUR_NAME);
}

static bool has_date(Line line)
{
    return line_matches(line, &DATE);
}

// The name in a line "Name: value", without any stars for bold type. Empty for any other line.
static Line field_name(Line line)
{
    Line name = {line.start, line.start};
    while (name.end < line.end && *name.end != ':' && strncmp(name.end, "：", strlen("：")) != 0 &&
           line_size(name) < LONGEST_FIELD_NAME)
        name.end++;
    if (name.end == line.end || line_size(name) == LONGEST_FIELD_NAME)
        name.end = name.start;
    name = line_trimmed(name);
    name.start += line_size(name) > 0 && *name.start == '*';
    name.end -= ends_with(name, "*");
    return name;
}

static bool is_known_field(Line name)
{
    for (int i = 0; i < COUNT_OF(FIELD_NAMES); i++)
        if (*name.start == *FIELD_NAMES[i] && line_is(name, FIELD_NAMES[i]))
            return true;
    return false;
}

typedef struct {
    int known, senders, dates;
} Fields;

// Counts the signs that this line is a field of a quote's heading. False if it shows none.
static bool count_field(Fields *fields, Line line, bool is_first)
{
    Line name = field_name(line);
    if (line_size(name) == 0 || !is_short(line) || ends_with_colon(line) || line_has(line, "# "))
        return false;
    Line value = {name.end, line.end};
    bool is_known = is_known_field(name);
    bool names_sender = has_sender(value);
    if (is_first && ((!is_known && !names_sender) || line_matches(line, &COMMAND)))
        return false;
    bool is_dated = !names_sender && has_date(value) && !line_matches(line, &COMMAND);
    fields->known += is_known;
    fields->senders += names_sender;
    fields->dates += is_dated;
    return is_known || names_sender || is_dated;
}

static bool begins_header_block(Line line)
{
    Fields fields = {0};
    if (!count_field(&fields, line, true))
        return false;
    for (int i = 1; i < MOST_FIELDS; i++) {
        line = line_after(line);
        if (line_is_blank(line) || has_quote_mark(line))
            break;
        count_field(&fields, line, false);
    }
    return fields.known >= 3 || (fields.known == 2 && fields.senders + fields.dates > 0) ||
           (fields.senders > 0 && fields.dates > 0);
}

bool begins_quote_heading(Line line)
{
    Line words = line_trimmed(line);
    return (line_size(words) > 0 && !g_ascii_isalnum(*words.start) &&
            line_matches(words, &DIVIDER)) ||
           begins_header_block(line);
}

bool is_full_attribution(Line line)
{
    return is_short(line) && ends_with_colon(line) && has_date(line) && !could_be_order(line) &&
           (has_sender(line) || line_matches(line, &WROTE));
}

static Line last_line(Line text)
{
    Line line = {text.end, text.end};
    while (line.start > text.start && line.start[-1] != '\n' && is_short(line))
        line.start--;
    return line;
}

static bool is_attribution(Line lines)
{
    bool names_sender = has_sender(lines);
    bool is_dated = has_date(lines);
    bool says_wrote = line_matches(lines, &WROTE) && line_matches(lines, &TWO_WORDS);
    if (ends_with_colon(lines))
        return names_sender || says_wrote || (is_dated && line_matches(lines, &FOUR_WORDS));
    return names_sender + is_dated + says_wrote >= 2;
}

const char *introduction_in(Line above)
{
    Line lines = last_line(above);
    if (!is_short(lines) || line_is_blank(lines) || could_be_order(lines))
        return above.end;
    if (line_matches(line_trimmed(lines), &RULED))
        return lines.start;
    // An attribution may be wrapped, so take in the lines above until it has a date and a sender.
    for (int i = 1; i < MOST_ATTRIBUTION_LINES && lines.start > above.start; i++) {
        Line line = last_line((Line){above.start, lines.start - 1});
        if (!is_short(line) || line_is_blank(line) || (has_date(lines) && has_sender(lines)) ||
            could_be_order(line) || ends_with_colon(line))
            break;
        if (!has_sender(line) && !line_matches(line, &WROTE) &&
            (has_date(lines) || !has_date(line)))
            break;
        lines.start = line.start;
    }
    return is_attribution(lines) ? lines.start : above.end;
}

bool is_signature_divider(Line line)
{
    // Phones turn two hyphens into a dash.
    return line_is(line_trimmed(line), "--") || line_is(line_trimmed(line), "—");
}

bool is_program_footer(Line line)
{
    return line_size(line) >= strlen("Sent from") && line_size(line) <= LONGEST_FOOTER &&
           line_matches(line_trimmed(line), &FOOTER);
}
