#!/bin/sh
# Usage: sudo sealed-host COMMAND [OPTION...]
# Runs a command of `sealed` on the service's data folder, as the folder's owner. If `sealed` ran
# as root, it would leave files there that the server cannot open.
set -eu

program='@PREFIX@/bin/sealed'
export SEALED_DATA="${SEALED_DATA:-/var/lib/sealed-orders}"

if [ ! -d "$SEALED_DATA" ]; then
    echo "sealed-host: there is no $SEALED_DATA; \"man sealed\" says how to set the service up" >&2
    exit 1
fi
owner=$(stat -L -c %u "$SEALED_DATA")
case $(id -u) in
"$owner") exec "$program" "$@" ;;
0)
    exec setpriv --reuid "$owner" --regid "$(id -g "$owner")" --init-groups \
        env HOME="$SEALED_DATA" "$program" "$@"
    ;;
*)
    echo "sealed-host: run this with sudo" >&2
    exit 1
    ;;
esac
