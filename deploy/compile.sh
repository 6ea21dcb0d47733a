#!/bin/sh
# Usage: compile.sh MARKER COMPILER ARGUMENT...
# Runs the compiler, and leaves the file MARKER behind if it printed anything. That is how the
# Makefile knows which objects a user's build accepted in spite of a warning.
set -u

marker=$1
shift

messages=$("$@" 2>&1)
status=$?
if [ -n "$messages" ]; then
    printf '%s\n' "$messages" | tee "$marker" >&2
else
    rm -f "$marker"
fi
exit $status
