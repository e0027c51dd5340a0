#include "traits.h"

#include "kmsnake/input/binding.h"

#define JOYSTICK_RANGE_BUTTONS (BTN_DEAD - BTN_TRIGGER + 1)
#define LETTERS 26

int device_count_keys(const struct device_description *device, unsigned first, unsigned last)
{
	int count = 0;
	for (unsigned code = first; code <= last; code++)
		count += device_has_key(device, code);
	return count;
}

bool device_has_axis(const struct device_description *device, unsigned code)
{
	return device->axes[code].present && device->axes[code].min < device->axes[code].max;
}

bool device_has_multitouch(const struct device_description *device)
{
	return device_has_axis(device, ABS_MT_POSITION_X) &&
	       device_has_axis(device, ABS_MT_POSITION_Y);
}

bool device_has_arrows(const struct device_description *device)
{
	return device_has_key(device, KEY_UP) && device_has_key(device, KEY_DOWN) &&
	       device_has_key(device, KEY_LEFT) && device_has_key(device, KEY_RIGHT);
}

bool device_can_type(const struct device_description *device)
{
	return device_count_keys(device, KEY_Q, KEY_M) >= LETTERS;
}

bool device_has_mouse(const struct device_description *device)
{
	uint32_t both = 1U << REL_X | 1U << REL_Y;
	return (device->relative_axes & both) == both && device_has_key(device, BTN_LEFT);
}

bool device_has_absolute_mouse(const struct device_description *device)
{
	return device_has_axis(device, ABS_X) && device_has_axis(device, ABS_Y) &&
	       device_has_key(device, BTN_LEFT) && !device_has_mouse(device);
}

int device_count_joystick_buttons(const struct device_description *device, unsigned before)
{
	unsigned last = before - 1;
	return device_count_keys(device, BTN_TRIGGER, last < BTN_DEAD ? last : BTN_DEAD) +
	       device_count_keys(device, BTN_TRIGGER_HAPPY1, last);
}

/* Some boards' second stick comes as Z and RX. A lone pad may have those axes too, but not as
 * three-position switches, nor with more buttons than the joystick range holds. */
bool device_is_dual_encoder(const struct device_description *device)
{
	const struct device_axis *first = &device->axes[ABS_X];
	for (unsigned code = ABS_X; code <= ABS_RX; code++) {
		const struct device_axis *axis = &device->axes[code];
		if (!axis->present || axis->min != first->min || axis->max != first->max)
			return false;
	}
	if (!device_has_key(device, BTN_TRIGGER) || device->axes[ABS_RY].present ||
	    device->axes[ABS_RZ].present)
		return false;
	return (int64_t)first->max - first->min == 2 ||
	       device_count_joystick_buttons(device, KEY_CNT) > JOYSTICK_RANGE_BUTTONS;
}

bool device_declares(const struct device_description *device, uint16_t control)
{
	if (control >= CONTROL_AXES)
		return device_has_axis(device, (unsigned)(control - CONTROL_AXES) / 2);
	return control < KEY_CNT &&
	       (device->is_terminal ? control < BTN_MISC : device_has_key(device, control));
}
