#!/bin/sh
# Usage: run.sh RELEASE
# For `make soak-debian`: makes a bare tree of a Debian release, clones the last commit into it, and
# runs the README's two commands there. It needs root, the package mirrors and 5 GB under /var/tmp.
set -eu

here=$(dirname "$0")
# Not under /tmp, which may be in memory or forbid device files. Other users cannot enter the outer
# folder, and so cannot reach the tree's setuid programs.
work=$(mktemp -d /var/tmp/sealed-debian-XXXXXX)
tree=$work/tree
trap 'rm -rf --one-file-system "$work"' EXIT
trap 'exit 1' HUP INT TERM

"$here/make-tree.sh" "$1" "$tree"
git clone --quiet --no-local . "$tree/root/sealed-orders"
"$here/enter-tree.sh" "$tree" env -C /root/sealed-orders tests/soak/debian/try-make-run.sh
"$here/enter-tree.sh" "$tree" make -C /root/sealed-orders test
echo "make run and make test work on Debian $(cat "$tree/etc/debian_version")."
