#!/bin/sh
# Usage: enter-tree.sh TREE env -C PROJECT tests/soak/debian/try-make-run.sh
# Runs `make run` until it prints its link, and then joins that game. The server is left for
# enter-tree.sh to end.
set -eu

output=$(mktemp)
# Any free port, since the tree shares the host's network.
make run LISTEN=127.0.0.1:0 2>&1 | tee "$output" &
printer=$!

until link=$(sed -n "s/^  sealed join '\(.*\)'$/\1/p" "$output") && [ -n "$link" ]; do
    if ! kill -0 $printer 2>/dev/null; then
        echo "make run ended without printing a link." >&2
        exit 1
    fi
    sleep 1
done
build/sealed join "$link"
