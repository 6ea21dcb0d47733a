# make soak-install  tries make install and make deb from a fresh clone
# make soak-debian   tries make run and make test on a bare Debian 13; it needs root

.PHONY: soak-install soak-debian needs-root

DEBIAN_RELEASE ?= trixie

soak: soak-install soak-debian

soak-install: build/sanitized/sealed node_modules/.package-lock.json | needs-test
	node --test tests/soak/install.test.mjs

needs-root:
	@[ "$$(id -u)" -eq 0 ] || { echo 'soak-debian needs root, for debootstrap and chroot.' \
		'Use sudo, or leave it out: make soak -o soak-debian' >&2; exit 1; }

# Within soak it waits for the other long runs, which would starve its tests of processor time.
soak-debian: | needs-root needs-debootstrap $(if $(filter soak,$(MAKECMDGOALS)),crashes soak-install)
	tests/soak/debian/run.sh $(DEBIAN_RELEASE)
