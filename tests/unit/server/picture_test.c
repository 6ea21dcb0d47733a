// A report's map, read back from its PNG.
#include "unit/check.h"

#include <string.h>

#include <cairo.h>

#include "report/canvas.h"
#include "report/map_names.h"
#include "report/picture.h"
#include "report/plain.h"
#include "rules/ruleset.h"

enum { RED = 0xff7a6b, BLUE = 0x6fb0ff, GREEN = 0x62d394, EDGE = 0xe9b04f };
enum { WIDTH = 660, TALLEST = 1000, MOST_BYTES = 60000 };

static const char *const SEATS[] = {"red", "blue", NULL};

static cairo_status_t read_on(void *source, unsigned char *data, unsigned size)
{
    Bytes *rest = source;
    if (size > rest->size)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(data, rest->data, size);
    *rest = (Bytes){rest->data + size, rest->size - size};
    return CAIRO_STATUS_SUCCESS;
}

typedef struct {
    const uint32_t *pixels;
    int height;
} Image;

static Image draw(const Report *report, const char *const *seats)
{
    Bytes png = picture_of_map(arena, report, texts_of(seats));
    EXPECT(png.size < MOST_BYTES);
    cairo_surface_t *surface = cairo_image_surface_create_from_png_stream(read_on, &png);
    REQUIRE(cairo_image_surface_get_width(surface) == WIDTH, "a PNG of the usual width");
    Image image = {.height = cairo_image_surface_get_height(surface)};
    image.pixels = arena_copy(arena, cairo_image_surface_get_data(surface),
                              (size_t)image.height * WIDTH, sizeof *image.pixels);
    cairo_surface_destroy(surface);
    picture_stop();
    EXPECT(image.height <= TALLEST);
    return image;
}

static bool has_colour(Image image, int x, int y, int colour)
{
    return (int)(image.pixels[y * WIDTH + x] & 0xffffff) == colour;
}

// The centre of the topmost solid patch, which no letter is thick enough to make; or 0,0.
static Point find_counter(Image image, int colour)
{
    enum { PATCH = 5 };
    for (int y = 0; y + PATCH < image.height; y++) {
        for (int x = 0; x + PATCH < WIDTH; x++) {
            int i = 0;
            while (i < PATCH * PATCH && has_colour(image, x + i % PATCH, y + i / PATCH, colour))
                i++;
            if (i == PATCH * PATCH)
                return (Point){x + PATCH / 2, y + PATCH / 2};
        }
    }
    return (Point){0};
}

static int row_width(Image image, int y, int colour)
{
    int count = 0;
    for (int x = 0; x < WIDTH; x++)
        count += has_colour(image, x, y, colour);
    return count;
}

static Report duel(bool on_hexes, Point red, Point blue)
{
    Report report = {.on_hexes = on_hexes};
    *APPEND(arena, report.map) = (Mark){MARK_UNIT, "Pike", "red", red, 12};
    *APPEND(arena, report.map) = (Mark){MARK_UNIT, "Marten", "blue", blue, 12};
    return report;
}

static bool is_near(int found, int expected)
{
    return found >= expected - 4 && found <= expected + 4;
}

TEST(an_empty_map_has_no_picture)
{
    EXPECT_NUMBER(picture_of_map(arena, &(Report){0}, texts_of(SEATS)).size, 0);
}

TEST(open_space_has_y_upward_and_one_scale)
{
    Report report = duel(false, (Point){-20 * MU, 0}, (Point){20 * MU, 20 * MU});
    Image image = draw(&report, SEATS);
    Point red = find_counter(image, RED);
    Point blue = find_counter(image, BLUE);
    EXPECT(red.x > 0 && red.x < WIDTH / 4 && blue.x > WIDTH * 3 / 4);
    EXPECT(is_near(red.y - blue.y, (blue.x - red.x) / 2));
}

TEST(even_columns_of_hexes_are_half_a_hex_lower)
{
    Report report = duel(true, (Point){11, 10}, (Point){12, 10});
    Image image = draw(&report, SEATS);
    Point red = find_counter(image, RED);
    Point blue = find_counter(image, BLUE);
    EXPECT(blue.x > red.x + 40);
    EXPECT(is_near(blue.y - red.y, (blue.x - red.x) * 577 / 1000));
}

TEST(an_arrowhead_points_along_its_heading)
{
    Report report = duel(false, (Point){0, 0}, (Point){10 * MU, 0});
    for (int heading = 6; heading <= 12; heading += 6) {
        report.map.items[1].heading = heading;
        Image image = draw(&report, SEATS);
        int top = find_counter(image, BLUE).y;
        EXPECT((row_width(image, top + 12, BLUE) > row_width(image, top, BLUE)) == (heading == 12));
    }
}

TEST(seats_share_out_the_colours_that_none_is_named_for)
{
    Report report = duel(false, (Point){-20 * MU, 0}, (Point){20 * MU, 0});
    report.map.items[0].side = "Ann";
    report.map.items[1].side = "Bob";
    Image image = draw(&report, (const char *[]){"Ann", "Red", "Bob", NULL});
    EXPECT_NUMBER(find_counter(image, RED).x, 0);
    EXPECT(find_counter(image, BLUE).x > 0 && find_counter(image, BLUE).x < WIDTH / 4);
    EXPECT(find_counter(image, GREEN).x > WIDTH * 3 / 4);
}

TEST(each_of_the_most_seats_has_a_colour_of_its_own)
{
    Canvas canvas = {0};
    for (int i = 1; i < MOST_SEATS; i++)
        texts_add(arena, &canvas.seats, "house %d", i);
    texts_add(arena, &canvas.seats, "Maroon");
    for (int i = 0; i < MOST_SEATS; i++)
        for (int other = 0; other < i; other++)
            EXPECT(canvas_side_colour(&canvas, canvas.seats.items[i]) !=
                   canvas_side_colour(&canvas, canvas.seats.items[other]));
}

TEST(two_ships_in_one_hex_are_both_seen)
{
    Report report = duel(true, (Point){11, 10}, (Point){11, 10});
    Image image = draw(&report, SEATS);
    EXPECT(is_near(find_counter(image, BLUE).y, find_counter(image, RED).y));
}

TEST(only_a_map_with_edges_shows_them)
{
    Report report = duel(true, (Point){1, 1}, (Point){3, 2});
    for (int edged = 0; edged <= 1; edged++) {
        report.edge = (Point){42 * edged, 30 * edged};
        Image image = draw(&report, SEATS);
        EXPECT((row_width(image, image.height / 2, EDGE) > 0) == edged);
    }
}

TEST(ships_far_apart_are_both_in_the_frame)
{
    for (int on_hexes = 0; on_hexes <= 1; on_hexes++) {
        Report report = duel(on_hexes, (Point){1, 1}, (Point){on_hexes ? 100000 : 100000 * MU, 1});
        Image image = draw(&report, SEATS);
        EXPECT(find_counter(image, RED).x < WIDTH / 4);
        EXPECT(find_counter(image, BLUE).x > WIDTH * 3 / 4);
    }
}

TEST(five_hundred_ships_make_a_picture_of_bounded_size)
{
    for (int spacing = 0; spacing <= 3 * MU; spacing += 3 * MU) {
        Report report = {0};
        for (int i = 0; i < 500; i++)
            *APPEND(arena, report.map) =
                (Mark){MARK_UNIT,    text_format(arena, "Ship %0*d", i % 2 ? 300 : 1, i),
                       SEATS[i % 2], {i % 25 * spacing, i / 25 * spacing},
                       12,           .run = {0, 6 * MU}};
        Image image = draw(&report, SEATS);
        Point red = find_counter(image, RED);
        EXPECT(red.y > 0 && red.y < image.height - 100); // Above the key.
    }
}

TEST(a_name_that_cannot_be_shown_whole_gets_a_number)
{
    const char *names[] = {"Žižka", "Варяг", "大和", "الفارس", "Heart of the Northern Star"};
    const char *labels[] = {"Žižka", "Варяг", "[1]", "[2]", "Heart of t… [3]"};
    Marks marks = {0};
    for (int i = 0; i < COUNT_OF(names); i++)
        *APPEND(arena, marks) = (Mark){MARK_UNIT, names[i], "red"};
    MapNames found = map_names(arena, marks);
    for (int i = 0; i < COUNT_OF(names); i++)
        EXPECT_TEXT(map_label(&found, names[i]), labels[i]);
    REQUIRE(found.key.count == 3, "a line for each number");
    EXPECT_TEXT(found.key.items[0], "[1] is 大和");
}

static Report star_map(void)
{
    Report report = {.on_hexes = true};
    *APPEND(arena, report.map) = (Mark){MARK_BASE, "Rook", "red", {2, 2}};
    *APPEND(arena, report.map) = (Mark){MARK_STAR, "Fen", NULL, {3, 2}};
    *APPEND(arena, report.map) = (Mark){MARK_STAR, "Tern", NULL, {9, 2}};
    *APPEND(arena, report.map) = (Mark){MARK_UNIT, "Van", "blue", {2, 2}};
    *APPEND(arena, report.map) = (Mark){MARK_UNIT, "Rear", "blue", {6, 4}};
    return report;
}

TEST(a_force_stands_beside_its_system)
{
    Report report = star_map();
    Image image = draw(&report, SEATS);
    Point system = find_counter(image, RED);
    Point force = find_counter(image, BLUE);
    EXPECT(system.x > 0 && force.x > system.x + 16 && force.x < system.x + 40);
}

TEST(a_plain_star_map_loses_no_name_to_a_neighbour)
{
    Text text = {arena};
    plain_star_map(&text, star_map().map);
    EXPECT(strstr(text_string(&text), "      02  03  04  05  06  07  08  09\n"
                                      "  02  [R]Rook+b                   ( )Tern\n"
                                      "          ( )Fen\n"
                                      "   .\n"
                                      "  04                  +b\n"));
}
