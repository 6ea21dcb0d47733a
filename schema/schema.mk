# make schemas  brings the ship schemas up to date with the weapon tables

.PHONY: schemas test-schemas

SHIP_SCHEMAS = ship.schema.json star-fleet-ship.schema.json

build/release/update-schema: $(call objects,release,$(RULES) common/base/value_jansson.c \
		schema/update_main.c)
	@$(CC) $(CFLAGS) $^ -ljansson -lm -o $@

build/schema/ship.schema.json: SCHEMA_RULES = full-thrust
build/schema/star-fleet-ship.schema.json: SCHEMA_RULES = star-fleet
build/schema/%.json: schema/%.json build/release/update-schema
	@mkdir -p $(@D) && build/release/update-schema $(SCHEMA_RULES) <$< >$@

schemas: $(addprefix build/schema/,$(SHIP_SCHEMAS))
	@cp $^ schema/

test: test-schemas

test-schemas: $(addprefix build/schema/,$(SHIP_SCHEMAS))
	@for name in $(SHIP_SCHEMAS); do cmp -s build/schema/$$name schema/$$name || \
		{ echo "schema/$$name is behind its weapon table. Run: make schemas"; exit 1; }; done
