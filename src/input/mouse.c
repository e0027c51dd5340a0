#include <math.h>

#include "feed.h"
#include "traits.h"

#define BUTTON_FINGER (-2) /* no panel numbers a finger so */

/* A touchscreen reports its position once or twice before the button. Only a pointer, such as a
 * virtual machine's, goes on moving with the button up. */
#define HOVERING_MOVES_MIN 5

#define ROLL_DISTANCE 24
#define ROLL_MS 500 /* whatever takes longer over that distance is creeping */

#define MOMENTUM_MS 100.0F /* the momentum is about the distance covered in this time */
#define MOMENTUM_MIN 4.0F  /* with less it is too slow to steer */
#define STOPPED_MS 150

/* The kernel drops an unchanged position, so the first touch may come without one. */
void mouse_init(struct plugged_device *device)
{
	const struct device_description *description = &device->description;
	if (device_has_absolute_mouse(description))
		device->pointer =
			(struct touch_point){device_axis_share(&description->axes[ABS_X]),
					     device_axis_share(&description->axes[ABS_Y])};
}

static struct contact cursor_contact(const struct controls *controls)
{
	const struct view *view = &controls->options.view;
	struct point at = {(int)controls->cursor.x, (int)controls->cursor.y};
	struct point pixel = view_layout_to_panel(view, at);
	return (struct contact){
		at, {(float)pixel.x / (float)view->panel.x, (float)pixel.y / (float)view->panel.y}};
}

static void place_cursor(struct feed *feed, float x, float y, unsigned rolled)
{
	struct point size = feed->controls->options.view.layout;
	feed->controls->cursor =
		(struct cursor){feed->device->id, fminf(fmaxf(x, 0), (float)(size.x - 1)),
				fminf(fmaxf(y, 0), (float)(size.y - 1))};
	struct contact contact = cursor_contact(feed->controls);
	if (!finger_move(feed, BUTTON_FINGER, contact))
		feed_emit(feed, (struct input){.kind = INPUT_MOUSE_MOVE,
					       .actions = rolled,
					       .at = contact.at,
					       .raw = contact.raw});
}

static float length_of(struct touch_point vector)
{
	return hypotf(vector.x, vector.y);
}

/* A spinner or trackball goes on turning after the hand has left it for the stick. */
void mice_give_way(const struct feed *feed)
{
	for (const struct input *input = feed->inputs; input < feed->inputs + feed->count;
	     input++) {
		/* A finger may be on the D-pad, which this layer does not know of. */
		bool steers = input->kind == INPUT_TOUCH ||
			      (input->kind != INPUT_RELEASE && input->actions & ACTION_DIRECTIONS);
		for (int i = 0; steers && i < CONTROLS_DEVICES_MAX; i++) {
			struct plugged_device *device = &feed->controls->devices[i];
			/* An encoder may have its stick and its trackball on one node. */
			if (device->is_coasting ||
			    (device == feed->device && input->kind != INPUT_PRESS))
				continue;
			device->is_coasting = true;
			device->coast = device->momentum;
			device->rolled = (struct touch_point){0, 0};
		}
	}
}

static void follow_momentum(struct plugged_device *device, struct touch_point distance, int64_t now)
{
	int64_t gap = time_later(0, now - device->moved_at);
	bool had_stopped = gap > STOPPED_MS || length_of(device->momentum) < MOMENTUM_MIN;
	if (device->is_coasting && had_stopped) {
		device->is_coasting = device->roll.has_swiped = false;
		device->rolled = (struct touch_point){0, 0};
	}
	float kept = gap > STOPPED_MS ? 0 : MOMENTUM_MS / (MOMENTUM_MS + (float)gap);
	device->momentum = (struct touch_point){kept * device->momentum.x + distance.x,
						kept * device->momentum.y + distance.y};
	device->moved_at = now;
}

/* Within 60 degrees of the way that it was going. */
static bool coasts_toward(const struct plugged_device *device, enum direction direction)
{
	struct point ahead = point_moved((struct point){0, 0}, direction, 1);
	struct touch_point coast = device->coast;
	return 2 * (coast.x * (float)ahead.x + coast.y * (float)ahead.y) > length_of(coast);
}

/* A trackball is a mouse, and has no edge to stop at. Returns a direction's bit, or 0. */
static unsigned roll(struct feed *feed, struct touch_point distance)
{
	struct plugged_device *device = feed->device;
	distance = (struct touch_point){fminf(fmaxf(distance.x, INT16_MIN), INT16_MAX),
					fminf(fmaxf(distance.y, INT16_MIN), INT16_MAX)};
	follow_momentum(device, distance, feed->time);
	if (feed->time - device->rolled_since > ROLL_MS) {
		device->roll.has_swiped = false;
		device->rolled = (struct touch_point){0, 0};
		device->rolled_since = feed->time;
	}
	device->rolled.x += distance.x;
	device->rolled.y += distance.y;
	struct point at = {(int)device->rolled.x, (int)device->rolled.y};
	device->roll.anchor = (struct point){0, 0};
	bool turns = stroke_follow(&device->roll, at, ROLL_DISTANCE);
	if (device->roll.anchor.x || device->roll.anchor.y)
		device->rolled = (struct touch_point){0, 0};
	if (!turns)
		return 0;
	device->rolled_since = feed->time;
	device->is_coasting &= coasts_toward(device, device->roll.heading);
	if (device->is_coasting)
		return 0;
	device->momentum = (struct touch_point){(float)at.x, (float)at.y};
	return ACTION_BIT(device->roll.heading);
}

/* The hand moves as the viewer sees it, so the picture's rotation does not apply. */
void mouse_move_by(struct feed *feed, struct touch_point distance)
{
	if (!device_has_mouse(&feed->device->description) || (distance.x == 0 && distance.y == 0))
		return;
	struct cursor from = feed->controls->cursor;
	if (!from.device) {
		from.x = (float)feed->controls->options.view.layout.x / 2;
		from.y = (float)feed->controls->options.view.layout.y / 2;
	}
	place_cursor(feed, from.x + distance.x, from.y + distance.y, roll(feed, distance));
}

void mouse_move_to(struct feed *feed, struct touch_point position)
{
	struct plugged_device *device = feed->device;
	struct contact contact = contact_on_panel(&feed->controls->options, position);
	device->pointer = position;
	if (feed->controls->cursor.device == device->id ||
	    (!finger_move(feed, BUTTON_FINGER, contact) &&
	     ++device->hovering_moves >= HOVERING_MOVES_MIN))
		place_cursor(feed, (float)contact.at.x, (float)contact.at.y, 0);
}

bool mouse_click(struct feed *feed, bool is_down)
{
	struct plugged_device *device = feed->device;
	bool is_absolute = device_has_absolute_mouse(&device->description);
	if (!is_absolute && !device_has_mouse(&device->description))
		return false;

	device->hovering_moves = 0;
	if (!is_down)
		finger_lift(feed, BUTTON_FINGER);
	else if (is_absolute)
		finger_land(feed, BUTTON_FINGER,
			    contact_on_panel(&feed->controls->options, device->pointer));
	else if (feed->controls->cursor.device)
		finger_land(feed, BUTTON_FINGER, cursor_contact(feed->controls));
	return true;
}
