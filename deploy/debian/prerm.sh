#!/bin/sh
# dpkg runs this before removing or upgrading the package.
set -eu

# During an upgrade the old server keeps running, until postinst restarts it.
if [ "$1" = remove ] && [ -z "${DPKG_ROOT:-}" ] && [ -d /run/systemd/system ]; then
    deb-systemd-invoke stop sealed-orders-backup.timer sealed-orders.service || true
fi
