#include "rules/campaign/report/ship_names.h"

static const char *const ESCORT_NAMES[] = {
    "Avocet",    "Brambling",  "Chough",  "Curlew",     "Dipper",   "Dotterel",  "Fieldfare",
    "Fulmar",    "Godwit",     "Goshawk", "Hobby",      "Jackdaw",  "Kittiwake", "Lapwing",
    "Merlin",    "Nightjar",   "Ouzel",   "Petrel",     "Pipit",    "Plover",    "Redshank",
    "Redwing",   "Sanderling", "Scaup",   "Shearwater", "Siskin",   "Skua",      "Snipe",
    "Stonechat", "Turnstone",  "Twite",   "Wagtail",    "Wheatear", "Whimbrel",  "Wigeon",
    "Wryneck",   NULL};
static const char *const CRUISER_NAMES[] = {
    "Black Ice",  "Blizzard",  "Bora",      "Chinook", "Cloudburst", "Cyclone",     "Equinox",
    "Gregale",    "Hailstone", "Harmattan", "Haar",    "Levanter",   "Line Squall", "Mistral",
    "Monsoon",    "Pampero",   "Sea Fret",  "Simoom",  "Sirocco",    "Spindrift",   "Tempest",
    "Trade Wind", "Whirlwind", "Williwaw",  NULL};
static const char *const CAPITAL_NAMES[] = {
    "Audacity",     "Candour",     "Clemency",  "Diligence",      "Fair Warning",
    "Fidelity",     "Forbearance", "Fortitude", "Good Faith",     "Long Memory",
    "Perseverance", "Probity",     "Prudence",  "Second Thought", "Temperance",
    "Tenacity",     NULL};

const char *war_ship_name(Arena *arena, const ShipClass *design, int start, int tries)
{
    Texts names = texts_of(design->mass >= CAPITAL_MASS   ? CAPITAL_NAMES
                           : design->mass >= CRUISER_MASS ? CRUISER_NAMES
                                                          : ESCORT_NAMES);
    const char *name = names.items[(start + tries) % names.count];
    return tries < names.count ? name : text_format(arena, "%s %d", name, 1 + tries / names.count);
}
