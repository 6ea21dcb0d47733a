# The page: its engine in WebAssembly and its TypeScript, bundled and built into the program.

ENGINE := $(RULES) $(call sources,common/seal web/wasm)
ICONS := $(patsubst web/icons/%,build/page/%,$(wildcard web/icons/*.svg web/icons/*.png))
BUNDLED := $(addprefix build/page/,index.html main.js main.css worker.js app.webmanifest \
	iphone.webmanifest)
PAGE := $(BUNDLED) $(ICONS) build/page/engine.wasm

# libsodium's headers alone. In the page its functions are those of libsodium-wrappers.
build/sodium: | needs-build
	@mkdir -p $@ && cp -r "$$(pkg-config --variable=includedir libsodium)"/sodium* $@

build/page/engine.wasm: $(call objects,wasm,$(ENGINE))
	@mkdir -p $(@D)
	@$(WASM) $(WASM_LINK) -Wl,--strip-all,--compress-relocations,-O2 $^ -o $@

$(BUNDLED) &: $(shell find web/src -type f) web/bundle.mjs web/index.html web/manifest.json \
		$(ICONS) build/page/engine.wasm node_modules/.package-lock.json
	@node web/bundle.mjs build/page $(notdir $(filter-out %/worker.js,$(PAGE)))

$(ICONS): build/page/%: web/icons/%
	@mkdir -p $(@D) && cp $< $@

build/page.o: $(PAGE) deploy/embed-page.sh
	@gzip -9nkf $(PAGE)
	@deploy/embed-page.sh $(PAGE) | $(CC) -c -x assembler - -o $@

node_modules/.package-lock.json: package.json package-lock.json | needs-build
	npm ci --no-audit --no-fund --ignore-scripts

# The API's types, for tsc alone. The page imports them with `import type`, which esbuild drops.
build/generated/openapi.d.ts: schema/openapi.yaml $(wildcard schema/*.schema.json) \
		node_modules/.package-lock.json
	@node_modules/.bin/openapi-typescript $< --default-non-nullable false \
		--empty-objects-unknown --output $@ >/dev/null

lint-scripts: build/generated/openapi.d.ts
