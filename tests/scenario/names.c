#include <string.h>

#include "machine.h"

/* Written by scenario.mk. A code's usual name comes before any other. */
extern const char *const evdev_code_names[];
extern const unsigned short evdev_codes[];

static bool is_of_type(const char *name, unsigned type)
{
	return (strncmp(name, "ABS_", 4) == 0) == (type == EV_ABS);
}

static int code_of(unsigned type, const char *name)
{
	for (int i = 0; evdev_code_names[i]; i++)
		if (is_of_type(name, type) && strcmp(evdev_code_names[i], name) == 0)
			return evdev_codes[i];
	return -1;
}

static const char *name_of(unsigned type, unsigned code)
{
	for (int i = 0; evdev_code_names[i]; i++)
		if (evdev_codes[i] == code && is_of_type(evdev_code_names[i], type))
			return evdev_code_names[i];
	return NULL;
}

const struct evdev_names machine_names = {code_of, name_of};
