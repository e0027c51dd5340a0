/* The virtual machine's controls. */

#include <stdio.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "machine.h"

static void send(struct machine *machine, struct device_event event)
{
	event.time = machine->now;
	machine_deliver(machine, &event);
}

static void add_keys(struct device_description *description, unsigned first, unsigned last)
{
	for (unsigned key = first; key <= last; key++)
		device_add_key(description, key);
}

static struct device_description describe(enum device_kind kind, const char *name)
{
	struct device_description description = {.vendor = 0xfeed,
						 .product = (uint16_t)kind,
						 .is_terminal = kind == DEVICE_TERMINAL};
	utf8_copy(description.name, sizeof description.name, name);
	if (kind == DEVICE_PAD) {
		add_keys(&description, BTN_SOUTH, BTN_EAST);
		add_keys(&description, BTN_SELECT, BTN_START);
		add_keys(&description, BTN_DPAD_UP, BTN_DPAD_RIGHT);
	} else if (kind == DEVICE_TOUCHSCREEN) {
		description.properties = 1U << INPUT_PROP_DIRECT;
		device_add_key(&description, BTN_TOUCH);
		description.axes[ABS_X] = description.axes[ABS_Y] =
			(struct device_axis){.present = true, .max = 4095};
	} else if (kind == DEVICE_MOUSE) {
		description.relative_axes = 1U << REL_X | 1U << REL_Y;
		add_keys(&description, BTN_LEFT, BTN_MIDDLE);
	} else {
		add_keys(&description, KEY_ESC, KEY_MICMUTE);
	}
	return description;
}

static void announce(struct machine *machine, const struct machine_device *device)
{
	send(machine, (struct device_event){.kind = DEVICE_EVENT_ADDED,
					    .device = device->id,
					    .description = &device->description});
}

void machine_announce_devices(struct machine *machine)
{
	for (int i = 0; i < MACHINE_DEVICES_MAX; i++)
		if (machine->devices[i].id)
			announce(machine, &machine->devices[i]);
	app_controls_listed(&machine->app);
}

static bool is_port_taken(const struct machine *machine, const char *port)
{
	for (int i = 0; i < MACHINE_DEVICES_MAX; i++)
		if (machine->devices[i].id &&
		    strcmp(machine->devices[i].description.phys, port) == 0)
			return true;
	return false;
}

struct machine_device *machine_plug_described(struct machine *machine,
					      const struct device_description *description,
					      const char *name)
{
	struct machine_device *device = machine->devices;
	while (device->id)
		if (++device == machine->devices + MACHINE_DEVICES_MAX)
			return NULL;
	*device = (struct machine_device){.kind = device_classify(description).kind,
					  .description = *description};
	utf8_copy(device->name, sizeof device->name, name);
	char *port = device->description.phys;
	for (int number = 1; number == 1 || is_port_taken(machine, port); number++)
		snprintf(port, DEVICE_PHYS_SIZE, "usb-%.32s-%d", name, number);
	device->id = ++machine->last_id;
	machine->in_use = (int)(device - machine->devices);
	if (device->kind != DEVICE_TOUCHSCREEN)
		machine->switches = machine->in_use;
	announce(machine, device);
	return device;
}

struct machine_device *machine_plug(struct machine *machine, enum device_kind kind,
				    const char *name)
{
	struct device_description description = describe(kind, name);
	return machine_plug_described(machine, &description, name);
}

void machine_unplug(struct machine *machine, struct machine_device *device)
{
	send(machine, (struct device_event){.kind = DEVICE_EVENT_REMOVED, .device = device->id});
	device->id = 0;
}

struct machine_device *machine_find(struct machine *machine, enum device_kind kind,
				    const char *name)
{
	for (int i = 0; i < MACHINE_DEVICES_MAX; i++) {
		struct machine_device *device = &machine->devices[i];
		if (device->id && (name ? strcmp(device->name, name) == 0 : device->kind == kind))
			return device;
	}
	return NULL;
}

static struct device_event touch_event(struct machine_device *device, unsigned type, int code,
				       int value)
{
	bool is_mouse = device_is_absolute_mouse(&device->description);
	struct device_event event = {.kind = is_mouse ? DEVICE_EVENT_MOUSE_AT
						      : DEVICE_EVENT_TOUCH_MOVE,
				     .device = device->id};
	struct device_axis axis = device->description.axes[type == EV_ABS ? code : ABS_X];
	axis.value = value;
	if (type == EV_ABS && (code == ABS_X || code == ABS_MT_POSITION_X))
		device->position.x = device_axis_share(&axis);
	if (type == EV_ABS && (code == ABS_Y || code == ABS_MT_POSITION_Y))
		device->position.y = device_axis_share(&axis);
	if (type == EV_KEY && code == BTN_TOUCH && !is_mouse)
		event.kind = value ? DEVICE_EVENT_TOUCH_DOWN : DEVICE_EVENT_TOUCH_UP;
	event.position = device->position;
	return event;
}

void machine_event(struct machine *machine, unsigned type, int code, int value)
{
	struct machine_device *device = &machine->devices[machine->in_use];
	struct device_event event = {.kind = type == EV_KEY ? DEVICE_EVENT_KEY : DEVICE_EVENT_AXIS,
				     .device = device->id,
				     .code = code,
				     .value = value};
	if (type == EV_REL) {
		event.kind = DEVICE_EVENT_MOUSE_MOVE;
		event.position = (struct touch_point){code == REL_X ? (float)value : 0,
						      code == REL_Y ? (float)value : 0};
	} else if (device->kind == DEVICE_TOUCHSCREEN && (type == EV_ABS || code == BTN_TOUCH)) {
		event = touch_event(device, type, code, value);
	}
	if (device->kind != DEVICE_PAD && machine->app.model.has_display)
		app_scene(&machine->app);
	send(machine, event);
	if (device->kind == DEVICE_PAD)
		send(machine,
		     (struct device_event){.kind = DEVICE_EVENT_REPORT, .device = device->id});
}

void machine_switch(struct machine *machine, int code, bool is_down)
{
	const struct machine_device *device = &machine->devices[machine->switches];
	send(machine, (struct device_event){.kind = DEVICE_EVENT_KEY,
					    .device = device->id,
					    .code = code,
					    .value = is_down});
	if (device->kind == DEVICE_PAD)
		send(machine,
		     (struct device_event){.kind = DEVICE_EVENT_REPORT, .device = device->id});
}

void machine_key(struct machine *machine, int code)
{
	machine_switch(machine, code, true);
	machine_switch(machine, code, false);
}

int machine_key_for(const struct machine *machine, enum action action)
{
	static const int keys[2][ACTION_CONFIRM + 1] = {
		{KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT, KEY_ENTER},
		{BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_SOUTH},
	};
	return keys[machine->devices[machine->switches].kind == DEVICE_PAD][action];
}

bool machine_finger(struct machine *machine, enum device_event_kind kind, int finger,
		    struct point at)
{
	const struct machine_device *panel = machine_find(machine, DEVICE_TOUCHSCREEN, NULL);
	if (!panel)
		return false;
	if (machine->app.model.has_display)
		app_scene(&machine->app);
	float x = ((float)at.x + 0.5F) / (float)machine->display.size.x;
	float y = ((float)at.y + 0.5F) / (float)machine->display.size.y;
	send(machine, (struct device_event){.kind = kind,
					    .device = panel->id,
					    .code = finger,
					    .position = touch_matrix_apply(
						    machine->wiring, (struct touch_point){x, y})});
	return true;
}
