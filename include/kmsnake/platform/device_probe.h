#ifndef KMSNAKE_PLATFORM_DEVICE_PROBE_H
#define KMSNAKE_PLATFORM_DEVICE_PROBE_H

/* Finding evdev nodes and asking what they are, for the game and for the doctor alike. */

#include <libevdev/libevdev.h>
#include <libudev.h>
#include <stdbool.h>

#include "kmsnake/input/device.h"

bool probe_udev_is_running(void);

/* The input subsystem also has parents, mouseN and jsN. */
bool probe_is_event_node(struct udev_device *device);

/* Visits every event node. Returns a negative errno if the list cannot be had. */
int probe_each_node(struct udev *udev, void (*visit)(void *self, struct udev_device *device),
		    void *self);

/* Why udev's rules keep the node from the game, or NULL. */
const char *probe_exclusion(struct udev_device *device);

/* The connector that udev's rules assign this touchscreen to, or "". */
const char *probe_output(struct udev_device *device);

struct probe {
	int fd; /* read-only and non-blocking */
	struct libevdev *evdev;
	struct device_description description;
};

/* -ENODEV means that it has been unplugged. */
int probe_open(struct probe *probe, struct udev_device *device);
void probe_close(struct probe *probe);

#endif
