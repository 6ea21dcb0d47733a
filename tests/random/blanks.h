// Forms of orders with {blanks} in them, for random games to fill.
#pragma once

#include "base/text.h"

// Adds a form as a line, asking `fill` for whatever each {blank} in it stands for.
void fill_blanks(Text *text, const char *form,
                 const char *(*fill)(void *context, const char *blank), void *context);
