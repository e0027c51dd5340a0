/* evdev has no field that says "this is a gamepad". A node declares a name, ids, and bitmaps of the
 * keys and axes that it can report, and udev adds properties from its rules. This file copies those
 * facts into a struct device_description, from which input/classify.c decides what the device is.
 * udev's own guess, ID_INPUT_JOYSTICK, is not used: it misses some pads and includes some LED
 * controllers. */

#include "kmsnake/platform/device_probe.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "kmsnake/platform/hotplug.h"

/* This is the daemon's control socket. libudev works without the daemon, by reading sysfs, but then
 * there are no properties from rules and no hot-plug events. */
bool probe_udev_is_running(void)
{
	return access("/run/udev/control", F_OK) == 0;
}

bool probe_is_event_node(struct udev_device *device)
{
	const char *name = udev_device_get_sysname(device);
	return name && strncmp(name, "event", strlen("event")) == 0 &&
	       udev_device_get_devnode(device);
}

int probe_each_node(struct udev *udev, void (*visit)(void *self, struct udev_device *device),
		    void *self)
{
	return hotplug_each_device(udev, "/sys/class/input/event*", visit, self);
}

const char *probe_exclusion(struct udev_device *device)
{
	const char *ignore = udev_device_get_property_value(device, "LIBINPUT_IGNORE_DEVICE");
	if (ignore && strcmp(ignore, "0") != 0)
		return "a udev rule sets LIBINPUT_IGNORE_DEVICE";

	/* Only the first seat has virtual consoles. */
	const char *seat = udev_device_get_property_value(device, "ID_SEAT");
	if (seat && seat[0] && strcmp(seat, "seat0") != 0)
		return "it belongs to another seat";
	return NULL;
}

const char *probe_output(struct udev_device *device)
{
	const char *output = udev_device_get_property_value(device, "WL_OUTPUT");
	return output ? output : "";
}

static void describe(const struct libevdev *evdev, struct device_description *out)
{
	*out = (struct device_description){.bus = libevdev_get_id_bustype(evdev),
					   .vendor = (uint16_t)libevdev_get_id_vendor(evdev),
					   .product = (uint16_t)libevdev_get_id_product(evdev)};

	/* `phys` usually says where the device is plugged in, and so tells two identical encoders
	 * apart. Over Bluetooth it is at best the adapter's address, which all pads share, and
	 * `uniq` is the pad's own. */
	const char *phys =
		out->bus == BUS_BLUETOOTH ? libevdev_get_uniq(evdev) : libevdev_get_phys(evdev);
	snprintf(out->phys, sizeof(out->phys), "%s", phys ? phys : "");

	/* The device chooses its name, and the name goes into the log. */
	snprintf(out->name, sizeof(out->name), "%s", libevdev_get_name(evdev));
	for (char *letter = out->name; *letter; letter++) {
		if (iscntrl((unsigned char)*letter))
			*letter = ' ';
	}

	for (unsigned code = 0; code < INPUT_PROP_CNT; code++)
		out->properties |= libevdev_has_property(evdev, code) ? 1U << code : 0;
	for (unsigned code = 0; code < REL_CNT; code++)
		out->relative_axes |= libevdev_has_event_code(evdev, EV_REL, code) ? 1U << code : 0;
	for (unsigned code = 0; code < KEY_CNT; code++) {
		if (libevdev_has_event_code(evdev, EV_KEY, code))
			device_add_key(out, code);
	}
	/* Each absolute axis has a range of its own: -1 to 1 for a hat, and perhaps 0 to 255 or
	 * -32768 to 32767 for a stick. A value means nothing without it. */
	for (unsigned code = 0; code < ABS_CNT; code++) {
		const struct input_absinfo *axis = libevdev_get_abs_info(evdev, code);
		if (axis)
			out->axes[code] = (struct device_axis){true, axis->minimum, axis->maximum,
							       axis->value};
	}
}

/* By default, events are stamped with CLOCK_REALTIME, which jumps when the date is set and cannot
 * be compared with the loop's clock. A change of clock empties the queue, and the SYN_DROPPED that
 * says so cannot be read until the next frame comes. So the clock is set before the state is
 * fetched, and not with libevdev_set_clock_id, which would lose a USB pad's first report. */
static int start_reading(struct probe *probe)
{
	int clock = CLOCK_MONOTONIC;
	ioctl(probe->fd, EVIOCSCLOCKID, &clock);
	/* This makes the ioctls that fetch the bitmaps, and the state of every key and axis. */
	return libevdev_new_from_fd(probe->fd, &probe->evdev);
}

int probe_open(struct probe *probe, struct udev_device *device)
{
	probe->evdev = NULL;
	/* Writing is for setting LEDs, playing rumble and injecting events. Without O_NONBLOCK,
	 * reading an empty queue would stop the whole loop. */
	probe->fd = open(udev_device_get_devnode(device), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	int error = probe->fd < 0 ? -errno : start_reading(probe);

	/* The device may have been unplugged since udev named it, and its eventN given to another.
	 * The inputN in a syspath only counts up, so if that path has gone, we may have opened a
	 * stranger. */
	if (error == -ENXIO || access(udev_device_get_syspath(device), F_OK) != 0)
		error = -ENODEV;
	if (error < 0) {
		probe_close(probe);
		return error;
	}
	describe(probe->evdev, &probe->description);
	const char *number = udev_device_get_sysnum(udev_device_get_parent(device));
	probe->description.input_number = number ? strtol(number, NULL, 10) : 0;
	return 0;
}

void probe_close(struct probe *probe)
{
	libevdev_free(probe->evdev);
	if (probe->fd >= 0)
		close(probe->fd);
	probe->evdev = NULL;
	probe->fd = -1;
}
