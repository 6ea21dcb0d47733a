#!/bin/sh
# Usage: dated-backup DATA FOLDER COPIES
# Writes today's backup into FOLDER. Only if that works, it removes all but the newest COPIES.
set -eu

case ${3:-} in
'' | 0* | *[!0-9]*)
    echo "Usage: $0 DATA FOLDER COPIES, which is 1 or more" >&2
    exit 2
    ;;
esac

today=sealed-$(date +%F).db
'@PREFIX@/bin/sealed' backup --data "$1" "$2/$today"
cd "$2"
# Today's backup is kept even if a wrong clock has left others with later dates.
printf '%s\n' sealed-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db | grep -vxF "$today" | sort -r |
    tail -n "+$3" | xargs -r rm --
