.PHONY: test-vm test-vm-long test-vm-debian13 vm-programs

VM_PACKAGES = $(BUILD_PACKAGES) qemu-system-x86 qemu-utils mmdebstrap fakeroot e2fsprogs \
	python3-pytest python3-pil libcjson-dev dosfstools exfatprogs fdisk mtools

# Whatever else the tests copy into the guest is a prerequisite of this.
vm-programs: $(BUILD)/kmsnake

test-vm: MARKS = not long
test-vm-long: MARKS = long
test-vm-debian13: export GUEST_SUITE = trixie
test-vm-debian13: K = test_service or test_package or (test_boot and not with_a_desktop)

# K selects tests by name: make test-vm K='service and not power'
test-vm test-vm-long test-vm-debian13:
	@scripts/need --quiet $(VM_PACKAGES)
	@$(SUBMAKE) -s vm-programs
	KMSNAKE=$(abspath $(BUILD))/kmsnake /usr/bin/python3 -m pytest tests/vm -v -m '$(MARKS)' \
		-k '$(K)' $(PYTEST_FLAGS)
