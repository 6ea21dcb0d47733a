#!/bin/sh
# Usage: first-game.sh PROGRAM DATA HOST:PORT
# For `make run`: starts a server, starts a game against a bot, and says how to join it.
set -eu

program=$1
data=$2

umask 077
mkdir -p "$data"
touch "$data/log"

# The log is never emptied, since another server may be writing to it. new_log prints only the
# lines that have been added since this script began.
earlier_lines=$(wc -l <"$data/log")
new_log() {
    tail -n "+$((earlier_lines + 1))" "$data/log"
}

"$program" serve --data "$data" --listen "$3" 2>>"$data/log" &
server=$!
trap 'kill "$server" 2>/dev/null && wait "$server"' EXIT
trap 'exit 0' INT TERM

until new_log | grep -q 'listening on'; do
    if ! kill -0 "$server" 2>/dev/null; then
        new_log >&2
        echo "To use another port: make run LISTEN=127.0.0.1:8421" >&2
        exit 1
    fi
    sleep 0.1
done

link=$("$program" new first-watch --bot blue --option host-seat=red --option spectators=none \
    --data "$data" | sed -n "s/^  sealed join '\(.*\)'$/\1/p")
cat <<TEXT

Your first game, against a bot. Open this in a browser:
  $link

Or play it from another terminal:
  export PATH="$(cd "$(dirname "$program")" && pwd):\$PATH"
  sealed join '$link'

$("$program" host-link --data "$data")

The server's games and log are in $data. Ctrl-C stops it.
TEXT
wait "$server"
