// The tables of verbs and tests.
#include "rules/star_fleet/state/verbs.h"

#define AS_VERB_RULES(verb, words, since, traits, form_rank) {words, since, traits, form_rank},
#define AS_TEST_RULES(kind, name, since, form) {name, since, form},

const VerbRules SF_VERBS[VERB_COUNT] = {SF_VERB_TABLE(AS_VERB_RULES)};
const TestRules SF_TESTS[TEST_KINDS] = {SF_TEST_TABLE(AS_TEST_RULES)};
