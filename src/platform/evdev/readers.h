#ifndef KMSNAKE_PLATFORM_INPUT_READERS_H
#define KMSNAKE_PLATFORM_INPUT_READERS_H

/* The two readers of a node, and what they share. A reader borrows the node's descriptor. Any key
 * may suspend the devices, so a node can be closed under its reader. */

#include "kmsnake/platform/device_probe.h"
#include "kmsnake/platform/devices.h"

/* A node that floods must not hold up a step, so its other events wait for the next iteration. */
#define EVENTS_PER_ITERATION 128

static inline void node_report(const struct devices *devices, const struct device_node *node,
			       struct device_event event)
{
	event.device = node->id;
	devices->options.event(devices->options.self, &event);
}

/* node.c: opens the node and gives it a reader. Returns 1 if the game has no use for it. */
int node_open(struct devices *devices, struct device_node *node, struct udev_device *device,
	      int64_t now);
void node_close(struct devices *devices, struct device_node *node);
bool node_is_unplugged(const struct device_node *node);
bool node_is_on_other_output(const struct devices *devices, const struct device_node *node);

/* console_keys.c */
void keys_grab_when_due(struct device_node *node, int64_t now);
void keys_report(struct devices *devices, struct device_node *node, int64_t time, unsigned code,
		 bool is_down);

/* read_libevdev.c: returns a negative errno once the node is of no more use. */
int evdev_reader_read(struct devices *devices, struct device_node *node);

/* read_touchscreen.c */
void touchscreen_reader_init(struct touchscreen_reader *touchscreen, struct udev_device *device,
			     bool poses_as_mouse);
bool touchscreen_reader_owns_key(const struct touchscreen_reader *touchscreen, unsigned code);
void touchscreen_reader_end_frame(struct devices *devices, struct device_node *node, int64_t time);

/* read_libinput.c */
bool libinput_reader_add(struct devices *devices, struct device_node *node, const char *path,
			 enum device_kind kind);
void libinput_reader_remove(struct devices *devices, struct device_node *node);
int libinput_reader_fd(const struct devices *devices); /* -1 until it has had a node */
void libinput_reader_read(struct devices *devices);
void libinput_reader_finish(struct devices *devices);

#endif
