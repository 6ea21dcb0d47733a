# The test builds, and the targets test, soak and bench.

RANDOM_GAMES := $(filter-out %_main.c,$(call sources,tests/random))
UNIT := $(LIBRARY) $(RANDOM_GAMES) $(call sources,tests/unit)
REPLAY := $(RULES) $(RANDOM_GAMES) common/base/value_jansson.c tests/random/native_main.c

# Line tables are all that a sanitizer's report needs. The rules are where the tests spend their
# time; the rest takes longer to optimise than to run.
SANITIZE += -g1
build/sanitized/server/%.o build/sanitized/tests/unit/%.o: SANITIZE += -Og

# The program as system tests run it: the linker routes these symbols through tests/clock.
TEST_PROGRAM := $(PROGRAM) $(call sources,tests/clock)
WRAPPED = SYSTEM_CLOCK steady_time sleeper_new sleeper_free sleeper_sleep worker_add sqlite3_step
LINK_TEST_CLOCK = $(WRAPPED:%=-Wl,--wrap=%)

build/sanitized/sealed: $(call objects,sanitized,$(TEST_PROGRAM)) build/page.o
	@gcc $(SANITIZE) $(LINK_TEST_CLOCK) $^ $(LIBRARIES) -o $@

build/sanitized/unit: $(call objects,sanitized,$(UNIT)) build/page.o
	@gcc $(SANITIZE) $^ $(LIBRARIES) -lcunit -o $@

build/release/replay: $(call objects,release,$(REPLAY))
	@$(CC) $(CFLAGS) $^ -ljansson -lm -o $@

build/clang/replay: $(call objects,clang,$(REPLAY))
	@clang $^ -ljansson -lm -o $@

# What it leaves undefined is value.h, which its host supplies.
build/wasm/replay.wasm: $(call objects,wasm,$(RULES) $(RANDOM_GAMES) tests/random/wasm_main.c)
	@$(WASM) $(WASM_LINK) $^ -o $@

build/release/rules-bench: $(call objects,release,$(LIBRARY) tests/bench/rules_bench.c) build/page.o
	@$(CC) $(CFLAGS) $^ $(LIBRARIES) -o $@

build/release/%-floor: build/release/tests/bench/%_floor.o build/release/tests/bench/floor.o
	@$(CC) $(CFLAGS) $^ $(LIBRARIES) -o $@

test: test-unit test-system

test-unit: build/sanitized/unit
	$< $(ONLY)

test-system: build/sealed build/sanitized/sealed build/release/replay build/clang/replay \
		build/wasm/replay.wasm node_modules/.package-lock.json
	node tests/run.mjs tests/browser/*.test.mjs tests/system/*/*.test.mjs

soak: build/sanitized/unit build/sanitized/sealed node_modules/.package-lock.json
	RANDOM_GAMES=2000 $<
	MISHAP_GAMES=100 node --test tests/system/faults/mishaps.test.mjs
	$(MAKE) soak-sanitizers

include tests/pins/pins.mk

include tests/soak.mk

include tests/crashes.mk

BENCHES = views orders turns crowd growth campaign mail-reading mail-memory stalled-relay page

# Each runs alone, and one that misses its target does not stop the rest.
bench: build/sealed $(addprefix build/release/,views-floor orders-floor rules-bench) \
		node_modules/.package-lock.json | needs-bench
	@missed=0; build/release/rules-bench || missed=1; \
	for name in $(BENCHES); do node tests/bench/$$name.mjs || missed=1; done; exit $$missed

# Durable orders and their floor alone, in under a minute.
bench-orders: build/sealed build/release/orders-floor node_modules/.package-lock.json | needs-bench
	@node tests/bench/orders.mjs
