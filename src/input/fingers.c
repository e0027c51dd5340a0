/* Every finger makes its own gesture, so one that rests on the glass is in no other's way. */

#include <math.h>
#include <stdlib.h>

#include "feed.h"
#include "traits.h"

#define SWIPE_SHARE_OF_SCREEN 20
#define SWIPE_MIN 16 /* more than a resistive panel jitters */
#define TAP_MS_MAX 3000
#define LEAP_SHARE_OF_SCREEN 6 /* further than a finger goes between two samples */
#define DOUBT_MS 50            /* a panel that sends nothing for so long has a finger at rest */

/* Many infrared frames send the press first, and the position in the next report or two. */
#define LATE_POSITION_MS 40
/* A finger that has only just landed needs this long to cross the screen. The second figure is the
 * safe one, for a landing that nothing else gives reason to doubt. */
#define CROSSING_MS 250
#define FASTEST_CROSSING_MS 40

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
	struct contact contact = kind == INPUT_TAP ? finger->landed : finger->last;
	feed_emit(feed,
		  (struct input){
			  .kind = kind,
			  .actions = kind == INPUT_SWIPE ? ACTION_BIT(finger->stroke.heading) : 0,
			  .finger = (int)(finger - feed->controls->fingers),
			  .at = point_in_layout(&feed->controls->options.view, contact.at),
			  .raw = contact.raw,
		  });
	feed->inputs[feed->count - 1].device = finger->device;
}

static void announce(struct feed *feed, struct finger *finger)
{
	if (!finger->is_announced)
		emit(feed, finger, INPUT_TOUCH);
	finger->is_announced = true;
}

/* Where it has landed is now known. */
static void settle(struct feed *feed, struct finger *finger)
{
	finger->awaits_x = finger->awaits_y = false;
	announce(feed, finger);
}

static void end(struct feed *feed, struct finger *finger, enum input_kind kind)
{
	if (finger->is_announced)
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

/* The kernel keeps each axis's value, so the first press may come with the one from before. */
void fingers_init(struct plugged_device *device)
{
	const struct device_description *panel = &device->description;
	if (!device_has_axis(panel, ABS_X) || !device_has_axis(panel, ABS_Y))
		return;
	for (int i = 0; i < FINGERS_MAX; i++)
		device->last_touched[i] =
			(struct touch_point){device_axis_share(&panel->axes[ABS_X]),
					     device_axis_share(&panel->axes[ABS_Y])};
}

static struct touch_point *last_touched(const struct feed *feed, int code)
{
	return &feed->device->last_touched[wrap_int(code, FINGERS_MAX)];
}

static bool is_glass(const struct feed *feed)
{
	return feed->device->kind == DEVICE_TOUCHSCREEN &&
	       feed->controls->cursor.device != feed->device->id;
}

/* It is that of the touch before, or the corner that some frames report while nothing touches. */
static bool is_stale(const struct feed *feed, int code, struct touch_point raw)
{
	struct touch_point last = *last_touched(feed, code);
	bool is_parked = feed->device->lands_late && raw.x == 0 && raw.y == 0;
	return is_glass(feed) && (is_parked || (raw.x == last.x && raw.y == last.y));
}

static struct finger *place(struct feed *feed, int code, struct contact contact)
{
	finger_cancel(feed, code);
	struct finger *finger = make_room(feed);
	*finger = (struct finger){.device = feed->device->id,
				  .code = code,
				  .landed_time = feed->time,
				  .landed = contact,
				  .last = contact,
				  .stroke.anchor = contact.at,
				  .doubted_until = TIME_NEVER,
				  .stride = -1};
	return finger;
}

/* The D-pad acts on a touch at once. So once a panel has been seen to land late, as it will be at
 * its first tap, a touch at a stale position is held back. */
void finger_land(struct feed *feed, int code, struct contact contact)
{
	struct finger *finger = place(feed, code, contact);
	finger->awaits_x = finger->awaits_y = is_stale(feed, code, contact.raw);
	*last_touched(feed, code) = contact.raw;
	if (!finger->awaits_x || !feed->device->lands_late)
		announce(feed, finger);
}

static bool awaits_position(const struct finger *finger)
{
	return finger->awaits_x || finger->awaits_y;
}

int64_t finger_due(const struct finger *finger)
{
	return awaits_position(finger) ? finger->landed_time + LATE_POSITION_MS
				       : finger->doubted_until;
}

static int distance(struct contact a, struct contact b)
{
	return max_int(abs(a.at.x - b.at.x), abs(a.at.y - b.at.y));
}

static int shorter_side(const struct feed *feed)
{
	struct point size = feed->controls->options.view.layout;
	return min_int(size.x, size.y);
}

static int swipe_distance(const struct feed *feed)
{
	return max_int(SWIPE_MIN, shorter_side(feed) / SWIPE_SHARE_OF_SCREEN);
}

static void follow(struct feed *feed, struct finger *finger, struct contact contact)
{
	finger->stride = distance(finger->last, contact);
	finger->last = contact;
	finger->doubted_until = TIME_NEVER;
	emit(feed, finger, INPUT_DRAG);
	if (stroke_follow(&finger->stroke, contact.at, swipe_distance(feed)))
		emit(feed, finger, INPUT_SWIPE);
}

static bool is_leap(const struct feed *feed, int length)
{
	return length > shorter_side(feed) / LEAP_SHARE_OF_SCREEN;
}

/* A resistive panel sends a stray sample now and then, most often as the pressure comes and goes. A
 * multi-touch panel is seldom resistive, so it is trusted. Of a plain single-touch one that
 * measures no pressure the kind is unknown, so there only a leap is doubted. */
static bool is_doubtful(const struct feed *feed, int length)
{
	const struct device_description *panel = &feed->device->description;
	if (!is_glass(feed) || device_has_multitouch(panel))
		return false;
	bool is_resistive =
		panel->axes[ABS_PRESSURE].present || !(panel->properties & 1U << INPUT_PROP_DIRECT);
	return is_resistive ? length >= swipe_distance(feed) : is_leap(feed, length);
}

/* No finger lands, leaps at once and stops dead. It was the landing that strayed. */
static bool landed_astray(const struct feed *feed, const struct finger *finger, struct contact next)
{
	return finger->stride < 0 && finger->doubted_until - finger->landed_time <= 2 * DOUBT_MS &&
	       is_leap(feed, distance(finger->landed, finger->doubted)) &&
	       distance(finger->doubted, next) < swipe_distance(feed);
}

static bool outruns(const struct feed *feed, int length, int64_t elapsed, int crossing_ms)
{
	return (int64_t)length * crossing_ms > elapsed * shorter_side(feed);
}

/* Returns whether the sample was the late position, or one axis of it. */
static bool take_late_position(struct feed *feed, struct finger *finger, struct contact contact)
{
	int64_t elapsed = feed->time - finger->landed_time;
	bool has_x = contact.raw.x != finger->last.raw.x;
	bool has_y = contact.raw.y != finger->last.raw.y;
	int length = distance(finger->last, contact);
	bool is_jump = outruns(feed, length, elapsed, CROSSING_MS);
	bool is_first = (finger->awaits_x || !has_x) && (finger->awaits_y || !has_y);
	if (elapsed > LATE_POSITION_MS || !is_first || (!is_jump && length >= swipe_distance(feed)))
		return false;
	/* The first time takes a clear case. Two samples with one timestamp tell no speed, and only
	 * panels that pose as a mouse are suspect without that. */
	bool is_timed = elapsed > 0 || device_has_absolute_mouse(&feed->device->description);
	if (!feed->device->lands_late && !(is_timed && length >= swipe_distance(feed)))
		return false;

	if (finger->is_announced)
		emit(feed, finger, INPUT_LIFT);
	finger->is_announced = false;
	/* A step that a finger could have made still counts toward a swipe. */
	if (is_jump)
		finger->stroke.anchor = contact.at;
	feed->device->lands_late = true;
	finger->landed = finger->last = contact;
	finger->awaits_x &= !has_x;
	finger->awaits_y &= !has_y;
	if (!awaits_position(finger))
		announce(feed, finger);
	return true;
}

static struct finger *land_again(struct feed *feed, const struct finger *astray)
{
	struct finger *finger = place(feed, astray->code, astray->doubted);
	announce(feed, finger);
	return finger;
}

bool finger_move(struct feed *feed, int code, struct contact contact)
{
	struct finger *finger = find_finger(feed, code);
	if (!finger)
		return false;
	*last_touched(feed, code) = contact.raw;
	if (awaits_position(finger) && take_late_position(feed, finger, contact))
		return true;
	settle(feed, finger);
	if (finger->doubted_until != TIME_NEVER) {
		if (landed_astray(feed, finger, contact)) {
			finger = land_again(feed, finger);
		} else if (distance(contact, finger->doubted) <= distance(contact, finger->last)) {
			follow(feed, finger, finger->doubted);
		}
	}
	if (is_doubtful(feed, distance(finger->last, contact))) {
		finger->doubted = contact;
		finger->doubted_until = feed->time + DOUBT_MS;
	} else {
		follow(feed, finger, contact);
	}
	return true;
}

void finger_rest(struct feed *feed, int code)
{
	struct finger *finger = find_finger(feed, code);
	if (!finger)
		return;
	settle(feed, finger);
	if (finger->doubted_until == TIME_NEVER)
		return;
	int64_t took = finger->doubted_until - DOUBT_MS - finger->landed_time;
	if (took > 0 && landed_astray(feed, finger, finger->doubted) &&
	    outruns(feed, distance(finger->landed, finger->doubted), took, FASTEST_CROSSING_MS))
		land_again(feed, finger);
	else
		follow(feed, finger, finger->doubted);
}

void finger_lift(struct feed *feed, int code)
{
	struct finger *finger = find_finger(feed, code);
	if (!finger)
		return;
	settle(feed, finger);
	/* Nothing can bear out the last sample but the speed that the finger already had. A flick
	 * may be that one sample, of up to half the screen. */
	int reach = finger->stride < 0 ? shorter_side(feed) / 2 : 2 * finger->stride;
	if (finger->doubted_until != TIME_NEVER && distance(finger->last, finger->doubted) <= reach)
		follow(feed, finger, finger->doubted);

	/* A palm that has been resting presses nothing when it is taken away. */
	bool is_brief = feed->time - finger->landed_time <= TAP_MS_MAX;
	end(feed, finger, is_brief && !finger->stroke.has_swiped ? INPUT_TAP : INPUT_LIFT);
	feed->inputs[feed->count - 1].could_tap = is_brief;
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
