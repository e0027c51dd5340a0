#include "kmsnake/input/closed_switches.h"

#include "feed.h"
#include "keymap.h"

static void add(struct closed_switches *list, const struct controls *controls,
		const struct plugged_device *device, uint16_t control, int64_t since)
{
	struct meaning meaning = keymap_meaning(&controls->options.keymap, device, control);
	int place = list->count;
	for (; place > 0 && list->presses[place - 1].time > since; place--) {
		if (place < CLOSED_SWITCHES_MAX)
			list->presses[place] = list->presses[place - 1];
	}
	if (place < CLOSED_SWITCHES_MAX)
		list->presses[place] = (struct input){.time = since,
						      .kind = INPUT_PRESS,
						      .device = device->id,
						      .actions = meaning.actions,
						      .player = meaning.player,
						      .control = control};
	list->count = min_int(list->count + 1, CLOSED_SWITCHES_MAX);
}

struct closed_switches closed_switches_list(const struct controls *controls)
{
	struct closed_switches list = {0};
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		const struct plugged_device *device = &controls->devices[i];
		if (!device->id || device->kind == DEVICE_IGNORED)
			continue;
		for (uint16_t code = 1; code < KEY_CNT; code++) {
			if (device_key_is_closed(&device->description, code))
				add(&list, controls, device, code, device->opened_at);
		}
		for (unsigned code = 0; code < ABS_CNT; code++) {
			if (axes_found_pushed(device, code))
				add(&list, controls, device,
				    CONTROL_AXIS(code, device->axes[code].side > 0),
				    device->opened_at);
		}
		const struct switches *switches = &device->switches;
		for (int n = 0; n < switches->count; n++) {
			const struct held_switch *held = &switches->held[n];
			if (held->is_down)
				add(&list, controls, device, held->control, held->closed_at);
		}
	}
	return list;
}
