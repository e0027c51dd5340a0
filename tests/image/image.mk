.PHONY: test-image test-image-once image-test-programs

image-test-programs: image
	@scripts/need --quiet $(BUILD_PACKAGES) libcjson-dev qemu-system-arm device-tree-compiler \
		python3-pytest python3-pil
	@$(SUBMAKE) -s $(BUILD)/kmsnake $(BUILD)/scenario

test-image-once: MARKS = not long

# K selects tests by name: make test-image K=upgrade
test-image test-image-once: image-test-programs
	KMSNAKE=$(abspath $(BUILD))/kmsnake PYTHONPATH=tests/vm /usr/bin/python3 -B -m pytest \
		tests/image -v -m '$(MARKS)' -k '$(K)' $(PYTEST_FLAGS)
