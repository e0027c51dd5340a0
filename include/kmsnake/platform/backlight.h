#ifndef KMSNAKE_PLATFORM_BACKLIGHT_H
#define KMSNAKE_PLATFORM_BACKLIGHT_H

/* The `brightness` setting. A backlight is a device of its own, apart from the card or the
 * framebuffer, and its name differs from panel to panel. So every one that dims is set. */

#include <stdbool.h>

#define BACKLIGHT_DIRECTORY "/sys/class/backlight"
#define BACKLIGHT_PATH_SIZE 160
#define BACKLIGHTS_MAX 4
#define BACKLIGHT_AS_FOUND 0

struct backlight {
	char path[BACKLIGHT_PATH_SIZE]; /* of its directory */
	int most, found;                /* in its own units */
};

struct backlights {
	const char *directory;
	struct backlight all[BACKLIGHTS_MAX];
	int count;
	int level;
};

/* At the start, and whenever udev reports a change. It lists those that we may write, and gives
 * them the level that was last set: at boot, systemd may restore an old one after we have begun. */
void backlights_scan(struct backlights *backlights);

/* 1 to BRIGHTNESS_MAX, or BACKLIGHT_AS_FOUND. The same level again costs nothing. */
void backlights_set(struct backlights *backlights, int level);

#endif
