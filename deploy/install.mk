# make install, make uninstall and make deb. docs/installing.md says what goes where.

.PHONY: install uninstall deb needs-fresh-build

PREFIX ?= /usr/local
DEB_FOLDER ?= build

SYSTEM_UNITS = sealed-orders.service sealed-orders-backup.service sealed-orders-backup.timer
EXAMPLES = settings.example.ini nginx.example.conf Caddyfile.example postfix.example
STAGE = $(DESTDIR)$(PREFIX)

# $(call place,MODE,COMMAND,PATH) installs what the command prints.
# $(call fill,FILE) is a command that prints the file with @PREFIX@ filled in.
place = text=$$($(2)) && printf '%s\n' "$$text" | install -D -m $(1) /dev/stdin '$(STAGE)'/$(3)
fill = sed 's|@PREFIX@|$(PREFIX)|g' $(1)

# Under sudo nothing is built or fetched: root may have another PATH, and would own the results.
# So this only checks that the build is up to date.
needs-fresh-build:
	@MAKEFLAGS= make -sq -o needs-build all || { echo 'Run "make" first.' >&2; exit 1; }

install: $(if $(SUDO_USER),needs-fresh-build,build/sealed)
	@install -D -m 755 build/sealed '$(STAGE)/bin/sealed'
	@$(call place,755,$(call fill,deploy/sealed-host.sh),bin/sealed-host)
	@$(call place,755,$(call fill,deploy/dated-backup.sh),libexec/sealed-orders/dated-backup)
	@for unit in $(SYSTEM_UNITS); do \
		$(call place,644,$(call fill,deploy/systemd/$$unit),lib/systemd/system/$$unit) || exit; done
	@for kind in sysusers tmpfiles; do \
		$(call place,644,$(call fill,deploy/systemd/$$kind.conf),lib/$$kind.d/sealed-orders.conf) \
		|| exit; done
	@$(call place,644,deploy/manual.sh build/sealed '$(PREFIX)',share/man/man1/sealed.1)
	@ln -sf sealed.1 '$(STAGE)/share/man/man1/sealed-host.1'
	@install -D -m 644 deploy/completion.bash '$(STAGE)/share/bash-completion/completions/sealed'
	@ln -sf sealed '$(STAGE)/share/bash-completion/completions/sealed-host'
	@install -D -m 644 -t '$(STAGE)/share/sealed-orders' $(addprefix deploy/,$(EXAMPLES))
	@install -D -m 644 -t '$(STAGE)/share/doc/sealed-orders' README.md LICENSE
	@install -D -m 644 -t '$(STAGE)/share/doc/sealed-orders/docs' docs/*.md
	@install -D -m 644 -t '$(STAGE)/share/doc/sealed-orders/docs/pictures' docs/pictures/*
	@echo 'Installed in $(STAGE)'

# Games, backups and settings are not under PREFIX, and stay.
uninstall:
	@rm -f $(foreach path,bin/sealed bin/sealed-host share/man/man1/sealed.1 \
		share/man/man1/sealed-host.1 lib/sysusers.d/sealed-orders.conf \
		lib/tmpfiles.d/sealed-orders.conf $(addprefix lib/systemd/system/,$(SYSTEM_UNITS)) \
		$(addprefix share/bash-completion/completions/,sealed sealed-host),'$(STAGE)/$(path)')
	@rm -rf $(foreach path,libexec share share/doc,'$(STAGE)/$(path)/sealed-orders')

deb: build/sealed | needs-package
	@deploy/debian/build.sh '$(DEB_FOLDER)'
