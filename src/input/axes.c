/* The centre is the middle of the range, never the value at open: that is 0 until the first report,
 * or a player is holding the lever. The declared `flat` is no guide to the dead zone either. */

#include <math.h>

#include "feed.h"
#include "keymap.h"
#include "traits.h"

#define ENGAGE 0.5F
#define RELEASE 0.35F /* a worn stick comes to rest as far out as 0.3 */
#define TAKE_OVER_MARGIN 0.15F
#define END_OF_TRAVEL 0.95F

/* Axes come in pairs of neighbouring codes: X and Y, Z and RX, a hat's X and Y. */
#define PARTNER(code) ((code) ^ 1U)

static float position_of(const struct device_description *device, unsigned code)
{
	if (!device_has_axis(device, code))
		return 0;
	const struct device_axis *axis = &device->axes[code];
	double range = (double)axis->max - axis->min;
	double position = 2 * ((double)axis->value - axis->min) / range - 1;
	return (float)fmax(-1, fmin(position, 1));
}

static int8_t side_of(float position, int8_t side_before)
{
	if (fabsf(position) >= ENGAGE)
		return position < 0 ? -1 : 1;
	return (int8_t)(position * (float)side_before > RELEASE ? side_before : 0);
}

void axes_init(struct plugged_device *device)
{
	for (unsigned code = 0; code < ABS_CNT; code++) {
		float position = position_of(&device->description, code);
		int8_t side = side_of(position, 0);
		device->axes[code] = (struct axis_state){
			.position = position, .side = side, .at_open = side, .is_stale = side != 0};
	}
}

static bool is_lever(const struct plugged_device *device, unsigned code)
{
	return code <= ABS_Y || code == ABS_HAT0X || code == ABS_HAT0Y ||
	       (code <= ABS_RX && device_is_dual_encoder(&device->description));
}

bool axes_found_pushed(const struct plugged_device *device, unsigned code)
{
	bool is_known = device->has_reported || device->description.axes[code].value != 0;
	return device->kind == DEVICE_PAD && device->is_proven && device->axes[code].is_stale &&
	       is_known && is_lever(device, code);
}

static void set_closed(struct feed *feed, unsigned code, int8_t side)
{
	struct axis_state *axis = &feed->device->axes[code];
	if (axis->closed == side)
		return;
	if (axis->closed)
		switches_set(feed, CONTROL_AXIS(code, axis->closed > 0), false);
	axis->closed = side;

	/* Spare axes jitter, and triggers rest at an end, so they are silent unless bound. */
	uint16_t control = CONTROL_AXIS(code, side > 0);
	bool is_shown = feed->controls->hears_every_axis && side != axis->at_open;
	if (side && (is_lever(feed->device, code) || is_shown ||
		     keymap_binds(&feed->controls->options.keymap, feed->device, control)))
		switches_set(feed, control, true);
}

/* Returns whether the axis went to an end in one leap, as only a switch does. */
static bool follow(struct feed *feed, unsigned code)
{
	struct axis_state *axis = &feed->device->axes[code];
	float position = position_of(&feed->device->description, code);
	int8_t side = side_of(position, axis->side);
	bool changed_side = side != axis->side;
	axis->position = position;
	axis->side = side;
	if (changed_side) {
		axis->is_stale = false;
		set_closed(feed, code, 0);
	}
	return changed_side && fabsf(position) >= END_OF_TRAVEL;
}

static float push_of(const struct axis_state *axis)
{
	return axis->side && !axis->is_stale ? fabsf(axis->position) : 0;
}

/* On an analogue diagonal the larger axis wins, until it is clearly the smaller. */
static void close_if_leading(struct feed *feed, unsigned code)
{
	struct axis_state *axis = &feed->device->axes[code];
	struct axis_state *partner = &feed->device->axes[PARTNER(code)];
	if (axis->closed || push_of(axis) < ENGAGE)
		return;
	if (is_lever(feed->device, code)) {
		if (push_of(axis) < push_of(partner) + (partner->closed ? TAKE_OVER_MARGIN : 0))
			return;
		set_closed(feed, PARTNER(code), 0);
	}
	set_closed(feed, code, axis->side);
}

void axes_settle(struct feed *feed)
{
	feed->device->has_reported = true;
	for (unsigned code = 0; code < ABS_MT_SLOT; code++) {
		if (follow(feed, code))
			set_closed(feed, code, feed->device->axes[code].side);
	}
	for (unsigned code = 0; code < ABS_MT_SLOT; code++)
		close_if_leading(feed, code);
}
