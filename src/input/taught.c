#include "taught.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "traits.h"

static bool has_ids(const struct plugged_device *device, const struct device_ref *ref)
{
	return device->id && device->kind != DEVICE_IGNORED && device->ref.vendor == ref->vendor &&
	       device->ref.product == ref->product;
}

static struct plugged_device *twin_at_same_port(struct controls *controls,
						const struct plugged_device *device)
{
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		struct plugged_device *other = &controls->devices[i];
		if (other != device && has_ids(other, &device->ref) &&
		    strcmp(other->ref.port, device->ref.port) == 0 &&
		    memcmp(other->description.keys, device->description.keys, KEY_CNT / 8) == 0)
			return other;
	}
	return NULL;
}

static void name_port(struct plugged_device *device, uint8_t number)
{
	const struct device_description *description = &device->description;
	struct device_ref *ref = &device->ref;
	*ref = (struct device_ref){description->vendor, description->product, "none"};
	if (description->phys[0])
		memcpy(ref->port, description->phys, DEVICE_PHYS_SIZE - 1);
	char *end = ref->port;
	for (; *end; end++)
		if (!isalnum((unsigned char)*end) && !strchr(":./-", *end))
			*end = '_';
	if (number > 1)
		snprintf(end, DEVICE_PORT_SIZE - DEVICE_PHYS_SIZE, "~%d", number);
}

/* The halves of a dual encoder that the kernel has split share one `phys`, and a virtual device may
 * have none. Those are numbered in the order in which the kernel made them. udev may announce them
 * in another, so a newcomer moves any later twin along. */
void taught_assign_port(struct controls *controls, struct plugged_device *device, bool is_new)
{
	for (uint8_t number = 1; device; number++) {
		name_port(device, number);
		struct plugged_device *twin = twin_at_same_port(controls, device);
		if (!twin ||
		    (is_new && twin->description.input_number > device->description.input_number))
			device = twin;
	}
}

/* Several nodes may share their ids, as all gpio-keys devices do, so the control says which. */
static bool could_be(const struct plugged_device *device, const struct named_control *name)
{
	return has_ids(device, &name->device) &&
	       device_declares(&device->description, name->control);
}

static bool is_at(const struct plugged_device *device, const struct named_control *name)
{
	return could_be(device, name) && strcmp(device->ref.port, name->device.port) == 0;
}

bool taught_is_on(const struct taught_control *taught, const struct plugged_device *device)
{
	return taught->name.device.port[0] ? taught->device == device->id
					   : could_be(device, &taught->name);
}

static int find_at_port(const struct controls *controls, const struct named_control *name)
{
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++)
		if (is_at(&controls->devices[i], name))
			return controls->devices[i].id;
	return 0;
}

/* Not if it is known at its own port, or if another that is missing could just as well be it. */
static bool is_spoken_for(const struct keymap *keymap, const struct plugged_device *device,
			  const struct named_control *name)
{
	for (int i = 0; i < keymap->taught_count; i++) {
		const struct taught_control *other = &keymap->taught[i];
		const char *port = other->name.device.port;
		bool is_missing_too =
			!other->device && port[0] && strcmp(port, name->device.port) != 0;
		if (is_at(device, &other->name) ||
		    (is_missing_too && could_be(device, &other->name)))
			return true;
	}
	return false;
}

static int find_moved(const struct controls *controls, const struct named_control *name)
{
	int found = 0;
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		const struct plugged_device *device = &controls->devices[i];
		if (!could_be(device, name) || device->is_a_twin ||
		    is_spoken_for(&controls->options.keymap, device, name))
			continue;
		if (found)
			return 0;
		found = device->id;
	}
	return found;
}

static const struct taught_control *first_on(const struct controls *controls,
					     const struct plugged_device *device)
{
	const struct keymap *keymap = &controls->options.keymap;
	for (int i = 0; i < keymap->taught_count; i++)
		if (keymap->taught[i].device == device->id)
			return &keymap->taught[i];
	return NULL;
}

void taught_match(struct controls *controls)
{
	struct keymap *keymap = &controls->options.keymap;
	struct taught_control *end = keymap->taught + keymap->taught_count;
	for (struct taught_control *taught = keymap->taught; taught < end; taught++)
		taught->device = find_at_port(controls, &taught->name);
	for (struct taught_control *taught = keymap->taught; taught < end; taught++)
		if (!taught->device && taught->name.device.port[0])
			taught->device = find_moved(controls, &taught->name);
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		struct plugged_device *device = &controls->devices[i];
		for (struct taught_control *taught = keymap->taught; taught < end; taught++)
			if (taught->device && could_be(device, &taught->name) &&
			    !first_on(controls, device))
				device->is_a_twin = true;
	}
}

static bool is_plugged_in(const struct controls *controls, const struct taught_control *taught)
{
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++)
		if (controls->devices[i].id && taught_is_on(taught, &controls->devices[i]))
			return true;
	return false;
}

enum coin_status controls_coin_status(const struct controls *controls)
{
	const struct keymap *keymap = &controls->options.keymap;
	int present =
		keymap->bindings[0][ACTION_COIN].count + keymap->bindings[1][ACTION_COIN].count;
	int named = 0;
	bool lacks_one = false;
	for (int i = 0; i < keymap->taught_count; i++) {
		if (keymap->taught[i].action != ACTION_COIN)
			continue;
		named++;
		if (is_plugged_in(controls, &keymap->taught[i]))
			present++;
		else
			lacks_one = true;
	}
	if (!named && !keymap->bindings[0][ACTION_COIN].replaces_default)
		return COIN_GUESSED;
	if (!present)
		return COIN_MISSING;
	return lacks_one ? COIN_PARTLY_MISSING : COIN_KNOWN;
}

/* One that has moved keeps the name that it was taught under, so old and new bindings agree. */
struct device_ref taught_ref(const struct controls *controls, const struct plugged_device *device)
{
	const struct taught_control *taught = first_on(controls, device);
	return taught ? taught->name.device : device->ref;
}

bool controls_side_is_taught(const struct controls *controls, int id)
{
	const struct keymap *keymap = &controls->options.keymap;
	for (int i = 0; i < keymap->taught_count; i++)
		if (keymap->taught[i].device == id &&
		    ACTION_BIT(keymap->taught[i].action) & ACTION_DIRECTIONS)
			return true;
	return false;
}
