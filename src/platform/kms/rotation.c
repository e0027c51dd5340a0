/* video=...,rotate= and fbcon=rotate: are settings of the kernel's own console, and a KMS program
 * must turn its own picture. But whoever wrote one of those has said how the panel is mounted. So
 * this file looks for their traces, on the plane and in sysfs, and the painter turns the picture to
 * match. */

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "kmsnake/platform/fbdev_search.h"
#include "objects.h"

/* The console uses the plane for a half turn only. */
static int rotation_of_plane(const struct kms_output *output, int fd)
{
	uint32_t plane_id = output->shown.x ? planes_primary(fd, output) : 0;
	uint64_t turn =
		plane_id ? property_of(fd, plane_id, DRM_MODE_OBJECT_PLANE, "rotation").value : 0;
	return turn == DRM_MODE_ROTATE_180 ? 180 : 0;
}

/* The console is on fb0 by default, and its rotation says nothing of another card's panels. */
static int rotation_of_console(const struct kms_card *card, const char *sysfs)
{
	char path[2 * KMS_PATH_SIZE];
	snprintf(path, sizeof(path), "%s/drm%s/device/graphics/fb0", sysfs,
		 strrchr(card->path, '/'));
	if (access(path, F_OK) != 0)
		return 0;
	snprintf(path, sizeof(path), "%s/graphics/fbcon/rotate", sysfs);
	return fbcon_rotation(path);
}

void rotation_inherit(struct kms_output *output, const struct kms_card *card, const char *sysfs)
{
	output->rotation_source = KMS_ROTATION_OF_PANEL;
	if (!output->rotation) {
		output->rotation_source = KMS_ROTATION_OF_PLANE;
		output->rotation = rotation_of_plane(output, card->fd);
	}
	if (!output->rotation) {
		output->rotation_source = KMS_ROTATION_OF_CONSOLE;
		output->rotation = rotation_of_console(card, sysfs);
	}
}
