#include <libevdev/libevdev.h>

#include "kmsnake/platform/devices.h"

const struct evdev_names devices_evdev_names = {
	.code = libevdev_event_code_from_name,
	.name = libevdev_event_code_get_name,
};
