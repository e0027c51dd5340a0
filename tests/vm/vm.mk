.PHONY: test-vm test-vm-long vm-programs

VM_PACKAGES = $(BUILD_PACKAGES) qemu-system-x86 qemu-utils mmdebstrap fakeroot e2fsprogs \
	python3-pytest python3-pil libcjson-dev

# Whatever else the tests copy into the guest is a prerequisite of this.
vm-programs: $(BUILD)/kmsnake

test-vm: MARKS = not long
test-vm-long: MARKS = long

# K selects tests by name: make test-vm K='service and not power'
test-vm test-vm-long:
	@scripts/need --quiet $(VM_PACKAGES)
	@$(SUBMAKE) -s vm-programs
	KMSNAKE=$(abspath $(BUILD))/kmsnake /usr/bin/python3 -m pytest tests/vm -v -m '$(MARKS)' \
		-k '$(K)' $(PYTEST_FLAGS)
