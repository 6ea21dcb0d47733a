#!/bin/sh
# Usage: install-dependencies.sh build|package|test|lint|bench|debootstrap...
# Installs the Debian packages that each purpose needs and this machine lacks, and nothing else.
# No name here carries a compiler's version, since each Debian release has different ones.
set -eu

build='make gcc libc6-dev pkgconf libmicrohttpd-dev libsqlite3-dev libjansson-dev libsodium-dev
    libcurl4-openssl-dev libglib2.0-dev libgmime-3.0-dev libxml2-dev libcairo2-dev
    libinih-dev libssl-dev ca-certificates fonts-dejavu-core tzdata clang lld
    wasi-libc libclang-rt-dev-wasm32'

wanted=$build
for purpose in "$@"; do
    case $purpose in
    build) ;;
    package) wanted="$wanted dpkg-dev" ;;
    test)
        wanted="$wanted libcunit1-dev chromium openssl python3-aiosmtpd dovecot-imapd"
        wanted="$wanted chromium-headless-shell nginx dpkg-dev groff-base git xz-utils"
        wanted="$wanted libclang-rt-dev llvm" # libFuzzer, the sanitizers and their symbolizer.
        ;;
    lint) wanted="$wanted libcunit1-dev clang-format clang-tidy shellcheck" ;;
    bench) wanted="$wanted wrk time chromium" ;;
    debootstrap) wanted="$wanted debootstrap debian-archive-keyring git" ;;
    *)
        echo "$0: unknown purpose \"$purpose\";" \
            "expected build, package, test, lint, bench or debootstrap" >&2
        exit 2
        ;;
    esac
done

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. You need the equivalents of: $wanted npm" >&2
    exit 0
fi

is_installed() {
    case "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null || true)" in
    installed*) ;;
    *) return 1 ;;
    esac
}

has_program() {
    (PATH=$PATH:/usr/local/sbin:/usr/sbin && command -v "$1" >/dev/null)
}

# The tests start their own Dovecot and nginx, but Debian starts and enables each as it installs it.
# A temporary policy-rc.d forbids that start. If the machine has its own, it is left as it is.
policy=/usr/sbin/policy-rc.d
made_policy=

# True if the machine has its own policy-rc.d, and that lets the named daemon start.
policy_would_start() {
    [ -e $policy ] || [ -L $policy ] || return 1
    verdict=0
    $policy "$1" start >/dev/null 2>&1 || verdict=$?
    [ $verdict -ne 101 ]
}

missing=
for package in $wanted; do
    if is_installed "$package"; then
        continue
    elif [ "$package" = nginx ] && has_program nginx; then
        continue
    elif [ "$package" = nginx ] && policy_would_start nginx; then
        echo "The proxy test needs nginx. It is left for you to install, since $policy" \
            "would let it start." >&2
    elif [ "$package" = dovecot-imapd ] && has_program dovecot; then
        echo "Your Dovecot is left alone. The mail tests need Debian's dovecot-imapd, and" \
            "installing that would restart it with IMAP turned on." >&2
    else
        missing="$missing $package"
    fi
done
# Browsers report some time zones by old names, which Debian 13 keeps in a package of their own.
if is_installed tzdata && [ ! -e /usr/share/zoneinfo/Asia/Calcutta ]; then
    is_installed tzdata-legacy || missing="$missing tzdata-legacy"
fi
# Any Node from 18 on will do, and Debian's must not replace one from another source.
command -v node >/dev/null || missing="$missing nodejs"
command -v npm >/dev/null || missing="$missing npm"
[ -n "$missing" ] || exit 0

echo "Installing these Debian packages:$missing"
sudo=
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install$missing" >&2
        exit 1
    fi
    echo "That needs root, so sudo may ask for your password."
    sudo=sudo
fi

forbid_daemons() {
    if [ -e $policy ] || [ -L $policy ]; then
        return
    fi
    made_policy=yes
    printf '#!/bin/sh\ncase "$*" in *dovecot* | *nginx*) exit 101 ;; esac\nexit 0\n' |
        $sudo tee $policy >/dev/null
    $sudo chmod 755 $policy
}

# Usage: disable_daemon NAME UNIT...
# Stops a newly installed daemon, and keeps it from starting at boot.
disable_daemon() {
    daemon=$1
    shift
    [ -x "/etc/init.d/$daemon" ] || return 0
    if [ -d /run/systemd/system ]; then
        $sudo systemctl --quiet disable --now "$@"
    else
        $sudo "/etc/init.d/$daemon" stop >/dev/null
    fi
    $sudo /usr/sbin/update-rc.d "$daemon" disable
}

disable_new_daemons() {
    [ -z "$made_policy" ] || $sudo rm -f $policy
    case $missing in *nginx*) disable_daemon nginx nginx.service ;; esac
    case $missing in *dovecot-imapd*) disable_daemon dovecot dovecot.socket dovecot.service ;; esac
}

$sudo apt-get update -qq
case $missing in
*dovecot-imapd* | *nginx*)
    trap disable_new_daemons EXIT
    trap 'exit 1' HUP INT TERM
    forbid_daemons
    ;;
esac
# shellcheck disable=SC2086 # One word for each package.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
