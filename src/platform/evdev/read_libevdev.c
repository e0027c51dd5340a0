/* Keys, pads, of which libinput knows nothing, and the few other nodes that node.c keeps from it.
 */

#include <errno.h>

#include "readers.h"

#define KEY_REPEAT 2

static int64_t time_of(const struct input_event *event)
{
	return (int64_t)event->input_event_sec * SECOND_MS + event->input_event_usec / 1000;
}

static void report(struct devices *devices, struct device_node *node,
		   const struct input_event *event, enum device_event_kind kind)
{
	node_report(devices, node,
		    (struct device_event){.time = time_of(event),
					  .kind = kind,
					  .code = event->code,
					  .value = event->value});
}

static void report_movement(struct devices *devices, struct device_node *node,
			    const struct input_event *event)
{
	struct device_event move = {.time = time_of(event), .kind = DEVICE_EVENT_MOUSE_MOVE};
	*(event->code == REL_X ? &move.position.x : &move.position.y) = (float)event->value;
	node_report(devices, node, move);
}

static void report_change(struct devices *devices, struct device_node *node,
			  const struct input_event *event)
{
	if (event->type == EV_KEY && touchscreen_reader_owns_key(&node->touchscreen, event->code))
		return;
	if (event->type == EV_KEY && event->value != KEY_REPEAT)
		keys_report(devices, node, time_of(event), event->code, event->value);
	else if (event->type == EV_ABS)
		report(devices, node, event, DEVICE_EVENT_AXIS);
	else if (event->type == EV_REL && event->code <= REL_Y)
		report_movement(devices, node, event);
}

static void end_frame(struct devices *devices, struct device_node *node,
		      const struct input_event *event, enum device_event_kind kind)
{
	if (node->touchscreen.is_one)
		touchscreen_reader_end_frame(devices, node, time_of(event));
	else
		report(devices, node, event, kind);
}

/* The kernel's queue overflowed. libevdev asks for the present state, and makes up the events that
 * lead there: without them, a switch that opened in the gap would stay closed. */
static void resync(struct devices *devices, struct device_node *node,
		   const struct input_event *dropped)
{
	struct input_event event;
	while (node->evdev && libevdev_next_event(node->evdev, LIBEVDEV_READ_FLAG_SYNC, &event) ==
				      LIBEVDEV_READ_STATUS_SYNC)
		report_change(devices, node, &event);
	end_frame(devices, node, dropped, DEVICE_EVENT_RESYNC);
}

int evdev_reader_read(struct devices *devices, struct device_node *node)
{
	node->has_backlog = true;
	for (int i = 0; i < EVENTS_PER_ITERATION && node->evdev; i++) {
		struct input_event event;
		int status = libevdev_next_event(node->evdev, LIBEVDEV_READ_FLAG_NORMAL, &event);
		if (status < 0) {
			node->has_backlog = false;
			return status == -EAGAIN || status == -EINTR ? 0 : status;
		}
		if (status == LIBEVDEV_READ_STATUS_SYNC) {
			/* That took many system calls, and a flood brings the next at once. */
			resync(devices, node, &event);
			break;
		}
		if (event.type == EV_SYN && event.code == SYN_REPORT)
			end_frame(devices, node, &event, DEVICE_EVENT_REPORT);
		else
			report_change(devices, node, &event);
	}
	return 0;
}
