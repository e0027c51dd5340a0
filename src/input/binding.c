#include "kmsnake/input/binding.h"

#include <ctype.h>
#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns -1 unless `name` is a code of that type, by name or as a number. */
static int find_code(const struct evdev_names *names, unsigned type, const char *name, int count)
{
	long code;
	if (isdigit((unsigned char)name[0])) {
		char *end;
		code = strtol(name, &end, name[1] == 'X' ? 16 : 10);
		if (*end)
			return -1;
	} else {
		code = names->code(type, name);
	}
	return code < count ? (int)code : -1;
}

bool control_parse(const struct evdev_names *names, const char *text, uint16_t *control)
{
	char name[CONTROL_NAME_SIZE] = "";
	size_t length = strlen(text);
	if (length == 0 || length >= sizeof(name))
		return false;
	for (size_t i = 0; i < length; i++)
		name[i] = (char)toupper((unsigned char)text[i]);

	char sign = name[length - 1];
	if (sign == '+' || sign == '-') {
		name[length - 1] = '\0';
		int axis = find_code(names, EV_ABS, name, ABS_CNT);
		if (axis >= 0)
			*control = CONTROL_AXIS(axis, sign == '+');
		return axis >= 0;
	}
	int key = find_code(names, EV_KEY, name, KEY_CNT);
	if (key > KEY_RESERVED)
		*control = (uint16_t)key;
	return key > KEY_RESERVED;
}

void control_format(const struct evdev_names *names, uint16_t control, char out[CONTROL_NAME_SIZE])
{
	bool is_axis = control >= CONTROL_AXES;
	unsigned code = is_axis ? (unsigned)(control - CONTROL_AXES) / 2 : control;
	const char *sign = !is_axis ? "" : control % 2 ? "+" : "-";
	const char *name = names->name(is_axis ? EV_ABS : EV_KEY, code);
	if (!name || snprintf(out, CONTROL_NAME_SIZE, "%s%s", name, sign) >= CONTROL_NAME_SIZE)
		snprintf(out, CONTROL_NAME_SIZE, "%u%s", code, sign);
}

bool bindings_share_control(const struct binding *a, const struct binding *b, uint16_t *control)
{
	for (int i = 0; i < a->count; i++) {
		*control = a->controls[i];
		for (int j = 0; j < b->count; j++)
			if (b->controls[j] == *control)
				return true;
	}
	return false;
}
