# make test-pins  plays every pinned game again; see README.md here

.PHONY: test-pins

PINNED := $(patsubst tests/%.xz,build/%,$(wildcard tests/pins/*.jsonl.xz))
PIN_PLAYER := $(RULES) common/base/value_jansson.c \
	$(filter-out %/schedule.c,$(call sources,common/seal/basics)) \
	tests/pins/pinned_game.c

build/pins/%.jsonl: tests/pins/%.jsonl.xz | needs-test
	@mkdir -p $(@D) && xz -dc $< >$@

build/release/check-pins: $(call objects,release,$(PIN_PLAYER) tests/pins/check_main.c)
	@$(CC) $(CFLAGS) $^ $(LIBRARIES) -o $@

build/release/record-pins: $(call objects,release,$(PIN_PLAYER) $(RANDOM_GAMES) \
		common/scenarios/built_in.c build/generated/scenarios.c tests/pins/record_main.c)
	@$(CC) $(CFLAGS) $^ $(LIBRARIES) -o $@

test: test-pins

test-pins: build/release/check-pins build/release/record-pins $(PINNED)
	@for games in $(PINNED); do echo "$$games"; $< <"$$games" || exit; done
