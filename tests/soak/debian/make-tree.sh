#!/bin/sh
# Usage: make-tree.sh RELEASE TREE
# Makes a bare Debian tree, with nothing added but make. It reaches packages as this machine does:
# by the same mirror, proxies, certificate authorities and npm registry. MIRROR names another mirror.
set -eu

release=$1
tree=$2

# shellcheck disable=SC2016 # apt expands $(REPO_URI).
mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}

# Installing ca-certificates in the tree picks these up.
if [ -d /usr/local/share/ca-certificates ]; then
    mkdir -p "$tree/usr/local/share"
    cp -RL /usr/local/share/ca-certificates "$tree/usr/local/share"
fi

# debootstrap knows nothing of apt's proxies. It mounts things as it works, hence the namespace.
(
    eval "$(apt-config shell http_proxy Acquire::http::Proxy https_proxy Acquire::https::Proxy)"
    export http_proxy https_proxy
    unshare --mount --propagation private --pid --fork --kill-child \
        debootstrap --variant=minbase --include=make "$release" "$tree" ${mirror:+"$mirror"}
)

cp /etc/hosts "$tree/etc/hosts"
apt-config dump --no-empty Acquire::http::Proxy Acquire::https::Proxy Acquire::Check-Date \
    Acquire::Check-Valid-Until >"$tree/etc/apt/apt.conf.d/90from-host"

for setting in registry proxy https-proxy noproxy cafile; do
    value=$(npm config get $setting)
    case $setting=$value in
    *= | *=null) ;;
    cafile=*) cp "$value" "$tree/root/npm-ca.pem" && echo cafile=/root/npm-ca.pem ;;
    *) echo "$setting=$value" ;;
    esac
done >"$tree/root/.npmrc"
