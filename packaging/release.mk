.PHONY: release lint-workflow

RELEASE = $(BUILD)/release
RELEASE_ENDINGS = pi.img.xz raspios.zip pc.img.xz $(BOARDS:%=%_upgrade.zip) \
	amd64.deb arm64.deb armhf.deb
ACTIONLINT = $(or $(shell command -v actionlint),$(BUILD)/actionlint/bin/actionlint)

# The images build the other two packages.
release:
	rm -rf $(RELEASE)
	@$(MAKE) -j1 $(BOARDS:%=image-%)
	@$(MAKE) -s deb ARCH=armhf
	mkdir $(RELEASE)
	cp $(RELEASE_ENDINGS:%=$(BUILD)/kmsnake_$(VERSION)_%) $(RELEASE)
	cd $(RELEASE) && sha256sum kmsnake_* >SHA256SUMS
	@echo 'kmsnake: wrote $(RELEASE)'

# Debian 12 has no actionlint.
$(BUILD)/actionlint/bin/actionlint:
	@command -v micromamba >/dev/null || { \
		echo 'kmsnake: make lint needs actionlint, or micromamba to fetch it, on PATH' >&2; false; }
	micromamba create -q -y -p $(abspath $(BUILD))/actionlint -c conda-forge actionlint

lint: lint-workflow

lint-workflow: $(ACTIONLINT)
	$(ACTIONLINT) .github/workflows/*.yml
