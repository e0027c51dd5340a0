#include "long_press.h"

#define REPEAT_DELAY_MS 400
#define REPEAT_MS 120
#define REPEAT_FOR_MS (15 * SECOND_MS) /* then the switch is taken to be stuck */
#define LONG_CONFIRM_MS SECOND_MS
#define GESTURE_MS (5 * SECOND_MS)
#define QUIT_MS SECOND_MS
#define CHORD_BEGUN_WITHIN_MS (10 * SECOND_MS) /* an older press is a jammed switch */
#define QUICK_PRESS_MS (2 * SECOND_MS)
#define CORNERS_TO_A_SIDE 5

static const struct hold nothing_held = {.due = TIME_NEVER};

void long_press_init(struct long_press *holds)
{
	holds->direction = holds->confirm = nothing_held;
	holds->down_and_confirm = holds->select_and_start = (struct chord){.due = TIME_NEVER};
	holds->withheld.device = 0;
	for (int finger = 0; finger < FINGERS_MAX; finger++)
		holds->corner_due[finger] = TIME_NEVER;
}

void long_press_leave_screen(struct long_press *holds)
{
	holds->direction.due = holds->confirm.due = TIME_NEVER;
	holds->withheld.device = 0;
}

static bool is_in_corner(const struct view *view, struct point at)
{
	int reach = min_int(view->layout.x, view->layout.y) / CORNERS_TO_A_SIDE;
	return min_int(at.x, view->layout.x - at.x) <= reach &&
	       min_int(at.y, view->layout.y - at.y) <= reach;
}

/* A button on a node with no stick of its own, as GPIO switches are, goes with any stick. */
static bool is_one_seat(const struct controls *controls, const struct input *a,
			const struct input *b)
{
	return a->player == b->player &&
	       (a->device == b->device || !controls_device_can_steer(controls, a->device) ||
		!controls_device_can_steer(controls, b->device));
}

/* Returns whether the press completes the chord. */
static bool join_chord(struct chord *chord, int place, const struct input *press,
		       const struct controls *controls)
{
	if (chord->due != TIME_NEVER)
		return false;
	chord->presses[place] = *press;
	const struct input *other = &chord->presses[!place];
	return other->device && press->time - other->time <= CHORD_BEGUN_WITHIN_MS &&
	       is_one_seat(controls, press, other);
}

bool long_press_note_press(struct long_press *holds, struct input input,
			   const struct controls *controls, struct long_press_uses uses)
{
	if (input.kind == INPUT_TOUCH && is_in_corner(&controls->options.view, input.at))
		holds->corner_due[input.finger] = input.time + GESTURE_MS;
	if (input.kind != INPUT_PRESS)
		return true;
	bool confirms = input_means(&input, ACTION_CONFIRM);
	if (input.actions & ACTION_DIRECTIONS && uses.repeats_directions)
		holds->direction = (struct hold){input, input.time + REPEAT_DELAY_MS};
	if (confirms)
		holds->confirm = (struct hold){input, input.time + LONG_CONFIRM_MS};

	/* Select is the coin on a pad that only numbers its buttons, and on a MAME panel. */
	bool starts = input_means(&input, ACTION_START);
	if ((starts || input.control == BTN_SELECT || input_means(&input, ACTION_COIN)) &&
	    join_chord(&holds->select_and_start, starts, &input, controls) && uses.quits)
		holds->select_and_start.due = input.time + QUIT_MS;

	/* Start will do for the button, as in a menu: a kept binding may have left nothing else. */
	bool accepts = confirms || starts;
	if ((accepts || input_means(&input, ACTION_DOWN)) &&
	    join_chord(&holds->down_and_confirm, accepts, &input, controls) && uses.opens_menu) {
		holds->down_and_confirm.due = input.time + GESTURE_MS;
		holds->direction.due = TIME_NEVER;
		if (accepts)
			holds->withheld = input;
		return !accepts;
	}
	return true;
}

static void let_go(struct hold *hold, const struct input *release)
{
	if (switch_id_is(switch_id_of(&hold->press), release))
		*hold = nothing_held;
}

static void leave_chord(struct chord *chord, const struct input *release)
{
	for (int place = 0; place < COUNT_OF(chord->presses); place++) {
		if (switch_id_is(switch_id_of(&chord->presses[place]), release)) {
			chord->presses[place].device = 0;
			chord->due = TIME_NEVER;
		}
	}
}

bool long_press_note_release(struct long_press *holds, const struct input *input,
			     const struct view *view, struct input *withheld)
{
	if (input->kind == INPUT_RELEASE) {
		let_go(&holds->direction, input);
		let_go(&holds->confirm, input);
		leave_chord(&holds->down_and_confirm, input);
		leave_chord(&holds->select_and_start, input);
	}
	if (input->kind == INPUT_TAP || input->kind == INPUT_LIFT ||
	    (input->kind == INPUT_DRAG && !is_in_corner(view, input->at)))
		holds->corner_due[input->finger] = TIME_NEVER;

	if (!holds->withheld.device || holds->down_and_confirm.due != TIME_NEVER)
		return false;
	*withheld = holds->withheld;
	holds->withheld.device = 0;
	return input->time - withheld->time <= QUICK_PRESS_MS;
}

int64_t long_press_gesture_due(const struct long_press *holds)
{
	int64_t due = holds->down_and_confirm.due;
	for (int finger = 0; finger < FINGERS_MAX; finger++)
		due = time_earlier(due, holds->corner_due[finger]);
	return due;
}

int64_t long_press_due(const struct long_press *holds)
{
	return time_earlier(
		time_earlier(holds->direction.due, holds->confirm.due),
		time_earlier(long_press_gesture_due(holds), holds->select_and_start.due));
}

static enum long_press_event repeat_until(struct hold *hold, int64_t next, struct input *repeat)
{
	*repeat = hold->press;
	repeat->repeat = true;
	hold->due = next - repeat->time < REPEAT_FOR_MS ? next : TIME_NEVER;
	return LONG_PRESS_REPEAT;
}

enum long_press_event long_press_fire(struct long_press *holds, int64_t now, int64_t woke_at,
				      struct input *repeat)
{
	if (holds->direction.due <= now)
		return repeat_until(&holds->direction, time_later(now, woke_at) + REPEAT_MS,
				    repeat);
	if (holds->confirm.due <= now)
		return repeat_until(&holds->confirm, now + REPEAT_FOR_MS, repeat);
	if (holds->down_and_confirm.due <= now) {
		holds->down_and_confirm.due = TIME_NEVER;
		return LONG_PRESS_DOWN_AND_CONFIRM;
	}
	if (holds->select_and_start.due <= now) {
		holds->select_and_start.due = TIME_NEVER;
		return LONG_PRESS_SELECT_AND_START;
	}
	int finger = 0;
	while (holds->corner_due[finger] > now)
		finger++;
	holds->corner_due[finger] = TIME_NEVER;
	return LONG_PRESS_CORNER;
}
