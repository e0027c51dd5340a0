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

bool device_ref_parse(const char *text, struct device_ref *ref)
{
	static const char digits[] = "0123456789abcdefABCDEF";
	if (strspn(text, digits) != 4 || text[4] != ':' || strspn(text + 5, digits) != 4)
		return false;
	*ref = (struct device_ref){(uint16_t)strtoul(text, NULL, 16),
				   (uint16_t)strtoul(text + 5, NULL, 16), ""};
	const char *port = text + strlen("0079:0006");
	size_t length = strlen(port);
	if (length == 0)
		return true;
	if (port[0] != '@' || length == 1 || length > DEVICE_PORT_SIZE)
		return false;
	memcpy(ref->port, port + 1, length);
	return true;
}

void device_ref_format(const struct device_ref *ref, char out[DEVICE_REF_SIZE])
{
	snprintf(out, DEVICE_REF_SIZE, "%04x:%04x%s%s", ref->vendor, ref->product,
		 ref->port[0] ? "@" : "", ref->port);
}

static bool could_be_one(const struct device_ref *a, const struct device_ref *b)
{
	return a->vendor == b->vendor && a->product == b->product &&
	       (!a->port[0] || !b->port[0] || strcmp(a->port, b->port) == 0);
}

/* `device` is NULL for the control of every device. */
static bool has_control(const struct binding *binding, uint16_t control,
			const struct device_ref *device, bool or_overlaps)
{
	for (int i = 0; i < binding->count; i++)
		if (binding->controls[i] == control)
			return true;
	for (int i = 0; i < binding->named_count; i++)
		if (binding->named[i].control == control &&
		    (device ? could_be_one(&binding->named[i].device, device) : or_overlaps))
			return true;
	return false;
}

bool binding_remove(struct binding *binding, const struct binding *taken)
{
	struct binding rest = {0};
	for (int i = 0; i < binding->count; i++)
		if (!has_control(taken, binding->controls[i], NULL, false))
			rest.controls[rest.count++] = binding->controls[i];
	for (int i = 0; i < binding->named_count; i++)
		if (!has_control(taken, binding->named[i].control, &binding->named[i].device,
				 false))
			rest.named[rest.named_count++] = binding->named[i];
	if (rest.count + rest.named_count == binding->count + binding->named_count)
		return false;
	rest.replaces_default = rest.count > 0;
	*binding = rest;
	return true;
}

bool bindings_share_control(const struct binding *a, const struct binding *b, uint16_t *control)
{
	for (int i = 0; i < a->count + a->named_count; i++) {
		const struct named_control *named = i < a->count ? NULL : &a->named[i - a->count];
		*control = named ? named->control : a->controls[i];
		if (has_control(b, *control, named ? &named->device : NULL, true))
			return true;
	}
	return false;
}
