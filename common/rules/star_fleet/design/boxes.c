// The table of boxes, and sums over it.
#include "rules/star_fleet/design/boxes.h"

#define AS_BOX_RULES(kind, key, title, group, since) {key, title, group, since},

const BoxRules SF_BOXES[BOX_KINDS] = {SF_BOX_TABLE(AS_BOX_RULES)};

const Box SF_TRACK_BOXES[TRACKS] = {
    [TRACK_SENSOR] = BOX_SENSOR, [TRACK_SCANNER] = BOX_SCANNER, [TRACK_DAMCON] = BOX_DAMCON};

bool sf_is_listed_box(int revision, Box box)
{
    const BoxRules *rules = &SF_BOXES[box];
    return rules->since <= revision && rules->group != GROUP_TRACK &&
           rules->group != GROUP_CHART_ONLY;
}

int sf_boxes_in_group(const int boxes[BOX_KINDS], BoxGroup group)
{
    int count = 0;
    for (Box box = 0; box < BOX_KINDS; box++)
        count += SF_BOXES[box].group == group ? boxes[box] : 0;
    return count;
}

int sf_warp_boxes(const int boxes[BOX_KINDS])
{
    return boxes[BOX_LEFT_WARP] + boxes[BOX_RIGHT_WARP] + boxes[BOX_CENTRE_WARP];
}
