#!/bin/sh
# dpkg runs this after unpacking. It makes the service's user and folders, and starts the service.
set -eu

case $1 in
configure | abort-upgrade | abort-deconfigure | abort-remove) ;;
*) exit 0 ;;
esac

root=${DPKG_ROOT:-}
systemd-sysusers ${root:+--root="$root"} sealed-orders.conf
# This fails while a system image is being built, with no /proc. systemd runs it at the first boot.
systemd-tmpfiles ${root:+--root="$root"} --create sealed-orders.conf || true

# Enable each unit, unless the host has disabled it.
for unit in sealed-orders.service sealed-orders-backup.timer; do
    if deb-systemd-helper --quiet was-enabled $unit; then
        deb-systemd-helper enable $unit >/dev/null || true
    else
        deb-systemd-helper update-state $unit >/dev/null || true
    fi
done

if [ -z "$root" ] && [ -d /run/systemd/system ]; then
    systemctl --system daemon-reload || true
    deb-systemd-invoke restart sealed-orders.service sealed-orders-backup.timer || true
fi

if [ "$1" = configure ] && [ -z "${2:-}" ]; then
    echo 'Sealed Orders is installed. Next, run: sudo sealed-host doctor'
    echo 'Keep a copy of /var/lib/sealed-orders/secret, since no game opens without it.'
fi
