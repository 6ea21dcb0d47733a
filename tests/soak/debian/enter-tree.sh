#!/bin/sh
# Usage: enter-tree.sh TREE COMMAND...
# Runs a command as root inside a Debian tree, with no environment but the proxy settings.
#
# The mounts exist only in a private namespace, and none is of the host's /dev or /proc, so the
# tree can be removed from outside at any time. The processes have a namespace too: whatever the
# command leaves running ends with it.
set -eu

# shellcheck disable=SC2016 # The inner shell expands these.
exec unshare --mount --propagation private --pid --fork --kill-child sh -euc '
    tree=$1
    shift
    mount --bind "$tree" "$tree"
    mount -t proc proc "$tree/proc"
    mount -t sysfs -o ro sysfs "$tree/sys"
    mount -t devpts -o ptmxmode=666 devpts "$tree/dev/pts"
    mount -t tmpfs tmpfs "$tree/dev/shm"
    # Not by exec: this shell stays as process 1, to reap orphans.
    chroot "$tree" /usr/bin/env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin \
        ${http_proxy:+"http_proxy=$http_proxy"} ${https_proxy:+"https_proxy=$https_proxy"} \
        no_proxy="127.0.0.1,localhost${no_proxy:+,$no_proxy}" "$@"
    exit' enter-tree "$@"
