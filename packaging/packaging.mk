.PHONY: install uninstall deb cross-packages

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
UNITS = kmsnake.service kmsnake-prepare.service kmsnake-stick.socket kmsnake-stick@.service

install: $(BUILD)/kmsnake
	install -Dm755 $< '$(ROOT)/bin/kmsnake'
	install -Dm755 -t '$(ROOT)/libexec/kmsnake' systemd/prepare systemd/mount-stick
	install -Dm644 -t '$(ROOT)/lib/systemd/system' $(UNITS:%=systemd/%)
	sed -i 's|^ExecStart=/usr/|ExecStart=$(PREFIX)/|' $(UNITS:%='$(ROOT)/lib/systemd/system/%')
	install -Dm644 systemd/kmsnake.sysusers '$(ROOT)/lib/sysusers.d/kmsnake.conf'
	install -Dm644 systemd/kmsnake.rules '$(ROOT)/lib/udev/rules.d/90-kmsnake.rules'
	install -Dm644 packaging/kmsnake.1 '$(ROOT)/share/man/man1/kmsnake.1'
	install -Dm644 packaging/kmsnake.conf.5 '$(ROOT)/share/man/man5/kmsnake.conf.5'
	install -Dm644 packaging/kmsnake.conf '$(ROOT)/share/doc/kmsnake/examples/kmsnake.conf'
	install -Dm644 -t '$(ROOT)/share/doc/kmsnake/examples/mazes' mazes/*.maze
ifndef DESTDIR
	@echo 'To boot into the game: sudo systemd-sysusers && sudo systemctl enable --now kmsnake'
endif

uninstall:
	rm -f $(foreach file,bin/kmsnake $(UNITS:%=lib/systemd/system/%) \
		lib/sysusers.d/kmsnake.conf lib/udev/rules.d/90-kmsnake.rules \
		share/man/man1/kmsnake.1 share/man/man5/kmsnake.conf.5,\
		'$(ROOT)/$(file)')
	rm -rf '$(ROOT)/share/doc/kmsnake' '$(ROOT)/libexec/kmsnake'

HOST_ARCH = $(shell dpkg --print-architecture 2>/dev/null)
ARCH ?= $(HOST_ARCH)
DEB = $(BUILD)/kmsnake_$(VERSION)_$(ARCH).deb
DEB_PACKAGES = $(BUILD_PACKAGES) build-essential debhelper fakeroot

# Cross builds use Debian's multiarch: ARCH's libraries are installed beside this machine's.
CROSS_LIBRARIES = pkgconf $(filter lib%-dev,$(filter-out libstb-dev,$(BUILD_PACKAGES)))

cross-packages:
	@test '$(ARCH)' = '$(HOST_ARCH)' || { packaging/add-architecture '$(ARCH)' && \
		scripts/need crossbuild-essential-$(ARCH) $(CROSS_LIBRARIES:%=%:$(ARCH)); }

deb: cross-packages
	@scripts/need $(DEB_PACKAGES)
	packaging/build-deb '$(ARCH)' $(BUILD)

include packaging/image/image.mk
