.PHONY: test-image test-image-once image-test-programs

# The last commit of version 1.2.1. A card that was flashed with it must take today's upgrade.
OLD_COMMIT = 7a2e8ca4e4a0
OLD_IMAGE = $(BUILD)/image/old/kmsnake_1.2.1_pi.img.xz

$(OLD_IMAGE):
	mkdir -p $(@D)/source
	git archive $(OLD_COMMIT) | tar -x -C $(@D)/source
	env -u MAKEFLAGS -u BUILD make -C $(@D)/source image
	mv $(@D)/source/build/$(@F) $@
	rm -r $(@D)/source

image-test-programs: image
	@scripts/need --quiet $(BUILD_PACKAGES) libcjson-dev qemu-system-arm python3-pytest python3-pil
	@$(SUBMAKE) -s $(BUILD)/kmsnake $(BUILD)/scenario

test-image-once: MARKS = not long
test-image: image-raspios image-pc $(OLD_IMAGE)
test-image: EMULATORS = qemu-system-x86 ovmf

# K selects tests by name: make test-image K=raspios
test-image test-image-once: image-test-programs
	@scripts/need --quiet $(EMULATORS)
	KMSNAKE=$(abspath $(BUILD))/kmsnake PYTHONPATH=tests/vm /usr/bin/python3 -B -m pytest \
		tests/image -v -m '$(MARKS)' -k '$(K)' $(PYTEST_FLAGS)
