/* A single-touch panel sends ABS_X, ABS_Y and a button. A multi-touch panel has a slot for each
 * finger, which the kernel calls protocol B: ABS_MT_SLOT selects one, and the events that follow
 * change it. libevdev keeps the state of both kinds, and at the end of each frame this file
 * compares it with the last, to find the fingers that have landed, moved or lifted.
 *
 * It serves the touchscreens that libinput cannot. libinput gives no touches for one that udev
 * takes for a pen tablet, and refuses one that has an axis with no range. And if a panel poses as a
 * mouse with no middle button, libinput holds a press back for up to 50 ms to see whether left and
 * right together mean the middle. That cannot be switched off. The D-pad would be late, and a quick
 * swipe over before it began. */

#include <stdlib.h>

#include "readers.h"

void touchscreen_reader_init(struct touchscreen_reader *touchscreen, struct udev_device *device,
			     bool poses_as_mouse)
{
	*touchscreen =
		(struct touchscreen_reader){true, poses_as_mouse, .matrix = TOUCH_MATRIX_IDENTITY};
	/* The owner's calibration is a udev property of six numbers, which libinput would have
	 * applied. */
	const char *text = udev_device_get_property_value(device, "LIBINPUT_CALIBRATION_MATRIX");
	struct touch_matrix matrix;
	for (int i = 0; text && i < COUNT_OF(matrix.entries); i++) {
		char *end;
		matrix.entries[i] = strtof(text, &end);
		text = end == text ? NULL : end;
	}
	if (text)
		touchscreen->matrix = matrix;
}

/* The kernel reports contact, the kind of tool and the number of fingers as keys. They must not
 * reach the core as buttons. */
bool touchscreen_reader_owns_key(const struct touchscreen_reader *touchscreen, unsigned code)
{
	return touchscreen->is_one &&
	       (code == BTN_LEFT || (code >= BTN_DIGI && code <= BTN_TOOL_QUADTAP));
}

static bool has_slots(const struct device_node *node)
{
	return libevdev_get_num_slots(node->evdev) > 0 &&
	       libevdev_has_event_code(node->evdev, EV_ABS, ABS_MT_POSITION_X) &&
	       libevdev_has_event_code(node->evdev, EV_ABS, ABS_MT_POSITION_Y);
}

/* The code of X. That of Y is the next. */
static unsigned x_axis(const struct device_node *node)
{
	bool has_plain_axes = libevdev_has_event_code(node->evdev, EV_ABS, ABS_X) &&
			      libevdev_has_event_code(node->evdev, EV_ABS, ABS_Y);
	return has_slots(node) || !has_plain_axes ? ABS_MT_POSITION_X : ABS_X;
}

static struct touch_slot read_slot(const struct device_node *node, unsigned slot)
{
	const struct libevdev *evdev = node->evdev;
	unsigned x = x_axis(node);
	if (has_slots(node)) {
		/* Each new contact gets a new tracking id, and -1 marks an empty slot. */
		int id = libevdev_get_slot_value(evdev, slot, ABS_MT_TRACKING_ID);
		return (struct touch_slot){id >= 0, id, libevdev_get_slot_value(evdev, slot, x),
					   libevdev_get_slot_value(evdev, slot, x + 1)};
	}
	return (struct touch_slot){.is_down = libevdev_get_event_value(evdev, EV_KEY, BTN_LEFT) ||
					      libevdev_get_event_value(evdev, EV_KEY, BTN_TOUCH),
				   .x = libevdev_get_event_value(evdev, EV_ABS, x),
				   .y = libevdev_get_event_value(evdev, EV_ABS, x + 1)};
}

static float share_of(const struct device_node *node, unsigned code, int value)
{
	const struct input_absinfo *axis = libevdev_get_abs_info(node->evdev, code);
	return device_axis_share(&(struct device_axis){true, axis->minimum, axis->maximum, value});
}

static void report(struct devices *devices, struct device_node *node, struct device_event event,
		   enum device_event_kind kind)
{
	event.kind = kind;
	node_report(devices, node, event);
}

/* Within a frame the touch may come before the position. Some panels jump to a corner as the finger
 * lifts, so that position is left out. */
static void report_slot(struct devices *devices, struct device_node *node, int64_t time, int slot)
{
	struct touch_slot was = node->touchscreen.slots[slot];
	struct touch_slot is = node->touchscreen.slots[slot] = read_slot(node, (unsigned)slot);
	struct touch_point raw = {share_of(node, x_axis(node), is.x),
				  share_of(node, x_axis(node) + 1, is.y)};
	struct device_event event = {.time = time,
				     .code = slot,
				     .position = touch_matrix_apply(node->touchscreen.matrix, raw)};
	/* A new id in a slot that was in use means that another finger has taken its place. */
	bool stays = was.is_down && is.is_down && was.tracking_id == is.tracking_id;
	if (stays && is.x == was.x && is.y == was.y)
		return;
	if (node->touchscreen.poses_as_mouse) {
		if (is.is_down || !was.is_down)
			report(devices, node, event, DEVICE_EVENT_MOUSE_AT);
		if (is.is_down != was.is_down)
			keys_report(devices, node, time, BTN_LEFT, is.is_down);
		return;
	}
	if (was.is_down && !stays)
		report(devices, node, event, DEVICE_EVENT_TOUCH_UP);
	if (is.is_down)
		report(devices, node, event,
		       stays ? DEVICE_EVENT_TOUCH_MOVE : DEVICE_EVENT_TOUCH_DOWN);
}

void touchscreen_reader_end_frame(struct devices *devices, struct device_node *node, int64_t time)
{
	int slots = has_slots(node) ? min_int(libevdev_get_num_slots(node->evdev), FINGERS_MAX) : 1;
	for (int slot = 0; slot < slots && node->evdev; slot++)
		report_slot(devices, node, time, slot);
}
