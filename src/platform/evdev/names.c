/* The kernel's events are only numbers. libevdev has the table of their names, such as KEY_UP, and
 * the core borrows it through these pointers so that it needs no library. */

#include <libevdev/libevdev.h>

#include "kmsnake/platform/devices.h"

const struct evdev_names devices_evdev_names = {
	.code = libevdev_event_code_from_name,
	.name = libevdev_event_code_get_name,
};
