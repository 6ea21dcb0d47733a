# make         builds build/sealed
# make run     starts a server and a game against a bot
# make install installs under PREFIX; make deb builds a Debian package
# make test    runs every test
# make lint    checks formatting and runs the linters; make format mends the first
# make bench   measures speed and memory; make bench-orders, only the speed of orders
# make soak    runs the random games, the fuzzers and ThreadSanitizer at length, and tries Debian 13

MAKEFLAGS += --no-builtin-rules --jobs=$(shell nproc) --output-sync=none
.DELETE_ON_ERROR:
.PHONY: all run test test-unit test-system lint lint-format lint-tidy lint-scripts format bench \
	bench-orders soak clean needs-build needs-test needs-lint needs-bench needs-package needs-debootstrap \
	always

LISTEN ?= 127.0.0.1:8420
DATA ?= $(or $(XDG_DATA_HOME),$(HOME)/.local/share)/sealed-orders/server

CFLAGS ?= -O2 -g -D_FORTIFY_SOURCE=2 -fstack-protector-strong
LANGUAGE = -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -Icommon -Iserver -Itests
WARNINGS = $(WERROR) -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla \
	-Wmissing-prototypes -Wstrict-prototypes -Wno-sign-conversion \
	-Wno-missing-field-initializers -Wno-missing-braces
# Newer clangs object to mixing an enum constant with a double, which only C++ deprecates. In C it
# is an int, and enums are how this project names its numbers. gcc does not know the flag.
CLANG_WARNINGS = -Wno-enum-float-conversion
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
WASM = clang --target=wasm32-wasi -Oz
WASM_LINK = -mexec-model=reactor -Wl,--import-undefined,-z,stack-size=1048576

# pkg-config runs in the recipes, since needs-build may only just have installed the libraries.
PACKAGES = libmicrohttpd sqlite3 jansson libsodium libcurl glib-2.0 gio-2.0 gmime-3.0 libxml-2.0 cairo \
	fontconfig inih libcrypto
INCLUDES = $$(pkg-config --cflags $(PACKAGES) | sed 's/-I/-isystem /g')
LIBRARIES = $$(pkg-config --libs $(PACKAGES)) -pthread -lm

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,build/$(1)/%.o,$(2))

# The rules need libc alone, which the WebAssembly build proves.
RULES := $(filter-out %_jansson.c,$(call sources,common/base common/rules))
GENERATED := build/generated/scenarios.c build/generated/migrations.c
LIBRARY := $(call sources,common) $(filter-out server/cli/%,$(call sources,server)) $(GENERATED)
PROGRAM := $(LIBRARY) $(call sources,server/cli)
C_FILES = $(shell find common server web schema tests -name '*.[ch]')

all: build/sealed

needs-build:
	@deploy/install-dependencies.sh build

# Each installs the packages for its purpose. They run one at a time, since apt takes a lock.
needs-test needs-lint needs-bench needs-package needs-debootstrap: needs-%: needs-build
	@mkdir -p build && flock build deploy/install-dependencies.sh $*

# Warnings are errors for every goal but a user's, which a newer compiler must not stop. An object
# that compiled with a warning has a .warned file beside it, and the other goals compile it again.
USER_GOALS = all run install deb
ifneq ($(filter-out $(USER_GOALS),$(MAKECMDGOALS)),)
WERROR = -Werror
$(patsubst %.warned,%.o,$(shell find build -name '*.warned' 2>/dev/null)): always
endif

# $(call compile_with,NAME,COMMAND,PREREQUISITE) is the rule for the objects under build/NAME.
define compile_with
build/$(1)/%.o: %.c Makefile | $(3)
	@mkdir -p $$(@D)
	@deploy/compile.sh $$(@:.o=.warned) $(2) $$(LANGUAGE) $$(WARNINGS) \
		$$(if $$(findstring clang,$(2)),$$(CLANG_WARNINGS)) -MMD -MP -c $$< -o $$@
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

include web/page.mk

build/sealed: $(call objects,release,$(PROGRAM)) build/page.o
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@
	@echo "Built $@"

run: build/sealed
	@deploy/first-game.sh build/sealed "$(DATA)" "$(LISTEN)"

include tests/tests.mk

include schema/schema.mk

lint: lint-format lint-tidy lint-scripts

lint-format: needs-lint
	@clang-format --dry-run --Werror $(C_FILES)

lint-tidy: needs-lint
	@printf '%s\n' $(filter %.c,$(C_FILES)) | \
		xargs -P $$(nproc) -I {} clang-tidy --quiet {} -- $(LANGUAGE) $(INCLUDES) -fno-caret-diagnostics

lint-scripts: needs-lint node_modules/.package-lock.json
	shellcheck $$(find deploy tests web -name '*.sh' -o -name '*.bash') .ci/run
	node tests/lint/includes.mjs
	node_modules/.bin/eslint --max-warnings 0 .
	node_modules/.bin/tsc -p web

format: needs-lint node_modules/.package-lock.json
	@clang-format -i $(C_FILES)
	node_modules/.bin/eslint --fix .

clean:
	rm -rf build

include deploy/install.mk

include tests/soak/installs.mk
