#ifndef KMSNAKE_TESTS_INPUT_RIG_H
#define KMSNAKE_TESTS_INPUT_RIG_H

/* The input layer on a bench. Whatever sends events returns what they made, in words:
 *
 *   +up -up            a press and a release; "+" and "-" alone have no action
 *   +p2.left           the second player's
 *   +pause,back        with several actions
 *   touch swipe.up tap lift hover hover.up      drags are left out
 */

#include <criterion/criterion.h>

#include "kmsnake/input/controls.h"

#define assert_made(made, wanted)                                                                  \
	do {                                                                                       \
		const char *words_ = (made);                                                       \
		cr_assert_str_eq(words_, wanted, "made \"%s\", not \"%s\"", words_, wanted);       \
	} while (0)

extern struct rig {
	struct controls controls;
	struct controls_options options;
	int64_t now; /* each frame takes `frame_ms` */
	int frame_ms;
	int last_device;
	struct input last; /* the last that was made */
} rig;

/* With `keys = cabinet` and an 800x480 screen. */
void rig_init(void);

/* After a change to rig.options. */
void rig_configure(void);

/* Names are separated by spaces; "" is none. */
void rig_bind(int player, enum action action, const char *names);

/* A file of tests/devices, without its ending. */
struct device_description rig_describe(const char *file);
int rig_plug(const char *file);
int rig_plug_described(const struct device_description *description);

const char *rig_event(struct device_event event);
const char *rig_happen(int device, enum device_event_kind kind);

/* "ABS_X=0 BTN_SOUTH=1; ABS_X=127" is two frames. RESYNC ends a frame too. */
const char *rig_send(int device, const char *frames);

/* Down, then up. */
const char *rig_press(int device, const char *key);

/* In the panel's pixels. */
const char *rig_point(int device, enum device_event_kind kind, int finger, int x, int y);

struct controls_summary rig_summary(void);

#endif
