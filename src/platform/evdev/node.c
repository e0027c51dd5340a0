/* The life of one node. Each open() of an evdev node gets a queue of events of its own, which
 * starts empty: an earlier press is not sent again, so a key that is down has to be asked about.
 * This file opens a node, asks what it is, and gives it to one of two readers. libevdev passes the
 * kernel's events on as they are, which suits keys and pads. libinput adds calibration and
 * acceleration for touchscreens and mice, but ignores pads. */

#include <errno.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "kmsnake/platform/log.h"
#include "readers.h"

#define GRAB_WAIT_MS (2 * SECOND_MS)
#define FIRST_REPORT_MS 200

/* A grab takes all of a node's keys or none. It would keep a Picade's or a remote's power key from
 * logind, so such nodes are left alone. A full keyboard is grabbed all the same, because many
 * declare that key without having it. */
static bool may_grab(const struct device_description *device)
{
	bool has_console_keys = device_has_key(device, KEY_UP) || device_has_key(device, KEY_ENTER);
	return device_can_type(device) || (has_console_keys && !device_has_key(device, KEY_POWER));
}

/* Tells the core which keys were down when the node was opened, so that a jammed coin switch earns
 * nothing. Returns whether any was. A finger on a touchscreen is not a switch. */
static bool note_closed_keys(struct probe *probe, enum device_kind kind)
{
	bool found = false;
	for (unsigned code = 0; kind != DEVICE_TOUCHSCREEN && code < KEY_CNT; code++) {
		if (!device_has_key(&probe->description, code))
			continue;
		bool is_closed = libevdev_get_event_value(probe->evdev, EV_KEY, code);
		device_set_closed(&probe->description, code, is_closed);
		found |= is_closed;
	}
	return found;
}

static void give_reader(struct devices *devices, struct device_node *node, struct probe *probe,
			struct udev_device *device, enum device_kind kind)
{
	/* libinput reads all its quirks files at its first node, which takes longer than the rest
	 * of the start, and plain keys have no use for them. */
	bool points = kind == DEVICE_TOUCHSCREEN ||
		      (kind != DEVICE_PAD && device_has_key(&probe->description, BTN_LEFT));
	/* libinput drops the release of a key whose press it did not see. And it would wait two
	 * seconds for udev to set a node up, and then refuse the node. */
	bool has_closed_key = note_closed_keys(probe, kind);
	bool poses_as_mouse = device_is_absolute_mouse(&probe->description);
	bool suits_libinput = points && !poses_as_mouse && !has_closed_key &&
			      udev_device_get_is_initialized(device);
	if (suits_libinput &&
	    libinput_reader_add(devices, node, udev_device_get_devnode(device), kind)) {
		libevdev_free(probe->evdev);
		return;
	}
	node->evdev = probe->evdev;
	/* The kernel knows only what a device has reported, and usbhid takes no reports from one
	 * that nothing has open. The console keeps every keyboard open, but a USB pad's jammed
	 * switch arrives as a press, with its first report. */
	bool is_usb = udev_device_get_parent_with_subsystem_devtype(device, "usb", NULL);
	node->catches_up_until = is_usb ? clock_now() + FIRST_REPORT_MS : 0;
	if (kind == DEVICE_TOUCHSCREEN)
		touchscreen_reader_init(&node->touchscreen, device, poses_as_mouse);
}

static void *close_descriptor(void *fd)
{
	close((int)(intptr_t)fd);
	return NULL;
}

/* Closing an evdev node blocks for an RCU grace period, until no CPU can still be passing an event
 * to its queue. That can take tens of milliseconds, and a PC has a dozen nodes that are of no use:
 * power buttons, a lid, audio jacks. So a thread does the waiting. */
static void close_without_waiting(struct probe *probe)
{
	pthread_t thread;
	/* NOLINTNEXTLINE(performance-no-int-to-ptr) */
	if (pthread_create(&thread, NULL, close_descriptor, (void *)(intptr_t)probe->fd) == 0) {
		pthread_detach(thread);
		probe->fd = -1;
	}
	probe_close(probe);
}

bool node_is_on_other_output(const struct devices *devices, const struct device_node *node)
{
	return node->output[0] && devices->output[0] && strcmp(node->output, devices->output) != 0;
}

int node_open(struct devices *devices, struct device_node *node, struct udev_device *device,
	      int64_t now)
{
	struct probe probe;
	int error = probe_open(&probe, device);
	if (error < 0)
		return error;

	enum device_kind kind = device_classify(&probe.description).kind;
	const char *path = udev_device_get_devnode(device);
	snprintf(node->output, sizeof(node->output), "%s",
		 kind == DEVICE_TOUCHSCREEN ? probe_output(device) : "");
	devices->left_out_touchscreen |= node_is_on_other_output(devices, node);
	if (kind == DEVICE_IGNORED || node_is_on_other_output(devices, node)) {
		log_verbose("control: %s: ignored: %s", path, probe.description.name);
		close_without_waiting(&probe);
		return 1;
	}
	node->fd = probe.fd;
	give_reader(devices, node, &probe, device, kind);
	memcpy(probe.description.letters, devices->options.letters, DEVICE_LETTER_KEYS);

	/* On the way back from another console, the Alt of Alt+Fn is still down. After an immediate
	 * grab, the kernel's console would never see it released. */
	bool waits = devices->options.grab == GRAB_WHEN_IDLE || node->announced;
	if (devices->options.grab != GRAB_NEVER && may_grab(&probe.description))
		node->grab_by = now + (waits ? GRAB_WAIT_MS : 0);
	keys_grab_when_due(node, now);
	node->announced = true;
	node_report(devices, node,
		    (struct device_event){.time = now,
					  .kind = DEVICE_EVENT_ADDED,
					  .description = &probe.description});
	log_verbose("control: %s: %s: %s", path, device_kind_name(kind), probe.description.name);
	return 0;
}

void node_close(struct devices *devices, struct device_node *node)
{
	libinput_reader_remove(devices, node);
	libevdev_free(node->evdev);
	if (node->fd >= 0)
		close(node->fd);
	node->evdev = NULL;
	node->fd = -1;
	node->has_backlog = false;
	node->grab_by = TIME_NEVER;
	node->touchscreen.is_one = false;
	node->alt_is_down[0] = node->alt_is_down[1] = false;
	node->failed_opens = 0;
	node->retry_at = TIME_NEVER;
}

/* Once the device has gone, every ioctl fails with ENODEV. This one has no side effect, whereas a
 * read() would take events from libinput. */
bool node_is_unplugged(const struct device_node *node)
{
	int version;
	return ioctl(node->fd, EVIOCGVERSION, &version) < 0 && errno == ENODEV;
}
