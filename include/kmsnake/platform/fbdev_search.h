#ifndef KMSNAKE_PLATFORM_FBDEV_SEARCH_H
#define KMSNAKE_PLATFORM_FBDEV_SEARCH_H

/* Which /dev/fb* to draw on, and how its pixels lie. A search changes nothing on any screen. */

#include <linux/fb.h>

#include "kmsnake/gfx/painter.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/store/settings.h"

#define FBDEV_PATH_SIZE 128
#define FBDEV_NAME_SIZE 16
#define FBCON_ROTATE_PATH "/sys/class/graphics/fbcon/rotate"

struct fbdev_preference {
	const char *class_directory, *device_directory;
	const char *output; /* the setting; "" for any */
	bool takes_another; /* while that one is missing */
};

/* The part of the device's memory that is on screen. */
struct fbdev_layout {
	struct point size;
	size_t start, end;      /* bytes into a mapping of the device */
	struct surface surface; /* without its pixels */
};

/* In order of how near the search came to a picture. Of several faults, the latest is reported. */
enum fbdev_status {
	FBDEV_NONE,
	FBDEV_NO_SUCH_OUTPUT,
	FBDEV_UNSUITABLE,
	FBDEV_CANNOT_OPEN,
	FBDEV_NO_PERMISSION,
	FBDEV_FINE,
};

struct framebuffer {
	enum fbdev_status status;
	char name[FBDEV_NAME_SIZE];   /* fb1 */
	char driver[FBDEV_NAME_SIZE]; /* fb_ili9486 */
	char path[FBDEV_PATH_SIZE];
	const char *unusable; /* why, if it is passed over or unsuitable */
	int fd;               /* open only with FBDEV_FINE; else perhaps a negative errno */
	bool is_fallback;     /* `output` names another */
	struct fb_var_screeninfo mode;
	struct fbdev_layout layout;
};

/* It points into `settings`. */
struct fbdev_preference fbdev_preference_of(const struct settings *settings);

/* Whether the `output` setting names a framebuffer, as against a connector or nothing. */
bool fbdev_is_named(const char *output);

/* Whether the framebuffer that was found, or its fault, counts in place of KMS's. */
bool fbdev_replaces_kms(enum fbdev_status status, const char *output, bool kms_has_none);

/* `observe` sees each framebuffer, and may be NULL. */
void fbdev_search(struct framebuffer *found, const struct fbdev_preference *preference,
		  void (*observe)(const struct framebuffer *framebuffer));

/* For a search that failed. */
struct diagnosis fbdev_diagnose(const struct framebuffer *found,
				const struct fbdev_preference *preference);

/* The kernel's drivers for small SPI panels, which have no DRM card. */
bool fbdev_is_fbtft(const struct framebuffer *framebuffer);

/* Returns NULL, or why the game cannot draw in that mode. */
const char *fbdev_read_layout(struct fbdev_layout *layout, const struct fb_fix_screeninfo *fixed,
			      const struct fb_var_screeninfo *mode);

/* How far the kernel turns its own console, in degrees clockwise. 0 if it has none. */
int fbcon_rotation(const char *path);

#endif
