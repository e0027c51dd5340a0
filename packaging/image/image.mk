.PHONY: image image-pi image-raspios image-pc try

IMAGE_PACKAGES = debian-archive-keyring device-tree-compiler dosfstools e2fsprogs fakeroot fdisk \
	kmod cpio lz4 mtools squashfs-tools systemd xz-utils zip udev
BOARDS = pi raspios pc

image: image-pi

# No step mounts anything or runs ARM code, so none needs root.
$(BOARDS:%=image-%): export PATH := $(PATH):/usr/sbin:/sbin
$(BOARDS:%=image-%): image-%:
	@test $* != pc -o '$(HOST_ARCH)' = amd64 || { echo "kmsnake: the stick's build runs GRUB's" \
		"own x86 tool: make it on a 64-bit PC with Debian" >&2; false; }
	@scripts/need $(IMAGE_PACKAGES)
	@$(MAKE) -s deb ARCH=$$(sed -n 's/^ARCH=//p' packaging/image/$*/board)
	packaging/image/fetch $* $(BUILD)/image/$* $(BUILD)
	fakeroot packaging/image/make-root $* $(BUILD)/image/$*
	packaging/image/make-boot $* $(BUILD)/image/$*
	fakeroot packaging/image/make-card $* $(BUILD)/image/$* $(BUILD)/kmsnake_$(VERSION)_$*

# The tablet makes the mouse a finger.
try:
	@test -n "$$DISPLAY$$WAYLAND_DISPLAY" || { echo 'kmsnake: make try opens a window, so run it' \
		'on a desktop; make run plays in a terminal' >&2; false; }
	@scripts/need qemu-system-x86 qemu-system-gui
	@$(MAKE) image-pc
	xz --decompress --stdout $(BUILD)/kmsnake_$(VERSION)_pc.img.xz >$(BUILD)/try.img
	qemu-system-x86_64 -name kmsnake -accel tcg -M q35 -m 1024 -nic none \
		-display gtk,show-cursor=on -device VGA,xres=1024,yres=768 \
		-device qemu-xhci -device usb-tablet -device intel-hda -device hda-output \
		-drive file=$(BUILD)/try.img,format=raw
