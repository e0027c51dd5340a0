/* Reading a node gives struct input_events: a time, a type, a code and a value. The kernel leaves
 * out any key or absolute axis that has not changed, and ends each group of simultaneous changes, a
 * frame, with SYN_REPORT. libevdev reads them for us, and keeps a copy of the device's state.
 *
 * This file passes them to the core, for keys, for pads, and for the few other nodes that node.c
 * keeps from libinput. */

#include <errno.h>

#include "readers.h"

/* A key's value is 1 for a press, 0 for a release, and 2 for each automatic repeat while it is
 * held. Repeats are dropped, or a held coin key would count again and again. */
#define KEY_REPEAT 2

/* The kernel's time of the event, not the time at which we read it. A press then counts for the
 * step in which it was made, even if the loop was busy. */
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

/* A stick's X and Y come as two events. Acting on the first alone would see a position that the
 * stick never had, so axes and touches count only at the end of their frame. */
static void end_frame(struct devices *devices, struct device_node *node,
		      const struct input_event *event, enum device_event_kind kind)
{
	if (node->touchscreen.is_one)
		touchscreen_reader_end_frame(devices, node, time_of(event));
	else
		report(devices, node, event, kind);
}

/* Our queue in the kernel overflowed, so the kernel threw its events away and put SYN_DROPPED in
 * their place. libevdev asks for the present state, and makes up the events that lead there.
 * Without them, a switch that opened in the gap would stay closed for ever. A press and its release
 * that both fell in the gap are lost. */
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
			/* EAGAIN means an empty queue, and ENODEV an unplugged device. */
			return status == -EAGAIN || status == -EINTR ? 0 : status;
		}
		if (status == LIBEVDEV_READ_STATUS_SYNC) {
			/* That took many system calls, and a flood brings the next at once. */
			resync(devices, node, &event);
			break;
		}
		if (event.type == EV_SYN && event.code == SYN_REPORT)
			end_frame(devices, node, &event,
				  time_of(&event) < node->catches_up_until ? DEVICE_EVENT_RESYNC
									   : DEVICE_EVENT_REPORT);
		else
			report_change(devices, node, &event);
	}
	return 0;
}
