/* The kernel lists its framebuffers in /sys/class/graphics. Some are displays in their own right:
 * an SPI panel with an fbtft driver, or the screen that the firmware set up. Others are only a KMS
 * driver's imitation, for the kernel's console. This file finds the best of the first kind, and
 * leaves the second to KMS. */

#include "kmsnake/platform/fbdev_search.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

struct fbdev_preference fbdev_preference_of(const struct settings *settings)
{
	/* A connector that was chosen in the menu can only be taken back on a screen. */
	const char *output = settings_is_locked(settings, SETTING_OUTPUT)
				     ? settings_get(settings, SETTING_OUTPUT)->text
				     : "";
	return (struct fbdev_preference){.class_directory = "/sys/class/graphics",
					 .device_directory = "/dev",
					 .output = output};
}

bool fbdev_is_named(const char *output)
{
	return strncmp(output, "fb", 2) == 0;
}

bool fbdev_replaces_kms(enum fbdev_status status, const char *output, bool kms_has_none)
{
	return fbdev_is_named(output) || (kms_has_none && status > FBDEV_NO_SUCH_OUTPUT);
}

bool fbdev_is_fbtft(const struct framebuffer *framebuffer)
{
	return strncmp(framebuffer->driver, "fb_", 3) == 0;
}

static void read_driver(struct framebuffer *candidate, const char *class_directory)
{
	char path[PATH_MAX];
	snprintf(path, sizeof(path), "%s/%s/name", class_directory, candidate->name);
	FILE *file = fopen(path, "re");
	if (!file)
		return;
	if (fgets(candidate->driver, sizeof(candidate->driver), file))
		candidate->driver[strcspn(candidate->driver, "\n")] = '\0';
	fclose(file);
}

/* A card's driver makes a framebuffer for the kernel's console, and adds "drmfb" to its own name.
 * That is cut at 15 letters, as in "panel-mipi-dbid", so the card is looked for as well. */
static bool belongs_to_card(const struct framebuffer *candidate, const char *class_directory)
{
	char path[PATH_MAX];
	snprintf(path, sizeof(path), "%s/%s/device/drm", class_directory, candidate->name);
	return strstr(candidate->driver, "drmfb") || access(path, F_OK) == 0;
}

static enum fbdev_status status_of_error(int error)
{
	if (error == -EACCES || error == -EPERM)
		return FBDEV_NO_PERMISSION;
	return error == -ENOENT || error == -ENODEV ? FBDEV_NONE : FBDEV_CANNOT_OPEN;
}

static enum fbdev_status open_device(struct framebuffer *candidate)
{
	int fd = open(candidate->path, O_RDWR | O_CLOEXEC);
	struct fb_fix_screeninfo fixed;
	/* The mode first: if it changes between the two, the next frame's check sees that. */
	if (fd < 0 || ioctl(fd, FBIOGET_VSCREENINFO, &candidate->mode) < 0 ||
	    ioctl(fd, FBIOGET_FSCREENINFO, &fixed) < 0) {
		candidate->fd = -errno;
		if (fd >= 0)
			close(fd);
		return status_of_error(candidate->fd);
	}
	candidate->unusable = fbdev_read_layout(&candidate->layout, &fixed, &candidate->mode);
	if (candidate->unusable) {
		close(fd);
		return FBDEV_UNSUITABLE;
	}
	candidate->fd = fd;
	return FBDEV_FINE;
}

static enum fbdev_status examine(struct framebuffer *candidate,
				 const struct fbdev_preference *preference)
{
	const char *output = preference->output;
	read_driver(candidate, preference->class_directory);
	if (belongs_to_card(candidate, preference->class_directory))
		candidate->unusable = "it belongs to a graphics card";
	else if (strcmp(candidate->driver, "RPi-Sense FB") == 0)
		candidate->unusable = "it is a Sense HAT's grid of lights";
	if (candidate->unusable)
		return FBDEV_NONE;
	candidate->is_fallback = *output && strcmp(output, candidate->name) != 0 &&
				 strcmp(output, candidate->driver) != 0;
	if (candidate->is_fallback && !preference->takes_another) {
		candidate->unusable = "\"output\" names another display";
		return FBDEV_NO_SUCH_OUTPUT;
	}
	return open_device(candidate);
}

/* A panel was fitted on purpose, while the firmware makes its framebuffer even with no monitor. */
static bool is_better(const struct framebuffer *candidate, const struct framebuffer *best)
{
	if (candidate->status != best->status)
		return candidate->status > best->status;
	if (candidate->is_fallback != best->is_fallback)
		return best->is_fallback;
	return fbdev_is_fbtft(candidate) && !fbdev_is_fbtft(best);
}

static int is_framebuffer(const struct dirent *entry)
{
	return fbdev_is_named(entry->d_name) && isdigit((unsigned char)entry->d_name[2]);
}

void fbdev_search(struct framebuffer *found, const struct fbdev_preference *preference,
		  void (*observe)(const struct framebuffer *framebuffer))
{
	*found = (struct framebuffer){.status = FBDEV_NONE, .fd = -ENOENT};
	struct dirent **entries = NULL;
	int count = scandir(preference->class_directory, &entries, is_framebuffer, versionsort);
	for (int i = 0; i < count; i++) {
		struct framebuffer candidate = {.fd = -ENOENT};
		snprintf(candidate.name, sizeof(candidate.name), "%.8s", entries[i]->d_name);
		snprintf(candidate.path, sizeof(candidate.path), "%s/%s",
			 preference->device_directory, candidate.name);
		free(entries[i]);
		candidate.status = examine(&candidate, preference);
		if (observe)
			observe(&candidate);

		int beaten = candidate.fd;
		if (is_better(&candidate, found)) {
			beaten = found->fd;
			*found = candidate;
		}
		if (beaten >= 0)
			close(beaten);
	}
	free(entries);
}

/* The file holds one digit: the number of quarter turns. */
int fbcon_rotation(const char *path)
{
	FILE *file = fopen(path, "re");
	if (!file)
		return 0;
	int quarters = fgetc(file) - '0';
	fclose(file);
	return quarters >= 0 && quarters < 4 ? quarters * 90 : 0;
}
