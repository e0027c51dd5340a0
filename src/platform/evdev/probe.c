#include "kmsnake/platform/device_probe.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "kmsnake/platform/hotplug.h"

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

	/* Over Bluetooth `phys` is the adapter's address, which all pads share. */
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
	for (unsigned code = 0; code < ABS_CNT; code++) {
		const struct input_absinfo *axis = libevdev_get_abs_info(evdev, code);
		if (axis)
			out->axes[code] = (struct device_axis){true, axis->minimum, axis->maximum,
							       axis->value};
	}
}

int probe_open(struct probe *probe, struct udev_device *device)
{
	probe->evdev = NULL;
	probe->fd = open(udev_device_get_devnode(device), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	int error = probe->fd < 0 ? -errno : libevdev_new_from_fd(probe->fd, &probe->evdev);

	/* The next device to be plugged in gets the same eventN, but never the same syspath. */
	if (error == -ENXIO || access(udev_device_get_syspath(device), F_OK) != 0)
		error = -ENODEV;
	if (error < 0) {
		probe_close(probe);
		return error;
	}
	describe(probe->evdev, &probe->description);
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
