#ifndef KMSNAKE_PLATFORM_DISPLAY_H
#define KMSNAKE_PLATFORM_DISPLAY_H

/* What draws on the machine's own screen. It keeps the best display there is lit, and waits when
 * there is none. */

#include "kmsnake/base/display_facts.h"
#include "kmsnake/gfx/scene.h"
#include "kmsnake/platform/hotplug.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/loop.h"
#include "kmsnake/store/settings.h"

struct display_listener {
	void *self;
	/* Scenes from now on must be made for these facts. NULL: there is no display. */
	void (*changed)(void *self, const struct display_facts *facts, int64_t now);
	/* Why there is no display, after each search that fails. NULL: a frame has been shown. */
	void (*diagnosed)(void *self, const struct diagnosis *diagnosis, int64_t now);
};

struct display_driver {
	/* Returns the `self` of the rest, suspended, or NULL if there is no memory. */
	void *(*create)(const struct settings *settings, struct display_listener listener);
	void (*destroy)(void *self);
	/* There is no leaving the loop, so this waits until the driver is sure to be kept. */
	void (*join)(void *self, struct loop *loop, struct hotplug *hotplug);

	/* Looks for a display at once. */
	void (*resume)(void *self, int64_t now);
	/* Leaves the display to another console. */
	void (*suspend)(void *self, int64_t now);

	/* There is a display; its picture may not be up yet. */
	bool (*has_display)(const void *self);
	/* The name of the output that shows the picture, or NULL. */
	const char *(*connector)(const void *self);

	/* True at most once a frame. After a "no" it wakes the loop for the next frame. */
	bool (*wants_scene)(void *self, int64_t now);
	/* Submits a frame, unless the screen shows this picture already. */
	void (*present)(void *self, const struct scene *scene, int64_t now);

	/* At the end of every iteration, even while suspended: follows a change of the settings,
	 * and powers the panel down or up. It goes down only once the last scene is on it, and then
	 * wants no scene until it is up again. A suspended driver leaves it powered. */
	void (*update)(void *self, const struct settings *settings, bool powered_down, int64_t now);

	/* Whether another display may stand in while the one that the configuration file's `output`
	 * names is missing. At first none may. It is cheap if nothing changes. */
	void (*allow_fallback)(void *self, bool allowed, int64_t now);
};

extern const struct display_driver kms_driver, fbdev_driver;
/* The first of those two that has a display. */
extern const struct display_driver any_display_driver;

/* As any_display_driver's `create`, over these two. */
void *any_display_create(const struct display_driver *kms, const struct display_driver *fbdev,
			 const struct settings *settings, struct display_listener listener);

#endif
