# make crashes  runs the kills, power cuts and crowds at length; SEED=N repeats a run's choices

KILLS ?= 1000
POWER_CUTS ?= 300
DISK_FAULTS ?= 300
CONNECTIONS ?= 4000

.PHONY: crashes

build/test-disk.so: tests/disk/test_disk.c | needs-build
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LANGUAGE) $(WARNINGS) $(INCLUDES) -shared -fPIC $< \
		$$(pkg-config --libs sqlite3 glib-2.0) -o $@

test-system: build/test-disk.so

soak: crashes

crashes: build/sealed build/test-disk.so node_modules/.package-lock.json
	KILLS=$(KILLS) POWER_CUTS=$(POWER_CUTS) DISK_FAULTS=$(DISK_FAULTS) \
		node --test tests/system/faults/crashes.test.mjs
	CONNECTIONS=$(CONNECTIONS) node --test tests/system/faults/crowding.test.mjs
