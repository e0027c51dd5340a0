#include "long_press.h"

#define REPEAT_DELAY_MS 400
#define REPEAT_MS 120
#define REPEAT_FOR_MS (15 * SECOND_MS) /* then the switch is taken to be stuck */
#define LONG_CONFIRM_MS SECOND_MS
#define GESTURE_MS (5 * SECOND_MS)
#define CORNERS_TO_A_SIDE 5

static const struct hold nothing_held = {.due = TIME_NEVER};

void long_press_init(struct long_press *holds)
{
	holds->direction = holds->confirm = holds->down = nothing_held;
	for (int finger = 0; finger < FINGERS_MAX; finger++)
		holds->corner_due[finger] = TIME_NEVER;
}

void long_press_leave_screen(struct long_press *holds)
{
	holds->direction.due = holds->confirm.due = TIME_NEVER;
}

static bool is_in_corner(const struct view *view, struct point at)
{
	int reach = min_int(view->layout.x, view->layout.y) / CORNERS_TO_A_SIDE;
	return min_int(at.x, view->layout.x - at.x) <= reach &&
	       min_int(at.y, view->layout.y - at.y) <= reach;
}

bool long_press_note_press(struct long_press *holds, struct input input, const struct view *view,
			   struct long_press_uses uses)
{
	if (input.kind == INPUT_TOUCH && is_in_corner(view, input.at))
		holds->corner_due[input.finger] = input.time + GESTURE_MS;
	unsigned pressed = input.kind == INPUT_PRESS ? input.actions : 0;
	if (pressed & ACTION_DIRECTIONS && uses.repeats_directions)
		holds->direction = (struct hold){input, input.time + REPEAT_DELAY_MS};
	if (pressed & ACTION_BIT(ACTION_DOWN))
		holds->down.press = input;
	if (pressed & ACTION_BIT(ACTION_CONFIRM))
		holds->confirm = (struct hold){input, input.time + LONG_CONFIRM_MS};

	if (holds->down.press.device && holds->confirm.press.device && uses.opens_menu &&
	    holds->down.due == TIME_NEVER &&
	    pressed & (ACTION_BIT(ACTION_DOWN) | ACTION_BIT(ACTION_CONFIRM))) {
		holds->down.due = input.time + GESTURE_MS;
		holds->direction.due = TIME_NEVER;
	}
	return holds->down.due == TIME_NEVER;
}

static void let_go(struct hold *hold, const struct input *input)
{
	if (hold->press.device == input->device && hold->press.control == input->control)
		*hold = nothing_held;
}

void long_press_note_release(struct long_press *holds, const struct input *input,
			     const struct view *view)
{
	if (input->kind == INPUT_RELEASE) {
		let_go(&holds->direction, input);
		let_go(&holds->confirm, input);
		let_go(&holds->down, input);
		if (!holds->confirm.press.device)
			holds->down.due = TIME_NEVER;
	}
	if (input->kind == INPUT_TAP || input->kind == INPUT_LIFT ||
	    (input->kind == INPUT_DRAG && !is_in_corner(view, input->at)))
		holds->corner_due[input->finger] = TIME_NEVER;
}

int64_t long_press_due(const struct long_press *holds)
{
	int64_t due = time_earlier(holds->direction.due, holds->confirm.due);
	for (int finger = 0; finger < FINGERS_MAX; finger++)
		due = time_earlier(due, holds->corner_due[finger]);
	return time_earlier(due, holds->down.due);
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
	if (holds->down.due <= now) {
		holds->down.due = TIME_NEVER;
		return LONG_PRESS_DOWN_AND_CONFIRM;
	}
	int finger = 0;
	while (holds->corner_due[finger] > now)
		finger++;
	holds->corner_due[finger] = TIME_NEVER;
	return LONG_PRESS_CORNER;
}
