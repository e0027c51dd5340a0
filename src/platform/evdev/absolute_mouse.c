/* A touchscreen that poses as an absolute mouse. libinput holds back the press of a two-button
 * mouse for 50 ms, in case the other button follows, and that cannot be switched off. The D-pad
 * would be late, and a quick swipe over before it began. So libevdev reads these too. */

#include <stdlib.h>

#include "readers.h"

void absolute_mouse_init(struct absolute_mouse *absolute_mouse, struct udev_device *device)
{
	*absolute_mouse = (struct absolute_mouse){.is_one = true, .matrix = TOUCH_MATRIX_IDENTITY};
	const char *text = udev_device_get_property_value(device, "LIBINPUT_CALIBRATION_MATRIX");
	struct touch_matrix matrix;
	for (int i = 0; text && i < COUNT_OF(matrix.entries); i++) {
		char *end;
		matrix.entries[i] = strtof(text, &end);
		text = end == text ? NULL : end;
	}
	if (text)
		absolute_mouse->matrix = matrix;
}

static float share_of(const struct libevdev *evdev, unsigned code)
{
	const struct input_absinfo *axis = libevdev_get_abs_info(evdev, code);
	return device_axis_share(
		&(struct device_axis){true, axis->minimum, axis->maximum, axis->value});
}

/* Within a frame the button may come before the position. Some panels jump to a corner as the
 * finger lifts, so that position is left out. */
void absolute_mouse_end_frame(struct devices *devices, struct device_node *node, int64_t time)
{
	struct absolute_mouse *absolute_mouse = &node->absolute_mouse;
	struct touch_point raw = {share_of(node->evdev, ABS_X), share_of(node->evdev, ABS_Y)};
	bool is_down = libevdev_get_event_value(node->evdev, EV_KEY, BTN_LEFT) ||
		       libevdev_get_event_value(node->evdev, EV_KEY, BTN_TOUCH);

	struct device_event move = {.time = time,
				    .kind = DEVICE_EVENT_MOUSE_AT,
				    .position = touch_matrix_apply(absolute_mouse->matrix, raw)};
	if (is_down || !absolute_mouse->is_down)
		node_report(devices, node, move);
	if (is_down != absolute_mouse->is_down)
		keys_report(devices, node, time, BTN_LEFT, is_down);
	absolute_mouse->is_down = is_down;
}
