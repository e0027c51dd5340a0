.PHONY: image

IMAGE_PACKAGES = debian-archive-keyring dosfstools e2fsprogs fakeroot fdisk kmod cpio mtools \
	squashfs-tools systemd xz-utils zip udev
IMAGE_WORK = $(BUILD)/image
IMAGE_NAME = $(BUILD)/kmsnake_$(VERSION)_pi
IMAGE_DEB = $(BUILD)/kmsnake_$(VERSION)_arm64.deb

# No step mounts anything or runs ARM code, so none needs root.
image: export PATH := $(PATH):/usr/sbin:/sbin
image:
	@scripts/need $(IMAGE_PACKAGES)
	@$(MAKE) -s deb ARCH=arm64
	packaging/image/fetch $(IMAGE_WORK) $(IMAGE_DEB)
	fakeroot packaging/image/make-root $(IMAGE_WORK)
	packaging/image/make-boot $(IMAGE_WORK)
	fakeroot packaging/image/make-card $(IMAGE_WORK) $(IMAGE_NAME)
