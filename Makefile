# make         builds build/sealed
# make run     starts a server and a game against a bot
# make install installs under PREFIX; make deb builds a Debian package
# make test    runs every test
# make lint    checks formatting and runs the linters; make format mends the first
# make bench   measures speed and memory
# make soak    runs the random games, the fuzzers and ThreadSanitizer at length

MAKEFLAGS += --no-builtin-rules --jobs=$(shell nproc) --output-sync=none
.DELETE_ON_ERROR:
.PHONY: all run test test-unit test-system lint lint-format lint-tidy lint-scripts format bench \
	soak clean needs-build needs-test needs-lint needs-bench

LISTEN ?= 127.0.0.1:8420
DATA ?= $(or $(XDG_DATA_HOME),$(HOME)/.local/share)/sealed-orders/server

CFLAGS ?= -O2 -g -D_FORTIFY_SOURCE=2 -fstack-protector-strong
LANGUAGE = -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -Icommon -Iserver -Itests
WARNINGS = -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla \
	-Wmissing-prototypes -Wstrict-prototypes -Wno-sign-conversion \
	-Wno-missing-field-initializers -Wno-missing-braces
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
WASM = clang --target=wasm32-wasi -Os
WASM_LINK = -mexec-model=reactor -Wl,--import-undefined,-z,stack-size=1048576

# Asked for in the recipes, since the libraries may only just have been installed.
PACKAGES = libmicrohttpd sqlite3 jansson libsodium libcurl glib-2.0 gio-2.0 gmime-3.0 libxml-2.0 cairo \
	fontconfig
INCLUDES = $$(pkg-config --cflags $(PACKAGES) | sed 's/-I/-isystem /g')
LIBRARIES = $$(pkg-config --libs $(PACKAGES)) -pthread -lm

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,build/$(1)/%.o,$(2))

# The rules need libc alone, which the WebAssembly build proves.
RULES := $(filter-out %_jansson.c,$(call sources,common/base common/rules))
ENGINE := $(RULES) $(call sources,common/seal web/wasm) common/seal/ledger/news_text.c
PAGE := $(addprefix build/page/,index.html icon.svg main.js main.css engine.wasm)
GENERATED := build/generated/scenarios.c build/generated/migrations.c
LIBRARY := $(call sources,common) $(filter-out server/cli/%,$(call sources,server)) $(GENERATED)
PROGRAM := $(LIBRARY) $(call sources,server/cli)
RANDOM_GAMES := $(filter-out %_main.c,$(call sources,tests/random))
UNIT := $(LIBRARY) $(RANDOM_GAMES) $(call sources,tests/unit)
REPLAY := $(RULES) $(RANDOM_GAMES) common/base/value_jansson.c tests/random/native_main.c
C_FILES = $(shell find common server web tests -name '*.[ch]')

all: build/sealed

needs-build:
	@deploy/install-dependencies.sh build

# One at a time, since apt takes a lock.
needs-test needs-lint needs-bench: needs-%: needs-build
	@mkdir -p build && flock build deploy/install-dependencies.sh $*

define compile_with
build/$(1)/%.o: %.c Makefile | $(3)
	@mkdir -p $$(@D)
	@$(2) $$(LANGUAGE) $$(WARNINGS) -MMD -MP -c $$< -o $$@
endef
$(eval $(call compile_with,release,$$(CC) $$(CPPFLAGS) $$(CFLAGS) $$(INCLUDES),needs-build))
$(eval $(call compile_with,sanitized,gcc $$(SANITIZE) $$(INCLUDES),needs-test))
$(eval $(call compile_with,clang,clang -O2,needs-test))
$(eval $(call compile_with,wasm,$$(WASM) -idirafter build/sodium,build/sodium))
-include $(shell find build -name '*.d' 2>/dev/null)

build/generated/scenarios.c: $(sort $(wildcard common/scenarios/*.json)) deploy/embed.sh
	@mkdir -p $(@D)
	@deploy/embed.sh BUILT_IN_SCENARIOS $(filter %.json,$^) >$@

build/generated/migrations.c: $(sort $(wildcard schema/*.sql)) deploy/embed.sh
	@mkdir -p $(@D)
	@deploy/embed.sh MIGRATIONS $(filter %.sql,$^) >$@

# libsodium's headers alone. In the page its functions are those of libsodium-wrappers.
build/sodium: | needs-build
	@mkdir -p $@ && cp -r "$$(pkg-config --variable=includedir libsodium)"/sodium* $@

build/page/engine.wasm: $(call objects,wasm,$(ENGINE))
	@mkdir -p $(@D)
	@$(WASM) $(WASM_LINK) -Wl,--strip-all $^ -o $@

build/page/main.js build/page/main.css &: $(shell find web/src -type f) node_modules/.package-lock.json
	@node_modules/.bin/esbuild web/src/main.tsx --bundle --minify --format=esm --target=es2022 \
		--external:crypto --log-level=warning --outdir=build/page

build/page/index.html build/page/icon.svg: build/page/%: web/%
	@mkdir -p $(@D) && cp $< $@

build/page.o: $(PAGE) deploy/embed-page.sh
	@gzip -9nkf $(PAGE)
	@deploy/embed-page.sh $(PAGE) | $(CC) -c -x assembler - -o $@

build/sealed: $(call objects,release,$(PROGRAM)) build/page.o
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@
	@echo "Built $@"

build/sanitized/sealed: $(call objects,sanitized,$(PROGRAM)) build/page.o
	@gcc $(SANITIZE) $^ $(LIBRARIES) -o $@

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

node_modules/.package-lock.json: package.json package-lock.json | needs-build
	npm ci --no-audit --no-fund --ignore-scripts

run: build/sealed
	@deploy/first-game.sh build/sealed "$(DATA)" "$(LISTEN)"

test: test-unit test-system

test-unit: build/sanitized/unit
	$<

test-system: build/sealed build/sanitized/sealed build/release/replay build/clang/replay \
		build/wasm/replay.wasm node_modules/.package-lock.json
	node tests/run.mjs tests/browser/*.test.mjs tests/system/*.test.mjs

soak: build/sanitized/unit build/sanitized/sealed node_modules/.package-lock.json
	RANDOM_GAMES=2000 $<
	MISHAP_GAMES=100 node --test tests/system/mishaps.test.mjs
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

lint: lint-format lint-tidy lint-scripts

lint-format: needs-lint
	@clang-format --dry-run --Werror $(C_FILES)

lint-tidy: needs-lint
	@printf '%s\n' $(filter %.c,$(C_FILES)) | \
		xargs -P $$(nproc) -I {} clang-tidy --quiet {} -- $(LANGUAGE) $(INCLUDES) -fno-caret-diagnostics

lint-scripts: needs-lint node_modules/.package-lock.json
	shellcheck deploy/*.sh deploy/*.bash deploy/debian/*.sh tests/fuzz/*.sh .ci/run
	node_modules/.bin/eslint --max-warnings 0 .
	node_modules/.bin/tsc -p web

format: needs-lint node_modules/.package-lock.json
	@clang-format -i $(C_FILES)
	node_modules/.bin/eslint --fix .

clean:
	rm -rf build

include deploy/install.mk
