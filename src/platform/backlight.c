/* The kernel shows each backlight as a directory in /sys/class/backlight. Its file `brightness`
 * takes a number from 0 to `max_brightness`, which differs from panel to panel. There is no node in
 * /dev, and only root may write the file, so the package has a udev rule that gives it to the
 * "video" group. The level outlasts the process, so this file remembers the one that it found. */

#include "kmsnake/platform/backlight.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "kmsnake/platform/log.h"
#include "kmsnake/store/settings.h"

static int open_attribute(const struct backlight *backlight, const char *name, int flags)
{
	char path[BACKLIGHT_PATH_SIZE + sizeof("/max_brightness")];
	snprintf(path, sizeof(path), "%s/%s", backlight->path, name);
	return open(path, flags | O_CLOEXEC);
}

/* -1 if the file does not open with those flags. */
static int read_number(const struct backlight *backlight, const char *name, int flags)
{
	char text[16] = "";
	int fd = open_attribute(backlight, name, flags);
	if (fd < 0)
		return -1;
	ssize_t length = read(fd, text, sizeof(text) - 1);
	close(fd);
	return length > 0 ? (int)strtol(text, NULL, 10) : -1;
}

static void write_level(const struct backlight *backlight, int level)
{
	/* Rounded up, so that the lowest level is never off. */
	int64_t share = ((int64_t)backlight->most * level + BRIGHTNESS_MAX - 1) / BRIGHTNESS_MAX;
	int value = level == BACKLIGHT_AS_FOUND ? backlight->found : (int)share;
	/* Each write makes a udev event, which leads back here. Without this check, that would
	 * never end. */
	if (value == read_number(backlight, "brightness", O_RDONLY))
		return;
	int fd = open_attribute(backlight, "brightness", O_WRONLY | O_TRUNC);
	if (fd < 0 || dprintf(fd, "%d\n", value) < 0)
		log_problem("cannot set the brightness of %s: %s", backlight->path,
			    strerror(errno));
	if (fd >= 0)
		close(fd);
}

static const struct backlight *find(const struct backlights *backlights, const char *path)
{
	for (int i = 0; i < backlights->count; i++)
		if (strcmp(backlights->all[i].path, path) == 0)
			return &backlights->all[i];
	return NULL;
}

/* A backlight on a plain GPIO pin is only on or off, and is left out. Opening `brightness` for
 * writing as well shows whether we may set it. */
static bool examine(struct backlight *backlight, const char *path)
{
	snprintf(backlight->path, sizeof(backlight->path), "%s", path);
	backlight->most = read_number(backlight, "max_brightness", O_RDONLY);
	backlight->found = read_number(backlight, "brightness", O_RDWR);
	return backlight->most > 1 && backlight->found >= 0;
}

void backlights_scan(struct backlights *backlights)
{
	const struct backlights known = *backlights;
	char pattern[BACKLIGHT_PATH_SIZE];
	snprintf(pattern, sizeof(pattern), "%s/*", backlights->directory);
	glob_t paths = {0};
	glob(pattern, 0, NULL, &paths);
	backlights->count = 0;
	for (size_t i = 0; i < paths.gl_pathc && backlights->count < BACKLIGHTS_MAX; i++) {
		struct backlight *backlight = &backlights->all[backlights->count];
		const struct backlight *same = find(&known, paths.gl_pathv[i]);
		if (!examine(backlight, paths.gl_pathv[i]))
			continue;
		if (same)
			backlight->found = same->found;
		if (backlights->level != BACKLIGHT_AS_FOUND)
			write_level(backlight, backlights->level);
		backlights->count++;
	}
	globfree(&paths);
}

void backlights_set(struct backlights *backlights, int level)
{
	if (level == backlights->level)
		return;
	for (int i = 0; i < backlights->count; i++) {
		struct backlight *backlight = &backlights->all[i];
		if (backlights->level == BACKLIGHT_AS_FOUND)
			backlight->found = read_number(backlight, "brightness", O_RDONLY);
		write_level(backlight, level);
	}
	backlights->level = level;
}
