#include "rules/full_thrust/report/report.h"
#include "unit/full_thrust/table.h"

#define PORT ",'arcs':['AP','FP','F']"
#define STARBOARD ",'arcs':['F','FS','AS']"
#define ROUND ",'arcs':['F','FS','AS','A','AP','FP']"
#define FORE ",'arcs':['F']"
#define TWO ",'arcs':['FP','F']"
#define GUN(class, arcs, count) SYSTEM("beam", ",'class':" #class ",'count':" #count arcs)
#define BAYS(count) SYSTEM("fighter-bay", ",'fighters':'standard','count':" #count)
#define SML SYSTEM("salvo-launcher", AHEAD)

static Design design;

// Returns the fault, or "".
static const char *read_design(int mass, int hull, int thrust, const char *systems,
                               const char *fields)
{
    Error error = {0};
    const char *text =
        text_format(arena, "{'name':'X','mass':%d,'hull':%d,'thrust':%d,'systems':[%s]%s}", mass,
                    hull, thrust, systems, fields);
    ft_read_design(field_root(arena, json(text), &error), (Fields){0}, FT_NEWEST_REVISION, &design);
    return text_copy(arena, error.message);
}

// "MASS / points" of what is fitted to a bare hull.
static const char *cost_on(int mass, int thrust, const char *systems, const char *fields)
{
    int hull = ft_percent_of(mass, 10);
    EXPECT_TEXT(read_design(mass, hull, thrust, systems, fields), "");
    return text_format(arena, "%d / %d", ft_fitted_mass(&design) - hull,
                       ft_points(&design) - mass - 2 * hull);
}

static const char *cost(const char *systems)
{
    return cost_on(200, 0, systems, "");
}

TEST(percentages_round_half_up_and_never_to_nothing)
{
    EXPECT_TEXT(cost_on(64, 0, "", ",'ftl':true"), "6 / 12");
    EXPECT_TEXT(cost_on(64, 4, "", ""), "13 / 26");
    EXPECT_TEXT(cost_on(4, 0, "", ",'ftl':true"), "1 / 2");
    EXPECT_TEXT(cost_on(85, 0, "", ",'ftl':true"), "9 / 18");
    EXPECT_TEXT(cost_on(50, 0, "", ",'streamlining':'partial'"), "5 / 10");
    EXPECT_TEXT(cost_on(50, 0, "", ",'streamlining':'full'"), "10 / 20");
    EXPECT_TEXT(cost_on(60, 0, "", ",'ftl':true,'tows':100"), "26 / 52");
}

TEST(screens_have_a_least_mass)
{
    EXPECT_TEXT(cost_on(60, 0, SCREEN(1), ""), "3 / 9");
    EXPECT_TEXT(cost_on(80, 0, SCREEN(1), ""), "4 / 12");
    EXPECT_TEXT(cost_on(85, 0, SCREEN(1), ""), "4 / 12");
    EXPECT_TEXT(cost_on(100, 0, SCREEN(1), ""), "5 / 15");
    EXPECT_TEXT(cost_on(50, 0, SCREEN(2), ""), "6 / 18");
    EXPECT_TEXT(cost_on(100, 0, SCREEN(2), ""), "10 / 30");
}

TEST(systems_cost_what_the_tables_say)
{
    EXPECT_TEXT(cost(BEAM(3)), "6 / 18");
    EXPECT_TEXT(cost(BEAM(4)), "12 / 36");
    EXPECT_TEXT(cost(GUN(5, TWO, 1)), "20 / 60");
    EXPECT_TEXT(cost(SYSTEM("minelayer", ",'mines':3")), "5 / 12");
    EXPECT_TEXT(cost(SYSTEM("salvo-magazine", ",'salvos':1,'extended':2")), "8 / 24");
    EXPECT_TEXT(cost(SYSTEM("salvo-magazine", ",'extended':2")), "6 / 18");
    EXPECT_TEXT(cost(SYSTEM("salvo-rack", ",'extended':true" AHEAD)), "5 / 15");
    EXPECT_TEXT(
        cost(SYSTEM(
            "hangar",
            ",'craft':[{'name':'Gig','design':{'name':'G','mass':20,'hull':2,'thrust':2}}]")),
        "30 / 90");
    EXPECT_TEXT(
        cost(
            SYSTEM("hangar",
                   ",'craft':[{'name':'Gig','design':{'name':'G','mass':5,'hull':2,'thrust':2}}]")),
        "8 / 24");
}

TEST(transmitters_cost_what_their_author_says)
{
    EXPECT_TEXT(cost(TRANSMITTER(basic, 1)), "3 / 15");
    EXPECT_TEXT(cost(TRANSMITTER(enhanced, 1)), "3 / 27");
    EXPECT_TEXT(cost(TRANSMITTER(superior, 1)), "3 / 90");
    EXPECT_TEXT(cost(TRANSMITTER(basic, 6)), "18 / 90");
    EXPECT_TEXT(cost(TRANSMITTER(enhanced, 6)), "18 / 162");
    EXPECT_TEXT(cost(TRANSMITTER(superior, 6)), "18 / 540");
    EXPECT_TEXT(cost(TRANSMITTER(transporter, 2)), "4 / 120");
    EXPECT_TEXT(cost(SHORT_RANGE(4)), "4 / 12");
    EXPECT_TEXT(cost(GENERATOR(3)), "3 / 24");
    EXPECT_TEXT(cost(TRANSMITTER(enhanced, 3) GENERATOR(3)), "12 / 105");
    EXPECT_TEXT(cost(BOLT(3)), "15 / 45");
    EXPECT_TEXT(cost(TRANSMITTER(smite, 36)), "36 / 720");
    EXPECT_TEXT(cost(TRANSMITTER(superior, 36)), "108 / 3240");
}

// Figures from Fleet Book 1 and Project Continuum.
TEST(published_designs_fill_their_mass_and_cost_what_is_printed)
{
    static const struct {
        int points, mass, hull, armour, thrust;
        const char *systems;
    } SHIPS[] = {
        {290, 85, 26, 0, 4,
         GUN(3, TWO, 2) GUN(2, ROUND, 1) GUN(1, "", 2) LAUNCHER(3) FC(2) PDS(3) SCREEN(1)},
        {294, 86, 26, 0, 4,
         GUN(3, AHEAD, 2) GUN(2, ROUND, 1) GUN(1, "", 2) LAUNCHER(3) FC(2) PDS(2) SCREEN(1)},
        {21, 6, 2, 0, 4, BEAM_1 FC(1)},
        {100, 30, 9, 0, 6, GUN(2, PORT, 2) GUN(1, "", 2) PDS(2) FC(1)},
        {219, 64, 19, 3, 4,
         GUN(3, FORE, 1) GUN(2, PORT, 2) BEAM_1 SYSTEM("pulse-torpedo", FORE) PDS(3) FC(2)
             ADFC SCREEN(1)},
        {358, 106, 32, 5, 4,
         GUN(3, STARBOARD, 2) GUN(2, ROUND, 1) GUN(1, "", 2) LAUNCHER(3) PDS(3) FC(3) SCREEN(1)},
        {690, 200, 40, 12, 4, GUN(2, ROUND, 2) GUN(1, "", 2) PDS(4) FC(2) SCREEN(2) BAYS(6)},
        {101, 30, 9, 2, 4, BEAM_1 LAUNCHER(2) PDS(1) FC(1)},
        {670, 200, 80, 14, 2,
         GUN(3, AHEAD, 4) GUN(2, ROUND, 4) GUN(1, "", 2) LAUNCHER(4) PDS(4) FC(4) BAYS(1)},
        {61, 18, 5, 0, 6, GUN(1, "", 2) SYSTEM("submunition", ",'count':2" FORE) PDS(1) FC(1)},
        {293, 88, 26, 0, 6,
         GUN(2, ROUND, 1) GUN(2, PORT, 2) GUN(1, "", 2) SML LAUNCHER(4) PDS(2) FC(2)},
        {855, 250, 75, 0, 4,
         GUN(3, AHEAD, 2) GUN(2, ROUND, 2) GUN(2, PORT, 2) SML SML LAUNCHER(9) PDS(6) FC(5)
             SCREEN(1) BAYS(3)},
        {240, 70, 21, 0, 4,
         BEAM(3) GUN(2, PORT, 2) GUN(1, "", 2) SYSTEM("salvo-rack", ",'count':2" AHEAD) PDS(2) FC(2)
             SCREEN(1)},
        {751, 220, 88, 0, 2,
         GUN(4, TWO, 2) GUN(3, AHEAD, 4) GUN(2, PORT, 2) GUN(1, "", 2) PDS(4) FC(3) SCREEN(2)
             BAYS(1)},
        {195, 120, 12, 0, 2,
         PDS(1) HOLD(cargo, 21) HOLD(cargo, 21) HOLD(cargo, 21) HOLD(cargo, 20)},
        {205, 120, 12, 0, 2,
         BEAM_1 PDS(2) FC(1) HOLD(cargo, 20) HOLD(cargo, 20) HOLD(cargo, 20) HOLD(cargo, 20)},
    };
    for (int i = 0; i < COUNT_OF(SHIPS); i++) {
        const char *fields = text_format(arena, ",'ftl':true,'armour':%d", SHIPS[i].armour);
        EXPECT_TEXT(
            read_design(SHIPS[i].mass, SHIPS[i].hull, SHIPS[i].thrust, SHIPS[i].systems, fields),
            "");
        EXPECT_NUMBER(ft_fitted_mass(&design), SHIPS[i].mass);
        EXPECT_NUMBER(ft_points(&design), SHIPS[i].points);
    }
    read_design(200, 40, 4, BAYS(6), "");
    EXPECT_NUMBER(ft_design_fighter_points(&design), 108);
}

static const char *quarters(int total)
{
    return text_format(arena, "%d/%d/%d/%d", ft_quarter(total, 0), ft_quarter(total, 1),
                       ft_quarter(total, 2), ft_quarter(total, 3));
}

TEST(spare_boxes_go_to_the_upper_rows)
{
    EXPECT_TEXT(quarters(2), "1/1/0/0");
    EXPECT_TEXT(quarters(15), "4/4/4/3");
    EXPECT_TEXT(quarters(19), "5/5/5/4");
    EXPECT_TEXT(quarters(24), "6/6/6/6");
    EXPECT_TEXT(quarters(26), "7/7/6/6");
    EXPECT_TEXT(quarters(27), "7/7/7/6");
    EXPECT_TEXT(quarters(50), "13/13/12/12");
}

TEST(crew_goes_by_mass_and_is_lost_with_the_marked_boxes)
{
    static const int CREWS[][3] = {{20, 0, 1},  {21, 0, 2}, {30, 0, 2}, {41, 0, 3},
                                   {100, 0, 5}, {50, 1, 1}, {120, 1, 3}};
    for (int i = 0; i < COUNT_OF(CREWS); i++)
        EXPECT_NUMBER(
            ft_crew(&(Design){.mass = CREWS[i][0], .hull = 12, .merchant = CREWS[i][1]}, 0),
            CREWS[i][2]);
    Text marked = {arena};
    design = (Design){.mass = 90, .hull = 27};
    for (int box = 1; box <= design.hull; box++)
        if (ft_crew(&design, box) < ft_crew(&design, box - 1))
            text_add(&marked, " %d", box);
    EXPECT_TEXT(text_string(&marked), " 6 12 18 24 27");
}

TEST(systems_are_numbered_by_prefix_around_those_with_ids)
{
    read_design(100, 20, 2, BEAM(2) PDS(2) SYSTEM("beam", ",'class':1,'id':'b2'") BEAM_1,
                ",'ftl':true");
    Texts ids = {0};
    FOR_EACH (const System, system, design.systems)
        *APPEND(arena, ids) = system->id;
    EXPECT_TEXT(text_join(arena, ids, " ", " "), "B1 PDS1 PDS2 b2 B3 drive FTL");
}

TEST(a_bad_design_gets_its_place_its_cause_and_the_nearest_spelling)
{
    EXPECT_TEXT(read_design(50, 10, 2, FC(1) SYSTEM("baem", ""), ""),
                "systems[1].type: \"baem\" is not known; did you mean \"beam\"?");
    EXPECT_HAS(read_design(50, 10, 2, "", ",'armor':2"),
               "no field \"armor\" here; did you mean \"armour\"?");
    EXPECT_HAS(read_design(50, 10, 2, SYSTEM("beam", ",'class':2"), ""),
               "systems[0].arcs: is missing");
    EXPECT_HAS(read_design(50, 10, 2, SYSTEM("beam", ",'class':'2'"), ""),
               "expected a number, not text");
    EXPECT_HAS(read_design(50, 10, 2, SYSTEM("beam", ",'class':1.5"), ""),
               "expected a whole number");
    EXPECT_HAS(read_design(50, 10, 2, FC(4294967297), ""), "count: is 4.29497e+09");
    EXPECT_HAS(read_design(50, 4, 2, "", ""), "needs at least 5 boxes");
    EXPECT_HAS(read_design(20, 10, 2, BEAM(4), ""), "weigh 24: 4 too much");
    EXPECT_HAS(read_design(50, 10, 2, SYSTEM("needle", TWO), ""), "covers one arc");
    EXPECT_HAS(
        read_design(50, 10, 2,
                    SYSTEM("transmitter", ",'grade':'basic','class':1,'arcs':['F','A','FS']"), ""),
        "three adjacent arcs (MT2)");
    EXPECT_HAS(read_design(50, 10, 2, SYSTEM("pds", ",'id':'X'") SYSTEM("pds", ",'id':'x'"), ""),
               "two systems have the id");
}
