.PHONY: test-ports test-port test-fresh

TRIPLET = $(shell dpkg-architecture -a$(ARCH) -qDEB_HOST_GNU_TYPE 2>/dev/null)
PORT = $(BUILD)/port-$(ARCH)
EMULATOR_arm64 = qemu-aarch64
EMULATOR_armhf = qemu-arm

test-ports:
	@for arch in amd64 arm64 armhf; do $(MAKE) test-port ARCH=$$arch || exit; done

# The package and the scenarios, for one ARCH.
test-port: deb
	@scripts/need --quiet lintian qemu-user libcjson-dev:$(ARCH)
	tests/ports/check-package $(DEB)
	@$(SUBMAKE) -s BUILD=$(PORT) CC=$(TRIPLET)-gcc AR=$(TRIPLET)-ar WERROR=1 \
		PKG_CONFIG=$(TRIPLET)-pkg-config $(PORT)/scenario
	@set -e; for file in $(SCENARIOS); do $(EMULATOR_$(ARCH)) $(PORT)/scenario $$file >/dev/null; done
	@echo '$(words $(SCENARIOS)) scenarios pass on $(ARCH)'

test-fresh:
	@scripts/need --quiet mmdebstrap git
	tests/ports/fresh-debian
