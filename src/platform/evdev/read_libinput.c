/* Touchscreens and mice, and any keys on them. The kernel gives raw positions and counts. libinput
 * tracks the fingers, applies the owner's calibration, accelerates a mouse, and knows the quirks of
 * many products.
 *
 * It could find the devices by itself, through udev, but would then open every keyboard too. So
 * this file uses its path back end, which reads only the nodes that it is given. */

#include <errno.h>
#include <libinput.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/log.h"
#include "readers.h"

#define MESSAGE_SIZE 256

/* libinput never opens a node itself, but calls this, so that a compositor can ask logind for the
 * descriptor. Ours is open already, and closing an evdev node blocks for longer than a frame. So
 * libinput borrows the same descriptor, and node.c closes it. */
static int lend_descriptor(const char *path, int flags, void *self)
{
	(void)path;
	(void)flags;
	const struct devices *devices = self;
	return devices->offered ? devices->offered->fd : -ENODEV;
}

static void take_back_descriptor(int fd, void *self)
{
	(void)fd;
	(void)self;
}

__attribute__((format(printf, 3, 0))) static void log_message(struct libinput *libinput,
							      enum libinput_log_priority priority,
							      const char *format, va_list arguments)
{
	(void)libinput;
	(void)priority;
	char message[MESSAGE_SIZE];
	vsnprintf(message, sizeof(message), format, arguments);
	log_verbose("libinput says: %.*s", (int)strcspn(message, "\n"), message);
}

static bool start(struct devices *devices)
{
	static const struct libinput_interface interface = {
		.open_restricted = lend_descriptor, .close_restricted = take_back_descriptor};
	devices->libinput = libinput_path_create_context(&interface, devices);
	if (devices->libinput)
		libinput_log_set_handler(devices->libinput, log_message);
	return devices->libinput;
}

static bool is_of_use(struct libinput_device *device, enum device_kind kind)
{
	if (kind != DEVICE_TOUCHSCREEN && kind != DEVICE_MOUSE)
		return libinput_device_has_capability(device, LIBINPUT_DEVICE_CAP_KEYBOARD);
	return libinput_device_has_capability(device, LIBINPUT_DEVICE_CAP_TOUCH) ||
	       libinput_device_has_capability(device, LIBINPUT_DEVICE_CAP_POINTER);
}

bool libinput_reader_add(struct devices *devices, struct device_node *node, const char *path,
			 enum device_kind kind)
{
	if (!devices->libinput && !start(devices))
		return false;
	devices->offered = node;
	node->libinput = libinput_path_add_device(devices->libinput, path);
	devices->offered = NULL;
	if (!node->libinput)
		return false;

	/* The pointer is only lent to us. libinput may meet ENODEV before the game does, and would
	 * then free the device under us. */
	libinput_device_ref(node->libinput);
	libinput_device_set_user_data(node->libinput, node);
	devices->libinput_has_backlog = true;
	if (!is_of_use(node->libinput, kind))
		libinput_reader_remove(devices, node);
	return node->libinput;
}

/* The device's last events keep it in memory until they are taken, and libinput's descriptor does
 * not become readable for them. So this notes a backlog, and clears the user data, which makes the
 * reader skip those events. */
void libinput_reader_remove(struct devices *devices, struct device_node *node)
{
	if (!node->libinput)
		return;
	libinput_device_set_user_data(node->libinput, NULL);
	libinput_path_remove_device(node->libinput);
	libinput_device_unref(node->libinput);
	node->libinput = NULL;
	devices->libinput_has_backlog = true;
}

int libinput_reader_fd(const struct devices *devices)
{
	return devices->libinput ? libinput_get_fd(devices->libinput) : -1;
}

static int64_t milliseconds(uint64_t microseconds)
{
	return (int64_t)(microseconds / 1000);
}

static void report_key(struct devices *devices, struct device_node *node,
		       struct libinput_event_keyboard *key)
{
	keys_report(devices, node, milliseconds(libinput_event_keyboard_get_time_usec(key)),
		    libinput_event_keyboard_get_key(key),
		    libinput_event_keyboard_get_key_state(key) == LIBINPUT_KEY_STATE_PRESSED);
}

/* A single-touch panel has no slots, but its finger does get a seat slot. The owner's
 * LIBINPUT_CALIBRATION_MATRIX has been applied by now. */
static struct device_event touch_event(struct libinput_event *event, enum device_event_kind kind)
{
	struct libinput_event_touch *touch = libinput_event_get_touch_event(event);
	struct device_event out = {.time = milliseconds(libinput_event_touch_get_time_usec(touch)),
				   .kind = kind,
				   .code = libinput_event_touch_get_seat_slot(touch)};
	/* Only these two kinds have a position. It is scaled to a screen of width and height 1,
	 * because libinput knows nothing of our display or its rotation. */
	if (kind == DEVICE_EVENT_TOUCH_DOWN || kind == DEVICE_EVENT_TOUCH_MOVE) {
		out.position.x = (float)libinput_event_touch_get_x_transformed(touch, 1);
		out.position.y = (float)libinput_event_touch_get_y_transformed(touch, 1);
	}
	return out;
}

static struct device_event pointer_event(struct libinput_event *event, enum device_event_kind kind)
{
	struct libinput_event_pointer *mouse = libinput_event_get_pointer_event(event);
	struct device_event out = {
		.time = milliseconds(libinput_event_pointer_get_time_usec(mouse)), .kind = kind};
	if (kind == DEVICE_EVENT_MOUSE_MOVE) {
		out.position.x = (float)libinput_event_pointer_get_dx(mouse);
		out.position.y = (float)libinput_event_pointer_get_dy(mouse);
	} else if (kind == DEVICE_EVENT_MOUSE_AT) {
		out.position.x = (float)libinput_event_pointer_get_absolute_x_transformed(mouse, 1);
		out.position.y = (float)libinput_event_pointer_get_absolute_y_transformed(mouse, 1);
	} else {
		out.code = (int)libinput_event_pointer_get_button(mouse);
		out.value = libinput_event_pointer_get_button_state(mouse) ==
			    LIBINPUT_BUTTON_STATE_PRESSED;
	}
	return out;
}

static const struct {
	enum libinput_event_type type;
	enum device_event_kind kind;
	struct device_event (*translate)(struct libinput_event *event, enum device_event_kind kind);
} translations[] = {
	{LIBINPUT_EVENT_TOUCH_DOWN, DEVICE_EVENT_TOUCH_DOWN, touch_event},
	{LIBINPUT_EVENT_TOUCH_MOTION, DEVICE_EVENT_TOUCH_MOVE, touch_event},
	{LIBINPUT_EVENT_TOUCH_UP, DEVICE_EVENT_TOUCH_UP, touch_event},
	{LIBINPUT_EVENT_TOUCH_CANCEL, DEVICE_EVENT_TOUCH_CANCEL, touch_event},
	{LIBINPUT_EVENT_POINTER_MOTION, DEVICE_EVENT_MOUSE_MOVE, pointer_event},
	{LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE, DEVICE_EVENT_MOUSE_AT, pointer_event},
	{LIBINPUT_EVENT_POINTER_BUTTON, DEVICE_EVENT_KEY, pointer_event},
};

static void report(struct devices *devices, struct device_node *node, struct libinput_event *event)
{
	enum libinput_event_type type = libinput_event_get_type(event);
	if (type == LIBINPUT_EVENT_KEYBOARD_KEY)
		report_key(devices, node, libinput_event_get_keyboard_event(event));
	for (int i = 0; i < COUNT_OF(translations); i++) {
		if (translations[i].type == type)
			node_report(devices, node,
				    translations[i].translate(event, translations[i].kind));
	}
}

/* libinput_dispatch moves events from the kernel's queues into libinput's own. It is called only
 * once the old ones are all taken, so a flood backs up into the kernel's queue, which is bounded,
 * and not into libinput's, which is not. But one call reads each node until its queue is empty, and
 * nothing here can limit that. */
void libinput_reader_read(struct devices *devices)
{
	if (libinput_next_event_type(devices->libinput) == LIBINPUT_EVENT_NONE)
		libinput_dispatch(devices->libinput);
	for (int i = 0; i < EVENTS_PER_ITERATION; i++) {
		struct libinput_event *event = libinput_get_event(devices->libinput);
		if (!event)
			break;
		struct device_node *node =
			libinput_device_get_user_data(libinput_event_get_device(event));
		if (node)
			report(devices, node, event);
		libinput_event_destroy(event);
	}
	devices->libinput_has_backlog =
		libinput_next_event_type(devices->libinput) != LIBINPUT_EVENT_NONE;
}

void libinput_reader_finish(struct devices *devices)
{
	devices->libinput = libinput_unref(devices->libinput);
	devices->libinput_has_backlog = false;
}
