# make fuzz    runs each libFuzzer target for FUZZ_SECONDS; make fuzz-mail runs just that one
# make races   runs system tests against a server built with ThreadSanitizer

FUZZ_SECONDS ?= 600
FUZZ_TARGETS = $(addprefix fuzz-,saved-games ledgers campaign-orders star-fleet-orders \
	full-thrust-orders scenarios mail envelopes)
.PHONY: fuzz $(FUZZ_TARGETS) races soak-sanitizers

FUZZED := $(filter-out server/client/% server/http/%,$(LIBRARY)) $(RANDOM_GAMES) \
	$(call sources,tests/fuzz)
FUZZ_SANITIZE = -gline-tables-only -fsanitize=address,undefined,fuzzer -fno-sanitize-recover=all
# Only what the targets spend their time in is worth the wait for the optimiser.
FUZZ_OPTIMISE = -O0
FUZZ_BUSIEST := $(wildcard common/base/*.c common/rules/*.c) $(filter %codec.c,$(RULES))
$(call objects,fuzzed,$(FUZZ_BUSIEST)): FUZZ_OPTIMISE = -O1
# Most numbers compared are UBSan's own, and tracing them would take a quarter of the time. The arena
# looks for gcc's macro, which clang lacks.
FUZZ_COMPILE = clang $(FUZZ_OPTIMISE) $(FUZZ_SANITIZE) -fno-sanitize-coverage=trace-cmp \
	-D__SANITIZE_ADDRESS__ $(INCLUDES)
$(eval $(call compile_with,fuzzed,$$(FUZZ_COMPILE),needs-test))

# See tests/fuzz/trust_all.h.
build/fuzzed/fuzz: $(call objects,fuzzed,$(FUZZED))
	@clang $(FUZZ_SANITIZE) -fuse-ld=lld $^ $(LIBRARIES) -o $@ \
		-Wl,--wrap=signature_check,--wrap=hash_equal,--wrap=game_id_of

fuzz: $(FUZZ_TARGETS)

$(FUZZ_TARGETS): fuzz-%: build/fuzzed/fuzz
	@tests/fuzz/run.sh $* $(FUZZ_SECONDS)

RACE_SANITIZE = -O0 -gline-tables-only -fsanitize=thread
$(eval $(call compile_with,raced,clang $$(RACE_SANITIZE) $$(INCLUDES),needs-test))

build/raced/sealed: $(call objects,raced,$(TEST_PROGRAM) tests/races/glib_locks.c) build/page.o
	@clang $(RACE_SANITIZE) -fuse-ld=lld $(LINK_TEST_CLOCK) $^ $(LIBRARIES) -o $@

# Between them these stir every thread. The slowest comes first.
RACE_TESTS ?= play/notices mail/play hosting/hosting
MORE_RACE_TESTS = custody/custody deadlines/absence deadlines/deadlines faults/mishaps \
	hosting/going-back hosting/limits mail/commands mail/faults mail/sealed play/games play/playing \
	tools/playtest

races: build/raced/sealed node_modules/.package-lock.json
	TESTED_PROGRAM=$< node tests/run.mjs $(RACE_TESTS:%=tests/system/%.test.mjs) tests/races/*.test.mjs

# One after the other, since each keeps every core busy.
soak-sanitizers:
	$(MAKE) races RACE_TESTS="$(RACE_TESTS) $(MORE_RACE_TESTS)"
	$(MAKE) fuzz
