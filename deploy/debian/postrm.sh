#!/bin/sh
# dpkg runs this after removing or purging the package.
set -eu

root=${DPKG_ROOT:-}
if [ "$1" = remove ] && [ -z "$root" ] && [ -d /run/systemd/system ]; then
    systemctl --system daemon-reload || true
fi

# Even a purge keeps the games, their backups and the user "sealed", who owns those files.
if [ "$1" = purge ]; then
    deb-systemd-helper purge sealed-orders.service sealed-orders-backup.timer >/dev/null || true
    rm -rf "$root/var/cache/sealed-orders"
    echo 'Games are kept in /var/lib/sealed-orders, and backups in /var/backups/sealed-orders.'
fi
