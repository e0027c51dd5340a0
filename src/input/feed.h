#ifndef KMSNAKE_INPUT_FEED_H
#define KMSNAKE_INPUT_FEED_H

/* One event on its way through controls_feed, and the parts that it passes. */

#include <assert.h>

#include "kmsnake/input/controls.h"

struct feed {
	struct controls *controls;
	struct plugged_device *device;
	int64_t time;
	struct input *inputs;
	int count;
};

/* A frame can release every switch and press as many; a removal also lifts every finger. */
static_assert(CONTROLS_INPUTS_MAX >= 2 * SWITCHES_HELD_MAX && SWITCHES_HELD_MAX >= FINGERS_MAX,
	      "one event's inputs must fit");

static inline void feed_emit(struct feed *feed, struct input input)
{
	input.time = feed->time;
	input.device = feed->device->id;
	feed->inputs[feed->count++] = input;
}

/* switches.c: keys, buttons and the halves of axes. Changes gather until the frame is settled. */
void switches_set(struct feed *feed, uint16_t control, bool is_down);
void switches_settle(struct feed *feed, unsigned allowed_actions);
void switches_release_all(struct feed *feed);

/* axes.c: sticks and hats, as switches. */
void axes_init(struct plugged_device *device);
void axes_settle(struct feed *feed);

/* It is a lever that has not moved from the side where it was when the node was opened. */
bool axes_found_pushed(const struct plugged_device *device, unsigned code);

/* stroke.c: returns whether the stroke, now at `at`, makes a swipe toward its heading. */
bool stroke_follow(struct stroke *stroke, struct point at, int swipe_distance);

/* fingers.c: taps and swipes. */
struct contact contact_on_panel(const struct controls_options *options, struct touch_point raw);
struct point point_in_layout(const struct view *view, struct point point);
void fingers_init(struct plugged_device *device);
int64_t finger_due(const struct finger *finger); /* when it needs finger_rest, or TIME_NEVER */
void finger_land(struct feed *feed, int code, struct contact contact);
bool finger_move(struct feed *feed, int code, struct contact contact); /* false: it is not down */
void finger_rest(struct feed *feed, int code);
void finger_lift(struct feed *feed, int code);
void finger_cancel(struct feed *feed, int code);
void fingers_cancel_all(struct feed *feed);

/* mouse.c: a mouse's button is a finger. */
void mouse_init(struct plugged_device *device);
void mouse_move_by(struct feed *feed, struct touch_point distance);
void mouse_move_to(struct feed *feed, struct touch_point position);
bool mouse_click(struct feed *feed, bool is_down); /* false: the device points at nothing */
void mice_give_way(const struct feed *feed);       /* to whatever has steered in this event */

#endif
