#ifndef KMSNAKE_PLATFORM_DEVICES_H
#define KMSNAKE_PLATFORM_DEVICES_H

/* The evdev nodes, as they come and go. Each has one reader: libinput for a touchscreen or a mouse,
 * and libevdev for keys, pads and whatever libinput would not read well. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/input/controls.h"
#include "kmsnake/platform/hotplug.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/loop.h"

#define DEVICES_SYSPATH_SIZE 512
#define DEVICES_OUTPUT_SIZE 32

struct libevdev;
struct libinput;
struct libinput_device;

/* libevdev's name look-ups, for the core. */
extern const struct evdev_names devices_evdev_names;

/* A grab keeps keys from SysRq, logind, and the shell behind an unmuted console. */
enum keyboard_grab {
	GRAB_NEVER,
	GRAB_WHEN_IDLE, /* once no key is down, or a key has been down so long that it is jammed */
	GRAB_AT_ONCE,   /* but when idle after devices_resume */
};

struct devices_options {
	enum keyboard_grab grab;
	char letters[DEVICE_LETTER_KEYS]; /* as in struct device_description */

	/* Alt+Fn was pressed, which a muted console no longer acts on. If this returns true, the
	 * game does not see the key. It may be NULL, and may call devices_suspend. */
	bool (*console_key)(void *self, int console);
	void (*event)(void *self, const struct device_event *event);
	void *self;
};

/* A touchscreen that libevdev reads. */
struct touchscreen_reader {
	bool is_one;
	bool poses_as_mouse;
	struct touch_matrix matrix; /* udev's LIBINPUT_CALIBRATION_MATRIX */
	struct touch_slot {
		bool is_down;
		int tracking_id;
		int x, y;
	} slots[FINGERS_MAX];
};

struct device_node {
	int id; /* 0: the place is free */
	char syspath[DEVICES_SYSPATH_SIZE];
	int fd;                           /* -1 while it is not being read */
	struct libevdev *evdev;           /* one of these two reads it */
	struct libinput_device *libinput; /* or neither, while fd is -1 */
	bool announced;                   /* the core knows of it */
	bool has_backlog;                 /* libevdev holds events that poll() cannot see */
	struct touchscreen_reader touchscreen;
	char output[DEVICES_OUTPUT_SIZE]; /* that a touchscreen lies on, if udev says */
	int64_t grab_by;                  /* TIME_NEVER unless a grab is waiting */
	int64_t catches_up_until;         /* a press before then may be an old one */
	bool listed;                      /* by the latest enumeration */
	bool alt_is_down[2];              /* left and right */
	int failed_opens;
	int64_t retry_at;
};

struct devices {
	struct udev *udev;
	struct devices_options options;
	struct libinput *libinput; /* NULL until a node needs it */
	struct device_node nodes[CONTROLS_DEVICES_MAX];
	struct device_node *offered; /* to libinput, which is about to ask for its descriptor */
	bool libinput_has_backlog;
	char output[DEVICES_OUTPUT_SIZE]; /* that shows the game; "" while unknown */
	bool left_out_touchscreen;        /* of another output */
	bool ran_out_of_room;             /* for a node that may still be waiting */
	int last_id;
	bool suspended;
};

/* For a node that failed to open with that negative errno. */
struct diagnosis devices_diagnose(const char *path, int error);

/* Whether this process has the right to read the controls. It opens nothing, so it is quick.
 * Having no controls yet is no fault. */
bool devices_may_read(struct diagnosis *diagnosis);

/* Opens what is plugged in. That takes a while, so put the first frame up before it. It cannot
 * fail: a node that cannot be read is logged and left out. */
void devices_start(struct devices *devices, struct loop *loop, struct hotplug *hotplug,
		   const char *connector, struct devices_options options);

/* Names the connector that shows the game, as devices_start first did. Unless it is "", a
 * touchscreen that udev's WL_OUTPUT gives to another is left out. It is cheap to call again. */
void devices_set_output(struct devices *devices, const char *connector, int64_t now);

/* For a switch to another console: releases whatever is held, and closes every node, so that
 * nothing typed there is read. Devices keep their numbers. Both may be called twice, and, like
 * devices_finish, on a zeroed struct that was never started. */
void devices_suspend(struct devices *devices, int64_t now);
void devices_resume(struct devices *devices, int64_t now);

void devices_finish(struct devices *devices);

/* For a television's remote: makes a playback device of every HDMI-CEC adapter that nobody has
 * configured, now and as they come. It never waits for the bus, and leaves nothing open. */
void cec_start(struct hotplug *hotplug);

#endif
