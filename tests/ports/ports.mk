.PHONY: test-ports test-port test-fresh

TRIPLET = $(shell dpkg-architecture -a$(ARCH) -qDEB_HOST_GNU_TYPE 2>/dev/null)
PORT = $(BUILD)/port-$(ARCH)
PORT_SCENARIOS = $(wildcard tests/scenarios/*.scenario)
EMULATOR_arm64 = qemu-aarch64
EMULATOR_armhf = qemu-arm

test-ports:
	@scripts/need --quiet $(BUILD_PACKAGES) lintian qemu-user
	@$(SUBMAKE) -s all
	@tests/ports/check-install
	@$(MAKE) -s deb
	@tests/ports/check-package $(DEB)
	@for arch in arm64 armhf; do $(MAKE) -s test-port ARCH=$$arch || exit; done

# The package and the scenarios, for one ARCH.
test-port: deb
	@scripts/need --quiet libcjson-dev:$(ARCH)
	@tests/ports/check-package $(DEB)
	@$(SUBMAKE) -s BUILD=$(PORT) CC=$(TRIPLET)-gcc AR=$(TRIPLET)-ar WERROR=1 \
		PKG_CONFIG=$(TRIPLET)-pkg-config $(PORT)/scenario
	@test -n '$(PORT_SCENARIOS)'
	@for file in $(PORT_SCENARIOS); do \
		$(EMULATOR_$(ARCH)) $(PORT)/scenario $$file >/dev/null || exit; done
	@echo '$(ARCH): $(words $(PORT_SCENARIOS)) passed, 0 failed'

test-fresh:
	@scripts/need --quiet mmdebstrap git
	tests/ports/fresh-debian
