// Files built into the program by deploy/embed.sh.
#pragma once

typedef struct {
    const char *name; // Without folder or extension. NULL ends a list.
    const char *text;
} EmbeddedFile;

extern const EmbeddedFile BUILT_IN_SCENARIOS[];
extern const EmbeddedFile MIGRATIONS[];
