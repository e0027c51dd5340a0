/* Every finger makes its own gesture, so one that rests on the glass is in no other's way. */

#include <math.h>
#include <stdlib.h>

#include "feed.h"

#define SWIPE_SHARE_OF_SCREEN 20
#define SWIPE_MIN 16 /* more than a resistive panel jitters */
#define TAP_MS_MAX 3000

/* Keeps a reading that is exactly on a pixel's edge from being rounded into the one before. */
#define ROUNDING_SLACK 0.01F

static int pixel_of(float share, int size)
{
	return clamp_int((int)(fminf(fmaxf(share, 0), 1) * (float)size + ROUNDING_SLACK), 0,
			 size - 1);
}

struct contact contact_on_panel(const struct controls_options *options, struct touch_point raw)
{
	struct touch_point at = touch_matrix_apply(options->touch_matrix, raw);
	struct point panel = options->view.panel;
	struct point pixel = {pixel_of(at.x, panel.x), pixel_of(at.y, panel.y)};
	return (struct contact){view_panel_to_layout(&options->view, pixel), raw};
}

struct point point_in_layout(const struct view *view, struct point point)
{
	return (struct point){clamp_int(point.x, 0, view->layout.x - 1),
			      clamp_int(point.y, 0, view->layout.y - 1)};
}

static struct finger *find_finger(struct feed *feed, int code)
{
	for (int i = 0; i < FINGERS_MAX; i++) {
		struct finger *finger = &feed->controls->fingers[i];
		if (finger->device == feed->device->id && finger->code == code)
			return finger;
	}
	return NULL;
}

static void emit(struct feed *feed, const struct finger *finger, enum input_kind kind)
{
	bool is_tap = kind == INPUT_TAP;
	feed_emit(feed, (struct input){
				.kind = kind,
				.actions = kind == INPUT_SWIPE ? ACTION_BIT(finger->heading) : 0,
				.finger = (int)(finger - feed->controls->fingers),
				.at = point_in_layout(&feed->controls->options.view,
						      is_tap ? finger->landed : finger->at),
				.raw = is_tap ? finger->landed_raw : finger->raw,
			});
	feed->inputs[feed->count - 1].device = finger->device;
}

static void end(struct feed *feed, struct finger *finger, enum input_kind kind)
{
	emit(feed, finger, kind);
	finger->device = 0;
}

/* When a hand lies on the glass, the contact that has been there longest gives up its place. */
static struct finger *make_room(struct feed *feed)
{
	struct finger *oldest = &feed->controls->fingers[0];
	for (int i = 0; i < FINGERS_MAX; i++) {
		struct finger *finger = &feed->controls->fingers[i];
		if (!finger->device)
			return finger;
		if (finger->landed_time < oldest->landed_time)
			oldest = finger;
	}
	end(feed, oldest, INPUT_LIFT);
	return oldest;
}

void finger_land(struct feed *feed, int code, struct contact contact)
{
	finger_cancel(feed, code);
	struct finger *finger = make_room(feed);
	*finger = (struct finger){.device = feed->device->id,
				  .code = code,
				  .landed_time = feed->time,
				  .landed = contact.at,
				  .at = contact.at,
				  .anchor = contact.at,
				  .landed_raw = contact.raw,
				  .raw = contact.raw};
	emit(feed, finger, INPUT_TOUCH);
}

/* Within about 56 degrees, so that a slanting drag does not make a staircase of turns. */
static bool keeps_heading(enum direction heading, struct point moved)
{
	struct point ahead = point_moved((struct point){0, 0}, heading, 1);
	int forward = moved.x * ahead.x + moved.y * ahead.y;
	int sideways = abs(moved.x * ahead.y + moved.y * ahead.x);
	return 3 * forward >= 2 * sideways;
}

static enum direction direction_of(struct point moved)
{
	if (abs(moved.x) > abs(moved.y))
		return moved.x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
	return moved.y > 0 ? DIRECTION_DOWN : DIRECTION_UP;
}

static int swipe_distance(const struct view *view)
{
	return max_int(SWIPE_MIN, min_int(view->layout.x, view->layout.y) / SWIPE_SHARE_OF_SCREEN);
}

bool finger_move(struct feed *feed, int code, struct contact contact)
{
	struct finger *finger = find_finger(feed, code);
	if (!finger)
		return false;
	finger->at = contact.at;
	finger->raw = contact.raw;
	emit(feed, finger, INPUT_DRAG);

	struct point moved = {finger->at.x - finger->anchor.x, finger->at.y - finger->anchor.y};
	if (finger->has_swiped && keeps_heading(finger->heading, moved)) {
		finger->anchor = finger->at;
	} else if (max_int(abs(moved.x), abs(moved.y)) >=
		   swipe_distance(&feed->controls->options.view)) {
		finger->anchor = finger->at;
		finger->heading = direction_of(moved);
		finger->has_swiped = true;
		emit(feed, finger, INPUT_SWIPE);
	}
	return true;
}

/* A palm that has been resting presses nothing when it is taken away. */
void finger_lift(struct feed *feed, int code)
{
	struct finger *finger = find_finger(feed, code);
	if (!finger)
		return;
	bool is_tap = !finger->has_swiped && feed->time - finger->landed_time <= TAP_MS_MAX;
	end(feed, finger, is_tap ? INPUT_TAP : INPUT_LIFT);
}

void finger_cancel(struct feed *feed, int code)
{
	struct finger *finger = find_finger(feed, code);
	if (finger)
		end(feed, finger, INPUT_LIFT);
}

void fingers_cancel_all(struct feed *feed)
{
	for (int i = 0; i < FINGERS_MAX; i++) {
		if (feed->controls->fingers[i].device == feed->device->id)
			end(feed, &feed->controls->fingers[i], INPUT_LIFT);
	}
}
