#include "fuzz/json_mutation.h"

#include <string.h>

#include <jansson.h>

#include "fuzz/libfuzzer.h"
#include "platform/files.h"

enum { ROOM_TO_GROW = 64, MOST_COPIES = 40 };

static const char *const ODD_VALUES[] = {
    "0",    "1",    "-1",    "2",     "12",         "16",         "100",         "255",
    "1000", "9999", "65536", "0.001", "2147483647", "2147483648", "-2147483648", "1e300",
    "null", "true", "false", "[]",    "{}",         "\"\"",       "\"é😀\""};

typedef struct {
    json_t *parent, *value;
    const char *key; // NULL in a list.
    size_t index;
} Node;

typedef LIST(Node) Nodes;

static void add_children(Arena *arena, Nodes *nodes, json_t *parent)
{
    const char *key;
    size_t index;
    json_t *value;
    json_object_foreach(parent, key, value) * APPEND(arena, *nodes) = (Node){parent, value, key};
    json_array_foreach(parent, index, value) * APPEND(arena, *nodes) =
        (Node){parent, value, NULL, index};
}

static void replace(Node node, json_t *value)
{
    if (node.key)
        json_object_set_new(node.parent, node.key, value);
    else
        json_array_set_new(node.parent, node.index, value);
}

static Bytes byte_mutation(Arena *arena, const char *text)
{
    size_t size = strlen(text);
    uint8_t *bytes = memcpy(arena_allocate(arena, size + ROOM_TO_GROW, 1), text, size);
    return (Bytes){bytes, LLVMFuzzerMutate(bytes, size, size + ROOM_TO_GROW)};
}

// NOLINTBEGIN(misc-no-recursion): a signed statement is JSON within a text.
static json_t *changed_value(Arena *arena, const json_t *value, Dice *dice)
{
    if (json_is_integer(value) && dice_roll(dice) > 2)
        return json_integer(json_integer_value(value) % INT32_MAX * (1 + dice_lot(dice, 4) / 3) +
                            dice_lot(dice, 9) - 4);
    if (!json_is_string(value) || dice_roll(dice) == 1)
        return json_loads(ODD_VALUES[dice_lot(dice, COUNT_OF(ODD_VALUES))], JSON_DECODE_ANY, NULL);
    Bytes text = json_mutation(arena, bytes_of_text(json_string_value(value)), dice);
    return json_string(
        text_of_bytes(arena, text.size ? text : byte_mutation(arena, json_string_value(value))));
}

// Picks a node with the same key if there is one, since its value is likely to make sense here.
static Node pick_similar(Nodes nodes, Node node, Dice *dice)
{
    int start = dice_lot(dice, nodes.count);
    for (int i = 0; node.key && i < nodes.count; i++) {
        Node other = nodes.items[(start + i) % nodes.count];
        if (other.key && text_equal(other.key, node.key) && other.value != node.value)
            return other;
    }
    return nodes.items[start];
}

static void insert_copies(Node node, Dice *dice)
{
    for (int left = dice_roll(dice) > 1 ? 1 : dice_lot(dice, MOST_COPIES); left > 0; left--)
        json_array_insert_new(node.parent,
                              (size_t)dice_lot(dice, (int)json_array_size(node.parent) + 1),
                              json_deep_copy(node.value));
}

static void change(Arena *arena, Nodes nodes, Dice *dice)
{
    Node node = nodes.items[dice_lot(dice, nodes.count)];
    Node other = nodes.items[dice_lot(dice, nodes.count)];
    int way = dice_lot(dice, 8);
    if (way == 0 && node.key)
        json_object_del(node.parent, node.key);
    else if (way == 0)
        json_array_remove(node.parent, node.index);
    else if (way <= 2 && !node.key)
        insert_copies(node, dice);
    else if (way == 1 && other.key)
        json_object_set_new(node.parent, other.key, json_deep_copy(other.value));
    else if (way == 2) // libFuzzer learns keys from what the readers compare.
        json_object_set_new(node.parent, text_of_bytes(arena, byte_mutation(arena, node.key)),
                            json_deep_copy(other.value));
    else if (way == 3)
        replace(node, json_deep_copy(pick_similar(nodes, node, dice).value));
    else
        replace(node, changed_value(arena, node.value, dice));
}

Bytes json_mutation(Arena *arena, Bytes json, Dice *dice)
{
    json_auto_t *root = json_loadb((const char *)json.data, json.size, 0, NULL);
    Nodes nodes = {0};
    add_children(arena, &nodes, root);
    for (int i = 0; i < nodes.count; i++)
        add_children(arena, &nodes, nodes.items[i].value);
    if (nodes.count == 0)
        return (Bytes){0};
    change(arena, nodes, dice);
    return bytes_of_text(arena_adopt(arena, json_dumps(root, JSON_COMPACT)));
}
// NOLINTEND(misc-no-recursion)
