#ifndef KMSNAKE_INPUT_CONTROLS_H
#define KMSNAKE_INPUT_CONTROLS_H

/* All the plugged-in devices: numbers in, inputs out. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/base/view.h"
#include "kmsnake/input/action.h"
#include "kmsnake/input/binding.h"
#include "kmsnake/input/controls_state.h"
#include "kmsnake/input/device.h"

#define CONTROLS_DEVICES_MAX 32
#define CONTROLS_INPUTS_MAX 32 /* from one event */

enum device_event_kind {
	DEVICE_EVENT_ADDED, /* description; it comes again when a suspended device is back */
	DEVICE_EVENT_REMOVED,
	DEVICE_EVENT_SUSPENDED,  /* still plugged in, but no longer read: all it held is released */
	DEVICE_EVENT_KEY,        /* code, value: 1 down, 0 up */
	DEVICE_EVENT_AXIS,       /* code, value */
	DEVICE_EVENT_REPORT,     /* a pad's SYN_REPORT */
	DEVICE_EVENT_RESYNC,     /* as REPORT, for changes that happened at an unknown time */
	DEVICE_EVENT_TOUCH_DOWN, /* code: the finger; position */
	DEVICE_EVENT_TOUCH_MOVE, /* code, position */
	DEVICE_EVENT_TOUCH_REST, /* code; from controls_due, not from a device */
	DEVICE_EVENT_TOUCH_UP,   /* code */
	DEVICE_EVENT_TOUCH_CANCEL, /* code */
	DEVICE_EVENT_MOUSE_MOVE,   /* position: how far, in pixels. Its button is a KEY, BTN_LEFT */
	DEVICE_EVENT_MOUSE_AT,     /* position, from a panel that poses as an absolute mouse */
};

struct device_event {
	int64_t time;
	enum device_event_kind kind;
	int device; /* the shell's number for it: positive, and never used twice */
	int code, value;
	struct touch_point position;
	const struct device_description *description;
};

struct controls_options {
	struct keymap keymap;
	struct view view;
	struct touch_matrix touch_matrix; /* applied before the view's inverse */
};

/* What is really there, for hints, the on-screen D-pad and joining a match. */
struct controls_summary {
	int count[DEVICE_KIND_COUNT]; /* a remote counts only once it has sent a key */
	int steering_sets;            /* pads, and halves of keyboards, that can steer */
	bool cursor_shown;            /* a mouse has moved, and is still plugged in */
	struct point cursor;
};

struct controls {
	struct controls_options options;
	bool hears_every_axis; /* for a screen that waits to be shown a control */
	struct plugged_device devices[CONTROLS_DEVICES_MAX];
	struct finger fingers[FINGERS_MAX];
	struct cursor cursor;
};

void controls_init(struct controls *controls);

/* With no display the view may be zeroed: the last one then stays. */
void controls_configure(struct controls *controls, const struct controls_options *options);

/* Returns how many inputs the event made. Removing a device releases all that it held. Every switch
 * of a device that is not ignored makes a press and a release, with or without actions, except that
 * switches that say one direction together make one press. A pad's come at its REPORT. */
int controls_feed(struct controls *controls, const struct device_event *event,
		  struct input out[CONTROLS_INPUTS_MAX]);

/* The event to feed at its `time`, unless another comes first. With none, that is TIME_NEVER. */
struct device_event controls_due(const struct controls *controls);

struct controls_summary controls_summarise(const struct controls *controls);

/* One player has all these actions: on one device, or with the help of nodes that cannot steer. */
bool controls_have_chord(const struct controls *controls, unsigned actions);

/* It has its job from a binding, not by default. */
bool controls_is_bound(const struct controls *controls, struct switch_id id);

enum coin_status {
	COIN_GUESSED, /* nobody has said which it is, so the defaults count */
	COIN_KNOWN,
	COIN_PARTLY_MISSING, /* the device of one slot is not plugged in */
	COIN_MISSING,
};

enum coin_status controls_coin_status(const struct controls *controls);

/* What a binding calls the device. */
struct device_ref controls_device_ref(const struct controls *controls, int id);

/* What a binding calls that switch, to mean it on its own device only. */
struct named_control controls_name_switch(const struct controls *controls, struct switch_id id);

/* Its directions were taught, and with them which player it is. */
bool controls_side_is_taught(const struct controls *controls, int id);

/* "" and DEVICE_IGNORED for a device that is not plugged in. */
const char *controls_device_name(const struct controls *controls, int device);
enum device_kind controls_device_kind(const struct controls *controls, int device);
bool controls_device_can_steer(const struct controls *controls, int device);
bool controls_half_can_steer(const struct controls *controls, int device, int half);

/* Devices of one name are numbered from 1, in the order of their ports. 0 if it has no twin. */
int controls_twin_number(const struct controls *controls, int device);

#endif
