#ifndef KMSNAKE_PLATFORM_HOTPLUG_H
#define KMSNAKE_PLATFORM_HOTPLUG_H

/* The one udev monitor, for displays, input nodes and sound. It starts before anything is
 * enumerated, so that no device falls between the two. */

#include <libudev.h>
#include <stdbool.h>

#include "kmsnake/platform/loop.h"

#define HOTPLUG_LISTENERS_MAX 10

struct hotplug_listener {
	const char *subsystem; /* one of those in hotplug.c */
	void *self;
	/* `device` is NULL when events were lost: enumerate again. */
	void (*changed)(void *self, struct udev_device *device, int64_t now);
};

struct hotplug {
	struct udev *udev;
	struct udev_monitor *monitor; /* NULL if there is none to be had */
	struct hotplug_listener listeners[HOTPLUG_LISTENERS_MAX];
	int listener_count;
	struct loop_watch watch;
	bool lost_events; /* and the listeners have yet to be told */
};

int hotplug_init(struct hotplug *hotplug, struct loop *loop);
void hotplug_listen(struct hotplug *hotplug, struct hotplug_listener listener);
void hotplug_finish(struct hotplug *hotplug);

/* Visits those that have a node, of the devices in /sys that match the pattern. Returns a negative
 * errno if they cannot be listed. */
int hotplug_each_device(struct udev *udev, const char *pattern,
			void (*visit)(void *self, struct udev_device *device), void *self);

/* udev has events that it has not finished with. */
bool hotplug_is_busy(void);

#endif
